"""The Killer chapter."""

from ninefold.practice.course.lesson import Chapter, Lesson
from ninefold.techniques.catalogue import TECHNIQUES

_LESSONS = (
    Lesson(
        "killer",
        "Cages",
        TECHNIQUES["cage-last-cell"],
        (
            "A Killer has the usual rules, and cages too. The digits in a cage add up to the total "
            "in its corner, and no digit is in it twice.",
            "When a cage has one empty cell, take its other digits from the total.",
            "A cage is not a unit: it need not hold every digit.",
        ),
        "A cage's digits differ, even where it bends out of a row, a column and a box.",
        rule="cage",
    ),
    Lesson.on(
        "cage-combinations",
        "Few sets of digits make a cage's total. List these combinations, and remove each digit "
        "that is in none.",
        "Some totals have only one. In two cells, 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9. In "
        "three, 6 is 1+2+3, 7 is 1+2+4, 23 is 6+8+9 and 24 is 7+8+9.",
        "Begin with small cages whose totals are very low or very high.",
        title="Combinations",
        moral="List every combination before you remove a digit. Work up from the lowest.",
    ),
    Lesson.on(
        "rule-of-45",
        "Every unit holds 1 to 9, which add up to 45.",
        "If whole cages fill all of a unit but one cell, that cell, the innie, makes up the rest. "
        "If cages cover the unit and one cell sticks out, that cell, the outie, is what they have "
        "over.",
        "Look for a unit whose edge only one cage crosses.",
        title="The rule of 45",
        moral="The rule gives a digit only when exactly one cell is left over.",
    ),
    Lesson.on(
        "cage-partners",
        "When a cage has two empty cells, each digit in one has a partner in the other, which "
        "makes up the total.",
        "If they make 10 and one cell cannot be 3, the other cannot be 7. So whenever a cell loses "
        "a candidate, look at the rest of its cage.",
        title="Partners",
        moral="A digit goes only when its partner has really gone from the other cell.",
    ),
    Lesson.on(
        "rule-of-45-several",
        "Two rows add up to 90, and three to 135. So do columns, and boxes.",
        "Run your eye along a line of the grid, or round two boxes, and look for an edge that only "
        "one cage crosses. Its innie or outie follows just as it does for one unit.",
        title="The rule of 45 over several units",
        moral="Follow the whole edge. A second cage that crosses it leaves a second cell over.",
    ),
    Lesson.on(
        "cage-overlap",
        "If every combination of a cage holds some digit, the cage has it somewhere. Remove it "
        "from cells that see all its places there, as in pointing.",
        "It works the other way too. If a unit has room for a digit only inside one cage, drop "
        "that cage's combinations that lack it.",
        title="Where a cage meets a unit",
        moral="One more place for the digit, or one more combination, and nothing is forced.",
    ),
    Lesson.on(
        "innies-and-outies",
        "When the rule of 45 leaves two, three or four cells over, you still learn their total.",
        "Treat them as a cage, with one difference: two of them may hold the same digit, unless "
        "they see each other.",
        moral="Try every way to make the total with the candidates that are really left.",
    ),
    Lesson.on(
        "killer-pair",
        "A cage of 5 in two cells is 1+4 or 2+3, so it takes 1 or 2.",
        "If another cage or a cell of the same unit must also take 1 or 2, they use up both digits "
        "between them, as a naked pair does. Remove those from the rest of the unit.",
        title="Killer pairs",
        moral="Each of the two must be unable to do without both digits.",
    ),
)

KILLER = Chapter(
    "Killer",
    "Cages and their totals, from the first sum to Killer pairs.",
    tuple(lesson._replace(variant="killer") for lesson in _LESSONS),
)
