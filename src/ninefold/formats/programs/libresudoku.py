"""LibreSudoku's backups, which keep puzzles and games in progress in two lists."""

import json
from collections.abc import Iterator
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import SIDE_BY_CELLS, wrong_count
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import cell_at, reading, variant_of, whole
from ninefold.formats.programs.rule_names import rules_among
from ninefold.formats.record import Reading, Record

_VERSION = 1
_BASE = 13


def read_backup(text: str) -> Iterator[Reading]:
    with reading("LibreSudoku backup", 1):
        backup, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
        if (version := whole(backup.get("backupSchemeVersion"))) > _VERSION:
            raise UnreadableError(f"this backup has version {version}, and only 1 is known")
        games = {game["uid"]: game for game in backup.get("savedGames") or ()}
        boards = list(backup["boards"])
    at, line = 0, 1
    for board in boards:
        start = max(text.find('"initialBoard"', at + 1), at)
        at, line = start, line + text.count("\n", at, start)
        try:
            with reading("LibreSudoku backup", line):
                yield _record(board, games.get(board["uid"], {}), line)
        except UnreadableError as error:
            yield error


def _record(board: dict[str, Any], game: dict[str, Any], line: int) -> Record:
    givens = _digits(board["initialBoard"])
    if not (side := SIDE_BY_CELLS.get(len(givens))):
        raise UnreadableError(wrong_count(len(givens)))
    cages = [
        ([cell_at(cell["row"], cell["col"], side) for cell in cage["cells"]], whole(cage["sum"]))
        for cage in json.loads(board.get("killerCages") or "[]")
    ]
    notes = [0] * len(givens)
    for note in filter(None, game.get("notes", "").split(";")):
        row, column, digit = _digits(note.replace(",", ""))
        notes[cell_at(row, column, side)] |= 1 << digit - 1
    return record_of(
        variant_of(side, rules_among([board.get("type", "")]), cages=cages),
        givens,
        line,
        entries=_digits(game.get("currentBoard", "")) or None,
        notes=notes,
        id=whole(board["uid"]),
    )


def _digits(text: str) -> list[int]:
    return [0 if symbol in ".-_" else int(symbol, _BASE) for symbol in text]
