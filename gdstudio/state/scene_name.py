"""What a scene is called, and a draft that is made from it."""

import re
import textwrap
from collections.abc import Callable

from gdstudio.data.scene import Scene
from gdstudio.state.language import translate

_DEFAULT_NAME = re.compile(r"((Scene|场景) \d+)?")  # in any language, since a session may have been made in another
_LONGEST = 48  # characters


def is_named(scene: Scene) -> bool:
    return not _DEFAULT_NAME.fullmatch(scene.name)


def name_or_caption(scene: Scene, plain: Callable[[str], str] | None = None) -> str:
    """Its name, or the first words of its caption while it has only the name that it was made with.

    `plain` turns the caption's `$…$` into plain text. Without it they stay, and none is cut in two.
    """
    first_line = translate(scene.caption).strip().partition("\n")[0]
    if is_named(scene) or not (lines := textwrap.wrap(plain(first_line) if plain else first_line, _LONGEST)):
        return translate(scene.name)
    if len(lines) == 1:
        return lines[0]
    cuts_formula = not plain and lines[0].count("$") % 2
    return (lines[0].rpartition("$")[0].rstrip() if cuts_formula else lines[0]) + "…"
