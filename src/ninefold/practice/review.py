"""A look back at a finished game: what it needed, where it was hard, and what to learn next."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from ninefold.geometry import Candidate, Cell, Digit
from ninefold.grid import Grid
from ninefold.hints import Hint, explain, hint
from ninefold.hints.prose import counted
from ninefold.practice.course import LESSONS, TAUGHT, Lesson
from ninefold.techniques.catalogue import RANK

_MOST_OF_A_KIND = 4
_SLIP_MS = 2_000
"""A wrong digit that went as soon as this was a slip of the finger."""
_STUCK_MS = 60_000


class Written(NamedTuple):
    """At so many milliseconds on the clock a cell took a digit, or 0 if it was emptied."""

    at: int
    cell: Cell
    digit: Digit


class Moment(NamedTuple):
    kind: Literal["pause", "hint", "mistake"]
    at: int
    board: Grid
    """The right digits that the board then had."""
    lasted: int = 0
    open: Hint | None = None
    """For a pause or a hint, the easiest way on."""
    wrong: Candidate | None = None


class Advice(NamedTuple):
    lesson: Lesson
    reason: str


class Review(NamedTuple):
    needed: list[tuple[str, int]]
    """The techniques of the easiest way through, each with its number of steps."""
    moments: list[Moment]
    advice: Advice | None


def review(
    givens: Grid, log: Sequence[Written], hints_at: Sequence[int], learned: Collection[str] = ()
) -> Review:
    walkthrough = explain(givens)
    replay = _Replay(givens, walkthrough.solution, log)
    moments = [
        moment._replace(open=hint(moment.board, givens=givens))
        for moment in (*replay.longest_pause(), *replay.hints(hints_at))
    ]
    needed = counted(walkthrough.steps)
    advice = _for_trouble(moments, learned) or _step_up(givens, needed, learned)
    moments += list(replay.mistakes())[:_MOST_OF_A_KIND]
    return Review(needed, sorted(moments, key=lambda moment: moment.at), advice)


class _Replay:
    def __init__(self, givens: Grid, solution: Grid, log: Sequence[Written]) -> None:
        self._givens, self._solution, self._log = givens, solution, log

    def board_after(self, moves: int) -> Grid:
        """The right digits on the board. A cell that the log never names came with the game."""
        digits = bytearray(bytes(self._solution))
        for _, cell, _ in self._log:
            digits[cell] = self._givens[cell]
        for _, cell, digit in self._log[:moves]:
            digits[cell] = digit if digit == self._solution[cell] else 0
        return self._givens._with(bytes(digits))

    def longest_pause(self) -> Iterator[Moment]:
        """The longest wait for a right digit."""
        since, pauses = 0, []
        for number, (at, cell, digit) in enumerate(self._log):
            if digit == self._solution[cell]:
                pauses.append((at - since, since, number))
                since = at
        if pauses:
            lasted, began, number = max(pauses)
            yield Moment("pause", began, self.board_after(number), lasted)

    def hints(self, hints_at: Sequence[int]) -> list[Moment]:
        """The first few boards on which a hint was taken."""
        first_at: dict[Grid, int] = {}
        for at in hints_at if self._log else ():
            first_at.setdefault(self.board_after(sum(move.at < at for move in self._log)), at)
        unsolved = [
            Moment("hint", at, board) for board, at in first_at.items() if 0 in bytes(board)
        ]
        return unsolved[:_MOST_OF_A_KIND]

    def mistakes(self) -> Iterator[Moment]:
        told = set()
        for number, (at, cell, digit) in enumerate(self._log):
            mended = next((move.at for move in self._log[number + 1 :] if move.cell == cell), at)
            is_wrong = digit not in (0, self._solution[cell])
            if is_wrong and mended - at > _SLIP_MS and (cell, digit) not in told:
                told.add((cell, digit))
                board = self.board_after(number + 1)
                yield Moment("mistake", at, board, mended - at, wrong=Candidate(cell, digit))


def _for_trouble(moments: Sequence[Moment], learned: Collection[str]) -> Advice | None:
    """The technique that was most often open where the player needed help; the easier of equals."""
    troubles = [each for each in moments if each.kind == "hint" or each.lasted >= _STUCK_MS]
    counts = Counter(each.open.technique for each in troubles if each.open and each.open.technique)
    if not counts:
        return None
    name = min(counts, key=lambda each: (each in learned, -counts[each], RANK[each]))
    hinted = any(it.kind == "hint" and it.open and it.open.technique == name for it in troubles)
    where = "you took a hint" if hinted else "you were stuck longest"
    again = ", so it is worth practising again" if name in learned else ""
    return Advice(LESSONS[name], f"The puzzle called for it where {where}{again}.")


def _step_up(
    givens: Grid, needed: Sequence[tuple[str, int]], learned: Collection[str]
) -> Advice | None:
    """The first lesson for this kind of puzzle that goes beyond all that it needed."""
    hardest = max((RANK[name] for name, _ in needed), default=0)
    own = [lesson for lesson in TAUGHT if lesson.variant in givens.variant.rules]
    for lesson in (*own, *(lesson for lesson in TAUGHT if not lesson.variant)):
        if lesson.name not in learned and RANK.get(lesson.name, 0) > hardest:
            return Advice(
                lesson, "Nothing here held you up for long, and this is the next step up."
            )
    return None
