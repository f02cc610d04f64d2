import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from helpers import FRIDAY, HELSINKI, named, process, run, swap

pytestmark = pytest.mark.usefixtures("folder")


def decoded(link):
    address, data = link.strip().split("?data=")
    assert address == "https://app.bgstatsapp.com/createPlay.html"
    assert not set(data) & set('+ &#"')
    return json.loads(unquote(data))


def play(text, file="game.yaml"):
    Path(file).write_text(text, encoding="utf-8")
    return decoded(run("score", file, "-f", "bgstats", stdin=text).stdout)


def test_a_link_decodes_to_its_play():
    name = "Zoë & 100% +%20"
    link = process(
        "score",
        "-",
        "-f",
        "bgstats",
        input=f"{named(name)}date: 2026-06-16".encode(),
        env={"TZ": "EET-2"},
    )
    fields = decoded(link.stdout.decode())
    texts = [
        fields.pop("sourceName"),
        fields.pop("sourcePlayId"),
        fields["game"].pop("sourceGameId"),
    ]
    texts += [player.pop("sourcePlayerId") for player in fields["players"]]
    assert all(text and isinstance(text, str) for text in texts)
    assert fields == {
        "playDate": "2026-06-16 10:00:00",  # noon, two hours east of Greenwich
        **{"durationMin": 0, "location": "", "board": "", "comments": name},
        "game": {"name": "Lungarno", "bggId": 35801, "highestWins": True, "noPoints": False},
        "players": [
            dict(name=name, score=14, rank=1, winner=True, startPlayer=False, role=""),
            dict(name="Bruno", score=10, rank=2, winner=False, startPlayer=False, role=""),
        ],
    }


def test_helsinki_has_a_start_player():
    fields = play(HELSINKI)
    assert fields["game"]["bggId"] == 363351
    assert [player["startPlayer"] for player in fields["players"]] == [True, False]


@pytest.mark.parametrize(
    ("text", "file", "kept"),
    [(FRIDAY, "a.yaml", True), (FRIDAY, "-", False), (swap(FRIDAY, "date:", "#"), "a.yaml", False)],
    ids=["dated", "standard input", "undated"],
)
def test_a_corrected_score_keeps_the_id_of_a_dated_file(text, file, kept):
    before, after = play(text, file), play(swap(text, "Anna: 21", "Anna: 20"), file)
    assert (before["sourcePlayId"] == after["sourcePlayId"]) == kept


def test_the_id_goes_by_the_base_name():
    one, same, other = (play(FRIDAY, f)["sourcePlayId"] for f in ("a.yaml", "./a.yaml", "b.yaml"))
    assert one == same != other
