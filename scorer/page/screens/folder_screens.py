"""The screens of a whole folder: Home, the list of its games, and its standings."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from scorer.club import report
from scorer.club.season import Choice, Season
from scorer.club.standings import standings
from scorer.core.i18n import _
from scorer.core.problems import cause_in
from scorer.core.text import fold
from scorer.games import GAMES
from scorer.page.screens.finding import find
from scorer.page.screens.inbox import Offer
from scorer.page.screens.templating import render
from scorer.page.screens.view import View
from scorer.storage.deleted import deleted_files
from scorer.storage.store import Store
from scorer.storage.summaries import GameSummary, club_among, summary_of

_MOST_LISTED = 10  # games of each kind, on Home
_MOST_OFFERED = 16  # players
_MOST_OFFERS = 20
_MOST_DELETED = 200

_summary_of = lru_cache(maxsize=_MOST_DELETED)(summary_of)


class Invitation(NamedTuple):
    """The link and the QR code by which another phone gets in."""

    link: str
    code: str  # its QR code, as SVG


class Counts(NamedTuple):
    """How many files of each kind Home points to."""

    unexported: int | None  # None unless they are kept in a browser
    waiting: int
    deleted: int


def home(
    view: View,
    games: Sequence[GameSummary],
    invitations: Sequence[Invitation],
    counts: Counts,
) -> str:
    """Render Home. `games` come newest first."""
    members = _members(games)
    recent: dict[str, str] = {}
    for player in (members.get(fold(name), name) for game in games for name in game.players):
        recent.setdefault(fold(player), player)
    spellings: dict[str, list[str]] = defaultdict(list)
    for spelling, member in members.items():
        if spelling != fold(member):
            spellings[member].append(spelling)
    offered = [*list(recent.values())[:_MOST_OFFERED], *members.values()]
    return render(
        "screens/home.html",
        view,
        offered=dict.fromkeys([*offered, *view.list_of("players", str)]),
        spellings=spellings,
        unfinished=[game for game in games if game.is_unfinished][:_MOST_LISTED],
        faulty=[game for game in games if game.is_faulty][:_MOST_LISTED],
        past=[game for game in games if game.report.scored][:_MOST_LISTED],
        more=len(games) > _MOST_LISTED,
        invitations=invitations,
        has_files=bool(games),
        foreign=[game.name for game in games if game.is_foreign],
        counts=counts,
        club=club_among(games),
    )


def all_games(view: View, games: Sequence[GameSummary]) -> str:
    """Render the games by month, after those that need attention.

    The view may have words to `find`.
    """
    club, games = club_among(games), find(view["find"], games, _members(games))
    groups = {
        "unfinished": (_("Unfinished games"), [game for game in games if game.is_unfinished]),
        "faulty": (_("Files with errors"), [game for game in games if game.is_faulty]),
    }
    months = _(
        "January February March April May June July August September October November December"
    ).split()
    for game in (game for game in games if game.report.scored):
        date = game.header.date
        heading = f"{months[date.month - 1]} {date.year}" if date else _("no date")
        groups.setdefault(str(date)[:7], (heading, []))[1].append(game)
    listed = {key: group for key, group in groups.items() if group[1]}
    return render("screens/games.html", view, groups=listed, club=club)


def incoming(view: View, offers: Sequence[Offer]) -> str:
    """Render the files that wait for a decision."""
    return render("screens/incoming.html", view, offers=offers, most_shown=_MOST_OFFERS)


def deleted(view: View, store: Store, can_empty: bool) -> str:
    """Render the deleted and replaced files, latest first."""
    files, hidden = deleted_files(store), store.deleted()
    shown = [
        (file, _summary_of(file.name, hidden.file(file.id).read()))
        for file in files[:_MOST_DELETED]
    ]
    more = len(files) - len(shown)
    return render("screens/deleted.html", view, files=shown, more=more, can_empty=can_empty)


def season(view: View, games: Sequence[GameSummary]) -> str:
    """Render the standings. A season is a calendar year here."""
    years = sorted({str(game.header.date.year) for game in games if game.header.date}, reverse=True)
    choice = Choice()
    if view["standings"] in years:
        year = int(view["standings"])
        choice = Choice(datetime.date(year, 1, 1), datetime.date(year, 12, 31))
    season = Season(sorted((game.report for game in games), key=lambda report: report.file), choice)
    player = season.people.who(view["player"])
    tables = [
        table
        for table in standings(season, view["by"] if view["by"] in ("mean", "rating") else "wins")
        if not player or player in table.histories
    ]

    def link(**keys: str) -> str:
        return (View(keys) if "file" in keys else view.changed(**keys)).url

    return render(
        "screens/standings.html",
        view,
        title=season.title,
        player=player,
        years={"": _("All games"), **{year: year for year in years}},
        kinds={"": _("Both"), **{table.game: GAMES[table.game].title for table in tables}},
        pages=report.pages(
            [table for table in tables if table.game == view["game"]] or tables, player, link=link
        ),
        notes=season.notes(),
        errors={file: cause_in(error.message) for file, error in season.errors + season.doubts},
        warnings=list(season.warnings(with_advice=False)),
    )


def _members(games: Sequence[GameSummary]) -> Mapping[str, str]:
    """Return each member's name, by each of its folded spellings."""
    return club.members if (club := club_among(games)) else {}
