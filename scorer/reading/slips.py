"""Slips that leave valid YAML, and so show up as a strange key or value."""

import re

from scorer.reading.mends import BULLETS, NO_SPACE_AFTER_COLON, NO_SPACE_AFTER_DASH, NOT_A_DASH

_SLIPS = (
    (re.compile(r"^-(?=[^\s\d.-])"), "- ", NO_SPACE_AFTER_DASH),
    (re.compile(rf"^[{BULLETS}] *(?=[^\s\d])"), "- ", NOT_A_DASH),
    (re.compile(r"(?<=[^\d\s]):(?=\S)|(?<=[^\d\s] \d):(?=\S)"), ": ", NO_SPACE_AFTER_COLON),
    (re.compile(r"(?<=\w) *[：=] *(?=\w)"), ": ", "a plain colon is due here"),
    (re.compile(r"(?<=\w)#"), " #", "a comment needs a space before its #"),
)


def slip_in(text: str) -> tuple[int, str] | None:
    """The offset and the message of the slip that explains why `text` is not what was due."""
    if len(text) > 200:
        return None
    for pattern, mend, cause in _SLIPS:
        if match := pattern.search(text):
            return match.start(), f"{cause}; write `{pattern.sub(mend, text)}`"
    for opener, closer in ("[]", "{}"):
        if closer in text and opener not in text:
            return text.index(
                closer
            ), f"this bracket closes nothing; the {opener} before it is missing"
    return None
