"""Bring the Chinese translation up to date with the code and bundled sessions: `python resources/translate.py`.

It rewrites the .ts file, compiles the .qm file, and lists what is untranslated. Fill that in with Qt Linguist or any
editor, and run it again. Qt's lupdate is not used: it cannot see into f-strings, and knows nothing of the sessions.
"""

import ast
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from gdstudio.data.reading.opening import open_file
from gdstudio.state.bundled_words import words_of
from gdstudio.state.language import CONTEXT

RESOURCES = Path(__file__).resolve().parent
PACKAGE = RESOURCES.parent / "gdstudio"
CATALOG = RESOURCES / "translations" / "gdstudio_zh_CN.ts"
COMPILED = CATALOG.with_suffix(".qm")
MARKERS = ("tr", "Message", "InputError", "FormulaError", "noop")


def marked(source: str) -> Iterator[tuple[str, ast.expr]]:
    """The function's name and the first argument, for each call that takes a template, in the order written."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (name := ast.unparse(call.func).rpartition(".")[2]) in MARKERS:
            yield name, call.args[0]


def templates() -> list[str]:
    """Every text to translate, once. Those of one file stay together, which gives a translator their context."""
    texts = [
        argument.value
        for path in sorted(PACKAGE.rglob("*.py"))
        for _, argument in marked(path.read_text("utf-8"))
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    ]
    for folder in ("lessons", "examples", "landscapes"):
        for path in sorted((RESOURCES / folder).glob("*.csv")):
            session = open_file(path).session
            texts.append(session.current.caption)
            for scene in session.scenes:
                texts += [scene.name, scene.caption, scene.answer, scene.notes]
            texts += words_of(session)
    return [text for text in dict.fromkeys(texts) if text]


def read_catalog(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write_catalog(path: Path, translations: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, text in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', "utf-8", newline="\n")


def main() -> int:
    known = read_catalog(CATALOG)
    translations = {source: known.get(source, "") for source in templates()}
    write_catalog(CATALOG, translations)
    lrelease = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts")) or "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", CATALOG, "-qm", COMPILED], check=True)
    for source, text in known.items():
        if source not in translations:
            print(f"dropped: {source}  →  {text}")
    missing = [source for source, text in translations.items() if not text]
    for source in missing:
        print(f"untranslated: {source}")
    print(f"{len(translations) - len(missing)} of {len(translations)} translated")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
