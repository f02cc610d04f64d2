"""From a game and a view to a screen. Nothing here knows of the server, or reads a game's file."""

import datetime
import json
from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from scorer.app.view import View
from scorer.app.whatif import whatif_draft
from scorer.club import sheet as club_sheet
from scorer.club.season import Choice, Season
from scorer.club.standings import standings
from scorer.documents.document import GameDocument
from scorer.documents.whatif import comparison
from scorer.editing import parts
from scorer.editing.draft import Draft, PlayerPart
from scorer.editing.questions import missing_answers
from scorer.games import GAMES
from scorer.i18n import LANGUAGES, _, language, listed, ngettext
from scorer.model.report import Report, ScoredGame
from scorer.model.sheet import Block, Table, colour_tag
from scorer.output import bgstats, captions, html
from scorer.problems import Problem, errors_in
from scorer.storage.summaries import GameSummary
from scorer.text import fold, printable

_MOST_LISTED = 20  # games, unless all are asked for
_MOST_OFFERED = 16  # players


class Invitation(NamedTuple):
    """How another phone gets in."""

    link: str
    code: str  # its QR code, as SVG


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


def _blocks(blocks: Sequence[Block]) -> Markup:
    return Markup(html.blocks(blocks))


_TEMPLATES = Environment(
    loader=ChoiceLoader(
        [PrefixLoader({"app": PackageLoader("scorer.app")}), PackageLoader("scorer.games", "")]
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
    """Users' text in the context is escaped."""
    return _TEMPLATES.get_template(template).render(view=view, **context)


def home(view: View, games: Sequence[GameSummary], invitation: Invitation | None) -> str:
    """`games` come newest first."""
    seated = view.list_of("players", str)
    members = next((game.report.club.members for game in games if game.report.club), {})
    recent: dict[str, str] = {}
    for player in (members.get(fold(name), name) for game in games for name in game.players):
        recent.setdefault(fold(player), player)
    offered = [*list(recent.values())[:_MOST_OFFERED], *members.values()]
    most = None if "all" in view else _MOST_LISTED
    past = [game for game in games if game.report.scored]
    return render(
        "app/home.html",
        view,
        seated=seated,
        offered=dict.fromkeys([*offered, *seated]),
        unfinished=[game for game in games if game.is_unfinished][:most],
        faulty=[game for game in games if not (game.game or game.report.club)][:most],
        past=past[:most],
        more=most and len(games) > most,
        name_of=lambda game: captions.name(GAMES[game.game].title, game.header, game.name),
        result_of=captions.result,
        code=invitation and Markup(invitation.code),
        link=invitation and invitation.link,
    )


def season(view: View, games: Sequence[GameSummary]) -> str:
    """A season is a calendar year here."""
    years = sorted({str(game.header.date.year) for game in games if game.header.date}, reverse=True)
    choice = Choice()
    if view["standings"] in years:
        year = int(view["standings"])
        choice = Choice(datetime.date(year, 1, 1), datetime.date(year, 12, 31))
    season = Season(sorted((game.report for game in games), key=lambda report: report.file), choice)
    tables = list(standings(season, by_rating=view["by"] == "rating"))
    return render(
        "app/standings.html",
        view,
        title=season.title,
        years=years,
        sheets=club_sheet.pages(tables, None),
        left_out=len(season.errors) + sum(not game.report.is_valid for game in games),
        doubts=[*((file, error.message) for file, error in season.errors), *season.warnings()],
    )


def read_only(view: View, report: Report, faults: Sequence[Problem]) -> str:
    """For a file that cannot be changed here. `faults` say why."""
    if report.scored:
        return scored(view, report, can_correct=False)
    return render("app/problems.html", view, problems=faults, fixable=report.fixed)


def scored(view: View, report: Report, can_correct: bool) -> str:
    """A game's result, or a what-if."""
    assert report.scored
    if "whatif" in view:
        return _draft(view, whatif_draft(report.scored, view), real=report.scored)
    return _result(view, report, report.scored, can_correct)


def editing(view: View, document: GameDocument, may_drop_comments: bool) -> str:
    """A game that is being entered or corrected."""
    if document.loses_comments and not may_drop_comments:
        return render("app/comments.html", view)
    return _draft(view, document.draft, document)


def _draft(
    view: View, draft: Draft, document: GameDocument | None = None, real: ScoredGame | None = None
) -> str:
    changed, problems = draft.check_and_score()
    missing, header = missing_answers(draft), parts.header_of(draft)
    return render(
        draft.editor.template if draft.players else "app/editing.html",
        view,
        draft=draft,
        document=document,
        header=header,
        notes=draft[parts.Notes()] or "",
        house_rules=parts.house_rules_of(draft),
        title=captions.name(draft.game.title, header, view["file"]),
        problems=problems,
        impossible=bool(errors_in(problems)),
        offer=draft.editor.offer(draft) if draft.players else None,
        waiting=[q.player if isinstance(q, PlayerPart) else q.label(draft) for q in missing],
        unfit=[(q.label(draft), draft[q.aside]) for q in missing if draft[q.aside]],
        whatif=bool(real),
        comparison=list(comparison(real, changed)) if real and changed else [],
        **(draft.editor.screen(draft) if draft.players else {}),
    )


def _result(view: View, report: Report, scored: ScoredGame, can_correct: bool) -> str:
    sheet = html.winner_first(scored.game.sheet(scored.score))
    details = 1 + next(n for n, block in enumerate(sheet) if isinstance(block, Table))
    return render(
        "app/result.html",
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
