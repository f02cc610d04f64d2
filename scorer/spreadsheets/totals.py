"""Asks about totals that may be something else, once a table's games are read."""

import re
from collections.abc import Sequence
from statistics import median_low

from scorer.core.i18n import _
from scorer.core.model.header import playing_order
from scorer.core.parsing.words import AND
from scorer.core.text import fold, quoted
from scorer.spreadsheets import figures
from scorer.spreadsheets.columns import Columns
from scorer.spreadsheets.options import absent_answer
from scorer.spreadsheets.result import Result

_LEAST_WITH_A_DIGIT_TOO_MANY, _UNLIKELY_FACTOR = 100, 3


def check_totals(games: Sequence[Result], columns: Columns) -> None:
    """Add questions and warnings to the columns' findings."""
    games = [game for game in games if game.totals]
    if not games or "file" in columns.single:  # scorer's own spreadsheets have only totals
        return
    _warn_of_typos(games, columns)
    _check_zeros(games, columns)
    in_turn = sorted(games, key=lambda game: playing_order(game.header, ""))
    totals: figures.Figures = [{fold(k): it for k, it in game.totals.items()} for game in in_turn]
    _check_kind_of_figures(totals, columns)
    if columns.has_row_per_player and columns.seats[0].names[0] not in columns.given:
        _check_for_sums(games, totals, columns)
    naming = (n for seat in columns.seats if not seat.name for n in seat.names or [seat.total])
    _check_names(games, columns, [position for position in naming if position not in columns.given])


def _check_kind_of_figures(totals: figures.Figures, columns: Columns) -> None:
    roles = {
        it.total: columns.uses[it.total] for it in columns.seats if it.total not in columns.given
    }
    if roles and figures.may_be_running(totals):
        message = _(
            "the figures under {name} may be running totals", name=columns.shown(min(roles))
        )
    elif roles and figures.may_be_places(totals):
        name = columns.shown(min(roles))
        message = _("the figures under {name} may be places or league points", name=name)
    else:
        return
    change = _(
        "give each game's own totals; if these are those, change the header to {headers}",
        headers=columns.as_headers(roles),
    )
    columns.ask(message, roles, change=change)


def _check_zeros(games: Sequence[Result], columns: Columns) -> None:
    """Ask about a 0 in a player's column. Beside a name, only several may mark who stayed away."""
    zeros = [
        (game, name, position)
        for game in games
        for name, position in game.zeros.items()
        if position not in columns.given
    ]
    if zeros[1:] or any(columns.uses[position] == "player" for *_whose, position in zeros):
        game, name, _position = zeros[0]
        message = _("{name} has 0, which may mean sitting out", name=quoted(name))
        answers = columns.vouching(sorted({position for *_whose, position in zeros}))
        columns.findings.ask(
            game.remark(message),
            _("write `absent` for each who sat out, and `0+0` for a total of 0"),
            {**absent_answer(columns.options, "0"), **answers},
        )


def _check_for_sums(games: Sequence[Result], totals: figures.Figures, columns: Columns) -> None:
    """Ask about a "player" who always has the sum of the others, whatever the word is."""
    last = {fold([*game.totals][-1]): game for game in reversed(games) if len(game.totals) > 2}
    for name, game in last.items():
        if figures.is_worked_out(totals, name):
            found = quoted([*game.totals][-1])
            message = _(
                "{found} has the sum of the other totals, and may be no player", found=found
            )
            columns.findings.ask(
                game.remark(message),
                _("write Total for a sum; for a player, change the header to `Player=player`"),
                columns.vouching(columns.seats[0].names),
            )


def _check_names(games: Sequence[Result], columns: Columns, positions: Sequence[int]) -> None:
    """Ask about a name with more in it, like `1. Ada`, `Ada & Bea`, or `Ada*` beside `Ada`."""
    first_game = {name: game for game in reversed(games) for name in game.totals}
    for name, game in first_game.items() if positions else ():
        bare = re.sub(r"\(.*\)|[^\w\s.'’-]|[¹²³⁰-⁹]", "", name).strip()
        has_more = re.search(r"^\d+\W+\w|\w ?[/&+] ?\w", name) or any(
            map(AND.meaning_of, name.split()[1:-1])
        )
        if has_more or (bare != name and bare in first_game):
            remark = game.remark(_("{found} may be more than a name", found=quoted(name)))
            change = _("write each player's name alone, and always the same")
            columns.findings.ask(remark, change, columns.vouching(positions))


def _warn_of_typos(games: Sequence[Result], columns: Columns) -> None:
    """Warn of 119 among totals of 25. It counts as it was typed."""
    usual = median_low(total for game in games for total in game.totals.values())
    for game in games:
        for name, total in game.totals.items():
            if total >= max(_LEAST_WITH_A_DIGIT_TOO_MANY, _UNLIKELY_FACTOR * usual):
                message = _(
                    "{name} has {total}, far more than the others; is it a typo?",
                    name=name,
                    total=total,
                )
                columns.findings.warnings.append(game.remark(message))
