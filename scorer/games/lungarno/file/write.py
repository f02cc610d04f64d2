"""Write Lungarno files: a blank one to fill in, and a city that was entered."""

from collections.abc import Iterator, Mapping, Sequence

from scorer.core.parsing.prefixes import INITIALS
from scorer.core.parsing.quoting import as_name, as_scalar, as_yaml, in_quotes
from scorer.games.lungarno.city import SIDES, City, District, Merchant
from scorer.games.lungarno.file.usual import is_only_a_name
from scorer.games.lungarno.house_rules import rules_for
from scorer.games.lungarno.lexicon import COUNTS, meaning_of

_HELP = """\
# One line for each district, in order along the river. For example:
#   - 3 candles, 1 graveyard, Anna tower 5, Bruno plaza 2
# A merchant is a player, a building (tower, plaza or palace) and its base
# revenue: its whole pay, counting Shops and privileges, BEFORE Graveyards
# and darkness. Don't take those off yourself. List a Palace merchant only if
# it has not been paid yet. Without La Luminara, leave every district at 0 candles.
"""


def template(players: Sequence[str]) -> str:
    districts = "    - 0 candles\n" * (rules_for(len(players)).districts_per_side or 0)
    return (
        "\n# After each colon: a space, then that player's florins in hand, without the\n"
        "# revenue below. Write 0 to count revenue only.\nplayers:\n"
        + "".join(f"  {as_name(player)}:\n" for player in players)
        + f"\n{_HELP}sides:\n"
        + "".join(f"  {side}:\n{districts}" for side in SIDES)
    )


def write_city(city: City, house_rules: Mapping[str, int]) -> str:
    """Return the city's own keys, in the usual layout."""
    lines = [f"rules: {as_yaml(house_rules)}"] if house_rules else []
    lines += ["players:  # florins in hand, without the revenue below"]
    lines += [f"  {_player(name)}: {as_yaml(florins)}" for name, florins in city.florins.items()]
    lines += ["sides:  # a merchant's revenue is before Graveyards and darkness"]
    for side in city.sides:
        lines.append(f"  {as_name(side.name)}:")
        for number, district in enumerate(side.districts, 1):
            position = f"{side.name} {number}"
            keys = f"{{{', '.join(_keys(district, position))}}}"
            lines.append(f"    - {_in_words(district, position, tuple(city.florins)) or keys}")
    return "\n".join(lines) + "\n"


def _player(name: str) -> str:
    return in_quotes(name) if meaning_of(name) in COUNTS else as_name(name)


def _in_words(district: District, position: str, players: tuple[str, ...]) -> str | None:
    """Return a district as a line like `3 candles, Anna tower 4`, unless that reads otherwise."""
    from scorer.games.lungarno.lines.read import read_line

    candles, graveyards = district.candles, district.graveyards
    clauses = [_counted(candles, "candle")] if candles is not None else []
    clauses += [_counted(graveyards, "graveyard")] if graveyards else []
    clauses += map(_merchant, district.merchants)
    text = ", ".join(clauses) or "empty"
    line = read_line(text, players, INITIALS)
    read = line.counts.get("candles"), line.counts.get("graveyards", 0), line.merchants
    meant = candles, graveyards, [Merchant(*merchant[:3]) for merchant in district.merchants]
    is_named = district.name != position
    if line.errors or read != meant or district.tiles or "{" in text:
        return None
    if is_named and not is_only_a_name(district.name, players):
        return None
    return f"{in_quotes(district.name)}: {text}" if is_named else text


def _counted(number: int, word: str) -> str:
    return f"{as_yaml(number)} {word}{'' if number == 1 else 's'}"


def _keys(district: District, position: str) -> Iterator[str]:
    if district.name != position:
        yield f"name: {as_name(district.name)}"
    if district.tiles:
        yield f"candles: {[tile.candles for tile in district.tiles]}"
    elif district.candles is not None:
        yield f"candles: {as_yaml(district.candles)}"
    if district.graveyards:
        yield f"graveyards: {district.graveyards}"
    if district.merchants:
        yield f"merchants: [{', '.join(map(_merchant, district.merchants))}]"


def _merchant(merchant: Merchant) -> str:
    player, building, base = merchant.player, merchant.building, as_yaml(merchant.base)
    # Before "tower", these words would be read as part of the building.
    if as_scalar(player) != player or player.lower().split()[-1] in ("house", "casa"):
        return f"{{player: {as_scalar(player)}, building: {building}, revenue: {base}}}"
    return f"{player} {building} {base}"
