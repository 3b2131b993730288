"""The examples, landscapes and lessons that come with the app. Each is an ordinary session file."""

from importlib.resources import files
from pathlib import Path

from gdstudio.message import noop

EXAMPLES = {
    "study-hours": noop("Study Hours and Marks"),
    "one-parameter": noop("One Parameter: y = θx"),
    "four-rows": noop("Four Rows, Batch"),
    "four-rows-stochastic": noop("Four Rows, Stochastic"),
    "line-2000": noop("A Line of 2,000 Points"),
    "flats": noop("Flats: a Long Valley"),
    "curve": noop("A Curve, with Test Rows"),
    "bike-hire": noop("Bike Hire: Eleven Features"),
    "pass-or-fail": noop("Pass or Fail: Two Classes"),
    "ring": noop("A Ring: a Curved Boundary"),
    "weak-features": noop("Lasso: Three Features That Matter"),
    "decay": noop("Exponential Decay: a Typed Curve"),
    "sine": noop("A Sine Wave: the Start Decides"),
    "network": noop("A Network of Two Units"),
}
LESSONS = {
    "01-one-parameter": noop("One Parameter and Its Parabola"),
    "02-one-step": noop("One Step by Hand"),
    "03-learning-rate": noop("The Learning Rate"),
    "04-contours": noop("Two Parameters and the Contours"),
    "05-standardize": noop("Why Standardize"),
    "06-stochastic": noop("Batch against Stochastic"),
    "07-stopping": noop("When to Stop"),
    "08-momentum": noop("Momentum and Adam"),
    "09-outliers": noop("Outliers"),
    "10-overfitting": noop("Overfitting and Ridge"),
    "11-logistic": noop("Logistic Regression"),
    "12-local-minima": noop("Local Minima and the Start"),
    "13-saddles": noop("Saddles and Plateaus"),
    "14-newton": noop("Newton and Line Search"),
    "15-robust-lasso": noop("Robust Losses and Lasso"),
}
LANDSCAPES = {
    "bowl": noop("Bowl"),
    "double-well": noop("Double Well"),
    "ravine": noop("Ravine"),
    "rosenbrock": noop("Rosenbrock"),
    "himmelblau": noop("Himmelblau"),
    "beale": noop("Beale"),
    "saddle": noop("Saddle"),
    "plateau": noop("Plateau"),
    "cliff": noop("Cliff"),
    "rastrigin": noop("Rastrigin"),
    "noise": noop("Noisy Escape"),
    "hilltop": noop("Hilltop"),
}
FIRST = next(iter(EXAMPLES))


def bundled(name: str) -> Path:
    folder = "lessons" if name in LESSONS else "landscapes" if name in LANDSCAPES else "examples"
    return Path(str(files("gdstudio.resources") / folder / f"{name}.csv"))
