"""Which column is the target, and which are features."""

from collections.abc import Sequence

from gdstudio.data.classes import has_two_classes, has_words
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError
from gdstudio.state.document import Document


def role_of(settings: Settings, name: str) -> str:
    return "target" if name == settings.target else "feature" if name in (settings.features or ()) else "unused"


def assign(document: Document, names: Sequence[str], role: str) -> None:
    """A feature that becomes the target changes places with the old target."""
    document.pending.finish()
    target, features = document.settings.target, set(document.settings.features or ())
    if document.settings.formula is not None and (role != "target" or names[0] in features):
        raise InputError("The features are the columns that the formula names. Change the formula first.")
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
        if role == "target":
            model = _model_for(document.table, document.settings.replace(target=target))
            document.set(target=target, features=chosen, model=model)
        else:
            document.set(features=chosen)


def _model_for(table: Table, settings: Settings) -> str:
    """The model that was chosen, if it can apply to the target."""
    if settings.formula is not None:
        return settings.model
    if settings.model == "logistic":
        return "logistic" if has_two_classes(table, settings) else "auto"
    return "auto" if has_words(table, settings) else settings.model
