"""A game's `uid`, by which it is known through corrections, exports and links."""

import os
import re

from scorer.core.model.report import ScoredGame

_AUTOMATIC = re.compile(r"[gh][0-9a-f]{8,}")


def new_uid(is_kept_apart: bool = False) -> str:
    """Return a random uid. With `is_kept_apart`, someone has said that this is another game."""
    return ("k" if is_kept_apart else "g") + os.urandom(6).hex()


def was_kept_apart(uid: str | None) -> bool:
    """Whether a person has said that this is a game of its own: by Keep both, or a typed uid."""
    return bool(uid and not _AUTOMATIC.fullmatch(uid))


def uid_of(scored: ScoredGame, table_hash: str | None = None) -> str:
    """Return a game's uid or, if it has none, the hash that it gets at its first correction.

    Files keep that hash, and their old copies are known by it. So it must never change.
    """
    game, header, score = scored
    if header.uid:
        return header.uid
    players = sorted((player.name, player.total, player.rank) for player in score.players)
    table = hash_of_table(scored) if table_hash is None else table_hash
    return "h" + short_hash((game.name, str(header.when), header.title, players, table))


def hash_of_table(scored: ScoredGame) -> str:
    """Return a hash of the city or the boards, or an empty text if only the totals are known."""
    figures = scored.game.figures(scored.score)
    return short_hash(figures) if figures else ""


def short_hash(value: object) -> str:
    """Return a hash that is the same in every run."""
    from hashlib import sha256

    return sha256(ascii(value).encode()).hexdigest()[:12]
