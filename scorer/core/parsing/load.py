"""A file's bytes, up to just past the limit, so that an endless file is refused too."""

import os

from scorer.core.i18n import _
from scorer.core.parsing.decode import LARGEST_FILE
from scorer.core.problems import FatalProblem, reason_of

_TO_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CHUNK = 16 * 1024


def read_file(path: str) -> bytes:
    """Read a file. Raises FatalProblem."""
    data = b""
    try:
        descriptor = os.open(path, _TO_READ)  # a file object's set-up would show in a batch
        try:
            while len(data) <= LARGEST_FILE and (more := os.read(descriptor, _CHUNK)):
                data += more
        finally:
            os.close(descriptor)
    except FileNotFoundError:
        raise FatalProblem(None, _("there is no such file")) from None
    except (OSError, ValueError) as error:
        raise unreadable(error) from None
    return data


def unreadable(error: Exception) -> FatalProblem:
    """Return the problem of a file that the system will not give us."""
    return FatalProblem(None, _("cannot be read: {reason}", reason=reason_of(error)))
