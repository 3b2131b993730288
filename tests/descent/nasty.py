"""Made-up tables with what makes real ones hard: far offsets, mixed scales, near twins, outliers and few rows."""

import numpy as np


def nasty(seed):
    """X, y and the settings of a model for them."""
    random = np.random.default_rng(seed)
    rows, features = int(random.choice([4, 8, 30, 200])), int(random.integers(1, 5))
    X = random.lognormal(0, 1.5, (rows, features)) if random.random() < 0.25 else random.normal(size=(rows, features))
    if features > 1 and random.random() < 0.3:
        X[:, -1] = X[:, 0] + 10 ** random.uniform(-7, -1) * X[:, -1]
    y = X @ random.normal(size=features) + random.choice([0, 0.01, 1, 5]) * random.normal(size=rows)
    if random.random() < 0.2:
        y[0] += 100
    offsets = random.choice([0, 0, 3, 130, 1e4], features)
    X = (X + offsets) * 10 ** random.choice([-3, 0, 0, 1, 2, 5], features).astype(float)
    y = (y + random.choice([0, 5, 300])) * 10 ** float(random.choice([-4, 0, 0, 5]))
    model = {
        "scale": str(random.choice(["standard", "none"])),
        "degree": int(random.choice([1, 1, 2, 3])),
        "ridge": float(random.choice([0, 0, 0, 0.01, 100])),
        "intercept": bool(random.random() < 0.85),
    }
    return X, y, model
