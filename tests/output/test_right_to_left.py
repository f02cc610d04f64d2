"""Where a browser, which follows Unicode's rules as terminals do, puts each name and total."""

import html

import pytest

from helpers import element, run

GAME = "date: 2026-03-06\ntotals: {דנה: 20, سمير: 18, Ada: 7}"
ORDER = """words => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (!words.every(word => walker.currentNode.data?.includes(word))) walker.nextNode();
    const left = word => {
        const range = new Range(), start = walker.currentNode.data.indexOf(word);
        range.setStart(walker.currentNode, start);
        range.setEnd(walker.currentNode, start + word.length);
        const box = range.getBoundingClientRect();
        return box.left + 10000 * Math.round(box.top / 18);  // a long line is wrapped
    };
    return [...words].sort((one, other) => left(one) - left(other));
}"""


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("score --summary", ["דנה", " 20,", "سمير", "18", "Ada", "7"]),
        ("score", ["2", "سمير", "18"]),
        ("standings -f html", ["דנה", "20", "سمير", "18", "Ada", "7"]),
    ],
)
def test_each_total_follows_its_own_name(browser, command, words):
    output = run(*command.split(), "-", stdin=GAME.encode()).stdout
    lines = "".join(f"<pre>{html.escape(line)}</pre>" for line in output.splitlines())
    page = browser.new_page()
    page.set_content(output if "html" in command else lines)
    assert page.evaluate(ORDER, words) == words
    page.close()


def test_data_gets_no_marks():
    assert element(GAME)["winners"] == ["דנה"]
    assert "\u200e" not in run("score", "-", "-f", "csv", stdin=GAME.encode()).stdout
