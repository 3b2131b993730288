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
    assert app.frame.objective.scores(app.frame.current.theta).r2 == pytest.approx(1)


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
    assert app.cure(f"Read commas as {choice}").objective.count == 3
    assert app.document.table.numbers(0)[0] == first


TWO_TABLES = "Trial A\nload,stretch\n1,2\n2,4\n3,7\n\nTrial B\nload,stretch\n1,5\n2,10\n3,16\n4,20\n"


def test_another_reading_keeps_the_settings_and_undo_takes_it_back(app, csv):
    app.open(csv(TWO_TABLES))
    app.document.set(rate=0.5, target="load", features=("stretch",))
    app.settle()
    assert app.cure("Read table 2").objective.count == 4
    assert (app.settings.rate, app.settings.target) == (0.5, "load")
    assert app.act("undo").objective.count == 3
    assert "Only table 1" in app.said
    assert app.act("redo").objective.count == 4
    assert "Only table 1" not in app.said


def test_another_reading_of_an_untouched_file_leaves_nothing_to_save(app, csv):
    app.open(csv("a,b,,time,heat\n1,2,,10,90\n2,4,,20,85\n3,7,,30,81\n,,,40,70\n"))
    app.cure("Read table 2")
    assert (app.settings.target, app.settings.features) == ("heat", ("time",))
    assert not app.document.modified


def test_a_doubt_about_a_talks_second_table_concerns_only_that_table(app, csv, tmp_path):
    app.open(csv("x,y\n1,3\n2,5\n3,8\n4,9\n5,12\n"))
    app.act("add-scene")
    (second := tmp_path / "second.csv").write_text(TWO_TABLES)
    app.open(second)
    app.answer_notice("Add It")
    assert app.cure("Read table 2").objective.count == 4
    assert len(app.document.scenes) == 1
    app.act("undo")
    assert app.act("own-work").objective.count == 5
    assert "tables" not in app.said
    assert not app.window.banner.notes.isVisible()


def test_the_advice_after_a_failed_run_cures_the_run_and_not_the_reading(app, csv):
    app.open(csv(TWO_TABLES), rate=5)
    app.act("finish")
    assert app.act("cure").objective.count == 3
    assert app.settings.rate < 2


def test_the_labels_of_subtotals_do_not_keep_a_column_from_being_offered(app, csv):
    north, south = "North,3,120\nNorth,5,210\nNorth,4,150\n", "South,7,300\nSouth,2,90\nSouth,6,260\n"
    app.open(csv(f"Region,Staff,Sales\n{north}North Total,12,480\n{south}South Total,15,650\nGrand Total,27,1130\n"))
    assert [variable.name for variable in app.cure("Add Region").objective.design.dataset.features] == [
        "Staff",
        "Region=South",
    ]


def test_one_more_skipped_row_is_named_like_the_others(app, csv):
    app.open(csv("x,y\n" + "".join(f"{x},{'n/a' if x % 3 == 0 else x * x}\n" for x in range(1, 20))))
    assert "Line 19, column y" in str(app.frame.objective.design.dataset.notes[5])


def test_the_offer_to_add_a_table_to_a_talk_outlasts_another_reading(app, csv, tmp_path):
    app.open(csv("x,y\n1,3\n2,5\n3,8\n"))
    app.act("add-scene")
    (second := tmp_path / "second.csv").write_text(TWO_TABLES)
    app.open(second)
    app.cure("Read table 2")
    assert app.answer_notice("Add It").objective.count == 4
    assert len(app.document.scenes) == 1
