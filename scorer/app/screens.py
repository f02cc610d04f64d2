"""From one game and a view to a screen. Nothing here knows of the server, or reads a file."""

from collections.abc import Sequence

from scorer.app.templating import render
from scorer.app.view import View
from scorer.app.whatif import real_and_changed
from scorer.documents.document import GameDocument
from scorer.documents.whatif import comparison
from scorer.editing import parts
from scorer.editing.draft import Draft, PlayerPart
from scorer.editing.edits import MoveEarlier
from scorer.editing.questions import missing_answers
from scorer.model.club import Club
from scorer.model.report import Report, ScoredGame
from scorer.model.result import winners
from scorer.model.sheet import Table
from scorer.output import bgstats, captions, html
from scorer.problems import Problem


def refused(view: View, message: str) -> str:
    """For an address that shows nothing."""
    return render("app/refused.html", view, message=message)


def read_only(view: View, report: Report, faults: Sequence[Problem]) -> str:
    """For a file that cannot be changed here. `faults` say why."""
    if report.scored:
        return finished(view, report, report.scored, document=None)
    context = {"problems": faults, "fixable": report.is_fixable, "example": report.example}
    return render("app/problems.html", view, **context)


def finished(
    view: View,
    report: Report,
    scored: ScoredGame,
    document: GameDocument | None,
    club: Club | None = None,
) -> str:
    """A game's result, or a what-if. With no document, it cannot be corrected here."""
    if "whatif" in view:
        real, changed = real_and_changed(scored, view)
        return _draft(view, changed, real=real)
    winner, *rest = html.winner_first(scored.game.sheet(scored.score))
    ranking = next(index for index, block in enumerate(rest) if isinstance(block, Table))
    leaders = winners(scored.score.players)
    can_settle = bool(document) and scored.game.takes_tie_winner and not report.correction_waits
    is_settled = bool(document and document.draft[parts.TieWonBy()] and not document.loses_comments)
    return render(
        "app/result.html",
        view,
        report=report,
        scored=scored,
        document=document,
        club=club,
        title=captions.heading(report.file, scored),
        players=[player.name for player in scored.score.players],
        outcome=[winner, rest[ranking]],
        explanation=rest[:ranking],
        details=rest[ranking + 1 :],
        tied=leaders if can_settle and len(leaders) > 1 else [],
        can_unsettle=can_settle and is_settled,
        summary=captions.summary(scored.game.title, scored),
        bgstats=bgstats.link(report.file, scored),
    )


def editing(view: View, document: GameDocument, may_drop_comments: bool) -> str:
    """A game that is being entered or corrected."""
    if (document.loses_comments or document.has_warnings) and not may_drop_comments:
        return render("app/comments.html", view, document=document)
    return _draft(view, document.draft, document)


def _draft(
    view: View, draft: Draft, document: GameDocument | None = None, real: Draft | None = None
) -> str:
    changed, problems = draft.check_and_score()
    header = parts.header_of(draft)
    context = {
        "draft": draft,
        "document": document,
        "header": header,
        "title": captions.name(draft.game.title, header, view["file"]),
        "problems": problems,
        "offer": draft.editor.offer(draft) if draft.players else None,
        "set_aside": [
            (question.label(draft), draft[question.aside])
            for question in missing_answers(draft)
            if draft[question.aside]
        ],
        "correction": document.describe_correction() if document else [],
        "whatif": bool(real),
        "comparison": list(comparison(real, changed)) if real and changed else [],
        **_menu(draft),
    }
    if not draft.players:
        return render("app/editing.html", view, layout="", **context)
    return render(draft.editor.template, view, **context | dict(draft.editor.screen(draft)))


def _menu(draft: Draft) -> dict[str, object]:
    def order_with_earlier(player: str) -> Sequence[str]:
        return MoveEarlier(player).apply(draft).players

    chosen, count = parts.house_rules_of(draft), len(draft.players)
    rules = draft.game.house_rules if draft.players else {}
    answers = [part for part in draft.all(PlayerPart) if part.is_loss(draft[part], None)]
    return {
        "notes": draft[parts.Notes()] or "",
        "house_rules": {
            key: (rule, rule.default(count), chosen.get(key, rule.default(count)))
            for key, rule in rules.items()
        },
        "players_answers": {
            player: [
                part.label(draft) for part in answers if part.player == player and not part.is_quiet
            ]
            for player in draft.players
        },
        "order_with_earlier": order_with_earlier,
    }
