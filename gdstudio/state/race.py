"""The runs that a request asks for, with the work still to do on them. It lives on the worker's thread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gdstudio.api import Objectives
from gdstudio.data.scene import Pin, free_color
from gdstudio.data.selection import resolve
from gdstudio.descent.race import run_names
from gdstudio.descent.run import Run
from gdstudio.descent.sweep import Sweep, sweeping, without_rate
from gdstudio.descent.verdict import Verdict, judge
from gdstudio.message import InputError, Message
from gdstudio.state.frame import Frame, Request, Runner


@dataclass
class _Entry:
    run: Run
    pin: int | None
    color: int
    hidden: bool
    verdict: Verdict | None = None


class Race:
    """`last` is the race before this one, whose runs and sweep are kept where they still apply.

    `given` are runs already made for this request.
    """

    def __init__(
        self, request: Request, objectives: Objectives, last: "Race | None" = None, given: Sequence[Run] = ()
    ) -> None:
        self._entries: list[_Entry] = []
        self._error: Message | None = None
        self._pin_errors: list[tuple[int, Message]] = []
        earlier = last._entries if last else [_Entry(run, None, 0, False, judge(run)) for run in given]
        color = free_color(request.pins) if request.color is None else request.color
        for index, pin in enumerate((Pin(request.settings, color), *request.pins), -1):
            try:
                settings = resolve(request.table, pin.settings)
                objective = given[index + 1].objective if given else objectives.of(request.table, settings)
                same = [e for e in earlier if e.run.objective is objective and e.run.settings == settings]
                run = same[0].run if same else Run(objective, settings, earlier[0].run if earlier else None)
            except InputError as error:
                if index < 0:
                    self._error = error.message
                    break
                self._pin_errors.append((index, error.message))
                continue
            verdict = same[0].verdict if same else None
            self._entries.append(_Entry(run, index if index >= 0 else None, pin.color, pin.hidden, verdict))
        objectives.keep_only([entry.run.objective for entry in self._entries])
        self._names = run_names([entry.run for entry in self._entries]) if self._entries else []

        self._sweep_key = (self._entries[0].run.objective, without_rate(request.settings)) if self._entries else None
        self._sweeping: Iterator[Sweep | None] | None = None
        self.sweep: Sweep | None = None
        if last and last._sweep_key == self._sweep_key:
            self._sweeping, self.sweep = last._sweeping, last.sweep

    @property
    def _shown(self) -> list[_Entry]:
        return [entry for entry in self._entries if not entry.hidden]

    @property
    def finished(self) -> bool:
        return all(entry.verdict for entry in self._shown)

    @property
    def frontier(self) -> int:
        """The last iteration at which every run can be shown."""
        unfinished = [entry.run.reached for entry in self._shown if not entry.verdict]
        return min(unfinished) if unfinished else max((entry.run.reached for entry in self._shown), default=0)

    @property
    def length(self) -> int:
        return max((e.run.reached if e.verdict else e.run.plan.max_iterations for e in self._shown), default=0)

    @property
    def diverging(self) -> bool:
        return any(entry.verdict and entry.verdict.kind == "diverged" for entry in self._shown)

    def mark(self, k: int) -> int:
        return max((entry.run.mark(k) for entry in self._shown), default=0)

    def has_work(self, sweep: bool) -> bool:
        return not all(e.verdict for e in self._entries) or (sweep and bool(self._entries) and not self.sweep)

    def work(self, seconds: float, sweep: bool) -> None:
        """Do about that much of what is left. A wanted sweep shares the time with a long run."""
        if unfinished := [entry for entry in self._entries if not entry.verdict]:
            entry = min(unfinished, key=lambda entry: (entry.hidden, entry.run.reached))
            entry.run.extend_for(seconds)
            if entry.run.finished:
                entry.verdict = judge(entry.run)
        if sweep and self._sweep_key and not self.sweep:
            self._sweeping = self._sweeping or sweeping(*self._sweep_key)
            self.sweep = next(self._sweeping)

    def frame(self, request: Request, k: int, previous: int = 0, fast: bool = False) -> Frame:
        if not self._entries:
            return Frame(request, error=self._error)
        runners = tuple(
            Runner(e.run, name, e.pin, e.color, e.hidden, 0, e.run.state(0), e.run.reached, e.verdict)
            for e, name in zip(self._entries, self._names, strict=True)
        )
        pin_errors = tuple(self._pin_errors)
        return Frame(request, runners, previous=previous, pin_errors=pin_errors, sweep=self.sweep, fast=fast).at(k)
