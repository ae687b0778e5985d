"""The limit on a rating's work. It counts chain nodes, so it runs out alike on every machine."""

BUDGET = 200_000_000
"""The default, in nodes."""


def checked_budget(nodes: int) -> int:
    """A caller's budget, once it is known to be one."""
    if not hasattr(nodes, "__index__") or nodes < 0:
        raise ValueError(f"budget is a whole number of nodes from 0 up, not {nodes!r}")
    return int(nodes)
