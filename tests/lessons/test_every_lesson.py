"""What all the lessons have in common."""

import re

import pytest

from gdstudio.api import fit_scene
from gdstudio.data.exercise import judged, solved
from gdstudio.data.selection import resolve
from gdstudio.state.frame import current_color
from gdstudio.ui.files.library import LESSONS
from gdstudio.ui.stage.catalog import VIEWS
from resources.translate import CATALOG, read_catalog
from tests.lessons.claims import DISPLAYED_FORMULA, opened, result, scenes

pytestmark = pytest.mark.parametrize("lesson", range(1, len(LESSONS) + 1))
CHINESE = read_catalog(CATALOG)
IN_WORDS = {"ten": "10", "twenty": "20", "thirty": "30"}  # Chinese may write these in figures


def with_runs(lesson):
    return [each for each in scenes(lesson) if not each.text_only]


def numbers(text):
    return set(re.findall(r"-?[0-9]+(?:[.,][0-9]+)*", text.replace("−", "-")))


def test_it_opens_on_its_first_scene(lesson):
    first, current = scenes(lesson)[0], opened(lesson).session.current
    assert not opened(lesson).notes
    assert current.table.same(first.table)
    assert (current.settings, current.pins, current.iteration) == (first.settings, first.pins, first.iteration)
    assert current.views == {**first.views, "scene": "1"}


def test_it_begins_with_its_formula_and_ends_with_a_recap_and_an_exercise(lesson):
    first, *_, recap, last = scenes(lesson)
    assert first.text_only
    assert first.caption.splitlines()[0] == list(LESSONS.values())[lesson - 1]
    assert DISPLAYED_FORMULA.search(first.caption)
    assert (recap.text_only, recap.name) == (True, "Recap")
    assert last.goal


def test_each_run_has_a_question_an_answer_and_notes(lesson):
    for each in with_runs(lesson):
        assert "?" in each.caption or each.goal
        assert all((each.name, each.answer, each.notes))
        assert set(each.views["shown"].split()) <= set(VIEWS)


def test_a_run_keeps_its_color_and_shares_it_with_no_other_in_the_scene(lesson):
    colors = {}
    for each in with_runs(lesson):
        runs = [
            (each.settings, current_color(each.pins, each.views)),
            *((pin.settings, pin.color) for pin in each.pins),
        ]
        assert len({color for _, color in runs}) == len(runs), each.name
        for settings, color in runs:
            assert colors.setdefault((each.table, resolve(each.table, settings)), color) == color, each.name


def test_the_exercise_starts_unmet_and_its_solution_meets_it(lesson):
    posed = scenes(lesson)[-1]
    solution = solved(posed)
    assert not judged(posed, result(lesson, len(scenes(lesson))).run).met
    assert judged(posed, fit_scene(solution).run, solution.table).met


def test_the_chinese_holds_the_same_numbers(lesson):
    for each in scenes(lesson):
        for text in filter(None, (each.caption, each.answer, each.notes)):
            spelled = {IN_WORDS[word] for word in re.findall("[a-z]+", text.lower()) if word in IN_WORDS}
            assert numbers(text) <= numbers(CHINESE[text]) <= numbers(text) | spelled | {"0", "1"}, text
