"""A formula's loss in three dimensions and over time, and figures of it."""

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox

from gdstudio.api import fit_scene
from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError
from gdstudio.ui.files.figure import write_headless
from gdstudio.ui.files.paper import Paper
from gdstudio.ui.plots.terrain.heights import heights_for
from tests.ui import pixels
from tests.ui.pixels import rgb, value_of
from tests.ui.test_space import Seen

HIMMELBLAU = "(x^2 + y - 11)^2 + (x + y^2 - 7)^2"


def show(app, formula, key, region="-2.4 2.4 -2.4 2.4", views=None, **settings):
    app.window.files.new_landscape({"formula": formula, **settings})
    app.settle()
    app.document.set_views({"shown": key, "region": region, **(views or {})})
    app.settle()


def surface(app):
    return rgb(app.surface("bowl").grab().toImage())


def color_at(seen, *values):
    across, down = np.round(seen.pixel(*values)).astype(int)
    return seen.pixels[down, across]


def is_orange(color):
    return color[0] > 150 and color[0] > color[2] + 90


def test_a_ball_is_at_its_loss_and_a_hill_hides_it(app):
    angle = {"bowl.turn": "28", "bowl.tilt": "20"}
    show(app, "3exp(-x^2 - y^2)", "bowl", views=angle, start=(-0.5, -1), rate=0.01)
    app.player.seek(0)
    app.settle()
    place = (-0.5, -1, 3 * np.exp(-1.25))
    assert is_orange(color_at(Seen(app, "bowl", "xy"), *place))
    app.document.set_views({"bowl.turn": "208"})
    app.settle()
    assert not is_orange(color_at(Seen(app, "bowl", "xy"), *place))


def test_there_is_no_surface_outside_the_domain(app):
    show(app, "sqrt(x^2 + y^2 - 1)", "bowl", views={"bowl.turn": "28", "bowl.tilt": "70"}, start=(1.8, 1.8), rate=0.01)
    seen = Seen(app, "bowl", "xy")
    assert np.ptp(color_at(seen, 0.1, 0.3, 0)) < 20 < np.ptp(color_at(seen, -1.2, 1.2, np.sqrt(1.88)))


def test_the_surface_holds_still_for_a_new_start_and_turns_under_the_hand(app):
    show(app, HIMMELBLAU, "bowl", "-5 5 -5 5", start=(1, 1))
    before = surface(app)
    app.document.set(start=(-1, -2))
    app.settle()
    assert (surface(app) != before).any(axis=-1).mean() < 0.03
    app.drag(app.surface("bowl"), QPoint(200, 200), QPoint(300, 200))
    assert (surface(app) != before).any(axis=-1).mean() > 0.1


def heights_of(function):
    line = np.linspace(-2, 2, 128)

    def loss_at(cells):
        return function(*(cells * 4 / 127 - 2).T[::-1])

    with np.errstate(all="ignore"):
        return heights_for(function(line, line[:, None]), loss_at)


def test_high_walls_are_compressed_under_true_ticks():
    heights = heights_of(lambda x, y: np.exp(2 * (x * x + y * y)) - 7)
    ticks = heights.ticks(6)
    assert heights.compressed
    assert len(ticks) >= 5
    assert [share for share, _ in ticks] == pytest.approx([heights.shares(value_of(text)) for _, text in ticks])


def test_a_pole_is_cut_off_and_a_narrow_well_is_not():
    assert heights_of(lambda x, y: -1 / (x * x + y * y)).cut
    assert heights_of(lambda x, y: np.log(x * x + y * y)).cut
    well = heights_of(lambda x, y: -np.exp(-50 * (x * x + y * y)))
    assert not well.cut
    assert well.low < -0.9


def test_a_negative_loss_has_an_even_axis_and_a_local_minimum(app):
    show(app, "x^2 + y^2 - 5", "loss", start=(2, 1), rate=0.1, max_iterations=20)
    app.play_to_end()
    seen, k = pixels.Seen(app, "loss"), np.arange(1, 12)
    assert seen.share(seen.look.run(0), k, 5 * 0.64**k - 5) == 1
    assert seen.label("local minimum: −5")
    assert "log-y" not in [option.name for option in app.view("loss").options()]
    app.option("loss.excess")
    seen = pixels.Seen(app, "loss", log_y=True)
    assert seen.share(seen.look.run(0), k, 5 * 0.64**k) == 1


def test_the_figure_dialog_offers_no_view_of_rows(app):
    show(app, "x^4 - x^2", "loss", "-2 2", start=(1.5,))
    app.act("export-figure")
    dialog = app.find("figure-dialog")
    names = {box.objectName().removeprefix("figure-") for box in dialog.findChildren(QCheckBox)}
    dialog.reject()
    assert {"path", "loss"} <= names
    assert not names & {"fit", "residuals", "penalty", "bowl"}


def test_a_landscape_is_filmed_and_a_figure_of_its_fit_is_refused(app, tmp_path):
    scene = Scene(Table(), Settings(formula=HIMMELBLAU, start=(1, 1), max_iterations=4))
    runs = [fit_scene(scene).run]
    write_headless(tmp_path / "a.gif", scene, runs, Paper(("bowl",), moving=True))
    with Image.open(tmp_path / "a.gif") as film:
        assert film.n_frames > 2
    with pytest.raises(InputError, match="nothing to show in fit"):
        write_headless(tmp_path / "a.png", scene, runs, Paper(("fit",)))


@pytest.mark.parametrize(("other", "named"), [({"rate": 0.002}, True), ({"start": (1, 2)}, False)])
def test_the_start_is_named_only_if_the_runs_share_it(app, other, named):
    show(app, HIMMELBLAU, "bowl", "-5 5 -5 5", start=(1, 1), rate=0.005)
    app.act("pin")
    app.document.set(**other)
    app.document.set_views({"shown": "bowl"})
    app.settle()
    surface(app)
    assert ("start" in {each.text for each in app.view("bowl").written}) == named


def test_the_name_of_the_minimum_stays_by_it_when_the_start_s_is_in_the_way(app):
    show(app, "x^2 + y^2", "bowl", views={"bowl.turn": "0", "bowl.tilt": "70"}, start=(0, -1), rate=0.3)
    app.act("finish")
    surface(app)
    boxes = {each.text: each.box for each in app.view("bowl").written}
    assert boxes["local minimum"].bottom() < boxes["start"].top()
