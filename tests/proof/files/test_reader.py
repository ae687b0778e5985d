import io
import pickle
import random
from pathlib import Path

import pytest

from ninefold import Grid, UnreadableError, prove, verify
from ninefold.proof.files.documents import MAX_BYTES
from ninefold.proof.files.reader import read_proof
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof, ProofStep
from tests.proof.building import TWO_SOLUTIONS, Draft, drawn, placed
from tests.puzzles import CLASSIC, IMPOSSIBLE

FIXTURES = Path(__file__).parents[1] / "fixtures"
REPEATED = 'rule="Repeated Numbers" rule_id="SUDO-CONT-0005"'
MERGE = 'rule="Merge Rule" rule_id="MERGE"'


def file_with(tree="", board=""):
    return (
        f'<Legup><puzzle name="Sudoku"><board size="9">{board}<cells/></board>'
        f"<proof><tree>{tree}</tree></proof></puzzle></Legup>"
    )


def node(id, *transitions, root=False):
    inside = "".join(f"<transition {attributes}/>" for attributes in transitions)
    return f'<node id="{id}" root="{str(root).lower()}">{inside}</node>'


def test_files_of_format_1_still_open():
    claims = {file.name: str(verify(file)) for file in FIXTURES.glob("format-1-*.xml")}
    assert claims == {
        "format-1-goal.xml": "proved in 5 steps: if there is a solution, R1C3 must be 4",
        "format-1-limited.xml": "wrong: step 5 (Merge Rule): Merge Rule is not allowed in this"
        " exercise (and 1 more)",
        "format-1-none.xml": "proved in 20 steps: the puzzle has no solution",
        "format-1-unfinished.xml": "wrong: step 6: it names no rule",
    }


def test_x_is_the_column_and_the_later_of_two_cells_wins():
    cells = '<cells><cell value="1" x="2" y="0"/><cell value="7" x="2" y="0"/></cells>'
    text = f'<Legup><puzzle name="Sudoku"><board size="9">{cells}</board></puzzle></Legup>'
    assert read_proof(text) == Proof(drawn("..7"))


def test_nodes_may_come_in_any_order_and_stray_ones_are_ignored():
    tree = node("b") + node("stray") + node("a", f'id="t" child="b" {REPEATED}', root=True)
    assert read_proof(file_with(tree)).steps == (ProofStep((0,), Rule.REPEATED),)


def test_a_rule_is_found_by_its_id_but_only_if_it_has_a_name():
    def rule_of(title):
        transition = f'id="t" rule="{title}" rule_id="SUDO-CONT-0002"'
        return read_proof(file_with(node("a", transition, root=True))).steps[0].rule

    assert rule_of("No Cell for Number (Row)") is rule_of("anything") is Rule.NO_CELL_ROW
    assert rule_of("Repeated Numbers") is Rule.REPEATED
    assert rule_of("") is None


@pytest.mark.parametrize(
    ("rule", "older_title", "older_id"),
    [
        (Rule.CASES_ROW, "Possible Cells for Number", "SUDO-CASE-0001"),
        (Rule.CASES_COLUMN, "Possible Cells for Number", "SUDO-CASE-0001"),
        (Rule.CASES_BOX, "Possible Cells for Number", "SUDO-CASE-0001"),
        (Rule.CASES_CELL, "Possible Numbers for Cell", "SUDO-CASE-0002"),
        (Rule.NO_NUMBER, "No Solution for Cell", "SUDO-CONT-0001"),
        (Rule.LAST_CELL, "Advanced Deduction", "SUDO-BASC-0001"),
    ],
)
def test_the_ids_of_older_versions_keep_their_older_meaning(rule, older_title, older_id):
    draft = Draft(CLASSIC)
    draft.split(0, rule, "R1C3=4") if rule.group == "case" else draft.add(0, rule)
    text = draft.proof.to_xml().replace(rule.title, older_title).replace(rule.id, older_id)
    assert read_proof(text) == draft.proof


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "the file is empty"),
        (file_with().replace("name=", 'allowedRules="X" name='), "'X' in allowedRules"),
        ("<opensudoku/>", "starts with <Legup>"),
        ("<edu.rpi.legup.Legup/>", "starts with <Legup>"),
        ("<Legup/>", "needs one <puzzle>"),
        ('<Legup ninefold="2"/>', "needs a newer Ninefold"),
        ('<!DOCTYPE Legup [<!ENTITY a "b">]><Legup/>', "DOCTYPE"),
        ("<Legup>" + "<a>" * 10_000, "nested"),
        ("<Legup>" + "<a/>" * 1_000_000, "limit of 1,000,000 tags"),
        (file_with().replace("Sudoku", "Nurikabe"), "'Nurikabe', not 'Sudoku'"),
        (file_with().replace('size="9"', 'size="16"'), "16"),
        (file_with().replace("proof>", "prof>"), "<prof> does not belong"),
        (file_with().replace("<cells/>", '<cells><cell value="1" x="-1" y="0"/></cells>'), "'-1'"),
        (file_with().replace("<cells/>", '<cells><cell value="10" x="1" y="0"/></cells>'), "'10'"),
        (file_with(board='<goal type="PROVE_IT"/>'), "not a type of goal"),
        (file_with(board='<goal type="PROVE_CELL_MUST_BE"/>'), "names no cell"),
        (file_with(board='<goal type="DEFAULT" assumeSolution="yes"/>'), "true or false"),
        (file_with(node("a")), "one root node, not 0"),
        (file_with(node("a", root=True) + node("b", root=True)), "one root node, not 2"),
        (file_with(node("a", root=True) + node("a")), "two nodes have the id 'a'"),
        (file_with(node("a", 'id="t" child="z"', root=True)), "node 'z', which does not exist"),
        (file_with(node("a", 'id="t" child="a"', root=True)), "cycle"),
        (
            file_with(node("a", 'id="t" child="b"', root=True) + node("b", 'id="u" child="b"')),
            "cycle",
        ),
        (file_with(node("a", 'id="t" rule="Guess" rule_id="X"', root=True)), "not a Sudoku rule"),
        (file_with(node("a", 'id="t" child="b"', 'id="t"', root=True) + node("b")), "the id 't'"),
        (
            file_with(node("a", 'id="t" child="b"', 'id="u" child="b"', root=True) + node("b")),
            "without a merge",
        ),
        (
            file_with(node("a", *[f'id="t" child="b" {MERGE}'] * 2, root=True) + node("b")),
            "one of its branches twice",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_file_is_refused_with_its_cause(text, words):
    with pytest.raises(UnreadableError, match=words):
        verify(text)


def test_a_refusal_names_the_line():
    text = prove(IMPOSSIBLE).to_xml().replace('child="n1"', 'child="n9"')
    with pytest.raises(UnreadableError) as refusal:
        verify(text)
    assert 'child="n9"' in text.splitlines()[refusal.value.line - 1]


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.xml").open("wb") as file:
        file.truncate(MAX_BYTES * 100)
    with pytest.raises(UnreadableError, match="larger than the limit"):
        verify(tmp_path / "huge.xml")


def test_depth_costs_no_stack():
    steps = tuple(ProofStep((number,), Rule.REPEATED) for number in range(5000))
    proof = pickle.loads(pickle.dumps(Proof(drawn("11"), steps)))
    assert read_proof(proof.to_xml()) == proof
    assert str(proof).endswith("Proved in 5000 steps: the puzzle has no solution.")


def test_a_proof_is_taken_in_any_form(tmp_path):
    proof = prove(CLASSIC)
    text, file = proof.to_xml(), tmp_path / "no extension"
    file.write_text(text)
    wide = text.replace("UTF-8", "UTF-16").encode("utf-16")
    windows = text.replace("\n", "\r\n").encode("utf-8-sig")
    forms = [proof, text, f"\n{text}", wide, windows, file, str(file), io.StringIO(text)]
    assert all(verify(form).conclusion == "unique" for form in forms)
    with pytest.raises(UnreadableError, match="a bare puzzle"):
        verify(Grid(CLASSIC))


def test_a_mangled_file_gets_a_verdict_or_a_refusal_and_never_a_false_conclusion():
    draft = Draft(TWO_SOLUTIONS)
    draft.add(draft.merge(*draft.split(0, Rule.CASES_ROW, "R4C6=1")), None, placed("R4C6=1"))
    rng, outcomes = random.Random(0), set()
    for text in (draft.proof.to_xml(), prove(TWO_SOLUTIONS).to_xml()):
        head, tree = text.split("<tree>")
        for _ in range(300):
            words = tree.split('"')
            for _ in range(rng.randint(1, 3)):
                at, source = rng.randrange(1, len(words), 2), rng.randrange(1, len(words), 2)
                words[at] = rng.choice([words[source], words[source], ""])
            try:
                proof = read_proof(head + "<tree>" + '"'.join(words))
            except UnreadableError:
                outcomes.add("refused")
            else:
                outcomes.add(verify(proof).conclusion)
                assert read_proof(proof.to_xml()) == proof and str(proof)
    assert outcomes == {"refused", None, "multiple"}
