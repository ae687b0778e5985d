from ninefold import Grid, explain
from ninefold.practice.review import Written, review
from ninefold.practice.stock import puzzles_for

PUZZLE = Grid(puzzles_for("x-wing")[0])
STEPS = explain(PUZZLE).steps
PLACED = [placed for step in STEPS for placed in step.placements]
FISH_AT = next(number for number, step in enumerate(STEPS) if step.technique == "x-wing")
BEFORE_THE_FISH = sum(len(step.placements) for step in STEPS[:FISH_AT])


def played(pause=0):
    """A digit every five seconds, with a pause where the X-wing is needed."""
    return [
        Written(5_000 * (number + 1) + pause * (number >= BEFORE_THE_FISH), *placed)
        for number, placed in enumerate(PLACED)
    ]


def test_the_longest_pause_shows_what_was_open_and_gives_the_next_lesson():
    needed, (pause,), advice = review(PUZZLE, played(pause=200_000), [])
    assert dict(needed)["x-wing"] == sum(step.technique == "x-wing" for step in STEPS)
    assert (pause.kind, pause.at, pause.lasted) == ("pause", 5_000 * BEFORE_THE_FISH, 205_000)
    assert len(pause.board.filled) == len(PUZZLE.filled) + BEFORE_THE_FISH
    assert (pause.open.technique, advice.lesson.name) == ("x-wing", "x-wing")
    assert "stuck longest" in advice.reason


def test_hints_on_one_board_are_one_moment():
    at = 5_000 * BEFORE_THE_FISH
    _, moments, advice = review(PUZZLE, played(), [at + 1, at + 2])
    assert [it.open.technique for it in moments if it.kind == "hint"] == ["x-wing"]
    assert (advice.lesson.name, "took a hint" in advice.reason) == ("x-wing", True)


def test_an_easy_ride_leads_to_the_next_lesson_not_yet_learned():
    assert review(PUZZLE, played(), []).advice.lesson.name == "swordfish"
    assert review(PUZZLE, played(), [], ["swordfish"]).advice.lesson.name == "skyscraper"


def test_a_wrong_digit_is_reviewed_but_a_slip_of_the_finger_is_not():
    (slipped, right), (mistaken, true) = PLACED[0], PLACED[1]
    log = [Written(4_000, slipped, right % 9 + 1), Written(4_500, mistaken, true % 9 + 1)]
    (mistake,) = (it for it in review(PUZZLE, log + played(), []).moments if it.kind == "mistake")
    assert (mistake.wrong, mistake.board) == ((mistaken, true % 9 + 1), PUZZLE)


def test_digits_that_came_with_the_game_are_on_its_boards_and_an_old_save_has_no_moments():
    (pause,) = review(PUZZLE, played()[10:], []).moments
    assert len(pause.board.filled) == len(PUZZLE.filled) + 10
    assert review(PUZZLE, [], []).moments == []
