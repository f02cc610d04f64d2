"""A workbook counts as people see it, and a huge one is refused before it fills the memory."""

import datetime
import io
import tracemalloc
import zipfile

import openpyxl
import pytest
import xlsxwriter
import xlwt
from openpyxl.styles import Font

from scorer.spreadsheets.options import Options
from scorer.spreadsheets.reading import Spreadsheet

HEADER, FIRST, SECOND = ["Date", "Ada", "Bea"], ["2026-03-06", 25, 19], ["2026-03-13", 21, 24]
ROWS, OTHER = [HEADER, FIRST, SECOND], [HEADER, ["2026-04-01", 30, 27]]
DUE = [{"Ada": 25, "Bea": 19}, {"Ada": 21, "Bea": 24}]


def read(data, **options):
    return Spreadsheet(lambda: data).read(Options(**options))


def totals(data, **options):
    contents = read(data, **options)
    assert contents.errors() == []
    return [game.totals for game in contents.games]


def said(data):
    return " ".join(remark.place("") + ": " + remark.message for remark in read(data).errors())


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    return book


def zipped(name, text):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return file.getvalue()


def ods(*rows, styles=""):
    spaces = "".join(
        f' xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
        for part in ("office", "table", "text", "style")
    )
    spaces += (
        ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    )
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    table += '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/>'
    table = f"<table:table>{table}</table:table-row></table:table>"
    return zipped("content.xml", f"<office:all{spaces}>{styles}{table}</office:all>")


def cells(*texts, more=""):
    return "".join(
        f"<table:table-cell {more}><text:p>{it}</text:p></table:table-cell>" for it in texts
    )


def xls(change):
    tab = (book := xlwt.Workbook()).add_sheet("A", cell_overwrite_ok=True)
    for number, row in enumerate(ROWS):
        for position, cell in enumerate(row):
            tab.write(number, position, cell)
    change(tab)
    return saved(book)


def struck_out_xlsx():
    (book := workbook(A=ROWS))["A"]["B3"].font = Font(strike=True)
    return saved(book)


def struck_out_ods():
    line = '<style:text-properties style:text-line-through-style="solid"/>'
    style = f'<style:style style:name="x">{line}</style:style>'
    rows = cells(*HEADER), cells(*FIRST), cells(*SECOND, more='table:style-name="x"')
    return ods(*rows, styles=style)


def struck_out_xls():
    return xls(lambda tab: tab.write(2, 1, 21, xlwt.easyxf("font: struck_out on")))


@pytest.mark.parametrize("make", [struck_out_xlsx, struck_out_ods, struck_out_xls])
def test_a_struck_out_row_is_a_question(make):
    assert 'row 3: "2026-03-13, 21, 24" is struck out' in said(data := make())
    assert totals(data, rows={"3": "ignore"}) == DUE[:1]
    assert totals(data, rows={"3": "keep"}) == DUE


def test_a_hidden_row_counts_and_is_named():
    (book := workbook(A=ROWS))["A"].row_dimensions[3].hidden = True
    assert totals(data := saved(book)) == DUE
    assert "Hidden, but counted: row 3." in read(data).account


def test_a_total_that_is_merged_across_players_is_a_question():
    (book := workbook(A=ROWS))["A"].merge_cells("B3:C3")
    assert "the total 21 is merged over C3" in said(data := saved(book))
    assert totals(data, rows={"A!3": "keep"})[1] == {"Ada": 21, "Bea": 21}


def test_what_lies_under_a_merge_is_blank_and_a_merged_date_is_each_rows():
    date = cells("2026-03-06", more='table:number-rows-spanned="2"')
    covered = '<table:covered-table-cell office:value="44"/>'
    away = cells("away", more='table:number-columns-spanned="2"')
    rows = cells(*HEADER, "Cy", "Di"), date + cells(25, 19, 20, 22), covered + cells(21, 24) + away
    assert totals(ods(*rows[:2], rows[2] + covered))[1] == DUE[1]


def test_an_error_cell_is_an_error_in_every_format():
    assert "C2 shows #VALUE!" in said(saved(workbook(A=[HEADER, ["6.3.26", 1, "#VALUE!"]])))
    assert "C3 shows #DIV/0!" in said(xls(lambda tab: tab.row(2).set_cell_error(2, "#DIV/0!")))
    error = cells("Fehler:502", more='office:value="0" calcext:value-type="error"')
    assert "C2 shows #ERROR!" in said(ods(cells(*HEADER), cells("6.3.26", 25) + error))


def test_a_formula_that_was_never_worked_out_is_not_taken_for_sitting_out():
    rows = [[*HEADER, "Cy"], [*FIRST, "=20+11"]]
    assert "D2 has no value yet" in said(saved(workbook(A=rows)))
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        tab = book.add_worksheet()
        for number, row in enumerate(rows):
            tab.write_row(number, 0, row)
    assert "D2 has no value yet" in said(file.getvalue())


def test_real_dates_beside_typed_ones_may_have_been_swapped():
    rows = [HEADER, [datetime.date(2026, 6, 3), 25, 19], ["13/03/2026", 21, 24]]
    assert "may have been swapped" in said(data := saved(workbook(A=rows)))
    assert totals(data, columns={"Date": "date"}) == DUE


@pytest.mark.parametrize(
    ("name", "rows", "question"),
    [
        ("Azul", OTHER, "Azul: this tab may be another game's"),
        ("Sheet2", ROWS[:2], 'Sheet2: this tab may be a copy of "2026"'),
        ("Sheet2", [HEADER, ["2026-03-06", 25, 29]], "may be a copy"),
        ("Final", [HEADER[1:], [30, 27]], "this tab has no dates"),
    ],
)
def test_a_tab_that_may_not_count_is_a_question(name, rows, question):
    assert question in said(data := saved(workbook(**{"2026": ROWS, name: rows})))
    assert totals(data, only_tabs=["2026"]) == DUE
    assert totals(saved(workbook(**{"2026": ROWS, f"{name}=ignore": rows}))) == DUE


def test_a_hidden_tab_is_a_question():
    (book := workbook(Spring=ROWS, April=OTHER))["April"].sheet_state = "hidden"
    assert "April: this tab is hidden" in said(data := saved(book))
    assert len(totals(data, only_tabs=["spring", "April"])) == 3
    assert "no tab is called" in read(data, only_tabs=["Fall"]).errors()[0].message


def test_standings_and_lists_of_members_are_passed_over():
    table, members = [["Player", "Wins"], ["Ada", 1]], [["Name", "Phone"], ["Ada", 12345]]
    assert totals(saved(workbook(Spring=ROWS, Top=table, Members=members))) == DUE


def huge_row_xlsx():
    with zipfile.ZipFile(io.BytesIO(saved(workbook(A=ROWS)))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data.replace(b"</row>", b"<c><v>1</v></c>" * 10**6, 1))
    return file.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        huge_row_xlsx,
        lambda: ods(cells(1) * 300_000),
        lambda: b"\n" * 19 * 2**20,
        lambda: b"," * 19 * 2**20,
    ],
)
def test_a_huge_file_is_refused_within_100_mb(make):
    data = make()
    tracemalloc.start()
    try:
        assert "past the limit" in said(data)
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()
