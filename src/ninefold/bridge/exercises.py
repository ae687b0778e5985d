"""The workbench's ways in and out: opening a link or a file, and setting an exercise.

Each way in gives an exercise, its steps, its link, and warnings about anything that was not used.
"""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import replace

from ninefold.bridge.proofs import Json, steps_to_json
from ninefold.errors import UnreadableError
from ninefold.proof.files import links
from ninefold.proof.files.documents import mentions_legup, unpacked
from ninefold.proof.files.exercises import read_exercises
from ninefold.proof.files.reader import LostGoalError, parse, proof_in
from ninefold.proof.files.writer import write_proof
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving import prover
from ninefold.proof.proving.exhaustive import QUICK

_SEARCHED_BYTES = 1 << 20
"""How far into a file that is no proof to look for its first puzzle."""


def read_link(link: dict[str, str]) -> Json:
    """The exercise of a link or, for one of the game's questions, the proof that answers it."""
    exercise = links.from_link(link)
    is_question = "why" in link or "why-not" in link
    return _opened(prover.prove(exercise) if is_question else exercise, links.warnings_about(link))


def read_file(base64: str, current: links.Terms | None = None) -> Json:
    """A LEGUP proof, or else the first exercise in any form that Ninefold reads.

    If LEGUP has lost the goal's digit, the ``current`` exercise supplies it.
    """
    content = unpacked(b64decode(base64))
    found = read_exercises(content if mentions_legup(content) else content[:_SEARCHED_BYTES])
    try:
        proof, _, warnings = next(found)
    except LostGoalError:
        return _opened(_under_exercise(content, current), ["the goal is the open exercise's"])
    try:
        has_more = next(found, None) is not None
    except UnreadableError:
        has_more = True
    return _opened(proof, [*warnings, *(["only the first puzzle was opened"] if has_more else [])])


def set_exercise(exercise: links.Terms) -> Json:
    """The link and the file of an exercise that an instructor has filled in, and its goal."""
    start = links.from_terms(exercise)
    return {"link": links.to_link(start), "xml": write_proof(start), "goal": str(start.goal)}


def try_exercise(exercise: links.Terms) -> int:
    """The length of some proof of the exercise; the prover's refusal if it finds none."""
    return len(prover.finish(links.from_terms(exercise), effort=QUICK).steps)


def _under_exercise(content: bytes, terms: links.Terms | None) -> Proof:
    saved = proof_in(parse(content), with_terms=False)
    exercise = links.from_terms(terms) if terms else None
    if not exercise or exercise.givens != saved.givens or not exercise.goal.aim.is_about_digits:
        raise UnreadableError(
            "LEGUP saved it with 0 for the goal's digit. Open the exercise first, then this file"
        )
    return replace(exercise, steps=saved.steps)


def _opened(proof: Proof, warnings: Sequence[str]) -> Json:
    return {
        "exercise": links.terms_of(proof),
        "steps": steps_to_json(proof.steps, 1),
        "link": links.to_link(proof),
        "warnings": warnings,
    }
