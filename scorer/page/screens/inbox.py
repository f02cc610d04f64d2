"""Takes files into the page's store, and holds those that wait for a person to decide."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from scorer.club.intake import Intake, Verdict, deleted_versions
from scorer.club.versions import Version
from scorer.core.i18n import _, cut_short, ngettext
from scorer.core.model.report import Report
from scorer.core.model.uids import new_uid
from scorer.core.parsing.decode import LARGEST_FILE, past_the_size_limit
from scorer.core.problems import InvalidInput
from scorer.page.screens.transfer import Incoming, name_for
from scorer.pipeline import build_report
from scorer.storage import deleted
from scorer.storage.detect import is_game
from scorer.storage.game_file import create_first_free
from scorer.storage.naming import numbered_names
from scorer.storage.store import CannotSave, NoSuchGame, Store
from scorer.storage.summaries import GameSummary, Summaries

_MOST_REMARKS = 20


@dataclass
class Offer:
    """A file that may be a version of one that is here, was deleted here, or has errors."""

    id: int
    file: Incoming
    verdict: Verdict
    intake: Intake
    siblings: set[str]  # the store's names for the other games of its upload, which it is not

    @property
    def is_faulty(self) -> bool:
        return self.verdict.game.summary.is_faulty

    def report(self) -> Report:
        """Score the file again, so that its problems are in the current language."""
        return build_report(self.file.path, lambda: self.file.data)


@dataclass
class _Tally:
    """Counts what came of some opened files."""

    added: int = 0
    same: int = 0
    waiting: int = 0
    remarks: list[str] = field(default_factory=list)

    def lines(self, source: str) -> Iterator[str]:
        added = ngettext("{count} file was added.", "{count} files were added.", self.added)
        counts = [added] if self.added or not self.waiting else []
        if self.same:
            counts.append(
                ngettext("{count} was here already.", "{count} were here already.", self.same)
            )
        if self.waiting:
            counts.append(
                ngettext(
                    "{count} waits for your decision.",
                    "{count} wait for your decision.",
                    self.waiting,
                )
            )
        if self.added or self.same or self.waiting or not self.remarks:
            yield ": ".join(filter(None, (source, " ".join(counts))))
        yield from cut_short(self.remarks, _MOST_REMARKS)


class Inbox:
    """Takes files into the store.

    An offer lasts as long as the session. Until it is decided, the store's game stands.
    """

    def __init__(self, store: Store, summaries: Summaries) -> None:
        self._store, self._summaries = store, summaries
        self._offers: dict[int, Offer] = {}
        self._ids = count(1)
        self._compared_with: list[GameSummary] = []  # the store, when the offers were last checked
        self._one_at_a_time = threading.RLock()

    @property
    def waiting(self) -> int:
        return len(self._offers)

    def offers(self) -> list[Offer]:
        """Return the offers, each held against the store as it is now.

        One whose rivals have changed gets a new id, so that no tap decides on what was not shown.
        """
        with self._one_at_a_time:
            games = self._summaries.newest_first() if self._offers else []
            if self._offers and games != self._compared_with:
                self._compared_with = games
                intake = self._intake([offer.verdict.game for offer in self._offers.values()])
                for offer in list(self._offers.values()):
                    self._compare_again(offer, intake)
            return list(self._offers.values())

    def take(self, source: str, uploads: Sequence[Sequence[Incoming]]) -> list[str]:
        """Take some files, zips or spreadsheets, and say what came of them."""
        tally = _Tally()
        games = [dict(self._games_among(upload, tally)) for upload in uploads]
        with self._writing():
            intake = self._intake([game for upload in games for game in upload])
            for upload in games:
                self._take_upload(upload, intake, tally)
        return list(tally.lines(source))

    def compare(self, file: Incoming) -> Verdict:
        """Return what would come of one game, without taking it in."""
        game = Version.of(file.path, file.data)
        return self._intake([game]).sort_out([game])[0]

    def restore(self, id: str) -> list[str]:
        """Bring a deleted file back, in the same way as any file comes in."""
        names = {file.id: file.name for file in deleted.deleted_files(self._store)}
        if id not in names:
            raise InvalidInput(_("this is restored already"))
        return self.take(
            names[id], [[Incoming(names[id], self._store.deleted().file(id).read(), id)]]
        )

    def decide(self, id: int, choice: str, rival: str) -> list[str]:
        """Carry out `replace`, `keep both`, `fix` or `skip` for one offer. Raises InvalidInput."""
        with self._writing():
            if not (offer := next((offer for offer in self.offers() if offer.id == id), None)):
                raise InvalidInput(_("this has changed meanwhile, or is here already"))
            return self._carry_out(offer, choice, rival)

    def decide_all(self, last_id: int, choice: str) -> list[str]:
        """Decide the offers up to the last that was seen.

        Those that need a closer look go on waiting.
        """
        with self._writing():
            seen = [offer for offer in self.offers() if offer.id <= last_id]
            claims = Counter(old.name for offer in seen for old in offer.verdict.rivals)
            settled = [offer for offer in seen if _can_be_settled_in_bulk(offer, choice, claims)]
            for offer in settled:
                self._carry_out(offer, choice, next((old.name for old in offer.verdict.rivals), ""))
        said = [ngettext("{count} file is settled.", "{count} files are settled.", len(settled))]
        if left := len(seen) - len(settled):
            said.append(
                ngettext(
                    "{count} needs a decision of its own.",
                    "{count} need a decision of their own.",
                    left,
                )
            )
        return said

    def _intake(self, incoming: Sequence[Version]) -> Intake:
        oldest_first = self._summaries.newest_first()[::-1]
        existing = [Version(summary, partial(self._read, summary.name)) for summary in oldest_first]
        return Intake(existing, incoming, deleted_versions(self._store))

    def _take_upload(self, files: dict[Version, Incoming], intake: Intake, tally: _Tally) -> None:
        verdicts = intake.sort_out(list(files))
        siblings = {verdict.same.name for verdict in verdicts if verdict.same}
        for verdict in verdicts:
            file, game = files[verdict.game], verdict.game
            _narrow_for_restore(verdict, file)
            try:
                if verdict.same:
                    tally.same += 1
                elif verdict.needs_an_answer or (game.summary.is_faulty and not file.deleted_id):
                    self._offer(Offer(next(self._ids), file, verdict, intake, siblings))
                    tally.waiting += 1
                else:
                    is_repeat = game.row and intake.needs_a_uid(game)
                    game = game.with_uid(new_uid(is_kept_apart=True)) if is_repeat else game
                    siblings.add(name := self._add(file._replace(data=game.data)))
                    intake.add(game.renamed(name))
                    tally.added += 1
            except CannotSave as error:
                tally.remarks.append(f"{file.path}: {error}")
        tally.remarks += intake.games_without_a_row(list(files))

    def _compare_again(self, offer: Offer, intake: Intake) -> None:
        shown = {old.name: old.data for old in offer.verdict.rivals}
        [verdict] = intake.sort_out(
            [offer.verdict.game], leaving_out=offer.siblings, is_sent_again=bool(shown)
        )
        _narrow_for_restore(verdict, offer.file)
        if verdict.same or {old.name: old.data for old in verdict.rivals} != shown:
            del self._offers[offer.id]
            if not verdict.same:
                self._offer(Offer(next(self._ids), offer.file, verdict, intake, offer.siblings))

    def _carry_out(self, offer: Offer, choice: str, rival: str) -> list[str]:
        file, game = offer.file, offer.verdict.game
        rivals, said = {old.name: old for old in offer.verdict.rivals}, []
        if choice == "replace" and (old := rivals.get(rival)):
            deleted.replace(
                self._store, self._store.file(rival), old.data, game.replacing(old).data
            )
            offer.siblings.add(rival)
            said = [_("Replaced. The earlier one can be restored.")]
            self._remove_deleted_copy(file)
        elif choice == "keep both" and not (offer.is_faulty or (game.club and rivals)):
            game = game.with_uid(new_uid(is_kept_apart=True)) if rivals else game
            offer.siblings.add(self._add(file._replace(data=game.data)))
        elif choice == "fix" and (report := offer.report()).is_fixable and report.fixed:
            said = self.take(file.path, [[file._replace(data=report.fixed)]])
        elif choice != "skip":
            raise InvalidInput(_("this has changed meanwhile; look at it again"))
        del self._offers[offer.id]
        return said

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Hold the store, so that nobody adds a game between the comparison and the writes."""
        with self._one_at_a_time:
            self._summaries.newest_first()  # the first look is slow, so it comes before the lock
            with self._store.lock():
                yield

    def _games_among(
        self, files: Iterable[Incoming], tally: _Tally
    ) -> Iterator[tuple[Version, Incoming]]:
        for file in files:
            if len(file.data) > LARGEST_FILE:
                tally.remarks.append(f"{file.path}: {past_the_size_limit()}")
            elif not (file.deleted_id or is_game(file.data)):
                tally.remarks.append(f"{file.path}: " + _("this is not a game file"))
            else:
                yield Version.of(file.path, file.data, file.row), file

    def _add(self, file: Incoming) -> str:
        names = numbered_names(*name_for(file))
        try:
            name = create_first_free(self._store, names, file.data).name
        except (CannotSave, NoSuchGame):
            if "/" not in file.path or not file.deleted_id:
                raise
            return self._add(file._replace(path=file.path.rpartition("/")[2]))  # its folder is gone
        self._remove_deleted_copy(file)
        return name

    def _remove_deleted_copy(self, file: Incoming) -> None:
        if file.deleted_id and (kept := self._store.deleted().file(file.deleted_id)).version():
            kept.remove()

    def _offer(self, offer: Offer) -> None:
        """Add an offer, in place of an earlier upload's offer of the same game."""
        for rival in offer.verdict.rivals:
            rival.load()
        for other in list(self._offers.values()):
            if other.siblings is not offer.siblings and _is_superseded(other, offer):
                del self._offers[other.id]
        self._offers[offer.id] = offer

    def _read(self, name: str) -> bytes:
        """Return a file's bytes, or none if it is gone or cannot be read."""
        with suppress(NoSuchGame, CannotSave):
            return self._store.file(name).read()
        return b""


def _is_superseded(old: Offer, new: Offer) -> bool:
    one, other = old.verdict, new.verdict
    if one.game.row and other.game.row and one.is_one_to_one and other.is_one_to_one:
        return one.rivals[0].name == other.rivals[0].name
    if one.game.record and other.game.record:
        return one.game.record.uid == other.game.record.uid
    return old.file.data == new.file.data


def _narrow_for_restore(verdict: Verdict, file: Incoming) -> None:
    """Let Restore ask only about a true version: one with its uid, or one that took its place."""
    if file.deleted_id and (record := verdict.game.record):
        verdict.was_deleted = False
        verdict.rivals = [
            old
            for old in verdict.rivals
            if old.name == file.path or (old.record and old.record.uid == record.uid)
        ]


def _can_be_settled_in_bulk(offer: Offer, choice: str, claims: Counter[str]) -> bool:
    """Whether "for all" may decide this offer. `claims` counts the offers that rival each file."""
    verdict, uid = offer.verdict, offer.verdict.game.record and offer.verdict.game.record.uid
    if choice == "replace":
        return verdict.may_replace_unasked and claims[verdict.rivals[0].name] == 1
    is_surely_a_version = any(old.record and old.record.uid == uid for old in verdict.rivals)
    return choice == "skip" or (choice == "keep both" and bool(uid) and not is_surely_a_version)
