from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
import reportlab

from ninefold import Grid, explain, generate, solve, solve_many
from tests.cli.running import run
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS
from tests.render.reading import boards_of, frames_of, letters_of, lines_of, pages_of, text_of

LEVELS = ["easy", "medium", "hard", "expert"]
PUZZLES = [str(generate(LEVELS[seed % 4], seed=seed)) for seed in range(7)]
VERA = Path(reportlab.__file__).with_name("fonts") / "Vera.ttf"


@pytest.fixture
def book(tmp_path):
    return tmp_path / "book.pdf"


@pytest.fixture
def printed(book):
    def pages(puzzles, *options):
        ran = run("print", "-o", book, *options, stdin="\n".join(puzzles))
        assert ran.status == 0, ran.stderr
        return pages_of(book.read_bytes())  # Windows cannot replace a file that is open.

    return pages


def assert_within_margins(page):
    width, height = page.get_size()
    for _, left, bottom, right, top in letters_of(page):
        assert 36 < left < right < width - 36
        assert 18 < bottom < top < height - 36


def test_printing_three_puzzles_shows_three(printed):
    (page,) = printed(PUZZLES[:3])
    assert lines_of(page) == PUZZLES[:3]


@pytest.mark.parametrize("large", [[], ["--large-print"]])
@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_every_layout_shows_each_digit_in_its_cell(printed, per_page, paper, size, large):
    pages = printed(PUZZLES, "--per-page", per_page, "--paper", paper, *large)
    assert [lines_of(page) for page in pages] == [
        PUZZLES[first : first + per_page] for first in range(0, len(PUZZLES), per_page)
    ]
    assert tuple(map(round, pages[0].get_size())) == size
    assert_within_margins(pages[0])
    for a, b in combinations(frames_of(pages[0]), 2):
        assert a[2] < b[0] or a[1] > b[3]


def test_each_puzzle_has_its_number_and_level(printed):
    text = text_of(printed(PUZZLES)[0])
    for number, level in enumerate(LEVELS, 1):
        assert f"Puzzle {number} {level.title()}" in text


def test_answers_start_on_a_page_of_their_own(printed):
    *_, last_puzzles, answers = printed(PUZZLES, "--answers")
    assert lines_of(last_puzzles) == PUZZLES[4:]
    assert lines_of(answers) == [str(solve(puzzle)) for puzzle in PUZZLES]
    assert "Answers" in text_of(answers)


def test_candidates_are_the_digits_that_no_peer_holds(printed):
    grid = Grid(CLASSIC)
    (cells,) = boards_of(printed([CLASSIC], "--candidates")[0])
    for cell, peers in enumerate(grid.variant.peers):
        allowed = [digit for digit in range(1, 10) if all(grid[peer] != digit for peer in peers)]
        assert sorted(map(int, cells[cell])) == ([grid[cell]] if grid[cell] else allowed)


def test_large_print_has_larger_digits(printed):
    def tallest(*options):
        return max(c.top - c.bottom for c in letters_of(printed([CLASSIC], *options)[0]))

    assert tallest("--large-print") > 1.25 * tallest()


def test_a_book_holds_only_vectors_and_text_and_is_the_same_every_time(printed, book):
    (page,) = printed(PUZZLES[:2])
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in {item.type for item in page.get_objects()}
    first = book.read_bytes()
    printed(PUZZLES[:2])
    assert book.read_bytes() == first


@pytest.mark.parametrize("large", [[], ["--large-print"]])
def test_a_walkthrough_has_every_step_of_the_chosen_puzzle(printed, large):
    _, *pages = printed(PUZZLES[2:4], "--per-page", 2, "--walkthrough", 2, *large)
    text = " ".join(map(text_of, pages))
    assert "Puzzle 2, step by step" in text
    for step in explain(PUZZLES[3]).steps:
        assert " ".join(step.text.split()) in text
    for page in pages[:5]:
        assert_within_margins(page)


def test_a_killers_walkthrough_has_two_boards_to_a_page(printed):
    killer = generate("easy", variant="killer", seed=1)
    _, page, *_ = printed([str(killer)], "--walkthrough")
    assert text_of(page).count("C1 C2") == 2


def test_a_solved_grid_has_no_walkthrough(printed):
    assert len(printed([CLASSIC_SOLVED], "--walkthrough")) == 1


@pytest.mark.parametrize(
    "title",
    [
        "Énigmes à Łódź, Việt Nam",
        "Γρίφοι ἀριθμῶν",
        "Судоку для їжаків",
        r"<b>(a) & \ %s",
        "Ab " * 50,
    ],
)
def test_a_title_prints_as_it_was_typed(printed, book, title):
    (page,) = printed([CLASSIC], "--title", title)
    assert text_of(page).startswith(title)
    assert pypdfium2.PdfDocument(book.read_bytes()).get_metadata_value("Title") == title.strip()
    assert_within_margins(page)


def test_an_accent_typed_apart_from_its_letter_joins_it(printed):
    assert text_of(printed([CLASSIC], "--title", "Cafe\u0301\nclub")[0]).startswith("Café club")


def test_another_font_is_embedded_on_request(printed, book):
    assert lines_of(printed([CLASSIC], "--font", VERA)[0]) == [CLASSIC]
    assert b"VeraSans" in book.read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--title", "数独"], "lacks '数' (U+6570), '独' (U+72EC)"),
        (["--title", "Судоку", "--font", VERA], "Vera.ttf lacks 'С' (U+0421)"),  # noqa: RUF001
        (["--title", "סודוקו"], "from left to right"),
        (["--title", "word " * 200], "the title is too long"),
        (["--title", "w" * 200], "the title is too long"),
        (["--font", __file__], "give a TrueType (.ttf) file"),
        (["--walkthrough", 2], "the last puzzle is 1"),
        (["--per-page", 3], "--per-page"),
    ],
)
def test_what_cannot_be_printed_is_reported_and_nothing_is_written(book, options, cause):
    ran = run("print", CLASSIC, "-o", book, *options)
    assert (ran.status, book.exists()) == (2, False)
    assert cause in ran.stderr


def test_improper_puzzles_are_refused_by_number_and_the_old_book_stays(book):
    book.write_text("the old book")
    ran = run("print", "-o", book, stdin="\n".join([CLASSIC, THREE_SOLUTIONS, CLASSIC, CLASHING]))
    assert ran.status == 1
    assert "puzzle 2: the puzzle has several solutions" in ran.stderr
    assert "puzzle 4: R1C1 and R1C2 both hold 1" in ran.stderr
    assert book.read_text() == "the old book"


@pytest.mark.parametrize("text", ["", f"{CLASSIC}\n{CLASSIC[:-2]}\n{CLASSIC}"])
def test_empty_or_unreadable_input_writes_nothing(book, text):
    assert (run("print", "-o", book, stdin=text).status, book.exists()) == (2, False)


def test_the_book_never_replaces_its_puzzles(tmp_path):
    (file := tmp_path / "puzzles.txt").write_text(CLASSIC)
    assert (run("print", file, "-o", file).status, file.read_text()) == (2, CLASSIC)


def test_one_puzzle_can_be_an_svg(tmp_path):
    file = tmp_path / "answer.SVG"
    assert run("print", CLASSIC, "--answers", "-o", file).status == 0
    assert "".join(text.text for text in ElementTree.parse(file).iterfind(".//{*}text")) == (
        CLASSIC_SOLVED
    )
    assert run("print", CLASSIC, CLASSIC, "-o", file).status == 2


def test_candidates_that_the_input_gives_are_the_ones_printed(printed):
    cells = [
        given if given != "." else "".join(sorted({digit, "1", "2"}))
        for given, digit in zip(CLASSIC, CLASSIC_SOLVED, strict=True)
    ]
    rows = [" ".join(cells[first : first + 9]) for first in range(0, 81, 9)]
    (shown,) = boards_of(printed(rows, "--candidates")[0])
    assert ["".join(sorted(cell)) for cell in shown] == cells


def test_a_pencil_mark_puzzle_is_printed_and_solved_within_its_candidates(printed):
    cells = ["".join(sorted({digit, "9"})) for digit in CLASSIC_SOLVED]
    rows = [" ".join(cells[first : first + 9]) for first in range(0, 81, 9)]
    puzzle, answer = printed(rows, "--answers")
    assert ["".join(sorted(cell)) for cell in boards_of(puzzle)[0]] == cells
    assert lines_of(answer) == [CLASSIC_SOLVED]
    assert next(solve_many(["\n".join(rows)])) == ("unique", Grid(CLASSIC_SOLVED))


def test_a_pdf_under_a_pictures_name_gets_a_warning(tmp_path):
    ran = run("print", CLASSIC, "-o", tmp_path / "grid.PNG")
    assert (ran.status, "will be a PDF" in ran.stderr) == (0, True)
