"""What a scene is called in a list, where nothing is typeset."""

from gdstudio.data.scene import Scene
from gdstudio.state.scene_name import name_or_caption
from gdstudio.ui.typesetting.prose import plain


def scene_title(scene: Scene) -> str:
    return name_or_caption(scene, plain)
