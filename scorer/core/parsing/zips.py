"""Opening a zip that may be damaged."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from scorer.core.problems import InvalidInput


@contextmanager
def open_zip(data: bytes, if_damaged: str) -> Iterator[zipfile.ZipFile]:
    """Open a zip. Any damage, also within the block, raises InvalidInput with that message."""
    try:
        yield zipfile.ZipFile(io.BytesIO(data))
    except InvalidInput:
        raise
    except Exception:  # `zipfile` lets through the errors of its seeks and of each decompressor
        raise InvalidInput(if_damaged) from None
