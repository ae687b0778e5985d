from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from tests.proof.building import Draft, drawn, placed


def test_an_outline_indents_cases_and_marks_what_is_wrong_or_open():
    draft = Draft(drawn("123 456 ...", "", "", "... ... 9.."), Goal(Aim.MUST_BE, placed("R1C8=9")))
    draft.add(draft.add(0, Rule.CASES_ROW, "R1C7=9"), Rule.REPEATED)
    draft.add(0, Rule.CASES_ROW, "R1C8=9")
    draft.add(draft.add(0, Rule.CASES_ROW, "R1C9=9"), Rule.LAST_NUMBER, "R1C7=7")
    assert str(draft.proof).splitlines() == [
        "   Cases: 9 is somewhere in row 1 (Possible Cells for Number - Row)",
        "1    If R1C7 = 9 then R1C7 and R4C7 both hold 9 in column 7 (Repeated Numbers)",
        "3    If R1C8 = 9 [goal]",
        "4    If R1C9 = 9",
        "5      WRONG R1C7 = 7: R1C7 could also hold 8 (Last Number for Cell)",
        "Wrong: step 5 (Last Number for Cell): R1C7 could also hold 8.",
    ]
