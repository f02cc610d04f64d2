"""Varied, invented games for the benchmark: the same ones on every run."""

import random

NAMES = ["Anna", "Bruno", "Chiara", "Dario", "Elena", "Niccolò", "Maria Vittoria", "Zoë", "Marco"]
BUILDINGS = ["tower", "tower", "plaza", "plaza", "palace"]


def game(number):
    """Every tenth is Helsinki."""
    dice = random.Random(number)
    date = f"2026-{dice.randint(1, 12):02}-{dice.randint(1, 28):02}"
    body = helsinki(dice) if number % 10 == 9 else lungarno(dice)
    return f"# An invented game.\ntitle: Table {number}\ndate: {date}\n" + "\n".join(body) + "\n"


def lungarno(dice):
    players = dice.sample(NAMES, dice.randint(2, 5))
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
        keys += [f"graveyards: {dice.randint(1, 2)}"] * (dice.random() < 0.25)
        keys += [f"name: Borgo {position}"] * (dice.random() < 0.2)
        here = [merchant(dice, *rest) for where, *rest in merchants if where == position]
        if dice.random() < 0.7:
            yield f"    - {{{', '.join(keys)}, merchants: [{', '.join(here)}]}}"
        else:
            yield "    - " + "\n      ".join([*keys, "merchants:", *(f"  - {m}" for m in here)])


def merchant(dice, player, building, revenue):
    if dice.random() < 0.15:
        return f"{{player: {player}, building: {building}, revenue: {revenue}}}"
    return f"{player} {building} {revenue}"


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
