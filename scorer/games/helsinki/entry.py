"""How a game of Helsinki is entered: its questions, and what is shown beside them."""

from collections.abc import Iterator

from scorer.games.helsinki import draft as seats
from scorer.games.helsinki import rules
from scorer.games.helsinki.board import EMPTY_BOARD, Board
from scorer.games.helsinki.draft import Seats, SeatsDraft
from scorer.games.helsinki.file.write import write_players
from scorer.games.helsinki.sheet import draw_board
from scorer.games.helsinki.shorthand import answer, spell_out
from scorer.i18n import _
from scorer.model.draft import Entry, Question, player_key, player_of, rename_key
from scorer.model.sheet import Block, Sentence
from scorer.text import isolated


def _questions(draft: SeatsDraft) -> Iterator[Question]:
    of_players = _(
        "Now a line for each player. For example:\n"
        "    2r, 3c, 3x, 3l, action, dry 9\n"
        "is 2 complete rows, 3 complete columns, 3 superstructures at crossings of complete "
        "lines, 3 on one complete line, the 2-point action, and the Dry Roads card 9. Anything "
        "may be left out. To copy the board in place of counting, type `board`."
    )
    of_rows = _(
        "Type the board from the top, a row of 7 cells at a time, like `..xsx..`: "
        "a dot for empty, x for a roof, s for a superstructure, and o for the statue."
    )
    for player in draft.players:
        seat = draft.table[player]
        yield Question(player_key(player), player, spell_out(seat), of_players)
        cells = seats.cells_in(seat)
        for number, row in enumerate(Board(cells).rows, 1):
            if (key := seats.row_key(player, number)) in draft.unanswered:
                label = _("{name}, row {row}", name=player, row=number)
                untouched = row == Board(EMPTY_BOARD).rows[number - 1]
                yield Question(key, label, "" if untouched else row, of_rows, is_part=True)


def _status(draft: SeatsDraft, question: str | None) -> str:
    marks = []
    for player in seats.players_of(draft):
        key = player_key(player.name)
        total = "_" if key in draft.unanswered else rules.score_square(player).total
        mark = f"{isolated(player.name)} {total}"
        marks.append(f"[{mark}]" if player_of(question or "") == player.name else mark)
    return " | ".join(marks)


def _picture(draft: SeatsDraft) -> Iterator[Block]:
    players = seats.players_of(draft)
    drawn = [player for player in players if isinstance(player.board, Board)]
    yield from (draw_board(player.name, rules.score_square(player)) for player in drawn)
    for player in players:
        if player not in drawn and player_key(player.name) not in draft.unanswered:
            yield Sentence(f"{player.name}: {spell_out(draft.table[player.name]) or _('empty')}")


ENTRY: Entry[Seats] = Entry(
    blank={},
    from_records=seats.seats_of,
    from_score=lambda score: seats.seats_of(score.seated),
    records=seats.players_of,
    write=lambda draft, finished: write_players(seats.players_of(draft)),
    seat=seats.seat,
    rename=rename_key,
    players_advice=lambda: _("Type the players' names in turn order, with commas between them."),
    questions=lambda draft: list(_questions(draft)),
    answer=answer,
    forms=lambda draft: [(f"{draft.players[0]}: 2r, 1c", _("answer for a player afresh"))],
    status=_status,
    picture=_picture,
)
