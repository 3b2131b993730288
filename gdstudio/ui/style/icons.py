"""The few icons of the buttons, as SVG paths on a 24-unit square."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

_FILLED = {
    "play": "M8 5.5v13l11-6.5z",
    "pause": "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
    "step": "M6.5 7v10l8-5zM18 6.5v11",
    "step-back": "M17.5 7v10l-8-5zM6 6.5v11",
}
_OUTLINED = {
    "reset": "M5.5 9.5a7 7 0 1 1-.4 3.8M4.5 4.8l.8 5 5-.8",
    "pin": "M9 4h6M10 4v6l-3 4h10l-3-4V4M12 14v7",
    "projector": "M3.5 5h17M5 5v10h14V5M12 15v3l-4 3M12 18l4 3",
    "next": "M9.5 6l6 6-6 6",
    "previous": "M14.5 6l-6 6 6 6",
    "blank": "M3.5 5h17v12h-17zM9 21h6M4 16.5l16-11",
    "sliders": "M4 7h16M4 12h16M4 17h16M9 5v4M15 10v4M8 15v4",
    "overview": "M4 5h6v5H4zM14 5h6v5h-6zM4 14h6v5H4zM14 14h6v5h-6z",
    "pointer": "M12 10a2 2 0 1 0 .01 0zM12 3.5v3M12 17.5v3M3.5 12h3M17.5 12h3M6 6l2 2M16 16l2 2M18 6l-2 2M8 16l-2 2",
    "pen": "M4.5 19.5l1-4.5 11-11 3.5 3.5-11 11zM14 6.5l3.5 3.5",
    "add": "M12 6v12M6 12h12",
    "remove": "M6 12h12",
    "up": "M7 14.5l5-5 5 5",
    "down": "M7 9.5l5 5 5-5",
    "text": "M6 6h12M12 6v13",
    "goal": "M7 20V4.5h11l-3 4 3 4H7",
    "curve": "M5 5c1 9 4 13 14 13",
}


def icon(name: str, color: str) -> QIcon:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{(_FILLED | _OUTLINED)[name]}" '
        f'fill="{color if name in _FILLED else "none"}" stroke="{color}" stroke-width="2" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return QIcon(pixmap)
