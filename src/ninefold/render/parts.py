"""A step as the parts that are drawn: the whole of it, or for a net, a few sentences at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.geometry import Candidate
from ninefold.techniques import Drawing, Inference, Mark, Role, Step

MOST_ARROWS = 16
"""More than this on one board cannot be followed."""

_PLAIN_ROLES: dict[Role, Role] = {"supposed-on": "on", "supposed-off": "off"}


class Part(NamedTuple):
    """What one board shows of a step, and the words that go with it."""

    text: str
    drawing: Drawing
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]


def whole(step: Step) -> Part:
    return Part(step.text, step.drawing, step.placements, step.eliminations)


def parts_of(step: Step) -> list[Part]:
    if len(step.drawing.links) <= MOST_ARROWS:
        return [whole(step)]
    lines, parts = step.text.splitlines(), []
    if len(lines) != len(step.inferences):
        lines = [inference.text for inference in step.inferences]
    for run in _runs(step.inferences):
        words, lines = lines[: len(run)], lines[len(run) :]
        last = run[-1]
        parts.append(Part("\n".join(words), _together(run), last.placements, last.eliminations))
    return parts


def _runs(inferences: Sequence[Inference]) -> Iterator[list[Inference]]:
    """A run ends before it has too many arrows, and before another case begins."""
    run: list[Inference] = []
    arrows = 0
    for inference in inferences:
        further = len(inference.drawing.links)
        if arrows and (arrows + further > MOST_ARROWS or _begins_a_case(inference, run[-1])):
            yield run
            run, arrows = [], 0
        run.append(inference)
        arrows += further
    yield run


def _begins_a_case(inference: Inference, before: Inference) -> bool:
    return inference.supposing != before.supposing[: len(inference.supposing)]


def _together(run: Sequence[Inference]) -> Drawing:
    """The marks and arrows of all these inferences. A candidate keeps its first role."""
    marks: dict[Candidate, Mark] = {}
    for inference in run:
        for cell, digit, role in inference.drawing.marks:
            if role != "gone":
                mark = Mark(cell, digit, _PLAIN_ROLES.get(role, role))
                marks.setdefault(Candidate(cell, digit), mark)
    links = dict.fromkeys(link for inference in run for link in inference.drawing.links)
    return Drawing(marks=tuple(marks.values()), links=tuple(links))
