"""A file's bytes, up to just past the limit, so that an endless file is refused too."""

from scorer.language import _
from scorer.problems import Refusal
from scorer.reading.decode import LARGEST_FILE


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Refusal(None, _("there is no such file")) from None
    except (OSError, ValueError) as error:
        raise unreadable(error) from None


def unreadable(error: Exception) -> Refusal:
    reason = str(getattr(error, "strerror", error)).lower()
    return Refusal(None, _("cannot be read: {reason}", reason=reason))
