"""Which language someone wants. No locale needs to be installed."""

import os
import re
import sys
from collections.abc import Iterable

from scorer.core.i18n import ENGLISH, LANGUAGES

_LOCALE = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def first_known(names: Iterable[str]) -> str | None:
    """Return the first language that scorer has, among names such as `it_IT.UTF-8` or `de-AT`."""
    codes = (re.split("[^a-z]", name.strip().lower())[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), None)


def users_language() -> str:
    """Return the language that SCORER_LANG asks for, or else the locale."""
    locale = next(filter(None, map(os.environ.get, _LOCALE)), None) or _of_windows()
    return first_known([os.environ.get("SCORER_LANG", ""), *locale.split(":")]) or ENGLISH


def browsers_language(accepted: str) -> str | None:
    """Return the language that an Accept-Language header asks for."""

    def weight(item: str) -> float:
        given = re.search(r";\s*q=(\d(?:\.\d+)?)", item)
        return float(given[1]) if given else 1

    return first_known(sorted(filter(weight, accepted.split(",")), key=weight, reverse=True))


def _of_windows() -> str:
    name = ""
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        name = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return name
