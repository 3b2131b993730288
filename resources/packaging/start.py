"""The app's first script. `--register` and `--unregister` are for making it known to the user's system."""

import os
import sys
from pathlib import Path

from gdstudio.__main__ import windowed

FOLDER = Path(sys.executable).parent


def changed_path(path: str, folder: str, present: bool) -> str:
    """A Windows PATH with or without the folder, and otherwise as it was."""
    others = [entry for entry in path.split(";") if entry.rstrip("\\").lower() != folder.lower()] if path else []
    return ";".join([*others, folder] if present else others)


def desktop_entry(entry: str, folder: Path) -> str:
    """The archive's entry finds the app beside itself. One in the menu must say where the app is."""
    quoted = "".join({"\\": "\\" * 4, "%": "%%"}.get(c, rf"\\{c}" if c in '"`$' else c) for c in str(folder))
    lines = [line for line in entry.splitlines() if not line.startswith(("Exec=", "Icon="))]
    return "\n".join([*lines, f'Exec="{quoted}/gdstudio" %f', f"Icon={folder / 'gdstudio.svg'}", ""])


def register(present: bool) -> None:
    if sys.platform == "win32":  # NSIS would cut a long PATH short
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            try:
                path, kind = winreg.QueryValueEx(key, "Path")
            except FileNotFoundError:
                path, kind = "", winreg.REG_EXPAND_SZ
            if changed := changed_path(path, str(FOLDER), present):
                winreg.SetValueEx(key, "Path", 0, kind, changed)
            elif path:
                winreg.DeleteValue(key, "Path")
    elif sys.platform == "linux":
        menu = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "applications")
        entry = menu / "gdstudio.desktop"
        if present:
            menu.mkdir(parents=True, exist_ok=True)
            entry.write_text(desktop_entry((FOLDER / entry.name).read_text("utf-8"), FOLDER), "utf-8")
        else:
            entry.unlink(missing_ok=True)
        print("Wrote" if present else "Removed", entry)


if __name__ == "__main__":
    if sys.argv[1:] in (["--register"], ["--unregister"]):
        register(sys.argv[1] == "--register")
    else:
        windowed()
