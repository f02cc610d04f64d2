"""Varied, invented games for the benchmark: the same ones on every run."""

import random

import yaml

from scorer.games.lungarno.file.write import template

NAMES = ["Anna", "Bruno", "Chiara", "Dario", "Elena", "Niccolò", "Maria Vittoria", "Zoë", "Marco"]
BUILDINGS = ["tower", "tower", "plaza", "plaza", "palace"]
FORMS = ["{} {} {}", "{}: {} {}", "{{player: {}, building: {}, revenue: {}}}"]


def game(number):
    """Every tenth is Helsinki. The rest take turns at the three ways that a file is made."""
    dice = random.Random(number)
    date = f"2026-{dice.randint(1, 12):02}-{dice.randint(1, 28):02}"
    way = ["entered", "from the template", "by hand"][number % 3]
    body = helsinki(dice) if number % 10 == 9 else lungarno(dice, way)
    return f"title: Table {number}\ndate: {date}\n" + "\n".join(body) + "\n"


def lungarno(dice, way):
    players = dice.sample(NAMES, dice.randint(2, 5))
    if way == "from the template":
        yield from (line for line in template(players).splitlines() if line.startswith("#"))
    yield "players:"
    yield from (f"  {name}: {dice.randint(5, 35)}" for name in players)
    count = 6 if len(players) == 2 else 8
    candles = dice.choices(range(count), k=dice.randint(2 * len(players), 5 * len(players)))
    merchants = [
        (dice.randrange(count), name, dice.choice(BUILDINGS), dice.randint(0, 9))
        for name in players
        for _ in range(dice.randint(2, 5))
    ]
    yield "sides:"
    for position in range(count):
        if position % (count // 2) == 0:
            yield "  south:" if position else "  north:"
        keys = [f"candles: {candles.count(position)}"]
        graveyards = dice.choice([0, 0, 0, 0, 1, 1, 2])
        if graveyards or way == "from the template":
            keys.append(f"graveyards: {graveyards}")
        here = [rest for where, *rest in merchants if where == position]
        if way == "by hand":
            keys = [f"name: Borgo {position}"] * (dice.random() < 0.5) + keys
            keys += ["merchants:", *(f"  - {dice.choice(FORMS).format(*m)}" for m in here)]
            yield "    - " + "\n      ".join(keys)
        else:
            short = ", ".join(FORMS[0].format(*merchant) for merchant in here)
            yield f"    - {{{', '.join(keys)}, merchants: [{short}]}}"


def helsinki(dice):
    yield "game: helsinki\nplayers:"
    for name in dice.sample(NAMES, dice.randint(2, 4)):
        yield f"  {name}:\n    two_points: {dice.choice(['yes', 'no'])}\n    board: |"
        for row in range(7):
            # Each row reaches the middle column, which joins it to the statue.
            built = range(dice.choice([0, 0, 1, 2, 3]), dice.choice([4, 5, 6, 7, 7]))
            cells = ["." if n not in built else "x" for n in range(7)]
            cells[dice.choice(built)] = "s"
            cells[3] = "o" if row == 3 else cells[3]
            yield "      " + "".join(cells)


def forms(number):
    """One game of Lungarno: with keys, as the README has it, in an own layout, and with a slip."""
    keys = list(lungarno(random.Random(number), "entered"))
    data = yaml.safe_load("\n".join(keys))
    words, own = (
        keys[: keys.index("sides:") + 1],
        ["florins in hand:", *keys[1 : keys.index("sides:")]],
    )
    for side, districts in data["sides"].items():
        words.append(f"  {side}:")
        own.append(f"{side} bank:")
        for position, district in enumerate(districts, 1):
            counts = [
                f"{district[key]} {key}" for key in ("candles", "graveyards") if key in district
            ]
            words.append(f"    - {', '.join(counts + district['merchants'])}")
            own.append(f"  district {position}: {', '.join(counts + district['merchants'])}")
    slip = [*words]
    line = 1 + number % len(data["players"]) if number % 2 else -1
    slip[line] = slip[line].replace(": ", ":", 1).replace("- ", "-", 1)
    lines = {"keys": keys, "words": words, "own layout": own, "missing space": slip}
    return {name: "\n".join(own_lines) + "\n" for name, own_lines in lines.items()}
