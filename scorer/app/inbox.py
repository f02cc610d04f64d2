"""Takes files into the page's store, and holds those that wait for a person to decide."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from scorer.app.transfer import Incoming, name_for
from scorer.club.intake import Intake, Outcome, in_turns, sort_out
from scorer.club.versions import Version
from scorer.i18n import _, cut_short, ngettext
from scorer.model.report import Report
from scorer.parsing.decode import LARGEST_FILE, past_the_size_limit
from scorer.pipeline import build_report
from scorer.problems import InvalidInput
from scorer.storage import deleted
from scorer.storage.detect import is_game
from scorer.storage.game_file import create_first_free
from scorer.storage.naming import numbered_names
from scorer.storage.store import CannotSave, NoSuchGame, Store
from scorer.storage.summaries import GameSummary, Summaries, summary_of

_MOST_REMARKS = 20


@dataclass(eq=False)
class _Batch:
    """Files that came in together, and so are different games."""

    compared: dict[str, GameSummary]  # the store's files that they were held against, by name
    stored: set[str] = field(default_factory=set)  # the names under which some are kept by now

    def has_not_seen(self, game: GameSummary) -> bool:
        return game.name not in self.stored and self.compared.get(game.name) is not game


@dataclass
class Offer:
    """A file that may be a version of one that is here, or that has errors."""

    id: int
    file: Incoming
    outcome: Outcome
    intake: Intake
    batch: _Batch

    @property
    def is_faulty(self) -> bool:
        return self.outcome.game.summary.is_faulty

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
        self._one_at_a_time = threading.RLock()

    @property
    def waiting(self) -> int:
        return len(self._offers)

    def offers(self) -> list[Offer]:
        """Return the offers, each compared with the files that have come since.

        A new rival renews it.
        """
        with self._one_at_a_time:
            games = self._summaries.newest_first() if self._offers else []
            present = {game.name: game for game in games}
            for offer in list(self._offers.values()):
                self._compare_again(offer, present)
            return list(self._offers.values())

    def take(self, source: str, uploads: Sequence[Sequence[Incoming]]) -> list[str]:
        """Take some files or zips, and say what came of them."""
        tally = _Tally()
        games = [dict(self._games_among(upload, tally)) for upload in uploads]
        files = {game: file for upload in games for game, file in upload.items()}
        with self._writing():
            for turn in in_turns([list(upload) for upload in games]):
                self._take_turn({game: files[game] for game in turn}, tally)
        return list(tally.lines(source))

    def compare(self, file: Incoming) -> Outcome:
        """Return what would come of one game, without taking it in."""
        return sort_out([_incoming_version(file)], self._existing()).outcomes[0]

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
            pairs = {(old.name, offer.batch) for offer in seen for old in offer.outcome.rivals}
            claims = Counter(name for name, _batch in pairs)
            settled = [offer for offer in seen if _can_be_settled_in_bulk(offer, choice, claims)]
            for offer in settled:
                self._carry_out(offer, choice, next((old.name for old in offer.outcome.rivals), ""))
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

    def _existing(self) -> list[Version]:
        oldest_first = self._summaries.newest_first()[::-1]
        return [Version(summary, partial(self._read, summary.name)) for summary in oldest_first]

    def _take_turn(self, files: dict[Version, Incoming], tally: _Tally) -> None:
        existing = self._existing()
        batch = _Batch({old.name: old.summary for old in existing})
        intake = sort_out(list(files), existing)
        has_club = any(version.club for version in existing)
        for outcome in intake.outcomes:
            file, game = files[outcome.game], outcome.game
            is_faulty = game.summary.is_faulty and not file.deleted_id
            outcome.offer_details()
            try:
                if outcome.same:
                    tally.same += 1
                    tally.remarks += outcome.unused_details()
                elif game.club and has_club and not outcome.rivals:
                    raise InvalidInput(_("there is another club file here already"))
                elif outcome.rivals or is_faulty:
                    self._offer(Offer(next(self._ids), file, outcome, intake, batch))
                    tally.waiting += 1
                else:
                    batch.stored.add(self._add(file))
                    tally.added += 1
                    has_club |= bool(game.club)
            except (InvalidInput, CannotSave) as error:
                tally.remarks.append(f"{file.path}: {error}")
        tally.remarks += intake.missing_from_sheet()

    def _compare_again(self, offer: Offer, present: dict[str, GameSummary]) -> None:
        """Renew an offer whose rivals have changed, so that no tap decides on one that was not
        shown.
        """
        shown = {old.name: old.data for old in offer.outcome.rivals}
        fresh = [name for name, game in present.items() if offer.batch.has_not_seen(game)]
        if not fresh and all(self._read(name) == data for name, data in shown.items()):
            return
        names = [name for name in dict.fromkeys([*shown, *fresh]) if name in present]
        intake = sort_out([offer.outcome.game], list(map(self._version_of, names)))
        outcome = intake.outcomes[0]
        outcome.offer_details()
        if outcome.same or {old.name: old.data for old in outcome.rivals} != shown:
            del self._offers[offer.id]
            if not outcome.same:
                self._offer(Offer(next(self._ids), offer.file, outcome, intake, offer.batch))

    def _carry_out(self, offer: Offer, choice: str, rival: str) -> list[str]:
        file, rivals = offer.file, {old.name: old for old in offer.outcome.rivals}
        said = []
        if choice == "replace" and rival in rivals:
            old, new = rivals[rival], offer.outcome.game.replacing(rivals[rival])
            deleted.replace(self._store, self._store.file(rival), old.data, new.data)
            offer.batch.stored.add(rival)
            said = [_("Replaced. The earlier one can be restored.")]
            self._remove_deleted_copy(file)
        elif choice == "keep both" and not (
            offer.is_faulty or (offer.outcome.game.club and rivals)
        ):
            offer.batch.stored.add(self._add(file))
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
                yield _incoming_version(file), file

    def _add(self, file: Incoming) -> str:
        names = numbered_names(*name_for(file))
        try:
            name = create_first_free(
                self._store, names, file.data, is_durable=bool(file.deleted_id)
            ).name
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
        """Add an offer. A file that is opened again while it waits is offered once."""
        for rival in offer.outcome.rivals:
            rival.load()  # as it is shown
        for other in list(self._offers.values()):
            if other.file.data == offer.file.data and other.batch is not offer.batch:
                del self._offers[other.id]
        self._offers[offer.id] = offer

    def _read(self, name: str) -> bytes:
        """Return a file's bytes, or none if it is gone or cannot be read."""
        with suppress(NoSuchGame, CannotSave):
            return self._store.file(name).read()
        return b""

    def _version_of(self, name: str) -> Version:
        return Version(summary_of(name, data := self._read(name)), partial(bytes, data))


def _can_be_settled_in_bulk(offer: Offer, choice: str, claims: Counter[str]) -> bool:
    """Whether "for all" may decide this offer.

    Two uploads that rival one file may rival each other.
    """
    is_alone = all(claims[old.name] == 1 for old in offer.outcome.rivals)
    if choice == "replace":
        return offer.outcome.may_replace_unasked and is_alone
    is_new_game = bool(offer.outcome.game.summary.game) and not offer.outcome.only_adds_details
    return choice == "skip" or (choice == "keep both" and is_new_game and is_alone)


def _incoming_version(file: Incoming) -> Version:
    summary = summary_of(file.path, file.data)
    return Version(summary, partial(bytes, file.data), headings=file.headings)
