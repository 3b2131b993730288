"""What a scene is called, wherever scenes are listed."""

import re
import textwrap

from gdstudio.data.scene import Scene
from gdstudio.state.language import translate
from gdstudio.ui.typesetting.prose import plain

_DEFAULT_NAME = re.compile(r"((Scene|场景) \d+)?")  # in any language, since a session may have been made in another
_LONGEST = 48  # characters


def is_named(scene: Scene) -> bool:
    return not _DEFAULT_NAME.fullmatch(scene.name)


def scene_title(scene: Scene) -> str:
    """Its name, or the first words of its caption while it has only the name that it was made with."""
    if is_named(scene) or not (lines := textwrap.wrap(_first_line(scene), _LONGEST)):
        return translate(scene.name)
    return lines[0] + ("…" if len(lines) > 1 else "")


def _first_line(scene: Scene) -> str:
    return plain(translate(scene.caption).strip().partition("\n")[0])
