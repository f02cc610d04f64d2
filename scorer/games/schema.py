"""The JSON Schema of a game file in its plain spelling: the shared keys, and each game's own."""

import json
from collections.abc import Mapping

from scorer.core.model.header import FIELDS, Field
from scorer.core.model.house_rules import HouseRule
from scorer.core.model.result import Json
from scorer.core.model.tie import TIE_WON_BY
from scorer.core.model.top_keys import CORRECTION, UNFINISHED, VERSION
from scorer.core.parsing.numbers import LARGEST_NUMBER
from scorer.core.text import LONGEST_NAME
from scorer.games import GAMES

_TEXT = Field.schema
_DEFINITIONS = {
    "name": {**_TEXT, "maxLength": LONGEST_NAME},
    "count": {
        "type": ["integer", "null", "string"],
        "minimum": 0,
        "maximum": LARGEST_NUMBER,
        "pattern": r"^\d+( *[+*] *\d+)+$",  # a sum
    },
    "flag": {"enum": ["yes", "no", True, False, None]},
}
_NAME = {"$ref": "#/definitions/name"}
_SHARED = {
    "game": {"description": "Which game this is.", "enum": [*GAMES, None]},
    **{key: {"description": field.description, **field.schema} for key, field in FIELDS.items()},
    "version": {"description": "The version of the file format.", "enum": [VERSION, None]},
    UNFINISHED: {"description": "The answers so far, kept by `scorer enter`.", "type": "object"},
    CORRECTION: {"description": "Changes that wait to be accepted.", "type": "object"},
}
_EXPECT = {
    "totals": {"type": ["object", "null"], "additionalProperties": {"$ref": "#/definitions/count"}},
    "winners": {"type": ["array", "null"], "items": _NAME},
}

_TOTALS_ONLY = {
    "properties": {
        **_SHARED,
        "totals": _EXPECT["totals"],
        TIE_WON_BY: _NAME,
        "expect": {"type": ["object", "null"]},
    },
    "additionalProperties": False,
}
_CLUB = {
    "properties": {"club": _TEXT, "members": {"type": ["object", "array", "null"]}, "notes": {}},
    "additionalProperties": False,
}


def _house_rules(table: Mapping[str, HouseRule]) -> Json:
    kinds = {bool: "#/definitions/flag", int: "#/definitions/count"}
    return {
        "description": "House rules.",
        "type": ["object", "null"],
        "properties": {key: {"$ref": kinds[rule.type]} for key, rule in table.items()},
        "additionalProperties": False,
    }


def schema() -> Json:
    """Return the schema of any file that scorer reads: either game, only totals, or a club's."""
    definitions: Json = dict(_DEFINITIONS)
    for game in GAMES.values():
        schema_of_game = json.loads(game.resource("file/schema.json"))
        expect = {
            "description": "The result that the file should give, for `scorer check`.",
            "type": ["object", "null"],
            "properties": {**dict.fromkeys(game.facts, _NAME), **_EXPECT},
            "additionalProperties": False,
        }
        if game.house_rules:
            schema_of_game["properties"]["rules"] = _house_rules(game.house_rules)
        definitions |= schema_of_game.get("definitions", {})
        definitions |= {name: {"enum": list(words)} for name, words in game.choices.items()}
        definitions[game.name] = {
            "properties": {**_SHARED, **schema_of_game["properties"], "expect": expect},
            "additionalProperties": False,
            "if": {"required": [UNFINISHED]},
            "else": {"required": list(game.top_keys.needed)},
        }
    default, *others = GAMES
    choice: Json = {"allOf": [{"$ref": f"#/definitions/{default}"}]}
    for name in others:
        named = {"properties": {"game": {"const": name}}, "required": ["game"]}
        choice = {"if": named, "then": {"$ref": f"#/definitions/{name}"}, "else": choice}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A game file for scorer",
        "type": "object",
        "if": {"anyOf": [{"required": [key]} for key in ("totals", "club", "members")]},
        "then": {"oneOf": [_TOTALS_ONLY, _CLUB]},
        "else": choice,
        "definitions": definitions,
    }
