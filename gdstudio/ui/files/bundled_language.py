"""An example or lesson follows the interface's language, until the user changes it."""

from collections.abc import Iterator
from contextlib import contextmanager

from gdstudio.data.scene import Session
from gdstudio.state.bundled_words import reworded, words_of
from gdstudio.state.document import Document
from gdstudio.state.language import translate
from gdstudio.state.renaming import renamed_views
from gdstudio.state.work import OWN
from gdstudio.ui.files import library

_TITLES = library.EXAMPLES | library.LANDSCAPES | library.LESSONS


def translated(session: Session) -> Session:
    """For a bundled session as it was read."""
    return reworded(session, {word: translate(word) for word in words_of(session)})


@contextmanager
def following_language(document: Document) -> Iterator[None]:
    """Around a change of language."""
    from gdstudio.data.reading.opening import open_file

    name = _untouched(document)
    if name is None:
        yield
        return
    words = words_of(open_file(library.bundled(name)).session)
    before = [translate(word) for word in words]
    yield
    new = dict(zip(before, map(translate, words), strict=True))
    scene, views = document.work.scene, renamed_views(document.views, new)
    document.load(reworded(document.session(), new), translate(_TITLES[name]))
    if scene is None:
        document.show_draft(OWN)
    elif scene != document.work.scene:
        document.show_scene(scene)
    document.set_views(views)


def _untouched(document: Document) -> str | None:
    """The name of the bundled session that is open, if there is nothing to save or to redo."""
    if document.modified or document.file or document.source.path or document.undo_stack.canRedo():
        return None
    return next((name for name, title in _TITLES.items() if translate(title) == document.title), None)
