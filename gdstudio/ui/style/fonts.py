"""The fonts that stand in where the system's own is missing, or lacks a character."""

import re
from html import escape, unescape

from PySide6.QtGui import QFont, QFontInfo

CHINESE_FONTS = ["Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei UI", "PingFang SC"]
_LATIN_FONTS = ["Segoe UI", "Helvetica Neue", "Arial", "Liberation Sans"]  # narrow, so that a line keeps to its room
_FAMILY = re.compile(r'(<(?:g|text)\s[^<>]*?font-family=")([^"]*)')


def with_fallbacks(svg: str) -> str:
    """Qt names one font, perhaps by an alias of its own, and a viewer without it would set the text in Times."""

    def listed(found: re.Match[str]) -> str:
        actual = QFontInfo(QFont(unescape(found[2]))).family().replace("'", "")
        names = dict.fromkeys(filter(None, [actual, *_LATIN_FONTS, *CHINESE_FONTS]))
        return found[1] + "".join(f"'{escape(name)}', " for name in names) + "sans-serif"

    return _FAMILY.sub(listed, svg)
