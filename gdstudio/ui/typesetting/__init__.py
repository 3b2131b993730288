"""Words with mathematics in them: `$…$` in a caption, and a scene that is text alone."""
