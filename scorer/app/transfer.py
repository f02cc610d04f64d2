"""Game files out of a store and into one, singly or as a zip."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from scorer.documents.reading import unfinished_draft
from scorer.i18n import _, ngettext
from scorer.parsing.decode import LARGEST_FILE
from scorer.pipeline import build_report
from scorer.problems import InvalidInput, errors_in
from scorer.storage.detect import SUFFIXES, has_game_name, is_game
from scorer.storage.store import CannotSave, FileExists, NoSuchGame, Store
from scorer.text import natural

LARGEST_UPLOAD = 10 * 2**20
MOST_IN_ZIP = 5000
_MOST_REMARKS = 20
_LONGEST_STEM = 60
_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]')


def zip_of(store: Store) -> bytes:
    """Every game, and the club's file."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in _games_in(store):
            archive.writestr(name.encode(errors="replace").decode(), data)
    return packed.getvalue()


def upload_too_large() -> InvalidInput:
    limit = _(
        "this is past the limit of {most} MiB or {files:,} files",
        most=LARGEST_UPLOAD >> 20,
        files=MOST_IN_ZIP,
    )
    return InvalidInput(limit)


def open_files(store: Store, name: str, data: bytes) -> list[str]:
    """Add what is new, replace nothing, and say what came of it. Raises InvalidInput."""
    there = Counter(_identity(known) for _name, known in _games_in(store))
    has_club = any(identity[0] == "club" for identity in there)
    added, skipped, remarks = 0, 0, []
    for path, content in _unpacked(name, data):
        try:
            if len(content) > LARGEST_FILE:
                raise InvalidInput(
                    _("the file is past the limit of {most} KiB", most=LARGEST_FILE // 1024)
                )
            if not is_game(content):
                raise InvalidInput(_("this is not a game file"))
            if there[identity := _identity(content)]:
                there[identity] -= 1
                skipped += 1
                continue
            if identity[0] == "club" and has_club:
                raise InvalidInput(_("there is another club file here already"))
            _require_usable(content)
            if other_name := _create(store, path, content):
                message = _(
                    "its name is taken, so it is now {file}; look whether that is the same game",
                    file=other_name,
                )
                remarks.append(f"{path}: {message}")
            added, has_club = added + 1, has_club or identity[0] == "club"
        except (InvalidInput, CannotSave) as error:
            remarks.append(f"{path}: {error}")
    said = [ngettext("{count} file was added.", "{count} files were added.", added)]
    if skipped:
        said.append(ngettext("{count} was here already.", "{count} were here already.", skipped))
    more = len(remarks[_MOST_REMARKS:])
    remarks[_MOST_REMARKS:] = [_("And {count} more.", count=more)] if more else []
    return [f"{name}: {' '.join(said)}"] * bool(added or skipped or not remarks) + remarks


def _games_in(store: Store) -> Iterator[tuple[str, bytes]]:
    for name in sorted(store.names(), key=natural):
        with suppress(NoSuchGame):
            if is_game(data := store.file(name).read()):
                yield name, data


def _identity(data: bytes) -> tuple[object, ...]:
    """A finished game is known by its result, however its file is laid out."""
    report = build_report("", lambda: data, find_fixes=False)
    if report.scored and not report.correction_waits:
        game, header, score = report.scored
        return game.name, header, *score.players
    return "club" if report.is_club_file else "text", data


def _require_usable(data: bytes) -> None:
    """A phone could neither fix a faulty file nor delete it."""
    report = build_report("", lambda: data, find_fixes=False)
    if not (report.is_valid or unfinished_draft(data)):
        error = errors_in(report.problems)[0]
        raise InvalidInput(f"{_('line {line}', line=error.line or 1)}: {error.message}")


def _unpacked(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """A file that is too large is read only far enough to tell."""
    if len(data) > LARGEST_UPLOAD:
        raise upload_too_large()
    if not (data.startswith(b"PK") and zipfile.is_zipfile(io.BytesIO(data))):
        return [(name, data)]
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = [part for part in archive.infolist() if not _is_clutter(part.filename)]
        sizes = (min(part.file_size, LARGEST_FILE) for part in parts)
        if len(parts) > MOST_IN_ZIP or sum(sizes) > 5 * LARGEST_UPLOAD:
            raise upload_too_large()
        parts.sort(key=lambda part: natural(part.filename))
        return [(part.filename, archive.open(part).read(LARGEST_FILE + 1)) for part in parts]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeError):
        raise InvalidInput(_("this zip is damaged, or needs a password")) from None


def _is_clutter(path: str) -> bool:
    """Folders, and the hidden files that a Mac adds."""
    return _last_part(path)[:1] in ("", ".")


def _last_part(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def _create(store: Store, path: str, data: bytes) -> str | None:
    """Only a path's last part is used, so none leads anywhere. Gives the name, if numbered."""
    name = _UNFIT_FOR_A_NAME.sub("_", _last_part(path)).removesuffix(".txt")
    stem, suffix = name.rsplit(".", 1) if has_game_name(name) else (name, SUFFIXES[0][1:])
    stem = stem.strip(". ")[:_LONGEST_STEM] or "game"
    for number in count(1):
        with suppress(FileExists):
            store.file(name := f"{stem}{f'-{number}' * (number > 1)}.{suffix}").create(data)
            break
    return name if number > 1 else None
