"""What to say about a frame: over the plots in the window, and on an exported figure."""

from typing import Any, NamedTuple

from gdstudio.descent.message import Message
from gdstudio.descent.settings import SPECS
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr
from gdstudio.ui.theme import Look

SIGNS = {"converged": "✓", "unfinished": "■", "noise-floor": "≈", "diverged": "✕"}


class Headline(NamedTuple):
    text: str
    color: str


def headline(frame: Frame, look: Look) -> Headline:
    """The verdict comes only at the end, so that an audience can guess first."""
    head = frame.current
    if head.verdict and head.ended:
        kind, sentence = head.verdict.kind, head.verdict.headline
        text = tr("{run}: {verdict}", run=head.name, verdict=sentence) if len(frame.shown) > 1 else say(sentence)
        color = {"converged": look.best, "diverged": look.danger}.get(kind, look.warning)
        return Headline(f"{SIGNS[kind]}  {text}", color)
    loss = float(frame.problem.loss(head.theta))
    return Headline(tr("Iteration {k}: the loss is {loss:5}", k=head.k, loss=loss), look.text)


def set_up(frame: Frame) -> Message:
    """What is running, on what."""
    problem, plan, settings = frame.problem, frame.current.run.plan, frame.order.settings

    def chosen(name: str, value: str) -> Message:
        return Message(SPECS[name].choices[value])

    extras = [chosen("optimizer", settings.optimizer)] * (settings.optimizer != "plain")
    extras += [chosen("schedule", plan.schedule)] * (plan.schedule != "constant")
    values: dict[str, Any] = {
        "method": (chosen("method", settings.method), *extras),
        "rows": problem.count,
        "rate": plan.base_rate(frame.current.k),
    }
    if problem.standardized:
        return Message("{method}: α = {rate:3} on {rows:row|rows} of standardized data.", **values)
    return Message("{method}: α = {rate:3} on {rows:row|rows} of raw data.", **values)
