from pathlib import Path

import pytest

from gdstudio.data.reading.opening import open_file
from gdstudio.data.scene import Pin, Scene, Session
from gdstudio.data.selection import resolve, select
from gdstudio.data.session import save_session
from gdstudio.data.table import Table
from gdstudio.data.versions import runs_of
from gdstudio.descent.design import terms_of
from gdstudio.descent.settings import Settings

# Written by the last release that knew only version 1.
VERSION_1 = Path(__file__).parent / "fixtures" / "version-1-dates.csv"
TABLE = Table.from_columns(
    {"day": [f"2020-01-0{day}" for day in range(1, 9)], "year": range(2001, 2009), "y": [1, 3, 4, 8, 2, 4, 7, 9]}
)
PLAIN = Settings("y", ("year",))


def terms(session):
    resolved = [(table, resolve(table, settings)) for table, settings in runs_of(session)]
    return [[term.name for term in terms_of(select(table, settings), settings)] for table, settings in resolved]


def test_a_version_1_session_has_the_models_it_had_and_keeps_them_when_saved(tmp_path):
    session = open_file(VERSION_1).session
    days = ["day=2020-01-02", "day=2020-01-05", "day=2020-01-09"]
    powers = ["year", "year²", "year³", "year⁴", "year⁵", "year⁶"]
    assert terms(session) == [days, [*days, "year"], ["id", "year"], powers]
    save_session(tmp_path / "again.csv", session)
    assert terms(open_file(tmp_path / "again.csv").session) == terms(session)


@pytest.mark.parametrize("place", ["current", "scene", "pin"])
@pytest.mark.parametrize(
    ("changes", "version"),
    [
        ({}, 1),
        ({"features": ("day",)}, 2),
        ({"dates": "text"}, 2),
        ({"powers": "centered"}, 2),
        ({"degree": 6}, 2),
        ({"optimizer": "newton"}, 2),
        ({"formula": "a*year + b"}, 2),
        ({"degree": 2, "target": "year", "features": ("y",)}, 1),
    ],
)
def test_a_session_is_written_in_the_oldest_version_that_plays_it(tmp_path, place, changes, version):
    settings = PLAIN.replace(**changes)
    scene = Scene(TABLE, PLAIN, pins=(Pin(settings),)) if place == "pin" else Scene(TABLE, settings)
    session = Session(scene) if place == "current" else Session(Scene(TABLE, PLAIN), (scene,))
    save_session(path := tmp_path / "session.csv", session)
    assert path.read_text("utf-8-sig").startswith(f"# gdstudio session,{version}\n")
    assert [run[1] for run in runs_of(open_file(path).session)] == [run[1] for run in runs_of(session)]


def test_default_columns_that_version_1_would_choose_otherwise_are_named(tmp_path):
    table = Table.from_columns({"x": [1, 2, 4], "y": [3, 5, 9], "id": [1, 2, 3]})
    save_session(path := tmp_path / "session.csv", Session(Scene(table)))
    assert "session,1\n" in path.read_text("utf-8-sig")
    assert open_file(path).session.current.settings == Settings("y", ("x",))
