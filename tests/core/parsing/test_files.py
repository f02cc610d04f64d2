"""The file itself, as editors and phones save it."""

import codecs

import pytest

from helpers import FRIDAY, HELSINKI, assert_problems, city, element, swap, totals

pytestmark = pytest.mark.usefixtures("both_parsers")

SAVED = {
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "a tab before a comment": lambda text: text.replace("  #", "\t#"),
    "tabs at line ends": lambda text: text.replace("\n", "\t\n"),
    "curly quotes": lambda text: text.replace("Anna:", "“Anna”:").replace("Aino:", "‘Aino’:"),
    "a code fence": lambda text: f"```yaml\n{text}```\n",
}


@pytest.mark.parametrize("clean", [FRIDAY, HELSINKI], ids=["lungarno", "helsinki"])
@pytest.mark.parametrize("way", SAVED)
def test_it_is_the_same_game(clean, way):
    assert element(SAVED[way](clean)) == element(clean)


def test_a_mixture():
    data = FRIDAY.upper().replace(" ", "\xa0").replace("\n", "\r\n").encode("utf-16")
    assert totals(data) == {"ANNA": 29, "BRUNO": 28, "CHIARA": 28}


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_another_encoding_is_never_guessed(encoding):
    [problem] = element(FRIDAY.replace("Anna", "Zoë").encode(encoding))["problems"]
    assert (problem["level"], problem["line"], problem["column"]) == ("error", 6, 5)
    assert "`scorer fix`" in problem["message"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{city()}---\n‸{city()}", "second game"),
        ("‸", "empty"),
        ("‸# only a comment\n", "empty"),
        ("‸Dear diary", "not a game file"),
        (city(more="title: ‸!!python/object/apply:os.getcwd []"), "tag … builds no objects"),
        (city(more="title: a‸\x1b[31m"), "control character"),
        (city(more="title: ‸*star"), "no anchor"),
        (city(more='title: ‸"\\ud800"'), "no character"),
        (swap(FRIDAY, "  Bruno: 22", "‸\tBruno: 22"), "tab … use spaces"),
    ],
)
def test_what_is_not_one_game(text, cause):
    assert_problems(text, "error", cause)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{\\rtf1\\ansi players:}", "RTF"),
        (b"PK\x03\x04\x14\x00", "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "binary"),
        (b"\x81\x8d\x8f", "binary"),
    ],
)
def test_what_is_not_text(data, cause):
    [problem] = element(data)["problems"]
    assert (problem["level"], problem["line"], problem["column"]) == ("error", 1, 1)
    assert cause in problem["message"]
