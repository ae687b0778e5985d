"""The one seam through which low layers reach high ones.

``Grid(text)`` takes every format, values draw themselves in Jupyter, and a proof writes itself out.
These need modules above the values' own, so those are named here and loaded on first use.
"""

from importlib import import_module
from typing import Any, Literal, TypeAlias

Convenience: TypeAlias = Literal[
    "read_one", "grid_svg", "steps_svg", "hint_svg", "proof_svg", "write_proof", "outline"
]

_HOMES: dict[Convenience, str] = {
    "read_one": "ninefold.formats",
    "grid_svg": "ninefold.render.figures",
    "steps_svg": "ninefold.render.figures",
    "hint_svg": "ninefold.render.figures",
    "proof_svg": "ninefold.render.proof_tree",
    "write_proof": "ninefold.proof.files.writer",
    "outline": "ninefold.proof.files.outline",
}


def convenience(name: Convenience) -> Any:
    """The function of this name, from the module that holds it."""
    return getattr(import_module(_HOMES[name]), name)
