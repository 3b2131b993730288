"""For Windows: a zip that runs wherever it is unpacked, and an installer."""

import os
import re
import shutil
import subprocess
from pathlib import Path, PureWindowsPath
from typing import Any

from resources.packaging.places import APP, BUILD, DIST, NAME, RECIPE, VERSION, say


def pack() -> list[Path]:
    archive = Path(shutil.make_archive(str(DIST / NAME), "zip", APP.parent, APP.name))
    script, installer = BUILD / "installer.nsi", DIST / f"{NAME}-setup.exe"
    shutil.copy(RECIPE / script.name, script)
    (BUILD / "build.nsh").write_text(_definitions(installer), encoding="utf-8-sig")
    if not (makensis := _makensis()):
        say(
            "THERE IS NO INSTALLER, only the zip: makensis was not found. "
            f"Install NSIS 3 (https://nsis.sourceforge.io), and then build again or run: makensis {script}"
        )
        return [archive]
    subprocess.run([makensis, "-V2", script], check=True)
    return [archive, installer]


def _makensis() -> str | None:
    """NSIS's own installer does not put it on the PATH."""
    homes = [os.path.join(os.environ.get(name, ""), "NSIS") for name in ("ProgramFiles(x86)", "ProgramFiles")]
    return shutil.which("makensis") or shutil.which("makensis", path=os.pathsep.join(homes))


def _definitions(installer: Path) -> str:
    kilobytes = sum(path.stat().st_size for path in APP.rglob("*")) // 1024
    return "\n".join(
        [
            f'!define VERSION "{VERSION}"',
            f"!define KILOBYTES {kilobytes}",
            f'!define INSTALLER "{os.path.relpath(installer, BUILD)}"',
            "!macro RemoveFiles",
            *removals(APP),
            "!macroend",
            "",
        ]
    )


def removals(app: Path) -> list[str]:
    """Each file by name, and each folder after what is in it. A folder that holds anything else is left."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(app))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines


def version_resource() -> Any:
    """Open With and Task Manager call a program by its description."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
    facts = {"FileDescription": "gdstudio", "ProductName": "gdstudio", "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x409, 0x4B0])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)
