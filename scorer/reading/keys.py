"""Read a part of a file that has fixed keys, and explain the keys that do not belong."""

import re

from scorer.problems import MOST_SHOWN, Refusal
from scorer.reading.nodes import BLANKS, UNREAD, Collection, Map, Node, Scalar, is_blank
from scorer.reading.reader import Reader, shown
from scorer.reading.words import Keys, Words
from scorer.text import listed, quoted

# A key that was left blank holds None, so that `get` treats it like one that was left out.
Fields = dict[str, Node | None]

_COLON = re.compile(" *:")


def read_fields(read: Reader, node: Node, keys: Keys) -> Fields:
    if type(node) is not Map:
        read.wrong(node, f"{keys.kind} is written like `{keys.example}`, not as {shown(node)}")
        return dict.fromkeys(keys.needed, UNREAD)
    fields: Fields = {}
    strange = False
    for key, value in node.pairs():
        name = keys.spellings.get(key.text) or keys.get(key.text)
        if name is None:
            strange = True
        elif name in fields:
            _repeated(read, node, keys, key)
        elif type(value) is Scalar and value.text in BLANKS and is_blank(value):
            fields[name] = value if name in keys.names and value.text.isalpha() else None
            if node.bracketed and lacks_colon(read, key, value):  # or `{graveyard}` would be none
                read.wrong(key, f"{quoted(key.text)} needs a colon and a value after it")
                fields[name] = UNREAD
        else:
            fields[name] = value
    if strange:
        _explain_strangers(read, node, keys, fields)
    for name in keys.needed:
        if not fields.get(name):
            _missing(read, node, keys, name)
            fields[name] = UNREAD
    return fields


def key_of(node: Map, keys: Words, name: str) -> Scalar | None:
    return next((key for key, _ in node.pairs() if keys.get(key.text) == name), None)


def find_key(node: Node, name: str, depth: int = 4) -> Scalar | None:
    """The first key of this name, at `node` or a few levels below it."""
    if not isinstance(node, Collection) or depth == 0:
        return None
    if isinstance(node, Map):
        for key, _ in node.pairs():
            if len(key.text) == len(name) and key.text.lower() == name:
                return key
    return next(filter(None, (find_key(item, name, depth - 1) for item in node.items)), None)


def lacks_colon(read: Reader, key: Scalar, value: Node) -> bool:
    """Between braces, YAML takes any stray text for a key with no value."""
    return isinstance(value, Scalar) and not value.text and not read.after(key, _COLON)


def twice(first: Node, second: Node) -> str:
    if first.line == second.line:
        return f"twice on line {first.line}"
    return f"twice, on lines {first.line} and {second.line}"


def home_of(read: Reader, key: Scalar) -> str | None:
    """Where a key belongs that is known, but not here."""
    homes = [keys.kind for keys in read.vocabulary if keys.get(key.text)]
    return f"it belongs in {listed(homes, 'or')}, so check its indentation" if homes else None


def _repeated(read: Reader, node: Map, keys: Keys, key: Scalar) -> None:
    # Looking for the first is not worth its time for an error that is only counted.
    first = None if read.problems.crowded else key_of(node, keys, keys.get(key.text) or "")
    mend = "keep one" if node is read.root else "keep one, or add the dash or name that is missing"
    read.problems.error(
        key, f"{keys.kind} has {quoted(key.text)} {twice(first or key, key)}; {mend}"
    )


def _missing(read: Reader, node: Map, keys: Keys, name: str) -> None:
    key = key_of(node, keys, name)
    if node is read.root and not key and (lower := find_key(node, name)):
        raise Refusal(lower, f'"{name}" is indented too far; start it at the left edge')
    read.problems.error(key or node, f"{keys.kind} has no {name}; {keys.needed[name]}")


def _explain_strangers(read: Reader, node: Map, keys: Keys, fields: Fields) -> None:
    """Report each unknown key once, and mend `fields` so that no other problem follows from it."""
    above, told = None, False
    for position, (key, value) in enumerate(node.pairs()):
        if name := keys.get(key.text):
            above, told = name, False
            continue
        unknown = f"{quoted(key.text)} is not a key of {keys.kind}"
        if read.problems.crowded or position > MOST_SHOWN:
            read.problems.error(key, unknown)
            continue
        guess = keys.nearest(key.text) or keys.get(re.split(r"\W", key.text[:80])[0])
        loose = above and not guess and not home_of(read, key) and not node.bracketed
        if (
            above
            and loose
            and (block := _adopted(fields.get(above), above in keys.needed, key, value))
        ):
            fields[above] = block
            if not told:
                read.wrong(key, f'{unknown}; to put it under "{above}", indent it')
            told = True
            continue
        read.wrong(key, f"{unknown}; {_advice(read, keys, key, value, guess)}")
        for name in [guess] if guess else keys.needed:
            fields[name] = fields.get(name) or UNREAD


def _adopted(block: Node | None, needed: bool, key: Scalar, value: Node) -> Map | None:
    """The block above, with a key that looks as if it slid out of it."""
    if block is None:
        return Map.of([key, value], _Indented(key)) if needed else None
    if type(block) is not Map or block.bracketed or _look(block.items[-1]) != _look(value):
        return None
    return Map.of([*block.items, key, value], block.event)


class _Indented:
    """In place of the parser's event, for a block that was never opened."""

    flow_style = False

    def __init__(self, key: Scalar) -> None:
        self.start_mark = key.event.start_mark


def _look(node: Node) -> object:
    return node.text.isdigit() if isinstance(node, Scalar) else type(node)


def _advice(read: Reader, keys: Keys, key: Scalar, value: Node, guess: str | None) -> str:
    if lacks_colon(read, key, value):
        if guess:
            rest = re.sub(r"^\w*\W*", "", key.text[:80]) or "..."
            return f"it needs a colon and a value, like `{guess}: {rest}`"
        return "if it goes with the key before it, put their list in square brackets"
    if home := home_of(read, key):
        return home
    if guess:
        return f'did you mean "{guess}"?'
    if key is read.root.items[0]:
        return f"start a title line with #, or write {keys.choices()}"
    return f"write {keys.choices()}, like `{keys.example}`"
