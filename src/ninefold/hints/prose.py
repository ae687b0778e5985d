"""Several steps as one text, in sentences or in the forums' notation."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, TypeAlias, get_args

from ninefold.errors import UnreadableError
from ninefold.techniques import Step
from ninefold.techniques.catalogue import RANK, TECHNIQUES
from ninefold.techniques.model.inference import outline
from ninefold.techniques.wording.words import capital

Notation: TypeAlias = Literal["words", "eureka"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)


def check_notation(notation: str) -> None:
    if notation not in NOTATIONS:
        raise UnreadableError(f"a notation is {' or '.join(NOTATIONS)}, not {notation!r:.40}")


@cache
def title_of(technique: str) -> str:
    return capital(TECHNIQUES[technique].title)


def spelt_out(steps: Sequence[Step], notation: Notation = "words", *, by_link: bool = False) -> str:
    """Each step under its title, numbered if there are several.

    ``by_link`` gives each link of a chain a line of its own.
    """
    texts = [_titled(step, notation, by_link) for step in steps]
    if len(texts) == 1:
        return texts[0]
    return "\n".join([f"{n}. {text}".replace("\n", "\n   ") for n, text in enumerate(texts, 1)])


def _titled(step: Step, notation: Notation, by_link: bool) -> str:
    title = title_of(step.technique)
    if notation == "eureka":
        return f"{title}: {step.eureka}"
    text = outline(step.inferences) if by_link else step.text
    return f"{title}.\n{text}" if "\n" in text else f"{title}. {text}"


def as_json(step: Step, notation: Notation) -> dict[str, Any]:
    return step.to_json() | {"text": step.eureka} if notation == "eureka" else step.to_json()


def counted(steps: Sequence[Step]) -> list[tuple[str, int]]:
    """Each technique with its number of steps, in teaching order."""
    counts = Counter(step.technique for step in steps)
    return sorted(counts.items(), key=lambda each: RANK[each[0]])
