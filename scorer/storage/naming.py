"""Names for new files. The first has no number, and those after it count from 2."""

from collections.abc import Iterator
from itertools import count


def numbered_name(stem: str, number: int, suffix: str = "yaml") -> str:
    """Return a name like `a.yaml`, `a-2.yaml`, and so on."""
    return f"{stem}-{number}.{suffix}" if number > 1 else f"{stem}.{suffix}"


def numbered_names(stem: str, suffix: str = "yaml") -> Iterator[str]:
    """Yield the numbered names in turn, without end."""
    return (numbered_name(stem, number, suffix) for number in count(1))


def backup_suffixes() -> Iterator[str]:
    """Yield `.bak`, `.2.bak`, and so on without end."""
    return (f".{number}.bak" if number > 1 else ".bak" for number in count(1))
