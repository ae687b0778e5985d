"""The path's last chapters: chains, and what to do when even those run out."""

from ninefold.practice.course.lesson import Chapter, Lesson

CHAINS = Chapter(
    "Chains",
    "One method that includes most of the patterns before it.",
    (
        Lesson.on(
            "x-chain",
            "Two candidates that cannot both be true make a weak link. A chain takes strong links "
            "and weak links by turns, and begins and ends with a strong one.",
            "Suppose that its first candidate is false. Then the next is true, the next false, and "
            "so on, until the last is true. So one end or the other is true.",
            "An X-chain keeps to one digit: remove it from cells that see both ends.",
            moral="Every strong link must really be strong. One third place breaks the chain.",
        ),
        Lesson.on(
            "xy-chain",
            "A cell with just two candidates is a strong link too: if it is not one, it is the "
            "other.",
            "An XY-chain hops between such cells, each seeing the next and sharing a digit with "
            "it. If it ends on the digit that it began with, one end has that digit.",
            "Remove it from cells that see both ends. An XY-wing is the shortest of these.",
            moral="A cell with a third candidate is not forced, and the chain stops there.",
        ),
        Lesson.on(
            "aic",
            "Mix both kinds of strong link, a digit's two places and a cell's two candidates, and "
            "you have an alternating inference chain, or AIC.",
            "One of its ends is true, even if they are different digits. Remove any candidate that "
            "would make both ends false.",
            "Start at any strong link, and at each true candidate check what the two ends share.",
            title="Alternating chains",
            moral="A chain is only as good as its strong links. Check each one.",
        ),
        Lesson.on(
            "continuous-loop",
            "If a chain's last candidate has a weak link back to its first, it closes into a loop.",
            "The loop is true at every other candidate, one way round or the other. So each of its "
            "weak links has a true end, and removes whatever would make both its ends false.",
            moral="One link that is not strong opens the loop, and every removal goes with it.",
        ),
        Lesson.on(
            "grouped-aic",
            "Two or three places for a digit, where a line crosses a box, can act as one: a group. "
            "It is true if any of them is.",
            "A unit whose places fall into two groups gives a strong link, as in the empty "
            "rectangle. A true group blocks only the cells that see all of it.",
            title="Chains with groups",
            moral="The two ends of a strong link must take in every place in the unit.",
        ),
    ),
)

BEYOND_CHAINS = Chapter(
    "The hardest puzzles",
    "For the few puzzles that plain chains cannot finish.",
    (
        Lesson.on(
            "als-xz",
            "An almost locked set is some cells of a unit with one digit more than they can hold. "
            "If it loses any one digit, it must use all the rest.",
            "Find two such sets where every X of one sees every X of the other. One of them goes "
            "without X, so a digit Z that both have is in at least one.",
            "Remove Z from cells that see all its places in both sets.",
            title="Almost locked sets",
            moral="A set with two digits to spare can lose one and still do without Z.",
        ),
        Lesson.on(
            "cell-forcing-chain",
            "Take a cell with three or more candidates. Suppose each in turn, and follow a chain "
            "from it.",
            "One of the suppositions is true, so a candidate that every chain rules out can be "
            "removed. A digit's places in a unit can start the chains just as well.",
            title="Forcing chains",
            moral="Every case must be followed, and every link must hold.",
        ),
        Lesson.on(
            "dynamic-forcing-chain",
            "Suppose that a candidate is true, and follow the singles. Unlike a chain, this "
            "remembers all that it has ruled out, so it branches and joins like a net.",
            "If it ends in a contradiction, the supposition was false: remove that candidate, and "
            "forget all that followed from it.",
            "Try candidates in strong links first, since they force the most.",
            title="Forcing nets",
            moral="A contradiction counts only if every single on the way was really forced.",
        ),
    ),
)
