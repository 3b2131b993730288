import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from gdstudio.cli import main
from tests.windows import font_folder

os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('screen.json'))}"
if sys.platform == "win32":
    os.environ["QT_QPA_FONTDIR"] = font_folder()

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def qapp_cls():
    from gdstudio.ui.display import Application

    return Application


@pytest.fixture(scope="session")
def shared():
    """The folder of public data sets beside the checkout. They are not the project's to ship."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("no shared folder beside the checkout")
    return folder


@pytest.fixture
def fit(capsys):
    def call(*arguments):
        try:
            status = main(["fit", *map(str, arguments)])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return call
