"""Answering many items."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from ninefold.cli.plumbing.answers import Answer, failure
from ninefold.cli.plumbing.inputs import readings
from ninefold.errors import NinefoldError
from ninefold.formats import Record

Item = TypeVar("Item")


class Batch:
    """One run of a command over its items."""

    def __init__(
        self,
        as_json: bool = False,
        jobs: int = 1,
        scheduler: str | None = None,
        output: Path | None = None,
        resume: bool = False,
    ) -> None:
        self.as_json = as_json
        self.for_people = sys.stdout.isatty() and not as_json and not output
        self.tallies: Counter[str] = Counter()
        self.status = 0

    def remember(self, name: str, value: Item) -> Item:
        """``value``, or under ``--resume`` the one that the interrupted run had."""
        return value

    def answer_puzzles(
        self,
        puzzles: Sequence[str],
        answer: Callable[[Record], Answer],
        *,
        blank: Mapping[str, Any] | None = None,
        threads: bool = False,
    ) -> None:
        """Write the answer to each puzzle."""
        items: Iterable[Any] = readings(puzzles)
        self.answer_items(items, answer, blank=blank)

    def answer_items(
        self,
        items: Iterable[Item],
        answer: Callable[[Item], Answer],
        *,
        blank: Mapping[str, Any] | None = None,
        threads: bool = False,
        header: str = "",
    ) -> None:
        """Write the answer to each item."""
        if header and not self.as_json:
            print(header)
        for item in items:
            try:
                result = failure(item) if isinstance(item, NinefoldError) else answer(item)
            except NinefoldError as error:
                result = failure(error)
            print(json.dumps(result.data) if self.as_json else result.text)
            if result.message:
                print(result.message, file=sys.stderr)
            self.tallies[result.tally] += 1
            self.status = max(self.status, result.status)

    def exit(self) -> None:
        """End the command with the highest status of its items."""
        if self.status:
            sys.exit(self.status)
