"""Takes a spreadsheet's games into a folder: compares them, asks or decides, and writes."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from scorer.cli.spreadsheets import typed_answer
from scorer.cli.terminal import print_warning, print_wrapped
from scorer.club.intake import Intake, Verdict, deleted_versions
from scorer.club.spreadsheet_games import SpreadsheetGames, new_names
from scorer.club.versions import Version
from scorer.core.i18n import _, cut_short, either
from scorer.core.model.club import Club
from scorer.core.model.result import totals_line
from scorer.core.model.uids import new_uid
from scorer.core.problems import FatalProblem
from scorer.core.text import fold, typed
from scorer.spreadsheets.options import Remark
from scorer.spreadsheets.result import Result
from scorer.storage import deleted
from scorer.storage.finding import GameFiles
from scorer.storage.folder import FolderStore
from scorer.storage.saving import Target, create_all
from scorer.storage.store import CannotSave, CannotWrite
from scorer.storage.summaries import club_among, summary_of

_MOST_DIFFERENCES = 6


class Choice(Enum):
    """What to do with a game that may be a version of one in the folder."""

    REPLACE = "replace"
    KEEP_BOTH = "keep both"
    SKIP = "skip"


class Import:
    """One import into a folder. Once `decide` has run, `new` and `replaced` are what it writes."""

    def __init__(
        self, results: Sequence[Result], folder: str, club_beside: Callable[[], Club | None]
    ) -> None:
        self._folder, self._taken = folder, _names_in(folder)
        self._paths: dict[Version, str] = dict(_games_in(folder)) if self._taken else {}
        club = club_among(version.summary for version in self._paths) or club_beside()
        self.spreadsheet = SpreadsheetGames(results, club)
        self._rows, store = list(self.spreadsheet.results), FolderStore(folder)
        self.intake = Intake(list(self._paths), self._rows, deleted_versions(store), club)
        self.verdicts = self.intake.sort_out(self._rows)
        self.unmatched = list(self.intake.games_without_a_row(self._rows))
        self.new: dict[Version, str] = {}  # each with its file's name
        self.replaced: dict[Version, Version] = {}  # by the folder's game
        self.unsettled: list[Remark] = []  # with any of these, nothing is to be written
        self.skipped = 0
        self._kept_apart: set[Version] = set()

    def decide(self, for_all: Choice | None, may_ask: bool) -> None:
        """Settle each game: by `for_all`, or else by a question."""
        added = []
        for verdict in (verdict for verdict in self.verdicts if not verdict.same):
            game = verdict.game
            verdict.rivals = [rival for rival in verdict.rivals if rival not in self.replaced]
            choice, rival = for_all, next(iter(verdict.rivals), None)
            if not verdict.needs_an_answer:
                choice = Choice.KEEP_BOTH
            elif not choice or (choice is Choice.REPLACE and not verdict.may_replace_unasked):
                if not may_ask:
                    self.unsettled.append(
                        self.spreadsheet.results[game].remark(self._doubt(verdict))
                    )
                    continue
                choice, rival, is_for_all = self._ask(verdict)
                for_all = choice if is_for_all else for_all
            if choice is Choice.KEEP_BOTH:
                added.append(game)
                self._kept_apart.update([game] if rival or self.intake.needs_a_uid(game) else [])
                self.intake.add(game)
            elif choice is Choice.REPLACE and rival:
                self.replaced[rival] = game
            else:
                self.skipped += 1
        self.new = dict(zip(added, new_names(added, self._taken), strict=True))

    def write(self) -> None:
        """Write the files.

        Raises CannotSave, also if another scorer has written to the folder meanwhile.
        """

        with Target(self._folder).lock():
            came_or_went = set(_names_in(self._folder)) ^ set(self._taken)
            if any(not name.startswith(".") for name in came_or_went):
                raise CannotSave(
                    _("{file} was changed meanwhile; import again", file=typed(self._folder))
                )
            create_all(self._folder, map(self._as_a_file, self.new))
            for old, new in self.replaced.items():
                name = os.path.relpath(self._paths[old], self._folder).replace(os.sep, "/")
                file = Target(self._paths[old], shown_as=name)
                deleted.replace(FolderStore(self._folder), file, old.data, new.replacing(old).data)

    def _as_a_file(self, game: Version) -> tuple[str, bytes]:
        is_apart = game in self._kept_apart
        saved = game.with_uid(new_uid(is_kept_apart=True)) if is_apart else game
        return self.new[game], saved.data

    def _ask(self, verdict: Verdict) -> tuple[Choice, Version | None, bool]:
        """Return the choice, the file that it is about, and whether it is for all the rest."""
        rivals = verdict.rivals
        params = {
            "place": self.spreadsheet.results[verdict.game].place(""),
            "totals": _totals_of(verdict.game),
        }
        if rivals:
            print_wrapped("\n" + _("{place} ({totals}) may be a version of:", **params))
            keys = _("r: replace it, k: keep both, s: skip this row. Add ! for all the rest too.")
        else:
            print_wrapped("\n" + _("{place} ({totals}) was deleted or replaced here.", **params))
            keys = _("k: keep it again, s: skip this row. Add ! for all the rest too.")
        for number, rival in enumerate(rivals, 1):
            print_wrapped(f"  {number}. {rival.name}" if rivals[1:] else f"  {rival.name}")
            for difference in self._differences(verdict.game, rival):
                print_wrapped(f"      {difference}")
        letters = dict(zip("rks", Choice, strict=True))
        while True:
            print_wrapped(keys)
            if rivals[1:]:
                print_wrapped(_("To replace one, give its number."))
            if (answer := typed_answer()) is None:
                raise CannotSave(_("Nothing was written."))
            word = fold(answer).rstrip("! ")
            if word.isdecimal() and 1 <= int(word[:4]) <= len(rivals):
                return Choice.REPLACE, rivals[int(word[:4]) - 1], False
            choice = letters.get(word[:1])
            if choice and (choice is not Choice.REPLACE or len(rivals) == 1):
                return choice, next(iter(rivals), None), "!" in answer

    def _doubt(self, verdict: Verdict) -> str:
        """Say why a game needs an answer, and which options give one."""
        if not verdict.rivals:
            return _("this game was deleted or replaced here; add --keep-both or --skip")
        rivals = either(
            f"{old.name} ({'; '.join(self._differences(verdict.game, old))})"
            for old in verdict.rivals
        )
        if verdict.may_replace_unasked:
            return _(
                "this may be a version of {rivals}; add --replace, --keep-both or --skip",
                rivals=rivals,
            )
        return _(
            "this may be a version of {rivals}, and --replace cannot settle that; "
            "import it at a terminal, which asks, or add --keep-both or --skip",
            rivals=rivals,
        )

    def _differences(self, game: Version, old: Version) -> list[str]:
        return cut_short(self.intake.differences(game, old), _MOST_DIFFERENCES)


def _totals_of(game: Version) -> str:
    scored = game.scored
    return ", ".join(
        filter(None, (str(game.header.when or ""), scored and totals_line(scored.score.players)))
    )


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
    for path in files.paths:
        data = b""
        with suppress(FatalProblem):
            data = files.load(path)
        summary = summary_of(files.name(path), data)
        if summary.is_faulty and not os.path.isdir(path):
            print_warning(
                summary.name, _("this cannot be scored, so the spreadsheet is not held against it")
            )
        yield Version(summary, partial(bytes, data)), path
