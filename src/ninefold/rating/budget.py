"""The limit on a rating's work. It counts chain nodes, so it runs out alike on every machine."""

from dataclasses import dataclass

from ninefold.errors import BudgetError

BUDGET = 200_000_000
"""The default, in nodes."""


@dataclass(slots=True)
class Budget:
    nodes: int

    def spend(self, nodes: int) -> None:
        self.nodes -= nodes
        if self.nodes < 0:
            raise BudgetError("the rating's budget of nodes is spent")


def checked_budget(nodes: int) -> int:
    """A caller's budget, once it is known to be one."""
    if not hasattr(nodes, "__index__") or nodes < 0:
        raise ValueError(f"budget is a whole number of nodes from 0 up, not {nodes!r}")
    return int(nodes)
