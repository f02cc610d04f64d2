"""Takes a sheet's games into a folder: compares them, asks or decides, and writes."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from scorer.cli.sheets import typed_answer
from scorer.cli.terminal import Progress, print_warning, print_wrapped
from scorer.club.importing.files import SheetGames, new_names
from scorer.club.importing.options import Remark
from scorer.club.importing.result import Result
from scorer.club.intake import Outcome, result_key, sort_out
from scorer.club.versions import Version
from scorer.i18n import _, cut_short
from scorer.model.result import totals_line
from scorer.problems import FatalProblem
from scorer.storage import deleted
from scorer.storage.finding import GameFiles
from scorer.storage.folder import FolderStore
from scorer.storage.saving import Target, create_all
from scorer.storage.store import CannotSave, CannotWrite
from scorer.storage.summaries import club_among, summary_of
from scorer.text import fold, typed

_MOST_DIFFERENCES = 6


class Choice(Enum):
    """What to do with a game that may be a version of one in the folder."""

    REPLACE = "replace"
    KEEP_BOTH = "keep both"
    SKIP = "skip"


class Import:
    """One import into a folder. Once `decide` has run, `new` and `replaced` are what it writes."""

    def __init__(self, results: Sequence[Result], folder: str) -> None:
        self._folder, self._taken = folder, _names_in(folder)
        self._paths: dict[Version, str] = dict(_games_in(folder)) if self._taken else {}
        club = club_among(version.summary for version in self._paths)
        self.sheet = SheetGames(results, club)
        self.intake = sort_out(list(self.sheet.results), list(self._paths))
        self.new: dict[Version, str] = {}  # each with its file's name
        self.replaced: dict[Version, Version] = {}  # by the folder's game
        self.warnings: list[Remark] = []
        self.skipped = 0

    @property
    def same_count(self) -> int:
        return sum(bool(outcome.same) for outcome in self.intake.outcomes)

    def decide(self, for_all: Choice | None, may_ask: bool, is_trial: bool) -> None:
        """Settle each game.

        With no choice and nobody to ask, do what scripts of release 1.2.0 expect.

        With `is_trial`, a warning means that nothing will be written.
        """
        added, unasked = [], []
        for outcome in (outcome for outcome in self.intake.outcomes if not outcome.same):
            outcome.rivals = [rival for rival in outcome.rivals if rival not in self.replaced]
            choice, rival = for_all, outcome.rivals[0] if outcome.rivals else None
            needs_a_look = choice is Choice.REPLACE and not outcome.may_replace_unasked
            if rival and may_ask and (needs_a_look or not choice):
                choice, rival, is_for_all = self._ask(outcome)
                for_all = choice if is_for_all else for_all
            elif rival and not choice:
                unasked.append(outcome)
                choice = Choice.SKIP if self._has_same_result(outcome) else Choice.KEEP_BOTH
            elif rival and needs_a_look:
                self._warn_of_no_replacement(outcome)
                choice = Choice.SKIP
            if not rival or choice is Choice.KEEP_BOTH:
                added.append(outcome.game)
            elif choice is Choice.REPLACE:
                self.replaced[rival] = outcome.game
            else:
                self.skipped += 1
        for outcome in self.intake.outcomes if for_all is Choice.REPLACE else ():
            if outcome.same and outcome.adds_details:
                self.replaced[outcome.same] = outcome.game
                outcome.same = None
        self.new = dict(zip(added, new_names(added, self._taken), strict=True))
        for outcome in unasked:
            self._warn_of_version(outcome, is_trial)
        written = {*added, *self.replaced.values()}
        self.warnings += [tie for game, tie in self.sheet.tie_warnings.items() if game in written]

    def write(self) -> None:
        """Write the files.

        Raises CannotSave, also if another scorer has written to the folder meanwhile.
        """
        progress = Progress(len(self.new))

        def files() -> Iterator[tuple[str, bytes]]:
            for done, (game, name) in enumerate(self.new.items()):
                progress.show(done)
                yield name, game.data

        with Target(self._folder).lock():
            if set(filter(_is_visible, _names_in(self._folder))) != set(
                filter(_is_visible, self._taken)
            ):
                raise CannotSave(
                    _("{file} was changed meanwhile; import again", file=typed(self._folder))
                )
            try:
                create_all(self._folder, files())
            finally:
                progress.hide()
            for old, new in self.replaced.items():
                name = os.path.relpath(self._paths[old], self._folder).replace(os.sep, "/")
                file = Target(self._paths[old], shown_as=name)
                deleted.replace(FolderStore(self._folder), file, old.data, new.replacing(old).data)

    def _ask(self, outcome: Outcome) -> tuple[Choice, Version, bool]:
        """Return the choice, the file that it is about, and whether it is for all the rest."""
        result, rivals = self.sheet.results[outcome.game], outcome.rivals
        line = _totals_of(outcome.game)
        print_wrapped(
            "\n" + _("{place} ({totals}) may be a version of:", place=result.place(""), totals=line)
        )
        for number, rival in enumerate(rivals, 1):
            print_wrapped(f"  {number}. {rival.name}" if rivals[1:] else f"  {rival.name}")
            for difference in self._differences(outcome.game, rival):
                print_wrapped(f"      {difference}")
        letters = dict(zip("rks", Choice, strict=True))
        while True:
            print_wrapped(
                _("r: replace it, k: keep both, s: skip this row. Add ! for all the rest too.")
            )
            if rivals[1:]:
                print_wrapped(_("To replace one, give its number."))
            if (answer := typed_answer()) is None:
                raise CannotSave(_("Nothing was written."))
            word = fold(answer).rstrip("! ")
            if word.isdecimal() and 1 <= int(word[:4]) <= len(rivals):
                return Choice.REPLACE, rivals[int(word[:4]) - 1], False
            choice = letters.get(word[:1])
            if choice and not (choice is Choice.REPLACE and rivals[1:]):
                return choice, rivals[0], "!" in answer

    def _has_same_result(self, outcome: Outcome) -> bool:
        people = self.intake.people
        return result_key(outcome.game, people) in (
            result_key(old, people) for old in outcome.rivals
        )

    def _warn_of_no_replacement(self, outcome: Outcome) -> None:
        old = outcome.rivals[0]
        message = _(
            "this may be {file} ({differences}), but is not replaced unasked; "
            "import it at a terminal, which asks, or add it with --keep-both",
            file=old.name,
            differences="; ".join(self._differences(outcome.game, old)),
        )
        self._warn(outcome, message)

    def _warn_of_version(self, outcome: Outcome, is_trial: bool) -> None:
        game, old = outcome.game, outcome.rivals[0]
        params = {"old": old.name, "differences": "; ".join(self._differences(game, old))}
        if game in self.new and is_trial:
            message = _(
                "this looks like a changed {old} ({differences}); "
                "--replace, --keep-both or --skip says what to do with such a game",
                **params,
            )
        elif game in self.new:
            message = _(
                "{new} looks like a changed {old} ({differences}), and both now count; delete one "
                "if they are one game, and next time give --replace, --keep-both or --skip",
                new=self.new[game],
                **params,
            )
        else:
            message = _(
                "{old} has this game, but differs ({differences}); "
                "if the sheet is right, add --replace",
                **params,
            )
        self._warn(outcome, message)

    def _differences(self, game: Version, old: Version) -> list[str]:
        return cut_short(self.intake.differences(game, old), _MOST_DIFFERENCES)

    def _warn(self, outcome: Outcome, message: str) -> None:
        self.warnings.append(self.sheet.results[outcome.game].remark(message))


def _totals_of(game: Version) -> str:
    scored = game.summary.report.scored
    return ", ".join(
        filter(None, (str(game.header.when or ""), scored and totals_line(scored.score.players)))
    )


def _is_visible(name: str) -> bool:
    return not name.startswith(".")


def _names_in(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise CannotWrite(typed(folder), error) from None


def _games_in(folder: str) -> Iterator[tuple[Version, str]]:
    """Yield each game of a folder, with its path."""
    files = GameFiles([os.path.join(folder, "")])
    progress = Progress(len(files.paths))
    for done, path in enumerate(files.paths):
        progress.show(done)
        data = b""
        with suppress(FatalProblem):
            data = files.load(path)
        summary = summary_of(files.name(path), data)
        if summary.is_faulty and not os.path.isdir(path):
            progress.hide()
            print_warning(
                summary.name, _("this cannot be scored, so the sheet is not held against it")
            )
        yield Version(summary, partial(bytes, data)), path
    progress.hide()
