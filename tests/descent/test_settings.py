import pytest

from gdstudio.descent.settings import SPECS, Settings, from_cells
from gdstudio.message import InputError, Message, number


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("rate", "0,001", 0.001),
        ("rate", "1e-4", 0.0001),
        ("rate", "Auto", None),
        ("max_iterations", "1,500", 1500),
        ("max_iterations", "1e6", 10**6),
        ("start", "-1,4", (-1, 4)),
        ("start", "1,5; −2", (1.5, -2)),
        ("start", "[1, 2]", (1, 2)),
        ("intercept", "FALSE", False),
        ("rate_changes", "200=0.1 100=0.2", ((100, 0.2), (200, 0.1))),
    ],
)
def test_a_setting_is_read_as_people_type_it(name, text, value):
    assert getattr(Settings(**{name: text}), name) == value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("rate", 0),
        ("rate", "nan"),
        ("max_iterations", 10**12 + 1),
        ("max_iterations", 2.5),
        ("momentum", 1),
        ("method", "sgd"),
        ("start", "1,inf"),
        ("rate_changes", "100"),
        ("seed", None),
    ],
)
def test_a_wrong_value_is_refused_by_name(name, value):
    with pytest.raises(InputError, match=f"^{name} must be "):
        Settings(**{name: value})


def test_settings_survive_being_written_as_text():
    settings = Settings("y", ("a, b", "3"), False, rate=0.1 + 0.2, start=(1e-300, -2), rate_changes={5: 1 / 3})
    assert Settings(**{name: from_cells(name, settings.cells(name)) for name in SPECS}) == settings


@pytest.mark.parametrize(
    ("value", "text"),
    [(89597.9, "89,598"), (0.000268107, "0.0002681"), (-1.5e-9, "−1.5e-9"), (999.99, "1,000"), (2e20, "2e20")],
)
def test_numbers_read_well(value, text):
    assert number(value) == text


def test_a_message_is_translated_inside_and_out():
    message = Message("{n:row|rows}: {why}", n=1200, why=Message("empty"))
    assert message.text({"empty": "leer", "{n:row|rows}: {why}": "{n} Zeilen: {why}"}.get) == "1,200 Zeilen: leer"
    assert str(message) == "1,200 rows: empty"
