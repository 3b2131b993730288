"""Versions of the session format: the oldest that can hold a session, and what a version 1 file meant."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from gdstudio.data.classes import classifies
from gdstudio.data.scene import Scene, Session
from gdstudio.data.selection import has_dates, resolve, select
from gdstudio.data.table import Table
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.settings import FIRST_SCALES, SPECS, Settings
from gdstudio.descent.terms import centers
from gdstudio.message import InputError

NEWEST = 2
_VERSION_1_COUNTER = re.compile(
    r"(?i:unnamed.*|#|№|序号|编号|(.*[\W_])?(id|index|idx)|(s\W*|s[lr]\W*|serial\W*|row[\W_]*)?(no|nr|num|number)\.?"
    r"|row|row[._]?(id|names)|obs|observation|case|record|serial|instant)|.*[a-z]I[dD]"
)


def runs_of(session: Session) -> Iterator[tuple[Table, Settings]]:
    """Of the current scene, the other scenes, and all their pins."""
    for scene in (session.current, *session.scenes):
        yield scene.table, scene.settings
        yield from ((scene.table, pin.settings) for pin in scene.pins)


def version_for(session: Session) -> int:
    """The oldest version whose readers would play every run as this release does."""
    if any(scene.notes or scene.text_only or scene.goal for scene in (session.current, *session.scenes)):
        return 2
    return max(_version_for(table, settings) for table, settings in set(runs_of(session)))


def for_version_1(session: Session) -> Session:
    """With the columns named wherever a reader of version 1 would choose others."""

    def named(table: Table, settings: Settings) -> Settings:
        resolved = resolve(table, settings)
        return settings if resolved == _resolved_as_version_1(table, settings) else resolved

    return _with_each_run(session, named)


def from_version_1(session: Session) -> Session:
    """With the settings that make every run play as it did under version 1."""
    return _with_each_run(session, _migrated)


def _version_of_values(settings: Settings) -> int:
    versions = [SPECS[name].since for name in settings.differences(Settings())]
    known_at_first = settings.scale in FIRST_SCALES and not OPTIMIZERS[settings.optimizer].whole
    return max([1 if known_at_first else 2, *versions])


def _version_for(table: Table, settings: Settings) -> int:
    version = _version_of_values(settings)
    try:
        settings = resolve(table, settings)
    except InputError:
        return version
    new_model = settings.loss not in ("half-mse", "mse") or classifies(table, settings)
    return 2 if new_model or has_dates(table, settings) or _centers_powers(table, settings) else version


def _migrated(table: Table, settings: Settings) -> Settings:
    # A setting that is newer than version 1 was written by hand, and asks for today's reading.
    if _version_of_values(settings) > 1:
        return settings
    before = _resolved_as_version_1(table, settings)
    if before != resolve(table, settings):
        settings = before
    if has_dates(table, before):
        settings = settings.replace(dates="text")
    if _centers_powers(table, resolve(table, settings)):
        settings = settings.replace(powers="raw")
    return settings


def _centers_powers(table: Table, settings: Settings) -> bool:
    try:
        return settings.degree > 1 and bool(centers(select(table, settings), settings))
    except InputError:
        return False


def _resolved_as_version_1(table: Table, settings: Settings) -> Settings:
    """There the last numeric column is the target, and the others but a row counter are the features."""
    if settings.target is not None and settings.features is not None:
        return resolve(table, settings)
    numeric = [name for index, name in enumerate(table.names) if table.is_numeric(index)]
    if settings.target is None and numeric:
        taken = {resolve(table, Settings(target=name, features=())).target for name in settings.features or ()}
        settings = settings.replace(target=([name for name in numeric if name not in taken] or numeric)[-1])
    if settings.features is None and settings.target is not None:
        target = resolve(table, settings.replace(features=())).target
        others = [name for name in numeric if name != target]
        settings = settings.replace(features=[name for name in others if not _counted_rows(table, name)] or others)
    return resolve(table, settings)


def _counted_rows(table: Table, name: str) -> bool:
    if not _VERSION_1_COUNTER.fullmatch(name):
        return False
    numbers = table.numbers(table.names.index(name))
    numbers = numbers[~np.isnan(numbers)]
    return len(numbers) > 1 and bool((numbers[1:] == numbers[:-1] + 1).all())


def _with_each_run(session: Session, change: Callable[[Table, Settings], Settings]) -> Session:
    def changed_settings(table: Table, settings: Settings) -> Settings:
        try:
            return change(table, settings)
        except InputError:
            return settings  # they name a column that the table lacks, which is reported when they are played

    def changed(scene: Scene) -> Scene:
        pins = tuple(replace(pin, settings=changed_settings(scene.table, pin.settings)) for pin in scene.pins)
        return replace(scene, settings=changed_settings(scene.table, scene.settings), pins=pins)

    return replace(session, current=changed(session.current), scenes=tuple(map(changed, session.scenes)))
