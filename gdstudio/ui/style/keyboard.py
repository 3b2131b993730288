"""The keyboard in front of the user, and what its keys are called."""

import sys

from PySide6.QtGui import QKeySequence

PLATFORM = sys.platform
_NAMES = {"PgUp": "Page Up", "PgDown": "Page Down"}
_MAC_NAMES = {"PgUp": "fn ↑", "PgDown": "fn ↓", "Home": "fn ←", "End": "fn →"}  # a laptop has no keys for these


def on_mac() -> bool:
    return PLATFORM == "darwin"


def key_name(keys: QKeySequence | str) -> str:
    """As the user would press it. Qt itself writes a Mac's modifiers, such as ⌘."""
    native = QKeySequence.SequenceFormat.NativeText
    keys = QKeySequence(keys)
    if keys.isEmpty():
        return ""
    key = QKeySequence(keys[0].key())  # type: ignore[index]
    name = (_MAC_NAMES if on_mac() else _NAMES).get(key.toString(), key.toString(native))
    return keys.toString(native).replace(key.toString(native), name)
