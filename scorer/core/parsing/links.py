"""A game's file as part of a link: `#link=1.` and then its bytes, compressed, in URL-safe base64.

Links are kept in chats, so this is a stored format. Another needs a new version number. Version 2
is the same as 1, for a file with a `uid`: a site that does not know that key then asks to wait.
"""

import re
from collections.abc import Iterator

from scorer.core.i18n import _
from scorer.core.parsing.decode import LARGEST_FILE
from scorer.core.problems import InvalidInput

KEY = "link"

_VERSIONS = ("1", "2")
_IN_A_LINK = re.compile(rf"#{KEY}=([0-9]*\.?[A-Za-z0-9_-]*)")
_ADDRESS = re.compile(r"(?i)\bhttps?://")
# zlib's preset dictionary, which makes a link a third shorter. Links need exactly these bytes.
_USUAL_TEXT = (
    b"game: helsinki\nplayers:  # in the order of play, from whoever began\n  - name: \n"
    b"    two_points: yes\n    dry_roads: \n    board: |\n      .......\n      xxxxxxx\n"
    b"    rows: \n    columns: \n    at_crossings: \n    on_lines: \ntotals: {\ntie_won_by: \n"
    b"rules: {\nnotes: \ntitle: \ndate: 2027-01-01 20:00\n"
    b"players:  # florins in hand, without the revenue below\n  \n"
    b"sides:  # a merchant's revenue is before Graveyards and darkness\n  north:\n    - {name: "
    b" palace 4]}\n  south:\n    - {candles: 0, graveyards: 1, merchants: [ tower 3, "
    b" plaza 5]}\n    - {candles: 2, merchants: ["
)


def pack(data: bytes, has_uid: bool) -> str:
    """Return what follows `#link=`."""
    import base64
    import zlib

    packer = zlib.compressobj(level=9, zdict=_USUAL_TEXT)
    packed = packer.compress(data) + packer.flush()
    # With zeros at its end, it ends in a letter. A chat would cut off a last `-` or `_`.
    packed += bytes(3 - len(packed) % 3)
    return f"{_VERSIONS[has_uid]}.{base64.urlsafe_b64encode(packed).decode()}"


def unpack(packed: str) -> bytes:
    """Return the file, up to just past the limit on its size. Raises InvalidInput."""
    import base64
    import zlib

    version, dot, body = packed.partition(".")
    if dot and version.isdecimal() and version.lstrip("0") not in ("", *_VERSIONS):
        raise InvalidInput(_("this link was made by a newer scorer; upgrade, or try again later"))
    letters = re.split(r"[^A-Za-z0-9_-]", body)[0]
    unpacker = zlib.decompressobj(zdict=_USUAL_TEXT)
    try:
        # One letter alone makes no byte.
        whole_bytes = base64.urlsafe_b64decode(
            letters[: -1 if len(letters) % 4 == 1 else None] + "=="
        )
        data = unpacker.decompress(whole_bytes, LARGEST_FILE + 1)
    except zlib.error:
        raise InvalidInput(_("this link is damaged; ask for it again")) from None
    if not unpacker.eof and len(data) <= LARGEST_FILE:
        raise InvalidInput(_("this link is cut short; copy all of it, or ask for it again"))
    return data


def has_game(text: str) -> bool:
    """Whether a text has a game's link."""
    return bool(_IN_A_LINK.search(text))


def has_address(text: str) -> bool:
    """Whether a text has a game's link, or any other address of the web."""
    return has_game(text) or bool(_ADDRESS.search(text))


def packed_in(text: str) -> Iterator[str]:
    """Yield what each link in a text holds, for `unpack`. Raises InvalidInput if there is none."""
    if not has_game(text):
        raise InvalidInput(
            not_a_shared_link() if "file=" in text else _("this address holds no game")
        )
    return (match[1] for match in _IN_A_LINK.finditer(text))


def not_a_shared_link() -> str:
    """Return the message for a page's address that was sent in place of a link from Share."""
    return _("Games stay on the phone that made them. To send one, use Share on its result.")
