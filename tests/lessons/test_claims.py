import pytest

from tests.lessons.claims import Claims, assert_covers

TEXT = r"From $\theta_1 = -2.5$ it takes 152 steps, and the loss is 0.167."
PHRASES = ("= -2.5", "152 steps", "is 0.167")


def test_phrases_may_cover_every_number():
    assert_covers(PHRASES, TEXT)


@pytest.mark.parametrize("left_out", PHRASES)
def test_a_number_outside_the_phrases_is_caught(left_out):
    with pytest.raises(AssertionError, match="nothing checks"):
        assert_covers([phrase for phrase in PHRASES if phrase != left_out], TEXT)


@pytest.mark.parametrize("part", ["2.5", "52 steps", "takes 15", "is 0", "167"])
def test_a_part_of_a_number_is_not_taken_for_it(part):
    with pytest.raises(AssertionError, match="is not in"):
        assert_covers([*PHRASES, part], TEXT)


def test_a_run_with_no_check_is_caught():
    with pytest.raises(AssertionError, match="a run that nothing checks"):
        Claims([1]).verify(1, 2)
