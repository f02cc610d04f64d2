"""Game files out of a store and into one, singly or as a zip."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress

from scorer.documents.reading import unfinished_draft
from scorer.i18n import _, ngettext
from scorer.model.report import Report
from scorer.parsing.decode import LARGEST_FILE, past_the_size_limit
from scorer.parsing.zips import open_zip
from scorer.pipeline import build_report
from scorer.problems import InvalidInput, errors_in
from scorer.storage.detect import has_game_name, is_backup, is_game
from scorer.storage.game_file import create_first_free
from scorer.storage.naming import numbered_names
from scorer.storage.store import CannotSave, NoSuchGame, Store
from scorer.storage.summaries import GameSummary, club_among
from scorer.text import natural

LARGEST_UPLOAD = 10 * 2**20
MOST_IN_ZIP = 5000
_MOST_REMARKS = 20
_LONGEST_STEM = 60
_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]')


def zip_of(store: Store) -> bytes:
    """Every game, the club's file, and the backups that cannot be reached in another way."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in *_games_in(store), *store.backups():
            archive.writestr(name.encode(errors="replace").decode(), data)
    return packed.getvalue()


def upload_too_large() -> InvalidInput:
    """The error, which a front may raise before it has read all of an upload."""
    limit = _(
        "this is past the limit of {most} MiB or {files:,} files",
        most=LARGEST_UPLOAD >> 20,
        files=MOST_IN_ZIP,
    )
    return InvalidInput(limit)


class Upload:
    """Adds what is new to a store, and replaces nothing."""

    def __init__(self, store: Store, existing: Sequence[GameSummary]) -> None:
        self._store = store
        self._unmatched = Counter(map(self._identity_of_existing, existing))
        self._has_club = bool(club_among(existing))
        self._added = self._skipped = 0
        self._remarks: list[str] = []

    def open(self, name: str, data: bytes) -> list[str]:
        """One file or a zip. Says what came of it, or raises InvalidInput."""
        for path, content in _unpacked(name, data):
            try:
                self._add(path, content)
            except (InvalidInput, CannotSave) as error:
                self._remarks.append(f"{path}: {error}")
        return list(self._outcome(name))

    def _identity_of_existing(self, game: GameSummary) -> Hashable:
        with suppress(NoSuchGame, CannotSave):
            return _result(game.report) or self._store.file(game.name).read()
        return None

    def _add(self, path: str, data: bytes) -> None:
        if len(data) > LARGEST_FILE:
            raise InvalidInput(past_the_size_limit())
        if not is_game(data):
            raise InvalidInput(_("this is not a game file"))
        report = build_report("", lambda: data)
        if self._unmatched[identity := _result(report) or data]:
            self._unmatched[identity] -= 1
            self._skipped += 1
            return
        if report.is_club_file and self._has_club:
            raise InvalidInput(_("there is another club file here already"))
        # A phone could neither fix a faulty file nor delete it.
        if not (report.is_valid or unfinished_draft(data)):
            error = errors_in(report.problems)[0]
            raise InvalidInput(f"{_('line {line}', line=error.line or 1)}: {error.message}")
        stem, suffix = _stem_and_suffix(path)
        file = create_first_free(self._store, numbered_names(stem, suffix), data)
        self._added += 1
        self._has_club |= report.is_club_file
        if file.name != f"{stem}.{suffix}":
            message = _(
                "its name is taken, so it is now {file}; look whether that is the same game",
                file=file.name,
            )
            self._remarks.append(f"{path}: {message}")

    def _outcome(self, name: str) -> Iterator[str]:
        counts = [ngettext("{count} file was added.", "{count} files were added.", self._added)]
        if self._skipped:
            counts.append(
                ngettext("{count} was here already.", "{count} were here already.", self._skipped)
            )
        if self._added or self._skipped or not self._remarks:
            yield f"{name}: {' '.join(counts)}"
        yield from self._remarks[:_MOST_REMARKS]
        if more := len(self._remarks[_MOST_REMARKS:]):
            yield _("And {count} more.", count=more)


def _games_in(store: Store) -> Iterable[tuple[str, bytes]]:
    for name in sorted(store.names(), key=natural):
        with suppress(NoSuchGame):
            if is_game(data := store.file(name).read()):
                yield name, data


def _result(report: Report) -> Hashable:
    """A finished game is known by this, however it is laid out, and any other file by its bytes."""
    if not report.scored or report.correction_waits:
        return None
    game, header, score = report.scored
    return game.name, header, *score.players


def _unpacked(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """A file that is too large is read only far enough to tell."""
    if len(data) > LARGEST_UPLOAD:
        raise upload_too_large()
    if not (data.startswith(b"PK") and zipfile.is_zipfile(io.BytesIO(data))):
        return [(name, data)]
    with open_zip(data, _("this zip is damaged, or needs a password")) as archive:
        parts = [part for part in archive.infolist() if not _is_clutter(part.filename)]
        sizes = (min(part.file_size, LARGEST_FILE) for part in parts)
        if len(parts) > MOST_IN_ZIP or sum(sizes) > 5 * LARGEST_UPLOAD:
            raise upload_too_large()
        parts.sort(key=lambda part: natural(part.filename))
        return [(part.filename, archive.open(part).read(LARGEST_FILE + 1)) for part in parts]


def _is_clutter(path: str) -> bool:
    """Folders, the hidden files that a Mac adds, and backups, which would count as more games."""
    return _last_part(path)[:1] in ("", ".") or is_backup(path)


def _last_part(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def _stem_and_suffix(path: str) -> tuple[str, str]:
    """Only a path's last part is used, so none leads anywhere."""
    name = _UNFIT_FOR_A_NAME.sub("_", _last_part(path)).removesuffix(".txt")
    stem, suffix = name.rsplit(".", 1) if has_game_name(name) else (name, "yaml")
    return stem.strip(". ")[:_LONGEST_STEM] or "game", suffix
