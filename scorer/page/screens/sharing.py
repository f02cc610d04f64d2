"""A game that travels as a link: the link of a result, its QR code, and the game in a link."""

from scorer.core.i18n import _
from scorer.core.model.report import Report
from scorer.core.parsing import links
from scorer.core.parsing.comments import without_comments
from scorer.core.parsing.decode import tidy, to_text
from scorer.core.problems import InvalidInput, cause_in, errors_in
from scorer.editing.documents.document import GameDocument
from scorer.editing.documents.writing import finished_text
from scorer.page.screens.transfer import Incoming
from scorer.pipeline import build_report
from scorer.storage.detect import is_game

_MOST_LINKS = 200  # in one text. Together they unpack to no more than a zip may


def link_to(site_address: str, report: Report, document: GameDocument | None) -> str:
    """Return the link of a result. It has neither comments nor a correction that still waits."""
    if document and document.accepted:
        text = finished_text(document.accepted)
    else:  # as for a game with a candle log
        text = tidy(to_text(report.fixed) if report.fixed else report.source)
    has_uid = bool(report.scored and report.scored.header.uid)
    return f"{site_address}#{links.KEY}={links.pack(without_comments(text).encode(), has_uid)}"


def qr_code(link: str) -> str | None:
    """Return it as SVG, or None if the link is too long for one."""
    import segno

    try:
        return segno.make(link, error="l", micro=False).svg_inline(light="#fff", omitsize=True)
    except segno.DataOverflowError:
        return None


def linked_game(packed: str) -> tuple[Report, Incoming]:
    """Return the game in a link, scored, and as a file to keep. Raises InvalidInput."""
    data = links.unpack(packed)
    report = build_report(_("from a link"), lambda: data)
    if not report.scored:
        causes = (cause_in(error.message) for error in errors_in(report.problems))
        raise InvalidInput(next(causes, _("this address holds no game")))
    return report, Incoming(f"{report.scored.header.date or 'game'}.yaml", data)


def files_behind_links(data: bytes) -> tuple[list[Incoming], list[str]] | None:
    """Return the games that a pasted text links to, and why any other link gave none.

    Return None if the data is no such text. Raises InvalidInput.
    """
    text = data.decode(errors="replace")
    if "\0" in text or not links.has_address(text) or is_game(data):
        return None
    files: list[Incoming] = []
    refusals: list[str] = []
    for packed in dict.fromkeys(links.packed_in(text)):
        if len(files) + len(refusals) >= _MOST_LINKS:
            raise InvalidInput(_("this has more than {most} links", most=_MOST_LINKS))
        try:
            files.append(linked_game(packed)[1])
        except InvalidInput as error:
            refusals.append(str(error))
    return files, refusals
