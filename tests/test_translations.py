import ast
import re
import string
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QTranslator

from gdstudio.api import Objectives
from gdstudio.data.goal import Goal
from gdstudio.data.reading.opening import open_file
from gdstudio.data.scene import Pin, Scene
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.state.bundled_words import reworded, words_of
from gdstudio.state.carry import for_table
from gdstudio.state.language import CONTEXT
from gdstudio.state.renaming import renamed
from gdstudio.ui.files.library import EXAMPLES, LESSONS, bundled
from resources.translate import CATALOG, COMPILED, PACKAGE, marked, read_catalog, templates

RERUN = "run resources/translate.py"
TRANSLATIONS = read_catalog(CATALOG)
# What may stand in for a literal: a label, or an entry of a table of them, that noop() marked where it was defined;
# or the template of another Message.
LOOKUP = re.compile(r".+\.(label|remark)|(.+\.(labels|choices)|[A-Z_]+)\[.+\](\.wording)?|message\.template")
FORWARDERS = ("message.py", "state/language.py")


def missed(source):
    return [
        ast.unparse(argument)
        for function, argument in marked(source)
        if not isinstance(argument, ast.Constant)
        and not (function in ("Message", "InputError") and LOOKUP.fullmatch(ast.unparse(argument)))
    ]


def fields(template):
    words = re.sub(r"\$[^$]+\$", "", template)  # braces in mathematics are LaTeX's
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(words) if name is not None}


def test_every_template_is_translated_and_none_is_obsolete():
    wanted = set(templates())
    assert wanted - {source for source, text in TRANSLATIONS.items() if text} == set(), RERUN
    assert set(TRANSLATIONS) - wanted == set(), RERUN


def test_the_compiled_file_is_up_to_date(qapp):
    translator = QTranslator()
    assert translator.load(str(COMPILED))
    assert {source: translator.translate(CONTEXT, source) for source in TRANSLATIONS} == TRANSLATIONS, RERUN


def test_placeholders_and_menu_keys_survive():
    for source, text in TRANSLATIONS.items():
        assert fields(text) == {(name, "" if "|" in spec else spec) for name, spec in fields(source)}, source
        assert re.findall(r"\(&(\w)\)", text) == re.findall(r"&(\w)", source.upper()), source


def test_numbers_survive():
    """The lessons' numbers are checked against their runs in English only."""
    for source, text in TRANSLATIONS.items():
        english, chinese = (sorted(re.findall(r"[0-9]+(?:[.,][0-9]+)*", each)) for each in (source, text))
        assert set(english) <= set(chinese), source


def test_no_template_is_hidden_from_extraction():
    sources = {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    assert {name: found for name, text in sources.items() if name not in FORWARDERS and (found := missed(text))} == {}


@pytest.mark.parametrize("call", ["tr(f'{n} rows')", "Message('a' if x else 'b')", "InputError('a' + b)", "tr(text)"])
def test_a_template_that_is_not_a_literal_is_caught(call):
    assert missed(call)


def test_a_call_inside_an_f_string_is_found():
    assert [argument.value for _, argument in marked("""f"<b>{tr('Step {k}', k=k)}</b>" """)] == ["Step {k}"]


# A pattern in the English, and what its Chinese then says: the textbooks' terms, one for each thing.
TERMS = {
    r"^stochastic$|stochastic (gradient )?descent": "随机梯度下降",
    r"^batch$|batch (gradient )?descent": "批量梯度下降",
    r"^mini-batch$": "小批量梯度下降",
    r"learning rate": "学习率",
    r"local minim": "局部极小",
    r"\bsaddle": "鞍",
    r"\bplateau": "平坦",
    r"\bepoch": "轮",
    r"\bconverge": "收敛",
    r"\bdiverge": "发散",
    r"\boutlier": "离群点",
    r"logistic regression": "逻辑回归",
    r"(training|test) rows?\b|each row's error|one row at a time|rows of \w+ data": "样本|训练集|测试集",
}
NOT_TERMS = ("步子", "教科书的循环", "局部最小", "单行样本", "行样本", "学习速率", "批处理", "代价函数", "异常值")


@pytest.mark.parametrize(("english", "chinese"), TERMS.items(), ids=range(len(TERMS)))
def test_the_terms_are_the_textbooks(english, chinese):
    using = {source: text for source, text in TRANSLATIONS.items() if re.search(english, source, re.IGNORECASE)}
    assert using
    assert {source: text for source, text in using.items() if text and not re.search(chinese, text)} == {}


def test_nothing_goes_by_a_second_name():
    assert [text for text in TRANSLATIONS.values() if any(word in text for word in NOT_TERMS)] == []


def signature(objectives, table, settings):
    """The loss at a θ with no two parts alike, which any change in the order of classes or parameters would alter."""
    objective = objectives.of(table, for_table(table, settings))
    return float(objective.loss(np.linspace(0.3, 0.9, len(objective.names))))


@pytest.mark.parametrize("name", [*EXAMPLES, *LESSONS])
def test_a_bundled_session_in_chinese_poses_the_same_problems(name):
    english, objectives = open_file(bundled(name)).session, Objectives()
    chinese = reworded(english, {word: TRANSLATIONS[word] for word in words_of(english)})
    assert [word for word in words_of(chinese) if word.isascii()] == []
    assert len({scene.table for scene in chinese.scenes}) == len({scene.table for scene in english.scenes})
    for old, new in zip((english.current, *english.scenes), (chinese.current, *chinese.scenes), strict=True):
        assert not set(new.views.values()) & set(words_of(english))
        assert np.array_equal(old.table.left_out, new.table.left_out)
        for was, now in zip((old, *old.pins), (new, *new.pins), strict=True):
            assert signature(objectives, old.table, was.settings) == signature(objectives, new.table, now.settings)


def test_renaming_reaches_pins_views_formulas_and_the_solution():
    def scene(t, t_max, y):
        settings = Settings(target=y, features=(t, t_max), formula=f"a*exp(-b*{t}) + 2{t_max}²")
        goal = Goal("converge", may_change=("features",), solution={"features": (t,)})
        views = {"fit.x": t, "loss.x": "rows"}
        return Scene(Table.blank([t, t_max, y], 2), settings, pins=(Pin(settings),), views=views, goal=goal)

    wanted = scene("时长", "rows max", "浓度")
    new = renamed(scene("rows", "rows max", "y"), {"rows": "时长", "y": "浓度", "a": "no column"})
    assert new.table.same(wanted.table)
    assert replace(new, table=wanted.table) == wanted
