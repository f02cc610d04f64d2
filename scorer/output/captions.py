"""The words that name a game, whatever the format."""

from scorer.core.i18n import _, listed
from scorer.core.model.blocks import Block, Heading, Sentence
from scorer.core.model.header import Header
from scorer.core.model.report import ScoredGame
from scorer.core.model.result import totals_line, winners
from scorer.core.text import isolated


def name(game: str, header: Header, file: str) -> str:
    """Return a game's title and date.

    An untitled one goes by its game and, with no date, its file.
    """
    title, date = header.title, header.date
    parts = [title or game, date or (None if title else file)]
    return ", ".join(isolated(str(part)) for part in parts if part)


def heading(file: str, scored: ScoredGame) -> str:
    """Return the title of a game's scoresheet."""
    return name(scored.game.title, scored.header, file)


def headed_scoresheet(file: str, scored: ScoredGame) -> list[Block]:
    """Return a game's whole scoresheet, under its title."""
    return [*headings(file, scored), *scored.game.scoresheet(scored.score)]


def headings(file: str, scored: ScoredGame) -> list[Block]:
    """Return a scoresheet's title, and the game's details below it."""
    return [Heading(heading(file, scored)), *map(Sentence, scored.header.details_in_words())]


def summary(file: str, scored: ScoredGame) -> str:
    """Return one line of a batch, in which an untitled game goes by its file."""
    header = scored.header
    if not header.title and str(header.date) in file:
        header = header._replace(when=None)
    outcome = " ".join([result(scored), *scored.game.highlights(scored.score)])
    return f"{name(file, header, '')}: {outcome}"


def result(scored: ScoredGame) -> str:
    """Return the totals and who won, in one line."""
    players = scored.score.players
    names = winners(players)
    verdict = (
        _("{names} share the win.", names=listed(names))
        if len(names) > 1
        else _("{name} wins.", name=names[0])
    )
    return f"{totals_line(players)}. {verdict}"
