"""Commands whose answer is many sentences: a page for one puzzle, a line each for a batch."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.errors import UnreadableError
from ninefold.formats import Record


def answer_in_prose(
    batch: Batch, puzzles: Sequence[str], answer: Callable[[Record], Answer]
) -> None:
    """Answer each puzzle, keeping to a line each if there are several."""
    pieces: Iterator[Any] = batch.inputs(puzzles).pieces()
    first = []
    readings = 0
    for piece in pieces:
        first.append(piece)
        readings += isinstance(piece, Record | UnreadableError)
        if readings > 1:
            answer = partial(_on_one_line, answer)
            break
    batch.answer_items(chain(first, pieces), answer, blank={"steps": []})


def _on_one_line(answer: Callable[[Record], Answer], record: Record) -> Answer:
    whole = answer(record)
    return whole._replace(text=" ".join(whole.text.split()))
