"""The bundled tables in the interface's language. A user's own table is never translated."""

from collections.abc import Mapping
from dataclasses import replace

from gdstudio.data.scene import Scene, Session
from gdstudio.data.table import Table
from gdstudio.state.renaming import renamed, renamed_table


def words_of(session: Session) -> list[str]:
    """The columns' names and the words in their cells. Symbols such as x and x1 are the same in every language."""
    words: list[str] = []
    for table in _tables(session):
        words += table.names
        words += [word for cells in _text_columns(table).values() for word in cells]
    return [word for word in dict.fromkeys(words) if sum(map(str.isalpha, word)) > 1]


def reworded(session: Session, words: Mapping[str, str]) -> Session:
    """The runs stay the same only if the new words of a column sort as the old did: that order numbers its classes."""
    words = {old: new for old, new in words.items() if old != new}
    if not words:
        return session
    tables = {table: _reworded_table(table, words) for table in _tables(session)}

    def follow(scene: Scene) -> Scene:
        return renamed(scene, words, tables[scene.table])

    return replace(session, current=follow(session.current), scenes=tuple(map(follow, session.scenes)))


def _tables(session: Session) -> list[Table]:
    return list(dict.fromkeys(scene.table for scene in (session.current, *session.scenes)))


def _text_columns(table: Table) -> dict[int, list[str]]:
    return {
        index: [column.text(row) for row in range(table.row_count)]
        for index, column in enumerate(table.columns)
        if column.is_text
    }


def _reworded_table(table: Table, words: Mapping[str, str]) -> Table:
    for index, cells in _text_columns(table).items():
        table = table.with_cells(0, index, [[words.get(cell, cell)] for cell in cells])
    return renamed_table(table, words)
