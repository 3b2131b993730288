"""Between the ink's places and the pixels of one stage."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtWidgets import QWidget

from gdstudio.descent.dataset import Floats
from gdstudio.ui.lecture.ink import Anchor, InkPlace
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.stage.stage import Stage

_PAGE = "page"  # stands for a view's key, in a scene that is text alone
_FAR = 1e5  # pixels; Qt is slow to draw a curve that reaches much farther


class InkPaper(NamedTuple):
    """How an anchor lies on a stage at this moment."""

    anchor: Anchor
    bounds: QRect  # which the ink keeps within
    rect: QRectF  # where the extent is
    extent: Extent = Extent(0, 1, 0, 1)
    x: Axis = Axis()
    y: Axis = Axis()

    def place(self, point: QPointF) -> InkPlace:
        (left, right, bottom, top), rect = self.extent, self.rect
        across = left + (point.x() - rect.left()) / max(rect.width(), 1) * (right - left)
        up = bottom + (rect.bottom() - point.y()) / max(rect.height(), 1) * (top - bottom)
        return self.x.value(across), self.y.value(up)

    def pixels(self, places: Sequence[InkPlace]) -> Floats:
        """(places, 2)"""
        (left, right, bottom, top), rect, (x, y) = self.extent, self.rect, np.reshape(places, (-1, 2)).T
        with np.errstate(all="ignore"):
            across = rect.left() + (self.x.position(x) - left) / (right - left) * rect.width()
            down = rect.bottom() - (self.y.position(y) - bottom) / (top - bottom) * rect.height()
        return np.nan_to_num(np.column_stack([across, down])).clip(-_FAR, _FAR)


def parts(stage: Stage) -> dict[str, tuple[QWidget, QWidget]]:
    """By key, each view on show and the frame around it."""
    if stage.page and not stage.page.isHidden():
        return {_PAGE: (stage.page, stage.page)}
    return {key: (card.view, card) for key, card in stage.cards.items()}


def _papers(stage: Stage, key: str, view: QWidget, frame: QWidget) -> list[InkPaper]:
    """The view's rectangle and then, if it has axes, their box."""
    gap = (layout.spacing() + 1) // 2 if (layout := stage.layout()) else 0
    bounds, corner = frame.geometry().adjusted(-gap, -gap, gap, gap), QPointF(view.mapTo(stage, QPoint()))
    papers = [InkPaper(Anchor(key), bounds, QRectF(corner, view.size()))]
    if isinstance(view, Plot) and (x := view.chart.x) and (y := view.chart.y):
        canvas = view.canvas()
        anchor = Anchor(key, (x.label, y.label))
        papers.append(InkPaper(anchor, bounds, canvas.rect.translated(corner), canvas.extent, x, y))
    return papers


def paper_of(stage: Stage, anchor: Anchor) -> InkPaper | None:
    """None if the view is not on show, or its axes now mean something else."""
    part = parts(stage).get(anchor.view)
    papers = _papers(stage, anchor.view, *part) if part else []
    return next((paper for paper in papers if paper.anchor == anchor), None)


def paper_at(stage: Stage, point: QPointF) -> InkPaper | None:
    for key, part in parts(stage).items():
        whole, *boxes = _papers(stage, key, *part)
        if whole.bounds.contains(point.toPoint()):
            return next((box for box in boxes if box.rect.contains(point)), whole)
    return None
