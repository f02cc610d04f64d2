"""One file, from its bytes to its report."""

import os
from collections.abc import Callable
from typing import Any

from scorer.games import GAMES
from scorer.model.expect import compare, read_expect
from scorer.model.game import Game
from scorer.model.header import check_format, read_header
from scorer.model.report import Report, ScoredGame
from scorer.model.result import Result, in_rank_order, winners
from scorer.problems import InvalidGame, Level, Problems, Refusal
from scorer.reading.decode import decode, read_file, tidy
from scorer.reading.keys import find_key, read_fields
from scorer.reading.nodes import Map
from scorer.reading.parse import parse
from scorer.reading.reader import Reader
from scorer.reading.words import Words

_NAMES = Words("game", dict.fromkeys(GAMES, ()))


def score_file(path: str | os.PathLike[str]) -> Result:
    """Score a game file. Raises `InvalidGame` if it has an error, or cannot be read."""
    return _result(examine(os.fspath(path), lambda: read_file(path)))


def score_text(text: str) -> Result:
    """Score the text of a game file. Raises `InvalidGame` if it has an error."""
    return _result(examine("<text>", lambda: text.encode("utf-8-sig", "surrogatepass")))


def examine(
    file: str, load: Callable[[], bytes], strict: bool = False, unexpected: Level = "warning"
) -> Report:
    """Read, check and score one file. `unexpected` is the level of a failed `expect`."""
    found, text = Problems(), ""
    try:
        text = tidy(decode(load(), found))
        scored = _play(read := Reader(parse(text, _judge), text, found), unexpected)
        read.rosters.clear()  # they point back at it, which would keep the file's nodes alive
    except Refusal as refusal:
        return Report(file, (refusal.problem,), None, text)
    if found.errors > 1:
        from scorer.reading.cascade import without_cascade

        found = without_cascade(text, found, _judge)
    problems = found.shown(strict)
    failed = found.errors or (strict and problems)
    return Report(file, problems, None if failed else scored, text)


def _play(read: Reader, unexpected: Level) -> ScoredGame | None:
    game = GAMES[check_format(read, _NAMES)]
    read.vocabulary = game.keys
    try:
        fields = read_fields(read, read.root, game.keys[0])
        header = read_header(read, fields)
        score = game.settle(game.read(read, fields), read.problems)
    except Refusal:
        _refuse_another_game(read.root, game)
        raise
    expected = read_expect(read, fields.get("expect"), dict.fromkeys(game.facts, "side"))
    if score is None or read.problems.errors:
        _refuse_another_game(read.root, game)
        return None
    for place, difference in compare(expected, score, game.facts):
        read.problems.add(unexpected, place, difference)
    return ScoredGame(game, header, score)


def _judge(mended: str) -> Problems | None:
    """How a text would fare, which tells the reading layer whether its mend is the right one."""
    problems = Problems()
    try:
        _play(Reader(parse(mended), mended, problems), "warning")
    except Refusal:
        return None
    return problems


def _refuse_another_game(root: Map, game: Game[Any, Any]) -> None:
    """A file that was read as the wrong game has one problem, however many were found."""
    if find_key(root, game.unique_key):
        return
    for other in GAMES.values():
        if key := find_key(root, other.unique_key):
            raise Refusal(
                key,
                f"this looks like a game of {other.title}, not {game.title}; "
                f"add the line `game: {other.name}` at the top, in place of any other game",
            )


def _result(report: Report) -> Result:
    if not report.scored:
        raise InvalidGame(report.file, report.problems)
    game, header, score = report.scored
    return Result(
        file=report.file,
        game=game.name,
        title=header.title,
        date=header.date,
        players=tuple(in_rank_order(score.players)),
        winners=tuple(winners(score.players)),
        problems=report.problems,
        _element=report.to_dict(),
    )
