"""One lock among all of a user's scorers, held for the moment that a save takes."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache

_LONGEST_WAIT = 10  # seconds
_POLL_EVERY = 0.002


def writers_lock() -> AbstractContextManager[object]:
    """Return the writers' lock, which its holder can take again.

    Raises OSError, also on a long wait.
    """
    return _file_lock()()


@cache
def _file_lock() -> Callable[[], AbstractContextManager[object]]:
    import tempfile

    from filelock import FileLock  # slow to import, so only when writing

    # Not beside the games, where sync tools would copy it.
    user = os.getuid() if hasattr(os, "getuid") else ""
    lock = FileLock(os.path.join(tempfile.gettempdir(), f"scorer{user}.lock"))
    return lambda: lock.acquire(_LONGEST_WAIT, _POLL_EVERY)
