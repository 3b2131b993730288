"""Which column is the target, and which are features."""

from collections.abc import Sequence

from gdstudio.descent.settings import Settings
from gdstudio.message import InputError
from gdstudio.state.document import Document


def role_of(settings: Settings, name: str) -> str:
    return "target" if name == settings.target else "feature" if name in (settings.features or ()) else "unused"


def assign(document: Document, names: Sequence[str], role: str) -> None:
    """A feature that becomes the target changes places with the old target."""
    target, features = document.settings.target, set(document.settings.features or ())
    if role == "target":
        if names[0] in features and target:
            features.add(target)
        target = names[0]
    elif list(names) == [target]:
        raise InputError("{name} is the target. Make another column the target first.", name=target)
    else:
        features = features | set(names) if role == "feature" else features - set(names)
    if target != document.settings.target or features != set(document.settings.features or ()):
        chosen = [name for name in document.table.names if name in features and name != target]
        document.set(**({"target": target} if role == "target" else {}), features=chosen)
