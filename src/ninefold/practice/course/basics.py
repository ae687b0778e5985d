"""The path's first chapters, which are enough for any Hard puzzle."""

from ninefold.practice.course.lesson import Chapter, Lesson
from ninefold.techniques.catalogue import TECHNIQUES

FIRST_STEPS = Chapter(
    "First steps",
    "All that Easy and Medium puzzles need.",
    (
        Lesson(
            "rules",
            "The rules",
            TECHNIQUES["full-house"],
            (
                "Fill each empty cell with a digit, so that every row, every column and every box "
                "holds 1 to 9 once each. Rows, columns and boxes are all called units.",
                "The givens allow exactly one solution, and you never have to guess. A cell is "
                "named by its row and column: R3C5 is in row 3 and column 5.",
                "Begin with a unit that has one empty cell, and find the digit that it lacks.",
            ),
            "A digit must fit all three of its units: its row, its column and its box.",
            rule="box",
        ),
        Lesson.on(
            "hidden-single",
            "Pick a digit, and a box that lacks it. Each copy of that digit on the board blocks "
            "every cell that it sees.",
            "The cells that are left are its places. If there is just one, the digit goes there. "
            "That is a hidden single, and it works in a row or a column too.",
            "Begin with the digit that is on the board most often, and scan it box by box.",
            title="Scanning: hidden singles",
            moral="With two places left, choosing one is a guess. Move on, and come back later.",
        ),
        Lesson.on(
            "naked-single",
            "Now ask about a cell instead. Cross off every digit that it sees. Those that are left "
            "are its candidates.",
            "A cell with just one candidate is a naked single: write it in.",
            "Try cells where crowded units cross. When a cell has several candidates, pencil them "
            "in as notes; every later lesson works from them.",
            title="Counting: naked singles",
            moral="Count through every digit. The one that you overlook may be the answer.",
        ),
    ),
)

LOCKED_CANDIDATES = Chapter(
    "Locked candidates",
    "Your first steps that remove a candidate instead of placing a digit.",
    (
        Lesson.on(
            "pointing",
            "When the singles run out, look for candidates to remove. New singles will follow.",
            "If a digit's places in a box all lie in one line, that line gets the digit inside the "
            "box. The places point along the line: remove the digit from the rest of it.",
            "You will meet these while scanning, when a box has two or three places in a line.",
            title="Pointing",
            moral="Every place in the box must be on the line. One place off it lets the digit go.",
        ),
        Lesson.on(
            "claiming",
            "This is pointing the other way round. If a digit's places in a line all lie in one "
            "box, the line claims that box's copy of the digit.",
            "Remove the digit from the rest of the box.",
            "Take one digit at a time, and look for a line that has it in only one of its boxes.",
            title="Claiming",
            moral="Check the whole line. With a place in another box, it claims nothing.",
        ),
    ),
)

SUBSETS = Chapter(
    "Pairs and triples",
    "With these you can finish any Hard puzzle.",
    (
        Lesson.on(
            "naked-pair",
            "Two cells of a unit that have the same two candidates, and no others, are a naked "
            "pair.",
            "One takes the first digit and the other the second. You do not know which, but no "
            "other cell of the unit can have either.",
            "Whenever you note a cell with two candidates, look along its units for a twin.",
            moral="A third candidate lets one cell step aside, and leaves a digit for the others.",
        ),
        Lesson.on(
            "hidden-pair",
            "Two digits that have the same two places in a unit, and no others, are a hidden pair.",
            "They must fill those two cells, so remove every other candidate from them.",
            "While scanning, note each digit that has just two places in a box. A hidden pair "
            "shows as two such digits in the same cells.",
            moral="Both digits must be trapped. If one has a third place, the cells have room.",
        ),
        Lesson.on(
            "naked-triple",
            "Three cells of a unit that have only three digits between them are a naked triple. "
            "No cell needs all three: 1 or 2, 2 or 3, and 1 or 3 will do.",
            "The three cells use up the three digits, so remove them from the rest of the unit.",
            "Look only at cells with two or three candidates.",
            moral="Count the digits of all three cells together. Four are one too many.",
        ),
        Lesson.on(
            "hidden-triple",
            "Three digits whose places in a unit come to only three cells are a hidden triple. No "
            "digit needs to be in all three.",
            "They must fill those cells, so remove every other candidate from them.",
            "Look in units with many empty cells, and only at digits with two or three places.",
            moral="Count the places of all three digits together. Four are one too many.",
        ),
    ),
)
