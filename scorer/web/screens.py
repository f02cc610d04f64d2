"""From a game and a view to a screen. Nothing here knows of the server, or reads a game's file."""

import datetime
import json
from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from scorer.club import sheet as club_sheet
from scorer.club.season import Choice, Season
from scorer.club.standings import standings
from scorer.drafts import Saved
from scorer.games import GAMES
from scorer.i18n import LANGUAGES, _, language, listed, ngettext
from scorer.model import typed
from scorer.model.draft import Draft
from scorer.model.report import Report, ScoredGame
from scorer.model.screen import View, screen_of
from scorer.model.sheet import Block, Table, colour_tag
from scorer.output import bgstats, captions, html
from scorer.problems import Problem, errors_in
from scorer.storage.folder import GameSummary
from scorer.text import fold, printable
from scorer.web import play
from scorer.whatif import comparison

_FOLDERS = {*GAMES, "totals"}
_MOST_LISTED = 20  # games, unless all are asked for
_MOST_OFFERED = 16  # players


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


def _blocks(blocks: Sequence[Block]) -> Markup:
    return Markup(html.blocks(blocks))


_TEMPLATES = Environment(
    loader=PrefixLoader(
        {"web": PackageLoader("scorer.web")}
        | {name: PackageLoader(f"scorer.games.{name}", "") for name in _FOLDERS}
    ),
    autoescape=True,
    auto_reload=False,
    finalize=_shown,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {
    "_": _,
    "ngettext": ngettext,
    "listed": listed,
    "colour_tag": colour_tag,
    "games": GAMES,
}
_TEMPLATES.globals |= {"tap": lambda do, **arguments: json.dumps({"do": do, **arguments})}
_TEMPLATES.globals |= {"view_of": lambda **parts: View(parts).url}
_TEMPLATES.globals |= {"language": language, "languages": LANGUAGES}
_TEMPLATES.filters["blocks"] = _blocks


def render(template: str, view: View, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(view=view, **context)


def home(view: View, games: Sequence[GameSummary], code: str | None, link: str | None) -> str:
    """`games` come newest first. `code` is the QR code of `link`, as SVG."""
    seated = play.seated(view)
    members = next((one.report.club.members for one in games if one.report.club), {})
    recent: dict[str, str] = {}
    for player in (members.get(fold(name), name) for game in games for name in game.players):
        recent.setdefault(fold(player), player)
    offered = [*list(recent.values())[:_MOST_OFFERED], *members.values()]
    most = None if "all" in view else _MOST_LISTED
    past = [one for one in games if one.report.scored]
    return render(
        "web/home.html",
        view,
        seated=seated,
        offered=dict.fromkeys([*offered, *seated]),
        unfinished=[one for one in games if one.is_unfinished][:most],
        faulty=[one for one in games if not (one.game or one.report.club)][:most],
        past=past[:most],
        more=most and len(games) > most,
        name_of=lambda one: captions.name(GAMES[one.game].title, one.header, one.path),
        result_of=captions.result,
        code=code and Markup(code),
        link=link,
    )


def season(view: View, games: Sequence[GameSummary]) -> str:
    """A season is a calendar year here."""
    years = sorted({str(one.header.date.year) for one in games if one.header.date}, reverse=True)
    choice = Choice()
    if view["standings"] in years:
        year = int(view["standings"])
        choice = Choice(datetime.date(year, 1, 1), datetime.date(year, 12, 31))
    found = Season(sorted((one.report for one in games), key=lambda report: report.file), choice)
    tables = list(standings(found, by_rating=view["by"] == "rating"))
    return render(
        "web/standings.html",
        view,
        title=found.title,
        years=years,
        sheets=club_sheet.pages(tables, None),
        left_out=len(found.errors) + sum(not one.report.is_valid for one in games),
        doubts=[*((file, error.message) for file, error in found.errors), *found.warnings()],
    )


def game(view: View, report: Report, saved: Saved | None, faults: Sequence[Problem] = ()) -> str:
    """`saved` is None for a file that cannot be changed here, and `faults` say why."""
    scored = report.scored
    if scored and "whatif" in view:
        return editing(view, play.whatif_draft(scored, view), real=scored)
    if scored and not (saved and "edit" in view):
        return result(view, report, scored, can_correct=bool(saved))
    if not saved:
        return render("web/problems.html", view, problems=faults, fixable=report.fixed)
    if saved.loses_comments:
        return render("web/comments.html", view)
    return editing(View({**view, "edit": ""}), saved.draft, saved)


def editing(
    view: View, draft: Draft[Any], saved: Saved | None = None, real: ScoredGame | None = None
) -> str:
    scored, problems = draft.check_and_score()
    own = screen_of(draft.game).context(draft, view) if draft.players else {}
    labels = {one.key: one.label for one in typed.questions(draft)}
    waiting = play.waiting_for(draft)
    return render(
        f"{type(draft.game).__module__.split('.')[-1]}/screen.html"
        if draft.players
        else "web/editing.html",
        view,
        draft=draft,
        saved=saved,
        title=captions.name(draft.game.title, draft.header, view["file"]),
        problems=problems,
        impossible=bool(errors_in(problems)),
        waiting=waiting,
        unfit=[
            (labels[key], text)
            for key, text in draft.set_aside.items()
            if key in draft.unanswered & labels.keys()
        ],
        whatif=bool(real),
        comparison=list(comparison(real, scored)) if real and scored else [],
        **own,
    )


def result(view: View, report: Report, scored: ScoredGame, can_correct: bool) -> str:
    sheet = html.winner_first(scored.game.sheet(scored.score))
    details = 1 + next(n for n, block in enumerate(sheet) if isinstance(block, Table))
    return render(
        "web/result.html",
        view,
        report=report,
        scored=scored,
        title=captions.heading(report.file, scored),
        outcome=sheet[:details],
        details=sheet[details:],
        summary=captions.summary(scored.game.title, scored),
        bgstats=bgstats.link(report.file, scored),
        can_correct=can_correct,
    )
