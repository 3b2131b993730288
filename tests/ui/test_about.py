import tomllib
from pathlib import Path

from PySide6.QtGui import QAction

from gdstudio import licences

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]


def shown(app):
    app.act("about")
    about, texts = app.find("about-dialog"), {}
    assert about.name.text() == f"gdstudio {PROJECT['version']}"
    for row in range(about.libraries.count()):
        about.libraries.setCurrentRow(row)
        texts[about.libraries.item(row).text().split()[0].lower()] = about.licence.toPlainText()
    about.close()
    return texts


def test_about_gives_the_version_and_each_librarys_licence(app):
    texts = shown(app)
    assert app.window.commands["about"].menuRole() == QAction.MenuRole.AboutRole
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["pyside6_essentials"]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["pyside6_essentials"]
    assert "Python Software Foundation" in texts["python"]
    assert "LLVM" in texts["llvmlite"]  # which only numba asks for
    assert "SIL Open Font License" in texts["ziamath"]
    assert "MIT" in texts["latex2mathml"]
    assert not {"pytest", "pandas", "gdstudio"} & set(texts)


def test_an_app_shows_the_licences_that_it_came_with(app, tmp_path, monkeypatch):
    (folder := tmp_path / licences.FOLDER).mkdir()
    (folder / "PySide6 6.1.txt").write_text("© Qt", encoding="utf-8")
    (folder / "libffi8.txt").write_text("MIT")
    monkeypatch.setattr("sys._MEIPASS", str(tmp_path), raising=False)
    assert shown(app) == {"libffi8": "MIT", "pyside6": "© Qt"}
