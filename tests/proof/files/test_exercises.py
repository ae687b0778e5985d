import gzip
from dataclasses import replace
from urllib.parse import quote

import pytest

from ninefold import Grid, Proof, UnreadableError, prove, verify
from ninefold.proof.files.exercises import one_exercise, read_exercises
from ninefold.proof.files.links import to_link
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import rules_named
from tests.proof.building import placed
from tests.puzzles import CLASSIC, IMPOSSIBLE

EXERCISE = Proof(
    Grid(CLASSIC),
    goal=Goal(Aim.MUST_BE, placed("R1C3=4"), assume_solution=True),
    tag="Week 3 (Zoë's) & <b>",
    rules=rules_named("case, repeated numbers"),
    help=False,
)
XML, LINK = EXERCISE.to_xml(), f"https://example.edu/sudoku/#{to_link(EXERCISE)}"
FORMS = {
    "xml": XML,
    "pasted xml": f"\n  {XML}",
    "gzip": gzip.compress(XML.encode()),
    "saved by PowerShell": XML.encode("utf-16"),
    "link": LINK,
    "fragment": f"#{to_link(EXERCISE)}",
    "link in a gzipped file": gzip.compress(f"{LINK}\r\n".encode("utf-16")),
    "markdown": f"Do [this one]({LINK}).",
    "html": f'<p><a href="{LINK.replace("&", "&amp;")}">Week 3</a></p>',
    "mail filter": f"https://filter.example/?url={quote(LINK, safe='')}&data=05",
}
DIAGONAL = str(Grid(CLASSIC, "diagonal"))


@pytest.mark.parametrize("form", FORMS)
def test_an_exercise_is_the_same_value_in_every_form(form):
    found = one_exercise(FORMS[form])
    assert (found.proof, found.warnings) == (EXERCISE, ())


@pytest.mark.parametrize("form", ["xml", "gzip", "link"])
def test_the_library_proves_an_exercises_goal_within_its_rules(form):
    proof = prove(FORMS[form])
    assert replace(proof, steps=()) == EXERCISE and verify(proof)


def test_another_goal_keeps_the_exercises_rules():
    proof = prove(LINK, refute="R1C3=1")
    assert proof.rules == EXERCISE.rules and verify(proof).claim == "R1C3 cannot be 1"


def test_links_and_bare_puzzles_can_share_a_file():
    found = list(read_exercises(f"{IMPOSSIBLE}\n{LINK}\n{CLASSIC}\n"))
    assert [(each.line, each.proof) for each in found] == [
        (1, Proof(Grid(IMPOSSIBLE))),
        (2, EXERCISE),
        (3, Proof(Grid(CLASSIC))),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [(f"{LINK}&gaol=can-be", "'gaol'"), (f"#puzzle={CLASSIC}&board=534{CLASSIC[3:]}", "player's")],
)
def test_what_is_not_used_is_named(text, words):
    (warning,) = one_exercise(text).warnings
    assert words in warning


@pytest.mark.parametrize(
    "refused",
    [
        lambda: prove(DIAGONAL),
        lambda: prove(Grid(DIAGONAL)),
        lambda: prove(f"#prove={DIAGONAL}"),
        lambda: verify(DIAGONAL),
        lambda: verify(DIAGONAL.encode()),
        lambda: Proof(Grid(DIAGONAL)),
    ],
)
def test_a_variant_is_refused_for_what_it_is(refused):
    with pytest.raises(UnreadableError, match="needs a classic 9x9 puzzle, and this is 9x9 diag"):
        refused()


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (gzip.compress(b"%PDF-1.7\n", mtime=0), "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"<!DOCTYPE html><html>", "a web page"),
        (b"Sorry, I ran out of time", "plain text"),
        (b"\x01\x00\x00\x02", "binary data"),
        (CLASSIC.encode(), "a bare puzzle"),
        (LINK.encode(), "an exercise's link"),
    ],
)
def test_another_kind_of_file_is_named(content, kind):
    with pytest.raises(UnreadableError, match=f"this is {kind}.*not a LEGUP proof"):
        verify(content)
