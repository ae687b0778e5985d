"""A kind of puzzle to make, such as a 6x6 Killer. Its pieces and cages are drawn for each one."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from ninefold.errors import UnreadableError
from ninefold.grid import Grid, Rules
from ninefold.kernel import variant_levels as kernel
from ninefold.levels import LEVELS, Level
from ninefold.search import allows_no_grid
from ninefold.variant import CLASSIC, Variant, rule_names
from ninefold.variant.arguments import checked_size


@dataclass(frozen=True)
class Kind:
    """The rules that all puzzles of a kind share, and the names of those that the recipe draws."""

    fixed: Variant = CLASSIC
    drawn: tuple[str, ...] = ()

    @classmethod
    def of(cls, size: int | None, variant: Rules) -> "Kind":
        """Raises ``ValueError`` for rules that no puzzle can be made under."""
        if size is None and variant is None:
            return CLASSIC_KIND
        if isinstance(variant, Variant):
            if size not in (None, variant.size):
                raise UnreadableError(f"the size is {size}, but the variant's is {variant.size}")
            if variant.cages:
                raise UnreadableError("cages are drawn anew for each puzzle; ask for 'killer'")
            return _possible(cls(variant))
        names = frozenset(rule_names(variant or ()))
        return _named(CLASSIC.size if size is None else checked_size(size), names)

    @cached_property
    def is_classic(self) -> bool:
        return self.fixed == CLASSIC and not self.drawn

    def has_level(self, level: Level) -> bool:
        """Whether puzzles of this level can be made. Only the smallest boards lack any."""
        return _has_level(self, level)

    def insist_on(self, level: Level) -> None:
        """Raises ``ValueError``, naming the levels that there are, unless this is one."""
        if not self.has_level(level):
            others = ", ".join(other for other in LEVELS if self.has_level(other))
            advice = f"choose from {others}" if others else "nor can one of any other level"
            raise ValueError(f"no {level} {self} puzzle can be made; {advice}")

    def grids_of(self, made: kernel.Made) -> tuple[Grid, Grid]:
        """The puzzle and the solution that the recipe made, under their whole rules."""
        changes: dict[str, object] = {"rules": (*self.fixed.rules, *self.drawn)}
        if "jigsaw" in self.drawn:
            changes["pieces"] = made.pieces
        if "killer" in self.drawn:
            cages: list[list[int]] = [[] for _ in range(max(made.cages) + 1)]
            for cell, number in enumerate(made.cages):
                cages[number].append(cell)
            changes["cages"] = [(cage, sum(made.solution[cell] for cell in cage)) for cage in cages]
        variant = self.fixed.replace(**changes) if self.drawn else self.fixed
        return Grid._of(made.puzzle, variant), Grid._of(made.solution, variant)

    def __str__(self) -> str:
        if not self.drawn:
            return str(self.fixed)
        size = self.fixed.size
        return f"{size}x{size} {', '.join((*self.fixed.rules, *self.drawn))}"


CLASSIC_KIND = Kind()


@lru_cache(maxsize=64)
def _named(size: int, names: frozenset[str]) -> Kind:
    drawable = ("jigsaw", "disjoint", "killer") if "jigsaw" in names else ("killer",)
    drawn = tuple(name for name in drawable if name in names)
    fixed = Variant(size, names.difference(drawn), box=None if "jigsaw" in drawn else "usual")
    return _possible(Kind(fixed, drawn))


@lru_cache(maxsize=64)
def _possible(kind: Kind) -> Kind:
    if not kind.is_classic and allows_no_grid(kind.fixed):
        raise UnreadableError(f"these rules ({kind}) allow no grid at all")
    return kind


@lru_cache(maxsize=256)
def _has_level(kind: Kind, level: Level) -> bool:
    return kernel.has_level(kind.fixed, kind.drawn, LEVELS.index(level) + 1)
