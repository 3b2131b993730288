"""The parts around the views: the settings, the banner, the timeline and the status bar."""
