import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.data.goal import Goal
from gdstudio.data.reading.opening import open_file, open_text
from gdstudio.data.scene import Pin, Scene, Session
from gdstudio.data.session import save_session
from gdstudio.data.table import Table
from gdstudio.data.versions import for_version_1, version_for
from gdstudio.descent import limits
from gdstudio.descent.settings import SPECS, Settings
from gdstudio.descent.value_types import Amount, Choice, Count, Names, RateChanges, Start, Switch
from gdstudio.message import InputError

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.csv"


def sample():
    text = (
        'area,=rooms,note,price\n21,3,=1+1,399.9\n16,3,"a, ""b""\nc",1.125\n24,n/a,#1,-369\n14,2,3.10,232,5\n7,4,ö,1e-7'
    )
    table = open_text(text).session.current.table.with_cells(4, 0, [["1,234"]])
    table = table.with_left_out([range(1, 3)], True).with_rows_inserted(5, 2)
    chosen = Settings("price", ("area", "=rooms"), False, rate=0.125, start=(-1.5, 4), rate_changes=((10, 0.5),))
    other = Table.from_columns({"x": [1, 2.5], "y": ["a\nb", "c\\n"]})
    return Session(
        Scene(table, chosen, 42, (Pin(Settings(method="stochastic"), 2, True),), {"loss.y": "log"}),
        (
            Scene(other, Settings(features=()), name="One, two", caption="- Guess\nfirst", answer="50"),
            Scene(other, name="Again"),
            Scene(table, chosen),
        ),
    )


def assert_same(session, other):
    for mine, theirs in zip((session.current, *session.scenes), (other.current, *other.scenes), strict=True):
        assert mine.table.same(theirs.table)
        assert replace(mine, table=theirs.table) == theirs


def assert_same_numbers(session, other):
    """Another program may spell a number differently."""
    for mine, theirs in zip((session.current, *session.scenes), (other.current, *other.scenes), strict=True):
        assert replace(mine, table=theirs.table) == theirs
        assert mine.table.names == theirs.table.names
        assert mine.table.left_out.tolist() == theirs.table.left_out.tolist()
        for ours, others in zip(mine.table.columns, theirs.table.columns, strict=True):
            np.testing.assert_array_equal(ours.numbers(), others.numbers())
            words = np.flatnonzero(np.isnan(ours.numbers()))
            assert [ours.text(row) for row in words] == [others.text(row) for row in words]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("session") / "session.csv"


def test_a_version_1_file_opens_and_its_scenes_share_their_tables():
    opened = open_file(VERSION_1)
    assert (opened.is_session, opened.notes) == (True, ())
    assert_same_numbers(opened.session, sample())
    first, second, third = opened.session.scenes
    assert (first.table, third.table) == (second.table, opened.session.current.table)


def test_pandas_reads_the_table_and_no_cell_is_a_formula(path):
    save_session(path, sample())
    frame = pd.read_csv(path, comment="#")
    assert list(frame) == ["area", "'=rooms", "note", "price"]
    assert list(frame["note"]) == ["'=1+1", 'a, "b"\nc', "#1", "'3.10", "ö"]


FLOATS = st.floats(allow_nan=False, allow_infinity=False)
RATES = st.floats(1e-300, 1e300)
TEXTS = st.text(max_size=4) | st.text("\"',;#=-+\\n \n\r\t\0\x1a\ufeff01.e%", max_size=5) | st.just("# data")
CELLS = (
    TEXTS | FLOATS.map(repr) | st.decimals(-9, 9, places=3).map(str) | st.sampled_from(["", "1,234", "007", "9" * 16])
)


def values(kind):
    match kind:
        case Choice():
            return st.sampled_from(list(kind.labels))
        case Amount():
            return st.floats(0, kind.below, exclude_min=not kind.zero, exclude_max=True)
        case Count():
            return st.integers(kind.least, kind.most)
        case Switch():
            return st.booleans()
        case Start():
            return st.just("random") | st.lists(FLOATS, min_size=1, max_size=3)
        case RateChanges():
            return st.dictionaries(st.integers(1, 10**12), RATES, max_size=2)
        case Names():
            return st.lists(TEXTS.filter(bool), max_size=2)
    return TEXTS


@st.composite
def tables(draw):
    names = draw(st.lists(TEXTS, max_size=3))
    block = draw(st.lists(st.lists(CELLS, min_size=len(names), max_size=len(names)), max_size=4))
    return Table.blank(names, 0).with_cells(0, 0, block).with_left_out([range(draw(st.integers(0, 2)), 2)], True)


SETTINGS = st.fixed_dictionaries({}, optional={name: values(spec.kind) for name, spec in SPECS.items()}).map(
    lambda chosen: Settings(**chosen)
)
PINS = st.lists(st.builds(Pin, SETTINGS, st.integers(0, limits.RUNS - 1), st.booleans()), max_size=1).map(tuple)
VIEWS = st.dictionaries(TEXTS, TEXTS, max_size=2)
SCENES = st.builds(Scene, tables(), SETTINGS, st.integers(0, 10**12), PINS, VIEWS, TEXTS, TEXTS, TEXTS)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.builds(Session, SCENES, st.lists(SCENES, max_size=1).map(tuple)))
def test_any_session_survives_save_and_open(path, session):
    save_session(path, session)
    opened = open_file(path)
    assert opened.notes == ()
    assert_same(opened.session, for_version_1(session) if version_for(session) == 1 else session)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers(0, 900), st.integers(0, 40), st.text('",;#.\n\r 019-x', max_size=4))
def test_any_damage_gives_a_session_or_a_message(at, length, put):
    text = VERSION_1.read_text("utf-8")
    with suppress(InputError):
        open_text(text[:at] + put + text[at + length :])


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize(
    ("reading", "writing", "locale"),
    [
        ("44,34,76,1,,1033", "44,34,76,1,,1033,true", "en_US"),
        ("44,34,76,1,,1033", "59,34,76,1,,1031", "de_DE"),
        ("44,34,76,1,,1031", "59,34,76,1,,1031", "de_DE"),
    ],
)
def test_a_session_survives_libreoffice(path, tmp_path, monkeypatch, reading, writing, locale):
    solution = {"rate": 1.125, "start": (-1.5, 4), "left_out": (0, 1, 3)}
    goal = Goal("loss", 2.125, 1500, ("rate", "start", "data"), solution)
    session = replace(sample(), current=replace(sample().current, goal=goal, notes="$\\nabla J$\n- slowly"))
    save_session(path, session)
    monkeypatch.setenv("LC_ALL", f"{locale}.UTF-8")
    command = ["soffice", f"-env:UserInstallation={(path.parent / locale).as_uri()}", "--headless"]
    command += [f"--infilter=CSV:{reading}", "--convert-to", f"csv:Text - txt - csv (StarCalc):{writing}"]
    subprocess.run([*command, "--outdir", tmp_path, path], check=True, capture_output=True, timeout=120)
    assert_same_numbers(open_file(tmp_path / path.name).session, session)


def test_a_session_in_a_spreadsheets_dialect_opens():
    text = "# gdstudio session;1;\r\n# decimal;0,5;\r\n# intercept;FALSE;\r\n# rate;1,00E-03;\r\n# data;;\r\n"
    scene = open_text(text + "x;y;\r\n1,125;1.200,50 €;\r\n;;\r\n").session.current
    assert scene.settings == Settings(intercept=False, rate=0.001)
    assert [scene.table.numbers(column).tolist() for column in (0, 1)] == [[1.125], [1200.5]]


def test_a_session_can_be_written_by_hand():
    opened = open_text(
        "# gdstudio session,1\n## A remark\n\n# scene.1.caption,Guess, then play\n# scene.1.max-iterations, 50\n"
        "# scene.1.pin.1.rate,0.1\n# rqte,1\n# data\nx,y\n1,2\n"
    )
    (scene,) = opened.session.scenes
    assert (scene.caption, scene.settings.max_iterations) == ("Guess, then play", 50)
    assert (scene.table, scene.pins) == (opened.session.current.table, (Pin(Settings(rate=0.1)),))
    assert [str(note) for note in opened.notes] == ["Line 7: '# rqte' is no setting, and is ignored."]


def test_a_cut_off_table_opens_without_its_broken_row():
    opened = open_text("# gdstudio session,1\n# size,3,2\n# data\nx,y\n1,399900\n2,32")
    assert opened.session.current.table.left_out.tolist() == [False, True]
    assert "cut off" in str(opened.notes[0])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("3\n# data\n", "newer"),
        ("1\n# rate,0.1\n", "cut off"),
        ("1\n# size,3,2\n# data\n", "cut off"),
        ("1\n# rate,fast\n# data\n", "Line 2.*rate"),
        ("1\n# scene.1.table,4\n# data\n", "table 4"),
        ("1\n" + "".join(f"# scene.{n}.name,a\n" for n in range(201)) + "# data\n", "200 scenes"),
    ],
    ids=range(6),
)
def test_a_session_that_cannot_be_opened_names_the_cause(rows, cause):
    with pytest.raises(InputError, match=cause):
        open_text("# gdstudio session," + rows)


@pytest.mark.parametrize(
    "chosen",
    [
        *({"loss": "huber"}, {"model": "logistic"}, {"lasso": 0.1}, {"interactions": True}, {"target": "passed"}),
        *({"scale": "sample"}, {"scale": "min-max"}),
    ],
)
def test_a_model_that_version_1_lacks_is_saved_as_version_2(path, chosen):
    table = open_text("x,passed,y\n1,no,0\n2,yes,1\n3,no,1\n").session.current.table
    session = Session(Scene(table, Settings(**{"target": "y", "features": ["x"], **chosen})))
    save_session(path, session)
    assert path.read_text("utf-8-sig").startswith("# gdstudio session,2\n")
    assert open_file(path).session.current.settings == session.current.settings
