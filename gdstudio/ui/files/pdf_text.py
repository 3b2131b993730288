"""Chinese in a PDF that can be searched and copied.

A font has one glyph for 用 and for the radical ⽤. Qt records such a glyph as the radical, which no search finds.
"""

import re
import unicodedata

# Unicode names the characters of the other radicals.
_SIMPLIFIED = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳", "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟"
)
_CHARACTERS_OF_GLYPHS = re.compile(rb"<[0-9A-F]{4}> <[0-9A-F]{4}> \[(?:<[0-9A-F]{4}> ?)+\]")
_RADICAL = re.compile(rb"<(2[EF][0-9A-F]{2})>")


def searchable(pdf: bytes) -> bytes:
    """Every part keeps its length, so the file's index stays true."""

    def character(radical: re.Match[bytes]) -> bytes:
        text = unicodedata.normalize("NFKC", chr(int(radical[1], 16))).translate(_SIMPLIFIED)
        return b"<%04X>" % ord(text)

    def mended(entry: re.Match[bytes]) -> bytes:
        glyphs, bracket, characters = entry[0].partition(b"[")
        return glyphs + bracket + _RADICAL.sub(character, characters)

    return _CHARACTERS_OF_GLYPHS.sub(mended, pdf)
