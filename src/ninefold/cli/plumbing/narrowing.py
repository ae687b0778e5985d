"""Saying that an answer was found within the candidates that the input lists."""

from ninefold.cli.plumbing.answers import Answer
from ninefold.cli.plumbing.batch import Batch

NARROWED = "within candidates"


def narrowed(answer: Answer) -> Answer:
    """The answer, marked in its JSON and counted for ``report_narrowing``."""
    tally = f"{NARROWED} {answer.tally}".rstrip()
    return answer._replace(data={**answer.data, "within_candidates": True}, tally=tally)


def report_narrowing(batch: Batch) -> None:
    if count := sum(n for tally, n in batch.tallies.items() if tally.startswith(NARROWED)):
        which = "" if count == batch.done else f" for {count:,} of {batch.done:,} answers"
        batch.say(f"the givens alone leave several solutions{which}, so the candidates were used")
