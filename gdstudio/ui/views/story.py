"""What to say about a frame: over the plots in the window, and on an exported figure."""

from typing import Any, NamedTuple

from gdstudio.descent.plan import is_landscape
from gdstudio.descent.race import race_headline
from gdstudio.descent.settings import SPECS
from gdstudio.message import Message
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr
from gdstudio.ui.style.theme import Look

_LONGEST_FORMULA = 80
_BEST_FIRST = ("converged", "no-minimum", "noise-floor", "saddle", "unfinished", "diverged")


class Headline(NamedTuple):
    text: str
    color: str


def headline(frame: Frame, look: Look) -> Headline:
    """The verdict comes only at the end, so that an audience can guess first."""
    runner, runners = frame.current, frame.shown[::-1]
    if frame.ended:
        verdicts = [each.verdict for each in runners if each.verdict]
        sentence = verdicts[0].headline
        if len(runners) > 1:
            sentence = race_headline([each.name for each in runners], [each.run for each in runners], verdicts)
        kind = min((verdict.kind for verdict in verdicts), key=_BEST_FIRST.index)
        if kind == "converged":
            return Headline(f"✓  {say(sentence)}", look.best)
        if kind == "diverged":
            return Headline(f"✕  {say(sentence)}", look.danger)
        if kind in ("no-minimum", "saddle"):
            return Headline(say(sentence), look.warning)
        if kind == "noise-floor":
            return Headline(tr("At the noise floor. {sentence}", sentence=sentence), look.warning)
        return Headline(tr("Unfinished. {sentence}", sentence=sentence), look.warning)
    if len(runners) > 1:
        return Headline(tr("Iteration {k}: {n} runs side by side", k=frame.k, n=len(runners)), look.text)
    loss = float(frame.objective.loss(runner.theta))
    return Headline(tr("Iteration {k}: the loss is {loss:5}", k=runner.k, loss=loss), look.text)


def set_up(frame: Frame) -> Message:
    """What is running, on what."""
    objective, plan, settings = frame.objective, frame.current.run.plan, frame.request.settings

    def chosen(name: str, value: str) -> Message:
        return Message(SPECS[name].choices[value])

    extras = []
    if settings.optimizer != "plain":
        extras.append(chosen("optimizer", settings.optimizer))
    if plan.schedule != "constant":
        extras.append(chosen("schedule", plan.schedule))
    if is_landscape(objective):
        rule = extras if settings.optimizer != "plain" else [Message("Gradient descent"), *extras]
        parts: dict[str, Any] = {"rule": rule, "rate": plan.base_rate(frame.current.k), "noise": settings.noise}
        if len(text := objective.formulas(settings.method).loss) <= _LONGEST_FORMULA:
            parts["rule"] = Message("{rule} on {formula}", rule=rule, formula=text)
        if settings.noise:
            return Message("{rule}: α = {rate:6}, with noise of {noise} on each gradient.", **parts)
        return Message("{rule}: α = {rate:6}.", **parts)
    values: dict[str, Any] = {
        "method": (chosen("method", settings.method), *extras),
        "rows": objective.count,
        "rate": plan.base_rate(frame.current.k),
    }
    if objective.design.scaling == "min-max":
        return Message("{method}: α = {rate:6} on {rows:row|rows} of min–max scaled data.", **values)
    if objective.design.standardized:
        return Message("{method}: α = {rate:6} on {rows:row|rows} of standardized data.", **values)
    return Message("{method}: α = {rate:6} on {rows:row|rows} of raw data.", **values)
