"""KSudoku's saved games. It numbers cells by columns, and writes ``b`` for 1."""

from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.decoding import safe_xml
from ninefold.formats.decoding.safe_xml import Element
from ninefold.formats.layouts.cells import mask_of
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import board_of_side, cell_at, reading, variant_of, whole
from ninefold.formats.programs.rule_names import refuse_rules
from ninefold.formats.record import Record
from ninefold.geometry import Cell
from ninefold.variant import Variant


def read_save(text: str) -> Iterator[Record]:
    root = safe_xml.parse(text.replace("<!DOCTYPE ksudoku>", "", 1), with_text=True)
    with reading("KSudoku save", root.line):
        (game,) = root.named("game")
        (puzzle,) = game.named("puzzle")
        (graph,), (values,) = puzzle.named("graph"), puzzle.named("values")
        variant = _variant(graph)
        by_columns = [
            0 if letter == "_" else ord(letter) - ord("a") for letter in values.text.strip()
        ]
        if len(by_columns) != len(variant.cells):
            raise UnreadableError(f"the values are not {len(variant.cells)} cells", values.line)
        givens = [by_columns[_cell(cell, variant.size)] for cell in variant.cells]
        entries, notes = [0] * len(givens), [0] * len(givens)
        for event in _events(game):
            cell = _cell(event["index"], variant.size)
            entries[cell] = whole(event.get("value"))
            marks = enumerate(event.get("markers", "")[: variant.size], 1)
            notes[cell] = mask_of(digit for digit, mark in marks if mark == "1")
        yield record_of(variant, givens, puzzle.line, entries=entries, notes=notes)


def _variant(graph: Element) -> Variant:
    about = graph.attributes
    side, kind = whole(about["order"]), about.get("specific-type", "")
    is_flat = all(whole(about.get(name, side)) == side for name in ("sizeX", "sizeY"))
    if about["type"] == "roxdoku" or kind == "Mathdoku" or not is_flat:
        refuse_rules([kind if kind not in ("", "Plain") else about["type"]])
    plain = board_of_side(side)
    if about["type"] == "sudoku":
        return plain
    known = ("sudokugroups", "clique", *(["cage"] if kind == "KillerSudoku" else []))
    refuse_rules(child.tag for child in graph.children if child.tag not in known)

    def cells(group: Element) -> list[Cell]:
        return [_cell(index, side) for index in group.text.split()]

    has_boxes = any(
        each.attributes.get("withblocks") == "1" for each in graph.named("sudokugroups")
    )
    boxes = [list(box.cells) for box in plain.boxes] if has_boxes else []
    cages = [(cells(cage), whole(cage.attributes["value"])) for cage in graph.named("cage")]
    return variant_of(side, (), [*boxes, *map(cells, graph.named("clique"))], cages=cages)


def _cell(index: str | int, side: int) -> Cell:
    column, row = divmod(whole(index), side)
    return cell_at(row, column, side)


def _events(game: Element) -> Iterator[dict[str, str]]:
    """Each change that the player made to a cell."""
    for history in game.named("history"):
        for event in history.children:
            yield from (change.attributes for change in event.children or [event])
