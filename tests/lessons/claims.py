"""The lessons' runs, ways to measure them, and the check of a scene's words against its run."""

import re
from dataclasses import replace
from functools import cache

import numpy as np

from gdstudio.api import fit_scene
from gdstudio.data.reading.opening import open_file
from gdstudio.message import number, rounded
from gdstudio.ui.files.library import LESSONS, bundled

DISPLAYED_FORMULA = re.compile(r"^\$[^$]*\$$", re.MULTILINE)
INDEX = re.compile(r"_\d|\^2")  # subscripts and squares measure nothing


class Claims:
    """The checks of some lessons. `@claims(lesson, place)` adds one: given the scene's run, it asserts what the scene
    says in words, and returns the phrases that hold the numbers of its caption, answer and notes."""

    def __init__(self, lessons):
        self.places = [(lesson, place) for lesson in lessons for place in range(1, len(scenes(lesson)) + 1)]
        self._checks = {}

    def __call__(self, lesson, place):
        assert (lesson, place) in self.places
        assert (lesson, place) not in self._checks
        return lambda check: self._checks.setdefault((lesson, place), check)

    def verify(self, lesson, place):
        given, check = scene(lesson, place), self._checks.get((lesson, place))
        assert check or given.text_only, "a run that nothing checks"
        assert_covers(check(result(lesson, place)) if check else (), words(given))


def words(given):
    prose = DISPLAYED_FORMULA.sub("", given.caption)
    return f"{prose} {given.answer} {given.notes}".replace("\N{NO-BREAK SPACE}", " ").replace("−", "-")


def assert_covers(phrases, text):
    """Each phrase is in the text, not as part of a longer number, and the text has no number outside them."""
    unchecked = text
    for phrase in phrases:
        before = r"(?<![\d-])(?<!\d[.,])" if phrase[0].isdigit() else ""
        after = r"(?![.,]?\d)" if phrase[-1].isdigit() else ""
        places = [match.span() for match in re.finditer(before + re.escape(phrase) + after, text)]
        assert places, f"{phrase!r} is not in {text!r}"
        for start, end in places:
            unchecked = unchecked[:start] + " " * (end - start) + unchecked[end:]
    assert not re.search("[0-9]", INDEX.sub("", unchecked)), f"a number that nothing checks: {unchecked!r}"


@cache
def opened(lesson):
    return open_file(bundled(list(LESSONS)[lesson - 1]))


def scenes(lesson):
    return opened(lesson).session.scenes


def scene(lesson, place):
    return scenes(lesson)[place - 1]


@cache
def result(lesson, place):
    return fit_scene(scene(lesson, place))


def rerun(lesson, place, **changes):
    given = scene(lesson, place)
    return fit_scene(replace(given, settings=given.settings.replace(**changes), pins=()))


def exercise(lesson):
    """Its goal, and the run of its solution, if that changes only settings."""
    goal = scenes(lesson)[-1].goal
    return goal, rerun(lesson, len(scenes(lesson)), **goal.solution)


def about(value, digits):
    return number(rounded(value, digits), digits)


def path(fit, last=None):
    return np.array([fit.run.theta(k) for k in range((last or fit.iterations) + 1)])


def losses(fit, last=None):
    return fit.run.objective.loss(path(fit, last))


def rows(fit):
    cells = fit.run.objective.design.solver_rows(fit.run.objective.design.row_numbers)
    return cells[:, :-1], cells[:, -1]


def errors(fit, k):
    x, y = rows(fit)
    return x @ fit.run.theta(k) - y


def misses(fit, last=None):
    return path(fit, last) - fit.run.plan.optimum


def crossings(values):
    return np.count_nonzero(np.diff(np.sign(values)))


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def valley(fit):
    """How many times longer than wide."""
    return np.linalg.cond(rows(fit)[0])
