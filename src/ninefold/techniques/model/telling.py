"""How a step's argument is put into inferences, each a sentence with its own picture."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import itemgetter
from typing import NamedTuple, TypeAlias, TypedDict, Unpack

from ninefold.geometry import Unit
from ninefold.grid import Grid
from ninefold.techniques.bits import CandidateSet, CellSet, union
from ninefold.techniques.model.drawing import Arrow, Evidence, Role
from ninefold.techniques.model.inference import Inference, long_suppositions, outline
from ninefold.techniques.tables import tables_of
from ninefold.techniques.wording.words import capital, series

Teller: TypeAlias = Callable[["Telling"], None]
"""Tells a step's argument, all but its conclusion. It runs only if the step is read."""

_MOST_RECALLED = 4
"""A citation spells out this many candidates; for more, it only names the steps."""


class Source(NamedTuple):
    """Something earlier that ruled candidates out: a step by its number, or else by a name."""

    label: int | str
    removed: CandidateSet

    def __str__(self) -> str:
        return f"step {self.label}" if isinstance(self.label, int) else self.label


class Picture(TypedDict, total=False):
    """What a sentence draws, in the form that ``Position.step`` takes."""

    roles: Mapping[Role, CandidateSet]
    cells: CellSet
    units: Iterable[Unit]
    covers: Iterable[Unit]
    links: Iterable[Arrow]
    sets: Iterable[CellSet]


class Telling:
    """Collects the inferences of one argument about a board."""

    def __init__(
        self,
        grid: Grid,
        alive: CandidateSet,
        evidence: Evidence | None = None,
        removes: CandidateSet = 0,
        sources: Sequence[Source] = (),
        drawn: bool = True,
    ) -> None:
        """Unless it is ``drawn``, only the words are wanted, and the pictures are left out."""
        self.drawn = drawn
        self.grid, self.alive, self.removes = grid, alive, removes
        self.tables = tables_of(grid._variant)
        self.words = self.tables.words
        self._kept = Evidence(alive, {}) if drawn or evidence is None else evidence
        self.evidence = evidence or self._kept
        """The whole step's drawing."""
        self._said: list[tuple[str, tuple[str, ...], Evidence]] = []
        self._supposing: tuple[str, ...] = ()
        self._suppositions = 0
        self._uncited = sources

    @property
    def inferences(self) -> list[Inference]:
        """What has been said so far."""
        return [Inference(*sentence, self.tables) for sentence in self._said]

    def marked(self, role: Role) -> CandidateSet:
        """The candidates that play a role in the whole step."""
        return self.evidence.marked_as(role)

    def add(self, text: str, **picture: Unpack[Picture]) -> None:
        """Say a sentence whose picture stays, so that a pattern is built up."""
        if self.drawn:
            self.keep(**picture)
        self._said.append((text, self._supposing, self._kept))

    def show(self, text: str, **picture: Unpack[Picture]) -> None:
        """Say a sentence whose picture goes when the next is said."""
        drawn = _joined(self._kept, picture) if self.drawn and picture else self._kept
        self._said.append((text, self._supposing, drawn))

    def keep(self, **picture: Unpack[Picture]) -> None:
        """Draw something with every later sentence."""
        if self.drawn:
            self._kept = _joined(self._kept, picture)

    def add_whole(self, text: str) -> None:
        """Say a sentence over the whole step's drawing."""
        self._kept = self.evidence
        self._said.append((text, self._supposing, self._kept))

    def clear(self) -> None:
        """Begin a new picture."""
        self._kept = Evidence(self.alive, {})

    @contextmanager
    def supposing(self, node: CandidateSet, *, true: bool = True) -> Iterator[str]:
        """Say sentences under a supposition, which is given in words. Word them with "would"."""
        outer = self._supposing, self._kept
        claim = self.words.is_true(node) if true else self.words.is_false(node)
        self._supposing += (claim,)
        self._suppositions += 1
        self.keep(roles={"supposed-on" if true else "supposed-off": node})
        yield claim
        self._supposing, self._kept = outer

    def cite(self, gone: CandidateSet) -> list[tuple[str, CandidateSet]]:
        """What ruled these candidates out, for a teller that says so in its own sentence."""
        sources, self._uncited, cited = self._uncited, (), []
        for source in [*sources, Source("an earlier step", gone)] if gone else ():
            if source.removed & gone:
                cited.append((capital(str(source)), source.removed & gone))
                gone &= ~source.removed
        return cited

    def concluded(self, fills: CandidateSet) -> tuple[Inference, ...]:
        """The whole argument: any citation still owed, the sentences, and the conclusion."""
        text = self.words.conclusion(fills, self.removes)
        placements, eliminations = self.tables.listed(fills), self.tables.listed(self.removes)
        conclusion = Inference(text, (), self._kept, self.tables, placements, eliminations)
        return (*self._citation(), *self.inferences, conclusion)

    def text(self, fills: CandidateSet) -> str:
        """The words of ``concluded``: a paragraph, or an outline if they go through cases."""
        if self._suppositions > 1 and long_suppositions(self.inferences) > 1:
            return outline(self.concluded(fills))
        sentences = [citation.text for citation in self._citation()] if self._uncited else []
        sentences += map(itemgetter(0), self._said)
        sentences.append(self.words.conclusion(fills, self.removes))
        return " ".join(sentences)

    def _citation(self) -> Iterator[Inference]:
        if not (gone := union(source.removed for source in self._uncited)):
            return
        if gone.bit_count() <= _MOST_RECALLED and len(self._uncited) <= 2:
            facts = [f"{it} ruled out {self.words.candidates(it.removed)}" for it in self._uncited]
            text = f"Recall that {', and '.join(facts)}."
        else:
            text = f"This relies on what {_named(self._uncited)} ruled out."
        drawn = Evidence(self.alive, {"gone": gone})
        yield Inference(text, (), drawn, self.tables)


def _named(sources: Sequence[Source]) -> str:
    numbers = [source.label for source in sources if isinstance(source.label, int)]
    names = [source.label for source in sources if isinstance(source.label, str)]
    steps = [f"step{'s' if numbers[1:] else ''} {series(numbers)}"] if numbers else []
    return series([*(["earlier hints"] if names[1:] else names), *steps])


def _joined(kept: Evidence, picture: Picture) -> Evidence:
    """A candidate takes the role that it was given last, unless it is supposed."""
    roles = dict(kept.roles)
    for role, candidates in picture.get("roles", {}).items():
        candidates &= ~(roles.get("supposed-on", 0) | roles.get("supposed-off", 0))
        roles = {earlier: had & ~candidates for earlier, had in roles.items()}
        roles[role] = roles.get(role, 0) | candidates
    return Evidence(
        kept.alive,
        roles,
        (kept.cells or 0) | picture.get("cells", 0),
        tuple(dict.fromkeys([*kept.units, *picture.get("units", ())])),
        tuple(dict.fromkeys([*kept.covers, *picture.get("covers", ())])),
        tuple(dict.fromkeys([*kept.links, *picture.get("links", ())])),
        tuple(dict.fromkeys([*kept.sets, *picture.get("sets", ())])),
    )
