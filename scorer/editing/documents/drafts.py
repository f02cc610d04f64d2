"""From the keys of one game in a file to its draft."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from scorer.core.model.club import kind_of_file
from scorer.core.model.expect import Expected
from scorer.core.model.header import FIELDS, read_values
from scorer.core.parsing.fields import Fields, read_fields
from scorer.core.parsing.nodes import Map, Node, is_blank, one_or_more
from scorer.core.parsing.reader import Reader, text_of
from scorer.core.parsing.words import Keys, Words
from scorer.core.problems import InvalidInput, Problem, Problems, TooManyErrors, errors_in
from scorer.editing import parts
from scorer.editing.draft import Draft, Part
from scorer.editing.editors import blank_draft, draft_of, editor_of
from scorer.games import USUAL_GAME
from scorer.pipeline import game_of, read_game

_TABLE_KEYS = Words(("players", "totals"))


class CannotReopen(InvalidInput):
    """The file is neither being entered, nor a valid game that a draft can hold."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems[0].message)


def read_draft(text: str, game: Map, bookkeeping: dict[str, Node] | None = None) -> Draft:
    """Return the draft of a game's keys. Raises CannotReopen or FatalProblem.

    Only a game that is being entered or corrected has `bookkeeping`, which may be empty.
    """
    reader, draft = Reader(game, text, Problems()), None
    is_finished, bookkeeping = bookkeeping is None, bookkeeping or {}
    has_table = is_finished or any(_TABLE_KEYS.meaning_of(key.text) for key, _value in game.pairs())
    with suppress(TooManyErrors):
        draft = _whole_game(reader) if has_table else _header_alone(reader)
    if not draft or reader.problems.error_count:
        raise CannotReopen(errors_in(reader.problems.all))
    if not has_table:
        return draft
    unanswered = set(map(text_of, one_or_more(bookkeeping.get("unanswered"))))
    if isinstance(set_aside := bookkeeping.get("set_aside"), Map):
        for question, answer in set_aside.pairs():
            topic, _colon, player = question.text.partition(":")
            draft = draft.set(parts.SetAside(player, topic), text_of(answer))
    return editor_of(draft).mark_answers(draft, unanswered, is_finished)


def _whole_game(reader: Reader) -> Draft | None:
    game = game_of(reader, kind_of_file(reader.root))
    contents, header_values, expected = read_game(reader, game)
    if reader.problems.error_count:
        return None
    draft = draft_of(game, contents.table, contents.rosters["players"].listed_names)
    return _with_header(draft, contents.fields, header_values).update(_expected_parts(expected))


def _header_alone(reader: Reader) -> Draft:
    """Read a game that has no players yet, and so only its header and any house rules."""
    game = game_of(reader, kind_of_file(reader.root))
    keys = game.top_keys
    optional = [key for key in keys.words if key not in keys.needed]
    fields = read_fields(reader, reader.root, Keys(optional, keys.example, keys.belongs))
    draft = _with_header(blank_draft(game), fields, read_values(reader, fields))
    names = Words(game.house_rules, vocabulary=game.vocabulary)
    for key, value in rules.pairs() if isinstance(rules := fields.get("rules"), Map) else ():
        if (name := names.meaning_of(key.text)) and not is_blank(value):
            draft = draft.set(
                parts.HouseRuleValue(name), game.house_rules[name].read(reader, value)
            )
    return draft


def _with_header(draft: Draft, fields: Fields, values: Mapping[str, object]) -> Draft:
    """Add the header to a draft. A default that the file spells out is kept too."""
    given = {key: node for key in values if (node := fields.get(key))}
    kept = {key: FIELDS[key].to_keep(node, values[key]) for key, node in given.items()}
    names_usual_game = fields.get("game") and draft.game.name == USUAL_GAME
    return draft.with_header(kept).update(
        {
            parts.WrittenOut("version"): bool(fields.get("version")) or None,
            parts.WrittenOut("game"): bool(names_usual_game) or None,
        }
    )


def _expected_parts(expected: Expected) -> dict[Part, object]:
    values: dict[Part, object] = {}
    values |= {parts.ExpectedTotal(name): total for name, (total, _at) in expected.totals.items()}
    values |= {parts.ExpectedFact(key): name or "" for key, (name, _at) in expected.facts.items()}
    if expected.winners:
        values[parts.ExpectedWinners()] = tuple(expected.winners[0])
    return values
