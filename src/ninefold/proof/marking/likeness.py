"""Telling when two proofs have the same steps. That is no evidence of copying by itself."""

from contextlib import suppress
from hashlib import sha256
from itertools import chain

from ninefold.errors import NinefoldError
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving.prover import prove


def fingerprint(proof: Proof) -> bytes:
    """Equal for the same steps from the same givens, whatever their ids or the order of branches.

    A proof of no steps has an empty one, since it is only the exercise.
    """
    nodes = [digest(bytes(proof.givens))]
    for step in proof.steps:
        parents = sorted([nodes[parent] for parent in step.parents])
        rule = step.rule.id.encode() if step.rule else b""
        changes = bytes(chain.from_iterable(sorted(step.changes)))
        nodes.append(digest(b"%b%b:%d:%b" % (b"".join(parents), rule, step.finished, changes)))
    return digest(b"".join(sorted(nodes))) if proof.steps else b""


def provers_fingerprints(exercise: Proof) -> set[bytes]:
    """Those of what ``prove`` writes for the exercise, and for its bare puzzle."""
    found = set()
    for start in {exercise, Proof(exercise.givens)}:
        with suppress(NinefoldError):
            found.add(fingerprint(prove(start)))
    return found - {b""}


def digest(content: bytes) -> bytes:
    return sha256(content).digest()
