"""From one game and a view to a screen. Nothing here knows of the server, or reads a file."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.core.model.blocks import Table
from scorer.core.model.club import Club
from scorer.core.model.header import SHOWN
from scorer.core.model.report import Report
from scorer.core.model.result import winners
from scorer.core.model.tie import is_tied_for_first
from scorer.core.problems import Problem, without_advice
from scorer.editing import parts
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.whatif import comparison, draft_behind
from scorer.editing.draft import Draft, HeaderPart
from scorer.editing.editors import editor_of, missing_answers, offer_for
from scorer.games import TOTALS_ONLY
from scorer.output import bgstats, captions, html
from scorer.page.screens import sharing
from scorer.page.screens.templating import render
from scorer.page.screens.view import View
from scorer.page.screens.whatif import real_and_changed


class Surroundings(NamedTuple):
    """What a result's screen needs to know beside its own game."""

    site_address: str  # empty under `serve`
    club: Club | None = None
    can_undo_accept: bool = False
    # For a game in a link: whether the folder has it, or what may be another version of it.
    is_kept: bool = False
    has_rival: bool = False


def refused(view: View, reason: object, deleted_id: str = "", can_delete: bool = False) -> str:
    """Render the screen of an address that has nothing to show, with any way on."""
    context = {"message": str(reason), "deleted_id": deleted_id, "can_delete": can_delete}
    return render("screens/refused.html", view, **context)


def read_only(view: View, report: Report, faults: Sequence[Problem], site_address: str) -> str:
    """Render a file that cannot be changed here. `faults` say why."""
    if report.scored:
        return finished(view, report, None, Surroundings(site_address))
    return render("screens/problems.html", view, problems=faults, report=report)


def finished(
    view: View,
    report: Report,
    document: GameDocument | None,
    surroundings: Surroundings,
) -> str:
    """Render a game's result, a what-if, or its QR code.

    With no document, it cannot be corrected.
    """
    scored = report.scored
    assert scored
    if "whatif" in view:
        real, changed = real_and_changed(scored, view)
        return _draft(view, changed, real=real)
    title = captions.heading(report.file, scored)
    link = surroundings.site_address and sharing.link_to(
        surroundings.site_address, report, document
    )
    if link and "code" in view:
        return render("screens/code.html", view, title=title, code=sharing.qr_code(link))
    winner, *rest = html.winner_first(scored.game.scoresheet(scored.score))
    ranking = next(index for index, block in enumerate(rest) if isinstance(block, Table))
    leaders = winners(scored.score.players)
    can_settle = bool(document) and scored.game.takes_tie_winner and not report.correction_waits
    tie_winner = document and not document.loses_comments and document.draft[parts.TieWonBy()]
    is_settled = bool(tie_winner and is_tied_for_first(tie_winner, scored.score.players))
    return render(
        "screens/result.html",
        view,
        report=report,
        scored=scored,
        document=document,
        details_of_game=list(scored.header.details_in_words()),
        surroundings=surroundings,
        is_totals_only=scored.game in TOTALS_ONLY.values(),
        problems=_for_players(report.problems, draft_behind(scored)),
        title=title,
        link=link,
        players=[player.name for player in scored.score.players],
        outcome=[winner, rest[ranking]],
        explanation=rest[:ranking],
        details=rest[ranking + 1 :],
        tied=leaders if can_settle and len(leaders) > 1 else [],
        can_unsettle=can_settle and is_settled,
        summary=captions.summary(scored.game.title, scored),
        bgstats=bgstats.link(report.file, scored),
    )


def editing(view: View, document: GameDocument, may_rewrite: bool) -> str:
    """Render a game that is being entered or corrected."""
    if document.loses_comments and not may_rewrite:
        return render("screens/comments.html", view)
    return _draft(view, document.draft, document)


def _for_players(problems: Sequence[Problem], draft: Draft) -> list[Problem]:
    """Return a file's warnings, without their advice on what to write in it.

    The same warning about a draft comes with no such advice, and so is taken where there is one.
    """
    own = {problem.message for problem in draft.check_and_score()[1]} if problems else set()
    return [problem if problem.message in own else without_advice(problem) for problem in problems]


def _draft(
    view: View, draft: Draft, document: GameDocument | None = None, real: Draft | None = None
) -> str:
    changed, problems = (document.draft_to_accept if document else draft).check_and_score()
    header = draft.header
    context = {
        "draft": draft,
        "document": document,
        "title": captions.name(draft.game.title, header, view["file"]),
        "problems": problems,
        "offer": offer_for(draft),
        "set_aside": [
            (question.label(draft), draft[question.earlier_answer])
            for question in missing_answers(draft)
            if draft[question.earlier_answer]
        ],
        "correction": document.describe_correction() if document else [],
        "whatif": bool(real),
        "comparison": list(comparison(real, changed)) if real and changed else [],
        **_menu(draft),
    }
    if not draft.players:
        return render("screens/editing.html", view, layout="", **context)
    return render(
        f"{editor_of(draft).folder}/screen.html",
        view,
        **context | dict(editor_of(draft).screen(draft)),
    )


def _menu(draft: Draft) -> dict[str, object]:
    chosen, count = parts.house_rules_of(draft), len(draft.players)
    rules = draft.game.house_rules if draft.players else {}
    return {
        "header_fields": {key: (field, draft[HeaderPart(key)]) for key, field in SHOWN.items()},
        "house_rules": {
            key: (rule, rule.default(count), chosen.get(key, rule.default(count)))
            for key, rule in rules.items()
        },
    }
