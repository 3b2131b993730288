import ast
import re
import string

import pytest
from PySide6.QtCore import QTranslator

from gdstudio.state.language import CONTEXT
from resources.translate import CATALOG, COMPILED, PACKAGE, marked, read_catalog, templates

RERUN = "run resources/translate.py"
TRANSLATIONS = read_catalog(CATALOG)
# What may stand in for a literal: a label, or an entry of a table of them, that noop() marked where it was defined;
# or the template of another Message.
LOOKUP = re.compile(r".+\.label|(.+\.labels|[A-Z_]+)\[.+\]|message\.template")
FORWARDERS = ("message.py", "state/language.py")


def missed(source):
    return [
        ast.unparse(argument)
        for function, argument in marked(source)
        if not isinstance(argument, ast.Constant)
        and not (function == "Message" and LOOKUP.fullmatch(ast.unparse(argument)))
    ]


def fields(template):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(template) if name is not None}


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
