import html
import re

import pytest
from markdown_it import MarkdownIt

from helpers import FRIDAY, HELSINKI, named, run


def rendered(text):
    markdown = run("score", "-", "-f", "markdown", stdin=text.encode()).stdout
    return MarkdownIt().enable(["table", "strikethrough"]).render(markdown)


def test_it_is_the_same_sheet():
    page = rendered(FRIDAY)
    assert page.count("<table>") == 2 + 3 + 1
    assert "<strong>Anna wins with 29 florins.</strong>" in page
    assert "s x s o x x x &lt;\n" in rendered(HELSINKI)


@pytest.mark.parametrize(
    "name", ["a|b", "<b>x", "*a*", "_a_", "[a](b)", "`a`", "&amp;", "a\\", "# a #", "~~a~~", "1. a"]
)
def test_a_name_stays_text(name):
    page, text = rendered(named(name)), html.escape(name)
    assert f"<h2>{text}</h2>" in page
    assert f'<td style="text-align:left">{text}</td>' in page
    assert f"<strong>{text} wins with 14 florins.</strong>" in page


@pytest.mark.parametrize(
    "address",
    ["https://example.org/a_b?c=1&d=2#e", "www.example.org/~a_b", "http://example.org/_*a*_"],
)
def test_a_web_address_gains_no_backslash(address):
    name = f"See {address}, *now*"
    assert address in run("score", "-", "-f", "markdown", stdin=named(name)).stdout
    heading = rendered(named(name)).splitlines()[0]
    assert html.unescape(re.sub("<.*?>", "", heading)) == name
