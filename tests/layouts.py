"""Writes invented games in the layouts that people choose."""

import re

import yaml

NAMES = ["Santa Maria", "Borgo", "Kinzica", "Sant'Antonio", "Ponte", "San Marco"]
BUILDINGS = {
    "tower": ["tower", "House Tower", "house_tower", "HouseTower", "Casa Torre", "Turm"],
    "plaza": ["plaza", "Piazza", "Platz"],
    "palace": ["palace", "Palazzo"],
}
WORDS = {
    "players": ["players", "giocatori", "Spieler"],
    "florins": ["florins", "money", "florins_in_hand", "fiorini", "Geld"],
    "districts": ["districts", "quartieri", "Stadtteile"],
    "district": ["district", "quartiere", "Viertel"],
    "side": ["side", "sponda", "Ufer"],
    "candles": ["candles", "candele", "Kerzen", "numCandles"],
    "graveyards": ["graveyards", "graveyard", "cimiteri", "Friedhöfe"],
    "merchants": ["merchants", "mercanti", "Händler"],
    "player": ["player", "owner", "proprietario", "Besitzer"],
    "building": ["building", "type", "kind", "location", "tipo", "Typ"],
    "revenue": ["revenue", "value", "worth", "base", "valore", "Wert", "baseRevenue"],
}
PLAYERS = ["pairs", "nested", "listed", "dashed", "apart", "only florins"]
SIDES = ["top", "wrapped", "deep", "listed", "flat", "positions", "described"]
MERCHANTS = [
    *("keys", "tuple", "commas", "short", "by player", "by building", "bare", "buildings"),
    *("own list", "under players"),
]


class Whole(str):
    """A key with a whole fact under it. Without it, what is left is another valid game."""


def invented(dice):
    """Florins by player, and six districts of (name, candles, Graveyards, merchants)."""
    florins = {name: dice.randint(0, 20) for name in ("Anna", "Marco")}
    districts = []
    for name in NAMES:
        pairs = [(player, kind) for player in florins for kind in BUILDINGS]
        merchants = [(*pair, dice.randint(0, 6)) for pair in dice.sample(pairs, dice.randint(0, 1))]
        districts.append([name, dice.randint(0, 1), dice.choice([0, 0, 1, 2]), merchants])
    for north_or_south in 0, 3:
        districts[north_or_south + dice.randint(0, 2)][1] += dice.randint(1, 2)
    districts[1][3] = [("Anna", "tower", 4), ("Anna", "plaza", 2), ("Marco", "plaza", 3)]
    return florins, districts


def totals_by_the_rules(florins, districts):
    lights = [
        (sum(one[1] for one in side), sum(one[1] >= 2 for one in side))
        for side in (districts[:3], districts[3:])
    ]
    totals = dict(florins)
    for number, (_name, _candles, graveyards, merchants) in enumerate(districts):
        is_dark = lights[number // 3] < lights[1 - number // 3]
        for player, building, base in merchants:
            totals[player] += max(0, base - graveyards - (is_dark and building != "palace"))
    return totals


class Layout:
    def __init__(self, dice, players, sides, merchants):
        self.dice, self.players, self.sides, self.merchants = dice, players, sides, merchants
        self.word = {word: dice.choice(others) for word, others in WORDS.items()}
        self.building = {word: dice.choice(others) for word, others in BUILDINGS.items()}

    def game(self, florins, districts):
        game = {"river": "Arno"} | self._players(florins, districts) | self._city(districts)
        if self.merchants == "own list":
            game[Whole(self.word["merchants"])] = [
                self._keys(merchant) | {self.word["district"]: name}
                for name, *_counts, merchants in districts
                for merchant in merchants
            ]
        return dict(self.dice.sample(list(game.items()), len(game)))

    def _keys(self, merchant):
        player, building, base = merchant
        keys = [self.word[part] for part in ("player", "building", "revenue")]
        return dict(zip(keys, [player, self.building[building], base], strict=True))

    def _players(self, florins, districts):
        players, money = self.word["players"], self.word["florins"]
        facts = {name: {money: amount} for name, amount in florins.items()}
        if self.merchants == "under players":
            for name in facts:
                facts[name][Whole(self.word["merchants"])] = [
                    dict(list(self._keys(merchant).items())[1:]) | {self.word["district"]: district}
                    for district, *_counts, merchants in districts
                    for merchant in merchants
                    if merchant[0] == name
                ]
        elif self.players in ("pairs", "only florins"):
            return {players if self.players == "pairs" else money: florins}
        elif self.players == "apart":
            return {players: list(florins), money: florins}
        if self.players == "listed":
            return {players: [{"name": name, **own} for name, own in facts.items()]}
        if self.players == "dashed":
            return {players: [{name: own} for name, own in facts.items()]}
        return {players: facts}

    def _district(self, candles, graveyards, merchants):
        district = {Whole(self.word["candles"]): candles} if candles else {}
        key, building = Whole(self.word["merchants"]), self.building
        if graveyards and self.merchants != "buildings":
            district[Whole(self.word["graveyards"])] = graveyards
        by_player = {}
        for player, kind, base in merchants:
            by_player.setdefault(Whole(player), {})[Whole(building[kind])] = base
        match self.merchants:
            case "keys":
                district[key] = list(map(self._keys, merchants))
            case "tuple":
                district[key] = [[player, building[kind], base] for player, kind, base in merchants]
            case "commas":
                district[key] = [
                    f"{who}, {building[kind]}, {base}" for who, kind, base in merchants
                ]
            case "short":
                district[key] = [f"{who[0]} {kind[:2]} {base}" for who, kind, base in merchants]
            case "by player":
                district[key] = by_player
            case "by building":
                owner = self.word["player"]
                district[key] = [
                    {owner: who, building[kind]: base} for who, kind, base in merchants
                ]
            case "bare":
                for player, own in by_player.items():
                    district[player] = ", ".join(f"{kind} {base}" for kind, base in own.items())
            case "buildings":
                graves = [{self.word["building"]: "graveyard"} for _ in range(graveyards)]
                district[Whole("buildings")] = [*graves, *map(self._keys, merchants)]
        return {key: value for key, value in district.items() if value}

    def _side(self, districts):
        match self.dice.choice(["pairs", "listed", "dashed"]):
            case "pairs":
                nothing = self.dice.choice(["empty", "none", None])
                return {Whole(name): facts or nothing for name, facts in districts.items()}
            case "listed":
                return [{"name": name, **facts} for name, facts in districts.items()]
        return [{Whole(name): facts} if facts else name for name, facts in districts.items()]

    def _city(self, districts):
        described = {name: self._district(*rest) for name, *rest in districts}
        halves = {"north": NAMES[:3], "south": NAMES[3:]}
        sides = {
            side: self._side({name: described[name] for name in names})
            for side, names in halves.items()
        }
        under = self.word["districts"]
        flat = [
            {"name": name, self.word["side"]: side, "position": number, **described[name]}
            for side, names in halves.items()
            for number, name in enumerate(names, 1)
        ]
        match self.sides:
            case "top":
                return sides
            case "wrapped":
                return {self.dice.choice(["city", "arno", "sides", under]): sides}
            case "deep":
                return {"city": {"sides": {f"{k}_side": {under: v} for k, v in sides.items()}}}
            case "listed":
                return {"sides": [{"name": side, under: own} for side, own in sides.items()]}
            case "flat":
                return {under: [{k: v for k, v in one.items() if k != "position"} for one in flat]}
            case "positions":
                return {under: self.dice.sample(flat, len(flat))}
        return {"sides": halves, Whole(under): {Whole(k): v for k, v in described.items()}}


def as_text(data, dice):
    def plain(node):
        if isinstance(node, dict):
            return {str(key): plain(value) for key, value in node.items()}
        return list(map(plain, node)) if isinstance(node, list) else node

    style = dice.choice([False, None])
    return yaml.safe_dump(
        plain(data), sort_keys=False, allow_unicode=True, default_flow_style=style
    )


def each_key_changed(node, change):
    """Each key, with the data in which `change` has put other pairs in its place."""
    if isinstance(node, list):
        for number, item in enumerate(node):
            for key, changed in each_key_changed(item, change):
                yield key, [*node[:number], changed, *node[number + 1 :]]
    elif isinstance(node, dict):
        pairs = list(node.items())
        for number, (key, value) in enumerate(pairs):
            yield key, dict([*pairs[:number], *change(key, value), *pairs[number + 1 :]])
            for inner, changed in each_key_changed(value, change):
                yield inner, node | {key: changed}


def each_key_dropped(data, dice):
    """The texts that lack one key, where that leaves no other valid game."""
    dropped = each_key_changed(data, lambda key, value: [])
    return (as_text(changed, dice) for key, changed in dropped if not isinstance(key, Whole))


def _replaced(text, dice, pattern, change):
    match = dice.choice(list(re.finditer(pattern, text, re.MULTILINE)))
    return text[: match.start()] + change(match[0]) + text[match.end() :]


def misspelt(text, dice):
    def change(word):
        at = dice.randrange(len(word))
        return word[:at] + dice.choice(["", "x", "ee"]) + word[at + 1 :]

    return _replaced(text, dice, r"[^\W\d_]{3,}", change)


def without_revenue(text, dice):
    """A number is dropped, unless it is a count or a position: those may be left blank."""
    counts = WORDS["candles"] + WORDS["graveyards"] + ["position"]
    return _replaced(text, dice, "".join(f"(?<!{w}: )" for w in counts) + r"\b\d+", lambda _: "")


def without_name(text, dice):
    return _replaced(text, dice, r"\b(?:Anna|Marco|A|M)\b", lambda _: "")


def shifted(text, dice):
    step = dice.choice([-4, -2, -1, 1, 2, 4])
    return _replaced(text, dice, r"^ *(?=\S)", lambda margin: " " * max(0, len(margin) + step))


DAMAGES = [misspelt, without_revenue, without_name, shifted]


def essence(scored):
    """The whole game, but for what its sides and districts are called, and for their order."""
    city = scored.score.city
    sides = [
        sorted(
            (one.candles or 0, one.graveyards, sorted(merchant[:3] for merchant in one.merchants))
            for one in side.districts
        )
        for side in city.sides
    ]
    return dict(city.florins), sorted(sides)
