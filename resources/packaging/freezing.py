"""What PyInstaller is told: one folder, which holds Python, the libraries and the programs that start them."""

import sys
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from gdstudio import licences
from gdstudio.descent.code_cache import SUFFIX
from resources.packaging import windows
from resources.packaging.icons import draw_icon
from resources.packaging.notices import write_notices
from resources.packaging.places import APP, BUILD, COMPILED, RECIPE, ROOT, VERSION
from resources.packaging.unused import UNUSED_MODULES, is_used

_IMPORTED_UNSEEN = ("fastexcel", "numba._devicearray")  # by name, and from C
_DOCUMENT_TYPES = {
    "CFBundleTypeName": "Table",
    "CFBundleTypeRole": "Editor",
    "LSHandlerRank": "Alternate",  # in Open With, but never the default
    "LSItemContentTypes": ["public.comma-separated-values-text", "public.tab-separated-values-text"],
}


def build() -> None:
    found = Analysis(
        [str(RECIPE / "start.py")],
        pathex=[str(ROOT)],
        datas=_data(),
        hiddenimports=[*_own_modules(), *collect_submodules("chardet"), *_IMPORTED_UNSEEN],
        excludes=UNUSED_MODULES,
        # An exported script quotes the source, and compiled code is known by it.
        module_collection_mode={"gdstudio": "pyz+py"},
    )
    files = [entry for entry in [*found.binaries, *found.datas] if is_used(*entry)]
    binaries = [Path(source) for _, source, kind in files if kind in ("BINARY", "EXTENSION")]
    modules = [Path(source) for _, source, _ in found.pure]
    for path in write_notices(binaries, modules, BUILD / licences.FOLDER):
        files.append((f"{licences.FOLDER}/{path.name}", str(path), "DATA"))
    files.append(_version_file())
    folder = COLLECT(*_programs(PYZ(found.pure), found.scripts), files, name="gdstudio", upx=False)
    if sys.platform == "darwin":
        details = {"CFBundleDocumentTypes": [_DOCUMENT_TYPES], "NSPrincipalClass": "NSApplication"}
        icon = str(draw_icon(BUILD / "gdstudio.icns"))
        BUNDLE(folder, name=APP.name, icon=icon, version=VERSION, info_plist=details)


def _programs(modules: Any, scripts: Any) -> list[Any]:
    """On Windows a program either has a console or has none, so there are two."""
    shared: dict[str, Any] = {"exclude_binaries": True, "upx": False}
    if sys.platform != "win32":
        return [EXE(modules, scripts, name="gdstudio", console=sys.platform != "darwin", **shared)]
    shared |= {"icon": str(draw_icon(BUILD / "gdstudio.ico")), "version": windows.version_resource()}
    return [
        EXE(modules, scripts, name="gdstudio", console=True, **shared),
        EXE(modules, scripts, name="gdstudio-window", console=False, **shared),
    ]


def _version_file() -> tuple[str, str, str]:
    path = BUILD / "METADATA"
    path.write_text(f"Metadata-Version: 2.1\nName: gdstudio\nVersion: {VERSION}\n")
    return f"gdstudio-{VERSION}.dist-info/METADATA", str(path), "DATA"


def _own_modules() -> list[str]:
    """Some are imported only by name."""
    paths = (path.relative_to(ROOT) for path in (ROOT / "gdstudio").rglob("*.py") if path.stem != "__init__")
    return [".".join(path.with_suffix("").parts) for path in paths]


def _data() -> list[tuple[str, str]]:
    """Files, each with the folder that it goes to."""
    resources = [path for path in (ROOT / "resources").iterdir() if path.is_dir() or path.suffix == ".svg"]
    return [
        (str(ROOT / "resources" / "__init__.py"), "gdstudio/resources"),
        *(
            (str(path), f"gdstudio/resources/{path.name}" if path.is_dir() else "gdstudio/resources")
            for path in resources
            if path.name not in (RECIPE.name, "__pycache__")
        ),
        (str(COMPILED / f"*{SUFFIX}"), "gdstudio/descent/__pycache__"),
        *(entry for name in ("chardet", "latex2mathml", "ziafont", "ziamath") for entry in collect_data_files(name)),
    ]
