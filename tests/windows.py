"""What the tests need on Windows alone."""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtGui import QFont

if sys.platform == "win32":
    import _winapi
    import winreg

windows_only = pytest.mark.skipif(
    sys.platform != "win32", reason="only Windows has code pages, pythonw and share modes"
)
AS_EXCEL, ALONE = 1, 0  # share modes: others may read, or may do nothing
_FONTS = ("Segoe UI (", "Segoe UI Semibold (", "Segoe UI Bold (", "Segoe UI Symbol", "Microsoft YaHei &")
_WINE_FONTS = ("DejaVu Sans (", "DejaVu Sans Bold (", "DejaVu Sans Oblique (", "Noto Sans CJK SC (")


@contextmanager
def held(path, sharing):
    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    handle = _winapi.CreateFile(str(path), access, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def font_folder():
    """Offscreen, Qt knows only the fonts of one folder."""
    with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, r"Software\Microsoft\Windows NT\CurrentVersion\Fonts") as key:
        files = dict(winreg.EnumValue(key, index)[:2] for index in range(winreg.QueryInfoKey(key)[1]))
    wanted = _FONTS if "Segoe UI (TrueType)" in files else _WINE_FONTS
    folder = Path(tempfile.gettempdir(), "gdstudio-test-fonts")
    folder.mkdir(exist_ok=True)
    for name, file in files.items():
        source = Path(os.environ["WINDIR"], "Fonts", file)
        copy = folder / f"{source.stem}.ttf"  # Qt passes over a collection named .ttc, though it can read one
        if name.startswith(wanted) and not copy.exists():
            shutil.copyfile(source, copy)
    QFont.insertSubstitution("Sans Serif", "Segoe UI")
    return str(folder)
