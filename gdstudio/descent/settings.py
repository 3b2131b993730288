"""Every setting, declared once. A field is at once a control, a flag, a keyword of `fit` and a key in a session."""

import dataclasses
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gdstudio.descent import limits
from gdstudio.descent.losses import LOSSES
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.penalties import PENALTIES
from gdstudio.message import InputError, Message, noop, rounded


def parse_number(value: Any) -> float:
    """Read 1e-4, 0.001 and 0,001 alike. Raises ValueError."""
    if isinstance(value, str):
        value = value.strip().replace("−", "-").replace(",", ".")
    if not math.isfinite(result := float(value)):
        raise ValueError(value)
    return result


def typed_number(value: Any) -> float:
    """As `parse_number`, but it does not guess whether 1,650 is above a thousand or below two."""
    if isinstance(value, str) and re.fullmatch(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}", text := value.strip()):
        raise ambiguous_comma(text)
    return parse_number(value)


def ambiguous_comma(text: str) -> InputError:
    whole, decimal = re.sub("[,，]", "", text), re.sub("[,，]", ".", text)
    return InputError(
        "{text} could be {whole} or {decimal}. Type one of those.", text=text, whole=whole, decimal=decimal
    )


def number_text(value: float) -> str:
    """The shortest text that reads back as exactly this number."""
    return repr(float(value)).removesuffix(".0").replace("e-0", "e-").replace("e+", "e")


class ValueType:
    """The values that a setting takes. `read` accepts a value or its text, and raises ValueError or TypeError."""

    many = False  # written as several cells or words

    def expected(self) -> Message:
        return Message("a column name")

    def read(self, value: Any) -> Any:
        return str(value)

    def write(self, value: Any) -> list[str]:
        return [str(value)]


class Text(ValueType):
    def expected(self) -> Message:
        return Message("a formula, such as x^2 + 3y^2")


class Names(ValueType):
    many = True

    def read(self, value: Any) -> tuple[str, ...]:
        return tuple(map(str, [value] if isinstance(value, str | int) else value))

    def write(self, value: Any) -> list[str]:
        return list(value)


class Switch(ValueType):
    def expected(self) -> Message:
        return Message("true or false")

    def read(self, value: Any) -> bool:
        word = str(value).strip().lower()
        return bool(("false", "true", "0", "1", "no", "yes", "off", "on").index(word) % 2)

    def write(self, value: Any) -> list[str]:
        return ["yes" if value else "no"]  # a spreadsheet would translate "true" into its own language


class Choice(ValueType):
    def __init__(self, labels: dict[str, str]) -> None:
        self.labels = labels

    def expected(self) -> Message:
        return Message("one of {choices}", choices=tuple(self.labels))

    def read(self, value: Any) -> str:
        """By its key, or by the label that the window shows."""
        word = str(value).strip().lower()
        for key, label in self.labels.items():
            if word == key or (word == label.lower() and word not in self.labels):
                return key
        raise ValueError(value)


@dataclass
class Amount(ValueType):
    """A number from 0 up to, but not including, `below`."""

    zero: bool = True
    below: float = math.inf

    def expected(self) -> Message:
        if self.below < 1e50:
            return Message("a number from 0 to below {below}", below=self.below)
        return Message("a number, 0 or more") if self.zero else Message("a number above 0")

    def read(self, value: Any) -> float:
        amount = typed_number(value)
        if not 0 <= amount < self.below or (amount == 0 and not self.zero):
            raise ValueError(value)
        return amount

    def write(self, value: Any) -> list[str]:
        return [number_text(value)]


@dataclass
class Share(Amount):
    """A part of the whole, as 0.2 or as 20%."""

    below: float = 1

    def expected(self) -> Message:
        return Message("from 0 to below 1, such as 0.2 or 20%")

    def read(self, value: Any) -> float:
        if isinstance(value, str) and value.strip().endswith(("%", "％")):
            value = rounded(typed_number(value.strip()[:-1]) / 100, 15)
        return super().read(value)


@dataclass
class Count(ValueType):
    least: int = 0
    most: int = limits.ITERATIONS

    def expected(self) -> Message:
        return Message("a whole number from {least} to {most}", least=self.least, most=self.most)

    def read(self, value: Any) -> int:
        if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}([,.\s]\d{3})+", value.strip()):
            value = re.sub(r"\D", "", value)
        count = parse_number(value)
        if not (count.is_integer() and self.least <= count <= self.most):
            raise ValueError(value)
        return int(count)


class Start(ValueType):
    many = True

    def expected(self) -> Message:
        return Message("zero, random, or one number for each θ, such as -1, 4")

    def read(self, value: Any) -> str | tuple[float, ...]:
        parts = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        if len(parts) == 1 and isinstance(value, str):
            # Commas part the numbers, unless spaces or semicolons do: then a comma may be a decimal mark.
            text = value.strip("[]() ")
            parts = re.split(r"\s*[,;]\s+|\s*;|\s+,?\s*" if re.search(r"[;\s]", text) else ",", text)
        if len(parts) == 1 and (word := str(parts[0]).strip().lower()) in ("zero", "random"):
            return word
        if not parts:
            raise ValueError(value)
        return tuple(map(parse_number, parts))

    def write(self, value: Any) -> list[str]:
        return [value] if isinstance(value, str) else [number_text(theta) for theta in value]


class RateChanges(ValueType):
    many = True

    def expected(self) -> Message:
        return Message("pairs of an iteration and a rate, such as 100=0.01")

    def read(self, value: Any) -> tuple[tuple[int, float], ...]:
        items = value.split() if isinstance(value, str) else value.items() if isinstance(value, dict) else value
        pairs = [re.split("[=:]", item) if isinstance(item, str) else item for item in items]
        return tuple(sorted({Count(1).read(k): Amount(zero=False).read(rate) for k, rate in pairs}.items()))

    def write(self, value: Any) -> list[str]:
        return [f"{k}={number_text(rate)}" for k, rate in value]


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
