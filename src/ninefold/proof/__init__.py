"""Proofs in LEGUP's rules and file format: make them, check them, grade them."""

from typing import TYPE_CHECKING

from ninefold.proof.files.verifier import verify
from ninefold.proof.model.tree import Proof
from ninefold.proof.model.verdict import Conclusion, Verdict

__all__ = ["Conclusion", "Proof", "Verdict", "prove", "verify"]

if TYPE_CHECKING:
    from ninefold.proof.proving.prover import prove
else:

    def __getattr__(name: str) -> object:
        """The prover loads on first use, so that checking a proof runs none of its code."""
        if name != "prove":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ninefold.proof.proving.prover import prove

        return prove
