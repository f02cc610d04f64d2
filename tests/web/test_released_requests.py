"""The requests and addresses of release 1.1.0, which programs may rely on. Only add to these."""

import datetime
import html
import json
import re
from http.client import HTTPConnection
from itertools import count
from urllib.parse import quote

import pytest

from helpers import element, run, totals

TODAY = f"{datetime.date.today()}.yaml"
N1, N2, S1 = "district1.1", "district1.2", "district2.1"


class Program:
    def __init__(self, server):
        self.server, self.numbers = server, count()
        self.run = re.search(r'data-run="(\w+)"', self.ask("/"))[1]

    def ask(self, address, body=None, status=200):
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=20)
        cookie = {"Cookie": f"scorer-{self.server.port}={self.server.key}"}
        connection.request("POST" if body else "GET", address, body, cookie)
        response = connection.getresponse()
        text = response.read().decode()
        assert response.status == status, text
        if shown := re.search(r'data-url="(.*?)"', text):
            self.address = html.unescape(shown[1])
        return html.unescape(text)

    def tap(self, do, then="", status=200, **arguments):
        tap = {"do": do, **arguments}
        sent = {"run": self.run, "phone": "p", "id": next(self.numbers), "then": then, "tap": tap}
        return self.ask(self.address, json.dumps(sent), status)


@pytest.fixture
def program(server):
    return Program(server)


def test_a_game_of_lungarno(program, folder):
    tap = program.tap
    tap("join", text="Anna, Zed, Bruno")
    tap("seat", player="Zed")
    tap("start", game="lungarno")
    assert program.address == f"/?file={TODAY}&edit=&district={N1}"
    tap("join", text="Zed")
    tap("leave", player="Zed")
    tap("rename", player="Bruno", text="Bea")
    tap("earlier", player="Bea")
    for name, text in ("title", "Friday"), ("date", "2026-06-16"), ("notes", "Rain"):
        tap(name, text=text)
    tap("luminara", used=False)
    tap("luminara", used=True)
    tap("candles", key=N1, count=2)
    tap("more candles", key=N1)
    tap("graveyards", key=N1, more=2)
    tap("graveyards", key=N1, more=1)
    tap("undo")
    tap("rule", rule="graveyards_stack", text="no")
    tap("add", key=N1, player="Anna", building="tower", text="2*3")
    tap("add", key=N2, player="Anna", building="plaza", text="1")
    tap("remove", key=N2, owner="Anna", stands_in="plaza", base=1)
    tap("add", key=S1, player="Anna", building="palace", text="1")
    old = {"key": S1, "owner": "Anna", "stands_in": "palace", "base": 1}
    tap("replace", **old, player="Bea", building="plaza", text="4")
    tap("name district", key=N1, text="Borgo")
    tap("name side", side="south", text="Kinzica")
    tap("florins", player="Anna", text="10")
    tap("finish", status=400)
    tap("florins", player="Bea", text="5+5")
    assert "Anna wins with 15 florins." in tap("finish", then=f"/?file={TODAY}")
    game = element((folder / TODAY).read_text())
    assert totals((folder / TODAY).read_text()) == {"Anna": 10 + 6 - 1, "Bea": 10 + 4 - 1}
    assert (game["title"], game["date"], game["luminara"]["darker_side"]) == (
        *("Friday", "2026-06-16", "Kinzica"),
    )
    assert game["districts"][0] == {"side": "north", "name": "Borgo", "candles": 3, "graveyards": 2}

    tap("florins", player="Bea", text="99")
    tap("drop correction")
    assert "correction" not in (folder / TODAY).read_text()
    tap("start", game="lungarno")
    assert len(list(folder.iterdir())) == 2
    tap("discard")
    assert (program.address, [path.name for path in folder.glob("*.yaml")]) == ("/", [TODAY])


def test_a_game_of_helsinki(program, folder):
    tap = program.tap
    program.ask("/?players=" + quote('["Aino","Eero"]'))
    tap("start", game="helsinki")
    for space in 21, 22, 23, 25, 26:
        tap("paint", player="Aino", space=space, sign="x")
    tap("paint", player="Aino", space=27, sign="s")
    tap("action", player="Aino", taken=True)
    tap("count", player="Eero", of="rows", more=1)
    tap("count", player="Eero", of="rows", more=1)
    tap("dry roads", player="Eero", card=9)
    tap("finish")
    assert totals((folder / TODAY).read_text()) == {"Aino": 2 + 1 + 2, "Eero": 4 + 9}


def test_a_correction_of_totals_that_drops_a_comment(program, folder):
    (folder / "a.yaml").write_text(original := "totals: {Anna: 2, Bea: 1}  # mine\n")
    program.ask("/?file=a.yaml&edit=")
    program.tap("total", player="Bea", text="3", status=400)
    program.tap("drop comments")
    program.tap("total", player="Bea", text="3")
    program.tap("finish")
    assert totals((folder / "a.yaml").read_text()) == {"Anna": 2, "Bea": 3}
    assert (folder / "a.yaml.bak").read_text() == original


def test_a_whatif_lives_in_its_address(program, folder):
    (folder / "a.yaml").write_text(original := run("new", "--example").stdout)
    taps = '[{"do":"candles","key":"district2.4","count":1}]'
    winners = re.compile(r"Winner</td>.*?>Anna</td>.*?>(\w+)</td>")
    assert winners.search(program.ask(f"/?file=a.yaml&whatif={quote(taps)}"))[1] == "Bruno"
    assert winners.search(program.tap("florins", player="Chiara", text="50"))[1] == "Chiara"
    assert winners.search(program.ask(program.address))[1] == "Chiara"
    assert winners.search(program.tap("undo"))[1] == "Bruno"
    assert (folder / "a.yaml").read_text() == original


ADDRESSES = [
    ("/?all=", "Friday at the club"),
    ("/?standings=2026&by=rating", "Rating"),
    ("/?file=a.yaml&lang=de", "Anna gewinnt"),
    ("/?file=a.yaml&edit=&settings=", "Candles in the supply"),
    ("/?file=a.yaml&edit=&district=district1.1&merchant=Anna+tower+5", "Remove"),
    ("/?file=a.yaml&edit=&florins=Anna", "Florins of Anna"),
    ("/sheet?file=a.yaml", "Anna wins with 29 florins."),
    ("/static/page.css", "{"),
    ("/static/page.js", ";"),
    ("/static/icon.svg", "<svg"),
]


def test_each_address(program, folder):
    (folder / "a.yaml").write_text(run("new", "--example").stdout)
    for address, words in ADDRESSES:
        assert words in program.ask(address), address
