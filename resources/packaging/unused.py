"""What PyInstaller finds but the app does not need."""

import re
import sys
from pathlib import Path

UNUSED_MODULES = [
    "_polars_runtime_32",  # it needs AVX2, which old and cheap PCs lack. `_polars_runtime_compat` does not
    "curses",
    "gdstudio.resources",  # PyInstaller cannot follow its name to its folder, so it is copied as files
    "numba.cuda",
    "numba.np.ufunc.omppool",
    "numba.np.ufunc.tbbpool",
    "PIL._avif",
    "PIL._imagingcms",
    "PIL._imagingft",
    "PIL._webp",
    "PySide6.QtDBus",
    "PySide6.QtNetwork",
    "PySide6.QtUiTools",
    "pip",
    "pkg_resources",
    "readline",
    "setuptools",
    "sqlite3",
    "ssl",
    "tkinter",
    "xlsxwriter",  # only the trial uses it
]
_QT_LIBRARIES = r"Core|DBus|Gui|OpenGL|OpenGLWidgets|Svg|Test|WaylandClient|Widgets|WlShellIntegration|XcbQpa"
_QT_PLUGINS = r"""
    qcocoa|qoffscreen|qwayland|qwindows|qxcb|qsvg|qsvgicon|qxdgdesktopportal|adwaita|bradient|xdg-shell|
    (compose|ibus)platforminputcontextplugin
"""
# The rest of a Linux system's libraries, such as those for fonts and graphics, must be the desktop's own.
_SYSTEM_LIBRARIES = r"lib(xcb-(?!glx)|xkbcommon|python|bz2|crypto\.|expat|ffi|lzma|mpdec|uuid|z\.)"


def is_used(name: str, source: str, kind: str) -> bool:
    """For one of PyInstaller's entries. `name` is its path in the app."""
    path = Path(name)
    stem = path.name.partition(".")[0].removeprefix("lib")
    if re.fullmatch(r"gdstudio.*-info", path.parts[0]):  # pip's record of the checkout, with its path
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return bool(re.fullmatch(_QT_PLUGINS, stem, re.VERBOSE))
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return stem == "qtbase_zh_CN"
    if library := re.search(
        r"Qt6(\w+)\.(?:dll|so)|Qt(\w+)\.framework", f"{name} {source if kind == 'SYMLINK' else ''}"
    ):
        return bool(re.fullmatch(_QT_LIBRARIES, library[1] or library[2]))
    if sys.platform == "linux" and kind == "BINARY" and re.match(r"(/usr)?/lib(64)?/(?!python)", source):
        return bool(re.match(_SYSTEM_LIBRARIES, path.name))
    return not re.match(r"opengl32sw|ucrtbase|api-ms-win-", stem)  # Windows 10 has its own C runtime
