"""The path's middle chapters: the patterns that finish most Expert puzzles."""

from ninefold.practice.course.lesson import Chapter, Lesson

FISH = Chapter(
    "Fish",
    "One digit across several rows and columns: the way into Expert puzzles.",
    (
        Lesson.on(
            "x-wing",
            "Find two rows where a digit has two places each, in the same two columns. The rows "
            "are the bases, and the columns are the covers.",
            "Each base needs the digit, and they cannot put it in the same cover. So the bases "
            "fill both covers: remove the digit from the rest of the covers.",
            "Show one digit at a time, and look for the corners of a rectangle. Rows and columns "
            "can swap roles.",
            moral="Every place in the bases must lie in a cover, or a base can escape.",
        ),
        Lesson.on(
            "swordfish",
            "A swordfish is an X-wing with three bases and three covers: three rows whose places "
            "for a digit all lie in the same three columns.",
            "The bases need three of the digit, one in each cover. Remove it from the rest of the "
            "covers.",
            "A base need not use all three covers, so look at rows with two or three places.",
            moral="Three bases in four covers prove nothing: any one cover may be left out.",
        ),
    ),
)

STRONG_LINKS = Chapter(
    "Strong links",
    "Three shapes of one idea, from which all chains grow.",
    (
        Lesson.on(
            "skyscraper",
            "When a digit has just two places in a unit, they make a strong link: if one is false, "
            "the other is true.",
            "Find two rows with a strong link each, and an end of both in one column: the floor. "
            "The floor holds the digit at most once, so one of the other ends, the roofs, has it.",
            "Remove the digit from cells that see both roofs. It looks like a crooked X-wing.",
            moral="With a third place in a unit, the link is not strong: both ends can be false.",
        ),
        Lesson.on(
            "two-string-kite",
            "Find a row and a column, the strings, each with a strong link on the same digit, and "
            "an end of both in one box.",
            "The box holds the digit only once, so one of the far ends, the tips, has it.",
            "Remove the digit from the cell that sees both tips.",
            moral="Each string must have exactly two places, or both tips can be false.",
        ),
        Lesson.on(
            "empty-rectangle",
            "Find a box where a digit's places all lie in one row and one column, like a cross or "
            "an L. The box must use one of those two arms.",
            "Now find a strong link elsewhere with one end in line with an arm. Either its far end "
            "has the digit, or the box uses its other arm.",
            "Remove the digit from the cell that sees both the far end and that other arm.",
            moral="The box must have no place off its arms, and the link no third place.",
        ),
    ),
)

WINGS = Chapter(
    "Wings",
    "Patterns among cells with two or three candidates.",
    (
        Lesson.on(
            "xy-wing",
            "Find a cell with two candidates, X and Y: the pivot. It sees two pincers, one with X "
            "and Z, the other with Y and Z.",
            "Whichever digit the pivot takes, one pincer becomes Z. Remove Z from cells that see "
            "both pincers.",
            "Try each cell with two candidates as the pivot.",
            moral="All three cells must have just two candidates, or no pincer is forced.",
        ),
        Lesson.on(
            "xyz-wing",
            "This is an XY-wing whose pivot has three candidates: X, Y and also Z.",
            "Now the pivot or a pincer is Z, so remove Z only from cells that see all three.",
            "One pincer shares the pivot's box, and so do the cells that lose Z.",
            moral="One more candidate in the pivot or a pincer lets all three avoid Z.",
        ),
        Lesson.on(
            "w-wing",
            "Find two cells with the same two candidates, X and Z, that do not see each other: the "
            "pincers. Then find a strong link on X with one end seeing each pincer.",
            "If both pincers were X, the link would have no X left. So one of them is Z.",
            "Remove Z from cells that see both pincers.",
            moral="The pincers need just two candidates, and the link just two places.",
        ),
    ),
)

UNIQUENESS = Chapter(
    "Uniqueness",
    "Short cuts that rely on the puzzle having only one solution.",
    (
        Lesson.on(
            "unique-rectangle-1",
            "Four cells in two rows, two columns and two boxes that held only the same two digits "
            "would be a deadly pattern: the digits could swap, and give a second solution.",
            "So if three corners have only those two candidates, the fourth must be something "
            "else. Remove both digits from it.",
            "Look for the same pair of candidates three times, and check that it is two boxes.",
            title="Unique rectangle",
            moral="If another corner has an extra candidate, that one may break the pattern.",
        ),
        Lesson.on(
            "unique-rectangle-2",
            "Here two corners have only the rectangle's pair, and the other two have the pair and "
            "the same one extra candidate.",
            "One of them must take the extra, or the deadly pattern is left. Remove that digit "
            "from cells that see both.",
            title="Rectangle with one extra digit",
            moral="The extra digit must be the only way out of the pattern.",
        ),
        Lesson.on(
            "unique-rectangle-4",
            "Again two corners have extra candidates, of any kind, and one of the two must take an "
            "extra to avoid the deadly pattern.",
            "If those corners also make a strong link on one digit of the pair, the other corner "
            "takes that digit. Neither has room for the pair's second digit: remove it from both.",
            title="Rectangle with a strong link",
            moral="The link must be strong, and the other two corners must have no extras.",
        ),
        Lesson.on(
            "bug-plus-one",
            "Near the end, every empty cell may have two candidates, but for one cell with three.",
            "Without one of those three, the whole board would be a deadly pattern, called a BUG. "
            "So that candidate is true.",
            "It is the digit that has three places in the cell's row, column and box.",
            moral="Check every cell. A second cell with three candidates is another way out.",
        ),
    ),
)

FINS_AND_COLOURS = Chapter(
    "Fins and colours",
    "More from a single digit, when no clean pattern is there.",
    (
        Lesson.on(
            "finned-x-wing",
            "An X-wing may be spoilt by an extra place or two in one base, in the same box as a "
            "corner. Those are its fins.",
            "Either a fin has the digit, or the X-wing is real. So remove the digit from cells of "
            "a cover that also see every fin.",
            moral="Find every fin. A removal holds only in a cell that sees them all.",
        ),
        Lesson.on(
            "simple-colouring",
            "Take one digit, and give the two ends of a strong link opposite colours. Carry on "
            "through every strong link that touches a coloured cell.",
            "One colour is all true, and the other all false. So a cell that sees both colours "
            "loses the digit, and a colour that sees itself is false.",
            moral="Colour only along strong links. With three places, both colours can be false.",
        ),
    ),
)
