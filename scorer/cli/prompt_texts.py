"""What `scorer enter` prints between its questions."""

from collections.abc import Sequence

from scorer.cli.terminal import print_wrapped
from scorer.core.i18n import _, listed
from scorer.core.model.blocks import Table
from scorer.core.model.header import SHOWN
from scorer.editing import parts
from scorer.editing.changes import describe
from scorer.editing.documents.commands import all_questions
from scorer.editing.documents.document import GameDocument
from scorer.editing.draft import Draft, HeaderPart, Part
from scorer.editing.editors import editor_of, offer_for
from scorer.editing.questions import Question
from scorer.output import text


def show_error(message: str) -> None:
    print_wrapped("  " + _("error: {message}", message=message), "red")


def show_warning(message: str) -> None:
    print_wrapped("  " + _("warning: {message}", message=message), "yellow")


def show_list(heading: str, lines: Sequence[str], colour: str | None = None) -> None:
    """Print a heading and its lines, or nothing if there are no lines."""
    if lines and heading:
        print_wrapped(heading)
    for line in lines:
        print_wrapped(f"  {' '.join(line.splitlines())}", colour)


def show_picture(draft: Draft) -> None:
    if draft.players:
        print_wrapped("\n" + text.page(editor_of(draft).picture(draft)))


def show_answers(before: Draft, after: Draft, answered: Question | None) -> None:
    """Read back what is new, as it was understood."""
    if not answered:
        old = _answer_lines(before)
        lines = [line for line in _answer_lines(after) if line not in old]
        if before == after:
            lines = [_("It is so already.")]
    elif is_whole(after) and answered in all_questions(after):
        lines = [answered.answer(after) or _("empty")]
    else:
        lines = []
    show_list("", [f"= {line}" for line in lines])


def show_set_aside(before: Draft, after: Draft) -> None:
    asked_again = [
        question.label(after)
        for question in all_questions(after)
        if after[question.earlier_answer]
        and not (before[question.earlier_answer] or question.is_partial)
    ]
    if asked_again:
        message = _("Asked again, with the old answer: {questions}.", questions=listed(asked_again))
        print_wrapped(f"  {message}")


def show_others_changes(seen: Draft, now: Draft) -> None:
    show_list(_("Meanwhile, someone else changed this:"), describe(seen, now))


def show_losses(losses: Sequence[str]) -> None:
    if losses:
        show_list("", [*losses, _("To take that back, type `undo`.")], "yellow")


def show_skipped(before: Draft, after: Draft, asked: Question | None) -> None:
    """Say which coming questions a change has answered."""
    coming = set(all_questions(before)) - {asked}
    for question in all_questions(after):
        if question in coming and question.is_open(before) and not question.is_open(after):
            message = _(
                "{question} is answered now, and is skipped.", question=question.label(after)
            )
            print_wrapped(f"  {message}", "yellow")


def show_offer(draft: Draft) -> None:
    if offer := offer_for(draft):
        advice = _(
            "To keep it as a house rule, type `keep`; or empty what is too much, like `n4:`."
        )
        print_wrapped(f"  {offer.reason} {advice}", "yellow")


def show_review(document: GameDocument) -> None:
    """Print every answer with its number, and whatever stands in the way of accepting them."""
    draft = document.draft
    answers = [
        f"{n:>2}. {question.with_answer(draft)}"
        for n, question in enumerate(all_questions(draft), 1)
    ]
    settings = (" ".join(line.splitlines()) for line in _settings(draft))
    print_wrapped("\n".join(["", *settings, *answers, ""]))
    show_list(_("The correction changes this:"), document.describe_correction())
    if document.outdates_expected:
        show_warning(_("the file expects another result; to update that too, type `expect`"))
    for problem in draft.errors():
        show_error(problem.message)
    show_offer(draft)
    for conflict in document.describe_conflicts():
        show_error(conflict)
    if document.conflicts:
        advice = _("Give the right value again, or type `keep` for the correction's.")
        print_wrapped(f"  {advice}")


def show_help(draft: Draft, can_quit: bool) -> None:
    name = draft.players[0] if draft.players else "Paolo"
    rows = [
        *(editor_of(draft).help_rows(draft) if draft.players else ()),
        (_("rename {name} to Paola", name=name), _("rename a player, who keeps all their answers")),
        (_("title: Friday"), _("set the title; so too date, location and notes")),
        (_("players: {name}, Paola", name=name), _("say again who plays, and in what order")),
        *_tie_rows(draft, name),
        *_house_rule_rows(draft),
        (_("undo"), _("take back the last change")),
        (_("back"), _("return to the question that you came from")),
        (_("show"), _("show the game so far")),
    ]
    if can_quit:
        rows.append(("q", _("leave; every answer is saved")))
    print_wrapped("\n" + text.page([Table([_("Type"), _("Effect")], rows, words=(0, 1))]))


def is_whole(draft: Draft) -> bool:
    """Whether no answer is half given, as a board is while its rows are typed."""
    return not half_given(draft)


def half_given(draft: Draft) -> Question | None:
    return next((question for question in all_questions(draft) if question.is_partial), None)


def _tie_rows(draft: Draft, name: str) -> list[tuple[str, str]]:
    row = _("tie won by: {name}", name=name), _("say who won a tie for first")
    return [row] if draft.players and draft.game.takes_tie_winner else []


def _house_rule_rows(draft: Draft) -> list[tuple[str, str]]:
    rules = draft.game.house_rules if draft.players else {}
    return [
        (
            f"{key.replace('_', ' ')}: {rule.example(len(draft.players))}",
            _("house rule: {label}", label=f"{rule.label()}: {rule.example(len(draft.players))}"),
        )
        for key, rule in rules.items()
    ]


def _answer_lines(draft: Draft) -> list[str]:
    answered = (question for question in all_questions(draft) if not question.is_open(draft))
    return [*_settings(draft), *(question.with_answer(draft) for question in answered)]


def _settings(draft: Draft) -> list[str]:
    shown: list[Part] = list(map(HeaderPart, SHOWN))
    shown += [*draft.all(parts.HouseRuleValue), parts.TieWonBy()]
    return [
        f"{part.label(draft)}: {part.in_words(draft[part])}"
        for part in shown
        if part in draft.parts
    ]
