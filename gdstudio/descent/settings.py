"""Every setting, declared once. A field is at once a control, a flag, a keyword of `fit` and a key in a session."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gdstudio.descent import limits
from gdstudio.descent.losses import LOSSES
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.penalties import PENALTIES
from gdstudio.descent.value_types import (
    Amount,
    Choice,
    Count,
    Names,
    RateChanges,
    Share,
    Start,
    Switch,
    Text,
    ValueType,
)
from gdstudio.message import InputError, Message, noop


@dataclass(frozen=True)
class Spec:
    label: str
    help: str
    kind: ValueType
    unset: str = ""  # the word for None, where None is allowed
    since: int = 1  # the version of the session format that first held it

    @property
    def choices(self) -> dict[str, str]:
        """Each value and its label, if the setting is a choice."""
        return self.kind.labels if isinstance(self.kind, Choice) else {}


def _setting(default: Any, kind: ValueType, label: str, help: str, unset: str = "", since: int = 1) -> Any:
    return dataclasses.field(default=default, metadata={"spec": Spec(label, help, kind, unset, since)})


@dataclass(frozen=True)
class Settings:
    """Values may be given as text, and are checked: a wrong one raises InputError. None means automatic, or off."""

    target: str | None = _setting(
        None,
        ValueType(),
        noop("Target"),
        noop("The column to predict, by name or position; else the last measured one"),
    )
    features: tuple[str, ...] | None = _setting(
        None, Names(), noop("Features"), noop("The columns to predict from; else the other numeric ones")
    )
    intercept: bool = _setting(True, Switch(), noop("Intercept θ₀"), noop("Fit a constant term"))
    scale: str = _setting(
        "standard",
        Choice(
            {
                "standard": noop("Standardized"),
                "none": noop("Raw"),
                "sample": noop("Standardized, m − 1"),
                "min-max": noop("Min–max"),
            }
        ),
        noop("Data"),
        noop("Descend on standardized features, or on the raw numbers"),
    )
    loss: str = _setting(
        "half-mse",
        Choice({name: loss.label for name, loss in LOSSES.items() if not loss.classifies}),
        noop("Loss"),
        noop("Squared error divided by 2m or by m, or Huber's loss, in which outliers count for less"),
    )
    huber_delta: float | None = _setting(
        None,
        Amount(zero=False, below=1e150),
        noop("Huber δ"),
        noop("The error, in the target's units, past which a row pulls no harder; else from the residuals' spread"),
        "auto",
        since=2,
    )
    model: str = _setting(
        "auto",
        Choice({"auto": noop("Automatic"), "linear": noop("Linear"), "logistic": noop("Logistic")}),
        noop("Model"),
        noop("Predict a number, or the chance of one of two classes; auto is logistic for a target of two words"),
        since=2,
    )
    formula: str | None = _setting(
        None,
        Text(),
        noop("Formula"),
        noop("The function to descend, such as x^2 + 3y^2; with a table, the curve to fit, such as a*exp(-b*t)"),
        "none",
        since=2,
    )
    noise: float = _setting(
        0.0,
        Amount(below=1e100),
        noop("Noise"),
        noop("On a landscape, the deviation of the seeded noise that is added to each gradient"),
        since=2,
    )
    method: str = _setting(
        "batch",
        Choice({"batch": noop("Batch"), "stochastic": noop("Stochastic"), "minibatch": noop("Mini-batch")}),
        noop("Method"),
        noop("Take each step from all rows, from one, or from a few"),
    )
    batch_size: int | None = _setting(
        None,
        Count(1, limits.ROWS),
        noop("Batch size"),
        noop("Rows in a mini-batch; else 32, or a quarter of the rows if fewer"),
        "auto",
    )
    sampling: str = _setting(
        "replace",
        Choice({"replace": noop("At random"), "shuffle": noop("Shuffled"), "in-order": noop("In order")}),
        noop("Rows drawn"),
        noop("Draw rows with replacement, once per epoch in shuffled order, or in table order"),
    )
    rate: float | None = _setting(
        None, Amount(zero=False), noop("Learning rate α"), noop("The learning rate; else a safe one"), "auto"
    )
    rate_changes: tuple[tuple[int, float], ...] = _setting(
        (), RateChanges(), noop("Rate changes"), noop("New base rates in mid-run, each as ITERATION=RATE")
    )
    start: str | tuple[float, ...] = _setting(
        "zero", Start(), noop("Start"), noop("Where the solver starts: zero, random, or one number for each θ")
    )
    seed: int = _setting(
        0, Count(0, 2**32 - 1), noop("Seed"), noop("Fixes the rows drawn, a random start and the test rows")
    )
    max_iterations: int | None = _setting(
        None,
        Count(),
        noop("Iterations"),
        noop("Stop after this many; else a million, or enough to show a noise floor"),
        "auto",
    )
    min_iterations: int = _setting(
        0, Count(), noop("Keep going to"), noop("Go on to this iteration whatever the stop rules say")
    )
    stop_gap: float | None = _setting(
        None,
        Amount(),
        noop("Distance to answer"),
        noop("Stop this close to the exact answer, as a fraction of the target's spread; 0 never stops"),
        "off",
    )
    stop_loss: float | None = _setting(None, Amount(), noop("Loss J"), noop("Stop when J is below this"), "off")
    stop_loss_change: float | None = _setting(
        None, Amount(), noop("Change |ΔJ|"), noop("Stop when a step changes J by less than this"), "off"
    )
    stop_step: float | None = _setting(
        None, Amount(), noop("Step ‖Δθ‖"), noop("Stop when a step moves θ by less than this"), "off"
    )
    optimizer: str = _setting(
        "plain",
        Choice({name: optimizer.label for name, optimizer in OPTIMIZERS.items()}),
        noop("Optimizer"),
        noop("The update rule, as PyTorch or the textbook defines it"),
    )
    momentum: float = _setting(
        0.9, Amount(below=1), noop("Momentum β"), noop("The share of its velocity that momentum or Nesterov keeps")
    )
    smoothing: float = _setting(
        0.99, Amount(below=1), noop("Smoothing ρ"), noop("The share of its mean squared gradient that RMSProp keeps")
    )
    beta1: float = _setting(0.9, Amount(below=1), noop("β₁"), noop("The share of its mean gradient that Adam keeps"))
    beta2: float = _setting(
        0.999, Amount(below=1), noop("β₂"), noop("The share of its mean squared gradient that Adam keeps")
    )
    epsilon: float | None = _setting(
        None,
        Amount(zero=False),
        noop("ε"),
        noop("Keeps an adaptive step from dividing by zero; else 1e-8, or 1e-10 for AdaGrad"),
        "auto",
    )
    schedule: str = _setting(
        "auto",
        Choice(
            {
                "auto": noop("Automatic"),
                "constant": noop("Constant"),
                "step": noop("Step decay"),
                "inverse": noop("Inverse decay"),
                "cosine": noop("Cosine decay"),
            }
        ),
        noop("Schedule"),
        noop("How the rate falls; auto is constant unless an automatic rate needs to decay"),
    )
    decay_iterations: int | None = _setting(
        None,
        Count(1),
        noop("Decay over"),
        noop("Iterations in which step and inverse decay halve the rate, and cosine decay brings it to zero"),
        "auto",
    )
    degree: int = _setting(
        1, Count(1, limits.PARAMETERS), noop("Degree"), noop("Add each numeric feature's powers up to this one")
    )
    interactions: bool = _setting(
        False, Switch(), noop("Interactions"), noop("Add every product of features, up to the degree"), since=2
    )
    dates: str = _setting(
        "auto",
        Choice(
            {
                "auto": noop("Automatic"),
                "day-first": noop("Day first"),
                "month-first": noop("Month first"),
                "text": noop("As categories"),
            }
        ),
        noop("Dates"),
        noop("How a date such as 01/02/2024 becomes days since the first; text makes each date a category"),
        since=2,
    )
    powers: str = _setting(
        "auto",
        Choice({"auto": noop("Automatic"), "raw": noop("Of x"), "centered": noop("Of x − mean")}),
        noop("Powers"),
        noop("Take powers of a feature itself, or about its mean; auto does that where raw powers lose precision"),
        since=2,
    )
    ridge: float = _setting(
        0.0, Amount(below=1e100), noop("Ridge λ"), noop("Penalize large coefficients, except the intercept")
    )
    lasso: float = _setting(
        0.0,
        Amount(below=1e100),
        noop("Lasso λ"),
        noop("Pull coefficients toward zero, and weak ones all the way"),
        since=2,
    )
    holdout: float = _setting(
        0.0, Share(), noop("Test share"), noop("The fraction, or percentage, of rows kept aside for a test loss")
    )

    def __post_init__(self) -> None:
        for name in SPECS:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))

    def replace(self, **changes: Any) -> "Settings":
        if unknown := [name for name in changes if name not in SPECS]:
            raise InputError("There is no setting {name}. There are: {known}.", name=unknown[0], known=tuple(SPECS))
        return dataclasses.replace(self, **changes)

    def afresh(self) -> "Settings":
        """Without what was done to the run while it played."""
        return self.replace(rate_changes=(), min_iterations=0)

    def cells(self, name: str) -> list[str]:
        """One setting as text. `from_cells` reads it back exactly."""
        value, spec = getattr(self, name), SPECS[name]
        return [spec.unset] if value is None else spec.kind.write(value)

    def differences(self, other: "Settings") -> list[str]:
        return [name for name in SPECS if getattr(self, name) != getattr(other, name)]


SPECS: dict[str, Spec] = {field.name: field.metadata["spec"] for field in dataclasses.fields(Settings)}
FIRST_SCALES = ("standard", "none")  # those on the first screen, and in version 1 of the session format
STOP_RULES = ("stop_gap", "stop_loss", "stop_loss_change", "stop_step")
# The settings that decide what is being minimized, as opposed to how.
MODEL = (
    *("target", "features", "dates", "model", "intercept", "scale", "degree", "interactions", "powers", "holdout"),
    *("formula", "loss", *dict.fromkeys(name for loss in LOSSES.values() for name in loss.rule._fields), *PENALTIES),
)
TEXTBOOK: dict[str, Any] = {
    "scale": "none",
    "start": "zero",
    "optimizer": "plain",
    "schedule": "constant",
    "sampling": "in-order",
    **dict.fromkeys(PENALTIES, 0),
    "holdout": 0,
    "noise": 0,
    **dict.fromkeys(STOP_RULES),
    "stop_gap": 0,
}
# For an optimizer that sizes its own steps from the exact gradient. Its automatic rate is 1.
WHOLE_STEPS: dict[str, Any] = {"rate": None, "schedule": "auto", "method": "batch", "noise": 0}


def from_cells(name: str, cells: Sequence[str]) -> Any:
    """The value of a setting from the cells of a session row."""
    if isinstance(SPECS[name].kind, Amount):  # a session never groups thousands, so this is a spreadsheet's decimal
        cells = [cell.replace(",", ".") for cell in cells]
    return _checked(name, list(cells) if SPECS[name].kind.many else " ".join(cells))


class _Keyword(str):
    """A setting's name in a message, as a script or a session spells it."""


def with_labels(message: Message) -> Message:
    """For the window, where a setting is known by its label."""
    labels = {key: Message(SPECS[name].label) for key, name in message.values.items() if isinstance(name, _Keyword)}
    return Message(message.template, message.cure, **(message.values | labels))


def _checked(name: str, value: Any) -> Any:
    spec = SPECS[name]
    if value is None and getattr(Settings, name) is None:
        return None
    if spec.unset and isinstance(value, str) and value.strip().lower() == spec.unset:
        return None
    try:
        return spec.kind.read(value)
    except InputError:
        raise
    except (ValueError, TypeError, OverflowError):
        raise InputError(
            "{name} must be {expected}, not '{value}'.",
            name=_Keyword(name),
            expected=spec.kind.expected(),
            value=str(value),
        ) from None
