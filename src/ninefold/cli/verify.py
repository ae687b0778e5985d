"""``ninefold verify``: check proofs."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from ninefold.cli.plumbing.answers import ERROR, NO, YES, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.options import answer_options, examples
from ninefold.cli.plumbing.proofs import allow_option, assignment_option, assignments_in
from ninefold.errors import UnreadableError
from ninefold.proof.checking.checker import check
from ninefold.proof.checking.compatibility import rejected_by_legup
from ninefold.proof.files.documents import MAX_BYTES, contents
from ninefold.proof.files.outline import outline
from ninefold.proof.files.reader import parse, proof_in
from ninefold.proof.marking.grading import Assignment, answers_to, mismatch
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof
from ninefold.safe_text import printable
from ninefold.variant.line import LINE

_ERRORS_SHOWN = 10


def _proof(file: str, assignments: Sequence[Assignment], allowed: frozenset[Rule]) -> Proof:
    """The file's proof, under the goal and rules of its assignment if any were set."""
    if file == "-":
        document = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        # A puzzle or a link typed in place is refused for what it is, not as a missing file.
        is_typed = LINE.fullmatch(file) or "#prove=" in file
        document = file.encode(errors="replace") if is_typed else contents(Path(file))
    proof = proof_in(parse(document), with_terms=not assignments)
    if not assignments:
        return proof
    answers = [answer for _, answer in answers_to(assignments, proof)]
    if not answers:
        raise UnreadableError(mismatch(proof, assignments))
    return next((answer for answer in answers if check(answer, allowed)), answers[0])


def _answer(
    file: str,
    assignments: Sequence[Assignment],
    allowed: frozenset[Rule],
    labelled: bool,
    outlined: bool,
) -> Answer:
    label = f"{printable(file)}: " if labelled else ""
    try:
        proof = _proof(file, assignments, allowed)
    except (UnreadableError, OSError) as error:
        return _unreadable(file, label, getattr(error, "strerror", None) or str(error))
    verdict = check(proof, allowed)
    text = f"{label}{verdict}"
    further = [f"  {mistake}" for mistake in verdict.errors[1:_ERRORS_SHOWN]]
    doubted = ", ".join(map(str, rejected_by_legup(proof)[:_ERRORS_SHOWN]))
    return Answer(
        text=(label and f"{label}\n") + outline(proof, allowed) if outlined else text,
        data={"file": file, **verdict.to_json()},
        status=YES if verdict.complete else NO,
        drawn=None if outlined else lambda _colour: "\n".join([text, *further]),
        message=doubted and f"{label}LEGUP would reject step {doubted}, which is right",
    )


def _unreadable(file: str, label: str, reason: str) -> Answer:
    verdict = {"valid": False, "complete": False, "conclusion": None, "steps": None}
    errors = [{"step": None, "rule": None, "reason": reason}]
    return Answer(
        text=f"{label}unreadable",
        data={"file": file, **verdict, "errors": errors, "text": f"unreadable: {reason}"},
        status=ERROR,
        message=printable(reason if file == "-" else f"{file}: {reason}"),
    )


@click.command(
    epilog=examples(
        "ninefold verify proof.xml",
        "ninefold verify --outline proof.xml",
        "ninefold prove puzzle.sdk | ninefold verify --json",
    )
)
@click.argument("files", nargs=-1, metavar="FILE...")
@assignment_option
@allow_option
@click.option("--outline", "outlined", is_flag=True, help="Show every step, with its reason.")
@answer_options
def command(
    files: tuple[str, ...],
    set_work: tuple[str, ...],
    allowed: frozenset[Rule],
    outlined: bool,
    batch: Batch,
) -> None:
    """Check LEGUP proofs, and say what each one shows or where it goes wrong.

    The exit status is 0 only if every proof is right and complete.
    """
    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a file, or pipe a proof in.")
    if "-" in set_work and (not files or "-" in files):
        raise click.UsageError("Standard input can hold the proof or the assignment, not both.")
    answer = partial(
        _answer,
        assignments=assignments_in(set_work),
        allowed=allowed,
        labelled=len(files) > 1,
        outlined=outlined,
    )
    batch.answer_items(files or ["-"], answer)
