from dataclasses import replace

from ninefold import Grid, generate, prove, verify
from ninefold.geometry import Candidate
from ninefold.proof import Proof
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import ProofStep
from ninefold.render.proof_tree import MAX_ROWS
from tests.puzzles import CLASSIC, EMPTY, THREE_SOLUTIONS
from tests.render.test_figures import texts


def words(proof):
    return " ".join(texts(proof._repr_svg_()))


def test_a_proof_without_splits_is_one_row_under_its_verdict():
    shown = words(prove(CLASSIC))
    assert "the puzzle has exactly one solution" in shown
    assert shown.endswith("Givens 51 forced digits, then solved")


def test_a_split_shows_its_cases_and_how_each_ends():
    shown = words(prove(generate("expert", seed=3)))
    assert shown.count("If R") >= 2
    assert (shown.count("solved"), "a contradiction" in shown) == (1, True)
    assert words(prove(THREE_SOLUTIONS)).count("solved") == 2


def test_a_wrong_step_is_named():
    proof = prove(CLASSIC)
    ((cell, digit),) = proof.steps[2].changes
    wrong = proof.steps[2]._replace(changes=(Candidate(cell, digit % 9 + 1),))
    shown = words(replace(proof, steps=(*proof.steps[:2], wrong)))
    assert "2 forced digits, then step 3 is wrong" in shown


def test_a_deep_tree_is_cut_short_and_says_so():
    steps = tuple(ProofStep((node,), Rule.CASES_CELL, (Candidate(0, 1),)) for node in range(3000))
    shown = texts(Proof(Grid(EMPTY), steps)._repr_svg_())
    assert shown.count("If R1C1 = 1") == MAX_ROWS - 1
    assert shown[-1].startswith("the tree goes on")


def test_every_proof_that_legup_saved_is_drawn_with_its_verdict(corpus):
    files = sorted((corpus / "legup" / "saved-by-legup").glob("*.xml"))
    assert files
    for file in files:
        proof = read_proof(file.read_bytes())
        assert str(verify(proof))[1:] in words(proof)
