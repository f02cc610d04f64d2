"""A link per game that logs the play in the BG Stats app."""

import datetime
import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from urllib.parse import quote

from scorer.core.model.report import STDIN, Report, ScoredGame, scored_games
from scorer.core.model.result import Json
from scorer.core.text import fold

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def links(reports: Iterable[Report]) -> Iterator[str]:
    """Return a line for each game that has a score."""
    return (f"{link(file, scored)}\n" for file, scored in scored_games(reports))


def link(file: str, scored: ScoredGame) -> str:
    """Return the address that logs this play."""
    data = json.dumps(_fields(file, scored), ensure_ascii=False, separators=(",", ":"))
    return _ADDRESS + quote(data, safe="")


def _fields(file: str, scored: ScoredGame) -> Json:
    """Return every field, and no null: the Android app is said to need them all."""
    game, header, score = scored
    title, when, local = header.title, header.when, datetime.datetime.now()
    if when:
        local = datetime.datetime.combine(when.date, when.time or datetime.time(12))
    return {
        "sourceName": "lungarno-scorer",
        "sourcePlayId": _play_id(file, scored),
        "playDate": f"{_in_utc(local):%Y-%m-%d %H:%M:%S}",
        "durationMin": 0,
        "location": header.details_by_key["location"] or "",
        "board": "",
        "comments": title or "",
        "game": {
            "name": game.title,
            "sourceGameId": game.name,
            "bggId": game.bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": player.name,
                "sourcePlayerId": fold(player.name),
                "score": player.total,
                "rank": player.rank,
                "winner": player.rank == 1,
                "startPlayer": game.first_player_starts and index == 0,
                "role": "",
            }
            for index, player in enumerate(score.players)
        ],
    }


def _in_utc(local: datetime.datetime) -> datetime.datetime:
    try:
        return local.astimezone(datetime.UTC)
    except OSError:  # Windows knows no time zone before 1970, so today's must do
        return local - (datetime.datetime.now().astimezone().utcoffset() or datetime.timedelta())


def _play_id(file: str, scored: ScoredGame) -> str:
    """Return the id by which the app updates a play.

    Totals count only if little else tells it apart.
    """
    game, header, score = scored
    title, date = header.title, header.date
    vague = file == STDIN or date is None
    players = sorted((fold(player.name), player.total if vague else 0) for player in score.players)
    identity = json.dumps([PurePath(file).name, game.name, str(date), title, players])
    return hashlib.sha256(identity.encode()).hexdigest()[:32]
