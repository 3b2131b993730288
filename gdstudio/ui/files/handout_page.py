"""One page of a handout, set from the top down. It never holds the lecturer's notes."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from gdstudio.api import Objectives
from gdstudio.data.exercise import solved
from gdstudio.data.goal import LEFT_OUT, Goal, label_of
from gdstudio.data.scene import Scene
from gdstudio.descent.equation import equation
from gdstudio.descent.settings import SPECS, Settings
from gdstudio.message import Message
from gdstudio.state.background import Background
from gdstudio.state.frame import END, Frame
from gdstudio.state.language import say, tr, translate
from gdstudio.state.still import still
from gdstudio.ui.files.lettering import wrapped, write
from gdstudio.ui.files.paper import Place, window_places
from gdstudio.ui.files.view_grid import INSET, ViewGrid, projected_views
from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.stage.catalog import VIEWS
from gdstudio.ui.style.theme import LIGHT, answer_ground, blend
from gdstudio.ui.typesetting.page import draw_page
from gdstudio.ui.typesetting.prose import fitted, plain
from gdstudio.ui.typesetting.scene_title import scene_title
from gdstudio.ui.views.story import headline, set_up

PIXELS_PER_POINT = 2  # of the layout
_LOOK = replace(LIGHT, size=17)  # of the views: 8.5 points
_ROOMY_LOOK = replace(LIGHT, size=24)  # of the arithmetic, when it has the page to itself
_TEXT = 1.25  # the size of the page's own text, by that of the views
_MARGIN, _GAP, _PADDING, _RULING = 100, 16, 16, 50  # pixels
_VIEW_HEIGHTS = {1: 0.72, 2: 0.58, 3: 0.82, 4: 0.92}  # for so many views, by the width
_STACKED_HEIGHT, _SLIDE_HEIGHT = 0.95, 0.62
_LEAST_BELOW = 0.25  # the share of the page that the views leave for the answer
_REVEALED = "step.revealed"


def with_answer(scene: Scene) -> Scene:
    """With nothing held back, and solved if it is an exercise."""
    scene = solved(scene) if scene.goal else scene
    return replace(scene, views={key: value for key, value in scene.views.items() if key != _REVEALED})


def _as_question(scene: Scene) -> Scene:
    """A step that is shown a line at a click becomes a worksheet."""
    return replace(scene, views={**scene.views, "step.worksheet": "yes"})


def _arrangement(keys: list[str]) -> tuple[list[Place], float]:
    """The views' places, and their height by their width. Numbers and formulas get the whole width if they can."""
    if len(keys) == 2 and not all(issubclass(VIEWS[key], Plot) for key in keys):
        return [Place(0, top, 1, 0.5) for top in (0, 0.5)], _STACKED_HEIGHT
    return window_places(len(keys)), _VIEW_HEIGHTS[len(keys)]


def _solution(goal: Goal, settings: Settings) -> str:
    def change(name: str) -> Message:
        if name == LEFT_OUT:
            return Message("rows left out: {rows}", rows=tuple(row + 1 for row in goal.solution[name]))
        spec = SPECS[name]
        values = tuple(Message(spec.choices[cell]) if cell in spec.choices else cell for cell in settings.cells(name))
        return Message("{setting} = {values}", setting=label_of(name), values=values)

    return tr("A solution: {changes}", changes=tuple(map(change, goal.solution)))


class HandoutPage:
    def __init__(self, painter: QPainter, points: QSizeF, answers: bool) -> None:
        self._painter, self._answers = painter, answers
        whole = QRectF(QPointF(), points * PIXELS_PER_POINT)
        self._body = whole.adjusted(_MARGIN, 1.3 * _MARGIN, -_MARGIN, -1.2 * _MARGIN)
        self._room = QRectF(self._body)  # what is still free

    def draw_margins(self, title: str, number: int, count: int) -> None:
        body, font = self._body, _LOOK.font()
        metrics = QFontMetricsF(font)
        kind, place = tr("With answers") if self._answers else "", f"{number} / {count}"
        title = metrics.elidedText(" ".join(title.split()), Qt.TextElideMode.ElideRight, 0.8 * body.width())
        rule = body.top() - 1.5 * _GAP
        top, bottom = rule - metrics.height() - _GAP / 2, body.bottom() + 2 * _GAP
        write(self._painter, title, body.left(), top, font, _LOOK.muted)
        for text, height in ((kind, top), (place, bottom)):
            write(self._painter, text, body.right() - metrics.horizontalAdvance(text), height, font, _LOOK.muted)
        self._rule(rule)

    def drawing(
        self, scene: Scene, number: int, objectives: Objectives, background: Background | None
    ) -> Generator[None, None, None]:
        """It yields wherever the window may have a turn."""
        yield
        title, caption = scene_title(scene), translate(scene.caption)
        if title and not scene.text_only:  # which has a title of its own
            self._lines(f"{number}.  {title}", _LOOK.font(1.9, bold=True), _LOOK.text, 2)
        answer = translate(scene.answer) if self._answers else ""
        if scene.text_only:
            self._slide(caption, answer)
        else:
            self._prose("" if plain(caption) == title else caption, _LOOK.font(1.1 * _TEXT), 0.2)
            if scene.goal:
                self._task(scene.goal)
            yield from self._run(with_answer(scene) if self._answers else _as_question(scene), objectives, background)
        if answer and not scene.text_only:
            self._box(tr("Answer"), answer, answer_ground(_LOOK), 1)
        if not self._answers:
            self._ruling()

    def _task(self, goal: Goal) -> None:
        text = tr("{goal}. You may change: {settings}.", goal=goal.wording(), settings=goal.freedoms())
        self._box(tr("Exercise"), text, blend(_LOOK.card, _LOOK.accent, 0.1), 0.14)

    def _run(self, scene: Scene, objectives: Objectives, background: Background | None) -> Generator[None, None, None]:
        keys = projected_views(scene)
        pictured = replace(scene, iteration=END) if self._answers else scene
        frame = yield from still(pictured, "sweep" in keys, objectives, background, whole=True)
        if frame.error:
            self._lines(tr("This scene cannot be run."), _LOOK.font(_TEXT, bold=True), _LOOK.danger, 1)
            self._lines(say(frame.error), _LOOK.font(_TEXT), _LOOK.text, 8)
            return
        places, shape = _arrangement(keys)
        height = shape * self._room.width()
        box = self._take(min(height, self._room.height() - _LEAST_BELOW * self._body.height()))
        look = _ROOMY_LOOK if keys == ["step"] else _LOOK
        box.adjust(-look.px(INSET), 0, look.px(INSET), 0)
        for key, place in zip(keys, places, strict=True):
            # The arithmetic that a scene asks about is that of the step on which it opens.
            shown = frame.at(scene.iteration) if key == "step" and scene.iteration < frame.k else frame
            with closing(ViewGrid([key], [place], look, box, named=True)) as grid:
                if background:
                    yield from grid.prepare(shown, scene.views, background)
                yield from grid.painting(self._painter, shown, scene.views)
        self._lines(say(set_up(frame)), _LOOK.font(1.1), _LOOK.muted, 2)
        if self._answers:
            self._outcome(scene, frame)

    def _outcome(self, scene: Scene, frame: Frame) -> None:
        if scene.goal and scene.goal.solution:
            self._lines(_solution(scene.goal, scene.settings), _LOOK.font(_TEXT, bold=True), _LOOK.text, 2)
        verdict, color = headline(frame, _LOOK)
        self._lines(verdict, _LOOK.font(_TEXT, bold=True), color, 3)
        if len(frame.shown) == 1 and not frame.current.diverges:
            self._lines(equation(frame.objective, frame.current.theta), _LOOK.font(_TEXT), _LOOK.text, 2)

    # ── Each of these takes its room from the top of what is free ──

    def _take(self, height: float) -> QRectF:
        box = QRectF(self._room.topLeft(), QSizeF(self._room.width(), height))
        self._room.setTop(box.bottom() + _GAP)
        return box

    def _lines(self, text: str, font: QFont, color: str, most: int) -> None:
        lines, height = wrapped(text, font, self._room.width(), most), QFontMetricsF(font).height()
        box = self._take(len(lines) * height)
        for index, line in enumerate(lines):
            write(self._painter, line, box.left(), box.top() + index * height, font, color)

    def _prose(self, text: str, font: QFont, share: float) -> None:
        """In at most that share of the page."""
        if text:
            prose = fitted(text, font, QColor(_LOOK.text), QSizeF(self._room.width(), share * self._body.height()))
            prose.draw(self._painter, self._take(prose.size().height() + _GAP / 2).topLeft())

    def _box(self, title: str, text: str, ground: QColor, share: float) -> None:
        painter, bold = self._painter, _LOOK.font(1.1, bold=True)
        above = _PADDING + QFontMetricsF(bold).height() + _GAP / 4
        most = min(share * self._body.height(), self._room.height()) - above - _PADDING
        room = QSizeF(self._room.width() - 2 * _PADDING, max(most, _RULING))
        prose = fitted(text, _LOOK.font(_TEXT), QColor(_LOOK.text), room)
        box = self._take(above + prose.size().height() + _PADDING)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ground)
        painter.drawRoundedRect(box, _PADDING / 2, _PADDING / 2)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        write(painter, title, box.left() + _PADDING, box.top() + _PADDING, bold, _LOOK.muted)
        prose.draw(painter, box.topLeft() + QPointF(_PADDING, above))

    def _slide(self, caption: str, answer: str) -> None:
        painter, box = self._painter, self._take(_SLIDE_HEIGHT * self._room.width())
        draw_page(painter, box, _LOOK, caption, answer)
        painter.setPen(QPen(QColor(_LOOK.border), 1.5))
        painter.drawRoundedRect(box, _PADDING / 2, _PADDING / 2)

    def _ruling(self) -> None:
        for line in range(1, int(self._room.height() / _RULING) + 1):
            self._rule(self._room.top() + line * _RULING)

    def _rule(self, height: float) -> None:
        self._painter.setPen(QPen(QColor(_LOOK.border), 1))
        self._painter.drawLine(QLineF(self._body.left(), height, self._body.right(), height))
