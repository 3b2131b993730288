import pytest

import gdstudio
from gdstudio.data.generated import generate
from gdstudio.message import InputError

USUAL = {"rows": 5000, "coefficients": [3, 2, -1], "low": -2, "high": 5, "noise": 0.5, "seed": 1}


def test_a_fit_recovers_the_coefficients_and_the_noise():
    table = generate(**USUAL)
    result = gdstudio.fit({name: table.numbers(j) for j, name in enumerate(table.names)}, "y")
    assert [*result.theta, result.rmse] == pytest.approx([3, 2, -1, 0.5], abs=0.03)
    assert [table.numbers(0).min(), table.numbers(0).max()] == pytest.approx([-2, 5], abs=0.01)


def test_the_seed_decides_the_table():
    assert generate(**USUAL).same(generate(**USUAL))
    assert not generate(**USUAL).same(generate(**USUAL | {"seed": 2}))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"coefficients": [3]}, "slopes"),
        ({"low": 5}, "range of x"),
        ({"noise": -1}, "negative"),
        ({"rows": 0}, "one row"),
        ({"rows": 10**7}, "limit"),
        ({"high": 1e100, "coefficients": [0, 1e100]}, "too large"),
    ],
)
def test_impossible_requests_are_refused(change, words):
    with pytest.raises(InputError, match=words):
        generate(**USUAL | change)
