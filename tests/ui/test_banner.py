"""What the lines above the plots say, and what their buttons do."""

import pytest
from PySide6.QtWidgets import QApplication


def test_a_doubt_about_the_file_shows_at_once_and_one_click_takes_the_other_reading(app, csv):
    app.open(csv('area,price\n50,"150.000"\n75,"225.000"\n120,"360.000"\n30,"990"\n'))
    assert "150.000" in app.said
    assert app.document.table.numbers(1)[0] == 150
    app.click(app.window.banner.cures[0])
    assert app.document.table.numbers(1)[0] == 150_000


def test_an_unused_column_is_named_before_the_run_and_one_click_adds_it(app, csv):
    app.open(csv("age,smoker,cost\n20,no,3\n30,yes,25\n40,no,5\n50,yes,27\n60,no,7\n70,yes,29\n"))
    assert "smoker" in app.said
    app.cure("Add")
    app.act("finish")
    assert app.frame.problem.r2(app.frame.current.theta) == pytest.approx(1)


def test_a_race_is_headed_by_its_winner_and_not_by_the_current_run(app):
    app.open("study-hours", rate=0.5)
    app.act("pin")
    app.enter("rate", "0.001")
    app.act("finish")
    assert "α = 0.5 converged first" in app.window.banner.headline.text()


@pytest.mark.parametrize("name", ["methods", "optimizers", "scales", "rates"])
@pytest.mark.parametrize("rate", [None, 0.004])
def test_a_comparison_keeps_the_rate_and_does_not_scold_it(app, name, rate):
    app.open("flats", method="stochastic", rate=rate)
    app.act(f"compare-{name}")
    assert rate in (None, app.settings.rate)
    assert "With these settings" not in app.said


def test_a_comma_that_could_mark_thousands_is_not_guessed_at_in_a_setting(app):
    app.open("study-hours")
    app.enter("rate", "1,000")
    assert (app.settings.rate, app.notice) == (0.42, "1,000 could be 1000 or 1.000. Type one of those.")


@pytest.mark.parametrize(("choice", "first"), [("thousands", 1234), ("decimals", 1.234)])
def test_a_pasted_table_that_cannot_be_used_until_a_doubt_is_settled_offers_both_readings(app, choice, first):
    QApplication.clipboard().setText("a\tb\n1,234\t5,678\n2,345\t6,789\n3,456\t9,000\n")
    app.act("paste-new")
    assert app.cure(f"Read commas as {choice}").problem.count == 3
    assert app.document.table.numbers(0)[0] == first
