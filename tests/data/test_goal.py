from dataclasses import replace
from itertools import pairwise

import pytest

from gdstudio.api import fit_scene
from gdstudio.data.exercise import judged, solved, students_copy
from gdstudio.data.reading.opening import open_file, open_text
from gdstudio.data.session import save_session
from gdstudio.data.versions import version_for
from gdstudio.message import InputError

TABLE = "a,b,y\n1,5,2.1\n2,3,3.9\n3,8,6.2\n4,1,7.8\n5,6,10.1\n6,2,30\n"
CLASSES = "a,y\n1,no\n2,no\n3,yes\n4,no\n5,yes\n6,yes\n"
RATE = "features,a|rate,0.01|goal,converge|goal_within,20|may_change,rate|solution.rate,0.875"


def session_of(rows, table=TABLE):
    keys = "".join(f"# scene.1.{row}\n" for row in rows.split("|"))
    return open_text(f"# gdstudio session,2\n{keys}# data\n{table}").session


def scene_of(rows, table=TABLE):
    return session_of(rows, table).scenes[0]


def tried(scene, **changes):
    return judged(scene, fit_scene(replace(scene, settings=scene.settings.replace(**changes))).run)


EXERCISES = [
    (RATE, TABLE),
    ("rate,0.01|goal,converge|goal_within,2|may_change,optimizer|solution.optimizer,newton", TABLE),
    ("features,a|goal,loss,0.125|may_change,data|solution.left_out,6", TABLE),
    ("goal,features,1|may_change,lasso|solution.lasso,3", TABLE),
    ("features,a|holdout,0.3|ridge,1e3|start,900,0|rate,1e-9|max_iterations,999|goal,test-loss,300"
     "|may_change,start|solution.start,6,0", TABLE),
    ("rate,1e-5|start,0,-1|goal,accuracy,60%|goal_within,30|may_change,rate|solution.rate,1", CLASSES),
    ("formula,x^4 - 4x^2 + x|start,2|goal,lowest|may_change,start|solution.start,-2", ""),
]  # fmt: skip


@pytest.mark.parametrize(("rows", "table"), EXERCISES)
def test_a_goal_is_saved_and_its_solution_meets_it(rows, table, tmp_path):
    session = session_of(rows, table)
    save_session(path := tmp_path / "exercise.csv", session)
    scene = open_file(path).session.scenes[0]
    assert scene.goal == session.scenes[0].goal
    solution = solved(scene)
    good, bad = judged(scene, fit_scene(solution).run, solution.table), tried(scene)
    assert (good.met, bad.met) == (True, False)
    assert good.beats(bad)


def test_a_goal_survives_a_spreadsheet_with_decimal_commas():
    rows = "# gdstudio session;2;\n# goal;loss;0,125\n# may_change;rate;start\n# solution.rate;0,5;\n# data;;\n"
    goal = open_text(rows + "a;y\n1;2\n2;5\n").session.current.goal
    assert (goal.value, goal.may_change, goal.solution) == (0.125, ("rate", "start"), {"rate": 0.5})


def test_tries_are_ranked_from_diverged_to_quickest():
    scene = scene_of(RATE)
    tries = [tried(scene, rate=rate) for rate in (3, 1e-7, 0.01, 0.2, 0.8, 1)]
    assert all(later.beats(earlier) for earlier, later in pairwise(tries))
    assert [each.met for each in tries] == [False] * 4 + [True] * 2


@pytest.mark.parametrize(
    ("free", "changes"),
    [
        ("rate", {"rate": None}),
        ("rate", {"optimizer": "newton", "rate": None}),
        ("rate", {"rate": 0.3, "stop_gap": 0.5}),
        ("start", {"rate_changes": {1: 1}}),
        ("optimizer", {"rate": None}),
    ],
)
def test_a_locked_setting_cannot_meet_the_goal(free, changes):
    assert not tried(scene_of(f"features,a|rate,0.01|goal,converge|goal_within,20|may_change,{free}"), **changes).met


def test_a_free_rate_may_change_in_mid_run():
    assert tried(scene_of(RATE), rate_changes={1: 1}).met


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("goal,win", "Line 2 .* one of converge, lowest"),
        ("goal,loss", "loss must be a number"),
        ("goal,accuracy,95", "from 0 to 1"),
        ("goal,converge,20", "use goal_within"),
        ("goal,converge|may_change,speed", "not 'speed'"),
        ("goal,converge", "Scene 1 .* at least one setting"),
        ("may_change,rate", "no row 'goal'"),
        (RATE + "|solution.degree,2", "changes degree, which is not in may_change"),
    ],
)
def test_a_wrong_goal_is_refused_with_its_cause(rows, cause):
    with pytest.raises(InputError, match=cause):
        session_of(rows)


@pytest.mark.parametrize(("row", "version"), [("caption,a", 1), ("notes,a", 2), ("text_only,yes", 2), (RATE, 2)])
def test_what_an_older_release_would_lose_needs_version_2(row, version):
    assert version_for(session_of(row)) == version


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"$\nabla J \ne \left(\rho, \nu\right)$\nnext", "$\\nabla J \\ne \\left(\\rho, \\nu\\right)$\nnext"),
        (r"$\\nabla$\nu is $x$", "$\\nabla$\nu is $x$"),
        (r"$5\ne or $6", "$5\ne or $6"),
    ],
)
def test_a_command_typed_in_a_formula_is_no_line_break(typed, read):
    assert scene_of(f"caption,{typed}").caption == read


def test_a_students_copy_gives_nothing_away(tmp_path):
    session = session_of(RATE + "|answer,secret|notes,secret")
    own = replace(solved(session.scenes[0]), notes="secret")
    draft = replace(own, views={"draft": "yes"})
    copy = students_copy(replace(session, current=own, scenes=(*session.scenes, draft)))
    save_session(path := tmp_path / "copy.csv", copy)
    assert not any(word in path.read_text("utf-8") for word in ("secret", "solution", "0.875", "draft"))
    assert (copy.current.views["scene"], copy.scenes[0].goal.within) == ("1", 20)
