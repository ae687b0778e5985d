"""Proofs in LEGUP's rules and file format: make them, check them, grade them."""

from ninefold.proof.prover import prove
from ninefold.proof.tree import Proof
from ninefold.proof.verdict import Conclusion, Verdict
from ninefold.proof.verifier import verify

__all__ = ["Conclusion", "Proof", "Verdict", "prove", "verify"]
