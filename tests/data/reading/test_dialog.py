from PySide6.QtWidgets import QWidget

from gdstudio.data.reading.layout import Layout
from gdstudio.ui.files.reading_dialog import ReadingDialog
from gdstudio.ui.style.theme import LIGHT
from gdstudio.ui.style.widgets import Combo


def test_the_preview_offers_each_table_and_the_totals(qtbot, tmp_path):
    (path := tmp_path / "two.csv").write_text("x,y\n1,3\n2,5\n4,9\n\nu,v\n30,7\n42,8\n")
    qtbot.addWidget(parent := QWidget())
    dialog = ReadingDialog(path, Layout(), LIGHT, parent)
    qtbot.waitUntil(lambda: dialog.cells.table.names == ("x", "y"))
    for name, value in (("table", "2"), ("totals", "keep")):
        combo = dialog.findChild(Combo, name)
        combo.select(value)
        combo.activated.emit(combo.currentIndex())
    qtbot.waitUntil(lambda: dialog.cells.table.names == ("u", "v"))
    with qtbot.waitSignal(dialog.chosen) as chosen:
        dialog.accept()
    assert chosen.args[1] == Layout(table=2, totals="keep")
