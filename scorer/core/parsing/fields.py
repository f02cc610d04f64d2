"""Read a part of a file that has fixed keys, and explain the keys that do not belong."""

import re

from scorer.core.i18n import _, listed, ngettext
from scorer.core.parsing.nodes import UNREAD, Collection, Map, Node, Scalar, is_blank
from scorer.core.parsing.reader import Reader, shown, text_of
from scorer.core.parsing.words import Keys, Words
from scorer.core.text import clipped, near_matches, quoted

# A key that was left blank holds None, so that `get` treats it like one that was left out.
Fields = dict[str, Node | None]

_COLON = re.compile(" *:")
_LEVELS_SEARCHED = 4


def read_fields(reader: Reader, node: Node, keys: Keys) -> Fields:
    """Read a mapping with fixed keys. Every needed key is in the result, if only as UNREAD."""
    if type(node) is not Map:
        params = {"example": keys.example, "found": shown(node)}
        reader.error(node, _("keys are due here, like `{example}`, not {found}", **params))
        return dict.fromkeys(keys.needed, UNREAD)
    fields: Fields = {}
    doubtful: list[str] = []  # an unknown key may have been meant as one of these
    for key, value in node.pairs():
        if not (name := keys.english.get(key.text) or keys.meaning_of(key.text)):
            doubtful += _unknown(reader, keys, key)
        elif name in fields:
            reader.error(key, twice(key_of(node, keys, name) or key, key))
            fields[name] = fields[name] or (None if is_blank(value) else value)
        elif type(value) is not Scalar or not is_blank(value):
            fields[name] = value
        elif node.bracketed and lacks_colon(reader, key, value):  # `{graveyard}` is not a blank
            reader.error(key, needs_value(key))
            fields[name] = UNREAD
        else:
            fields[name] = value if name in keys.names and text_of(value).isalpha() else None
    for name in doubtful:
        fields[name] = fields.get(name) or UNREAD
    for name, missing in keys.needed.items():
        if not fields.get(name):
            reader.error(key_of(node, keys, name) or node, missing())
            fields[name] = UNREAD
    return fields


def locations_of(fields: Fields) -> Fields:
    """Return the fields that have a place in the file, which those that could not be read lack."""
    if UNREAD not in fields.values():
        return fields
    return {name: node for name, node in fields.items() if node is not UNREAD}


def key_of(node: Map, keys: Words, name: str) -> Scalar | None:
    """Return the key that stands for `name`, in whatever spelling."""
    return next((key for key, _value in node.pairs() if keys.meaning_of(key.text) == name), None)


def find_key(node: Node, key: Words, levels: int = _LEVELS_SEARCHED) -> Scalar | None:
    """Return the first such key, at `node` or a few levels below it."""
    if not isinstance(node, Collection) or levels == 0:
        return None
    here = key_of(node, key, key.words[0]) if isinstance(node, Map) else None
    return here or next(
        filter(None, (find_key(item, key, levels - 1) for item in node.items)), None
    )


def lacks_colon(reader: Reader, key: Scalar, value: Node) -> bool:
    """Whether a key has no colon. Between braces, YAML takes any stray text for such a key."""
    return isinstance(value, Scalar) and not value.text and not reader.after(key, _COLON)


def needs_value(key: Scalar) -> str:
    """Return what to say of a key that stands alone."""
    return _("{key} needs a colon and a value after it", key=quoted(key.text))


def twice(first: Scalar, second: Scalar) -> str:
    """Return what to say of a key that is repeated."""
    lines = sorted({first.line, second.line})
    return ngettext(
        "{key} is here twice on line {lines}; keep one, or add what is missing between them",
        "{key} is here twice, on lines {lines}; keep one, or add what is missing between them",
        len(lines),
        key=quoted(second.text),
        lines=listed(map(str, lines)),
    )


def misplaced(reader: Reader, key: Scalar, here: Keys) -> str | None:
    """Return what to say of a key that is known, but not `here`."""
    homes = (keys for keys in reader.all_keys if keys is not here and keys.meaning_of(key.text))
    return next((keys.belongs(quoted(key.text)) for keys in homes), None)


def _unknown(reader: Reader, keys: Keys, key: Scalar) -> list[str]:
    unknown = reader.unknown(key, keys)
    reader.error(key, misplaced(reader, key, keys) or unknown)
    near = near_matches(clipped(key.text), tuple(keys.spellings))
    return [keys.spellings[near[0]]] if near else list(keys.needed)
