"""Game files on their way out of a store or into one, singly or as a zip."""

import io
import re
import zipfile
from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from scorer.club.identity import FromRow
from scorer.core.i18n import _
from scorer.core.parsing.decode import LARGEST_FILE
from scorer.core.parsing.zips import open_zip
from scorer.core.problems import InvalidInput
from scorer.core.text import natural
from scorer.editing.requests import not_understood
from scorer.storage.detect import has_game_name, is_backup, is_foreign
from scorer.storage.store import NoSuchGame, Store

LARGEST_UPLOAD = 10 * 2**20
MOST_IN_ZIP = 5000
_LONGEST_STEM = 60
_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff]')
_NAME_IS_UTF8 = 0x800  # a flag of a zip's part


class Incoming(NamedTuple):
    """A file on its way in."""

    path: str  # as its sender has it
    data: bytes
    deleted_id: str = ""  # if it is being restored
    row: FromRow | None = None  # if it is made from a spreadsheet


def zip_of(store: Store) -> bytes:
    """Return every game, the club's file, and any other that cannot be reached in another way."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in *_games_in(store), *store.backups():
            archive.writestr(name.encode(errors="replace").decode(), data)
    return packed.getvalue()


def upload_too_large() -> InvalidInput:
    """Return the error for an upload that is past the limit."""
    limit = _(
        "this is past the limit of {most} MiB or {files:,} files",
        most=LARGEST_UPLOAD >> 20,
        files=MOST_IN_ZIP,
    )
    return InvalidInput(limit)


def _games_in(store: Store) -> Iterable[tuple[str, bytes]]:
    for name in sorted(store.names(), key=natural):
        with suppress(NoSuchGame):
            if not is_foreign(data := store.file(name).read()):
                yield name, data


def files_in(sent: Any) -> list[tuple[str, bytes]]:
    """Decode the page's list of files, each with a `name` and `data` in base64."""
    try:
        files = [(str(file["name"]), b64decode(file["data"])) for file in sent]
    except (ValueError, TypeError, LookupError):
        raise not_understood() from None
    if len(files) > MOST_IN_ZIP:
        raise upload_too_large()
    return files


def unpacked(name: str, data: bytes) -> list[Incoming]:
    """Return one file, or those of a zip. One that is too large is read only far enough to tell."""
    if len(data) > LARGEST_UPLOAD:
        raise upload_too_large()
    if not (data.startswith(b"PK") and zipfile.is_zipfile(io.BytesIO(data))):
        return [Incoming(name, data)]
    with open_zip(data, _("this zip is damaged, or needs a password")) as archive:
        parts = [part for part in archive.infolist() if not _is_clutter(part.filename)]
        sizes = (min(part.file_size, LARGEST_FILE) for part in parts)
        if len(parts) > MOST_IN_ZIP or sum(sizes) > 5 * LARGEST_UPLOAD:
            raise upload_too_large()
        parts.sort(key=lambda part: natural(part.filename))
        return [
            Incoming(_name_of(part), archive.open(part).read(LARGEST_FILE + 1)) for part in parts
        ]


def _name_of(part: zipfile.ZipInfo) -> str:
    """Return the name of a zip's part.

    A Mac writes UTF-8 without the flag, which `zipfile` misreads.
    """
    if not part.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            return part.filename.encode("cp437").decode()
    return part.filename


def _is_clutter(path: str) -> bool:
    """Whether a zip's part is a folder, a hidden file or a backup, and so no game to count."""
    return _last_part(path)[:1] in ("", ".") or is_backup(path)


def _last_part(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def name_for(file: Incoming) -> tuple[str, str]:
    """Return a file's stem and suffix in the store.

    Of its sender's path, only the last part is used.
    """
    if file.deleted_id:
        stem, _dot, suffix = file.path.rpartition(".")
        return stem, suffix
    name = _UNFIT_FOR_A_NAME.sub("_", _last_part(file.path)).removesuffix(".txt")
    stem, suffix = name.rsplit(".", 1) if has_game_name(name) else (name, "yaml")
    return stem.strip(". ")[:_LONGEST_STEM] or "game", suffix
