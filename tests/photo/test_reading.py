from itertools import product

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from bench.pictures.scoring import labelled, outcomes
from ninefold import Grid, UnreadableError, generate, read
from ninefold.photo.decoding import decode
from ninefold.photo.reading import recognise
from tests.cli.running import run
from tests.photo.drawing import (
    BEGUN,
    CELL,
    DARK,
    LIGHT,
    MARGIN,
    caged,
    drawn,
    font,
    photographed,
    saved,
)
from tests.puzzles import CLASSIC, CLASSIC_SOLVED, EMPTY, THREE_SOLUTIONS

NOTES = {3: "26", 5: "2468", 7: "1249", 10: "5", 11: "7", 18: "123456789"}


def reading(image, *arguments, **options):
    (record,) = read(saved(image, *arguments, **options))
    return record


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_read_from_each_kind_of_file(kind):
    record = reading(photographed(drawn()), kind)
    assert (str(record), str(record.board), record.doubtful) == (CLASSIC, CLASSIC, ())


@pytest.mark.parametrize("angle", [90, 180, 270, 25, 140])
def test_the_digits_show_which_way_is_up_whatever_exif_says(angle):
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = photographed(drawn()).rotate(angle, Image.BILINEAR, expand=True)
    assert str(reading(turned, "JPEG", exif=exif)) == CLASSIC


@pytest.mark.parametrize(
    "style",
    [
        {"theme": LIGHT},
        {"theme": DARK},
        {"fills": dict.fromkeys([*range(18, 27), *range(5, 81, 9)], "#cde")},
        {"theme": LIGHT | {"own": "#222"}, "faces": ("notosbo", "notos")},
        {
            "theme": LIGHT | {"own": "#222"},
            "fills": {cell: "#ddd" for cell in range(81) if CLASSIC[cell] != "."},
        },
    ],
    ids=["light", "dark", "highlighted", "bold givens", "shaded givens"],
)
def test_a_players_digits_are_told_from_givens_and_pencil_marks(style):
    record = reading(drawn(CLASSIC, BEGUN, notes=NOTES, **style))
    assert (str(record), str(record.board), record.remarks) == (CLASSIC, BEGUN, ())


def test_a_players_mistake_is_kept():
    mistaken = BEGUN[:2] + "1" + BEGUN[3:]
    assert str(reading(drawn(CLASSIC, mistaken)).board) == mistaken


def test_a_red_mistake_does_not_hide_that_the_givens_are_bold():
    style = {"faces": ("notosbo", "notos"), "theme": LIGHT | {"own": "#222"}}
    record = reading(drawn(CLASSIC, BEGUN[:2] + "1" + BEGUN[3:], inks={2: "#d22"}, **style))
    assert str(record) == CLASSIC


def test_a_digit_whose_highlight_hides_its_style_is_placed_by_symmetry_or_is_doubtful():
    record = reading(drawn(CLASSIC, BEGUN, fills={2: "#1b5fd0"}, inks={2: "white"}))
    assert (str(record), str(record.board), record.doubtful) == (CLASSIC, BEGUN, ())
    givens, board = (it[:27] + it[54:] + it[27:54] for it in (CLASSIC, BEGUN))
    record = reading(drawn(givens, board, fills={12: "#1b5fd0"}, inks={12: "white"}))
    assert (str(record.board), record.doubtful) == (board, (12,))


def test_tiles_that_look_a_little_like_cages_are_read_with_a_remark():
    image = drawn()
    for row, column in product(range(5), range(9)):
        x, y = MARGIN + column * CELL, MARGIN + row * CELL
        ImageDraw.Draw(image).rectangle((x + 5, y + 5, x + CELL - 5, y + CELL - 5), None, "#444")
    record = reading(image)
    assert str(record) == CLASSIC
    assert "if those are cages" in record.remarks[0]


def test_a_grid_with_only_its_box_lines_is_placed_by_trial():
    image = drawn(theme=LIGHT | {"line": "white"})
    assert str(reading(image.crop((MARGIN + 3,) * 2 + (MARGIN + 9 * CELL - 3,) * 2))) == CLASSIC


def test_the_givens_may_be_the_coloured_digits_and_the_fewer():
    nearly = CLASSIC_SOLVED[:77] + CLASSIC[77:]
    record = reading(drawn(CLASSIC, nearly, LIGHT | {"ink": "#176", "own": "#222"}))
    assert (str(record), str(record.board)) == (CLASSIC, nearly)


@pytest.mark.parametrize("variant", ["diagonal", "jigsaw"])
def test_a_variant_is_not_passed_off_as_classic(variant, tmp_path):
    puzzle = generate("medium", seed=1, variant=variant)
    run("print", str(puzzle), "-o", tmp_path / "page.pdf")
    record = reading(pypdfium2.PdfDocument(tmp_path / "page.pdf")[0].render(1.5).to_pil())
    assert "diagonals, jigsaw pieces or other rules" in record.remarks[0]


def test_where_the_givens_cannot_be_told_all_digits_are_givens_and_the_user_is_told():
    one_style = CLASSIC_SOLVED[:45] + CLASSIC[45:]
    record = reading(drawn(one_style))
    assert str(record) == str(record.board) == one_style
    assert "all were taken as givens" in record.remarks[0]


def test_a_second_colour_that_the_puzzle_needs_is_among_the_givens():
    record = reading(drawn("." * 27 + CLASSIC[27:], CLASSIC))
    assert str(record) == str(record.board) == CLASSIC
    assert "all were taken as givens" in record.remarks[0]
    assert record.doubtful == tuple(cell for cell in range(27) if CLASSIC[cell] != ".")


@pytest.mark.parametrize("misprint", ["55" + CLASSIC[2:], "1" + CLASSIC[1:], THREE_SOLUTIONS])
def test_a_misprint_is_read_as_it_stands(misprint):
    assert str(reading(photographed(drawn(misprint)))) == misprint


def test_of_two_grids_the_larger_is_read_and_the_other_is_mentioned():
    page = Image.new("RGB", (1100, 700), "white")
    page.paste(drawn(THREE_SOLUTIONS).resize((480, 480)), (0, 100))
    page.paste(drawn(), (450, 20))
    record = reading(page)
    assert str(record) == CLASSIC
    assert "holds 2 grids" in record.remarks[0]


def prose():
    image = Image.new("RGB", (640, 480), "white")
    words = "Fill each row, column and box with 1 2 3 4 5 6 7 8 9.\n" * 15
    ImageDraw.Draw(image).text((10, 10), words, "black", font("notos", 24))
    return image


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (prose, "no Sudoku grid"),
        (lambda: Image.new("RGB", (300, 200)), "no Sudoku grid"),
        (lambda: drawn("1..4..2..3..4..1"), "4 cells by 4"),
        (lambda: drawn("1..4.6.2..3." * 3), "6 cells by 6"),
        (lambda: drawn("1..A.6.2..C.9.G." * 16), "16 cells by 16"),
        (lambda: caged(drawn(EMPTY)), "has cages"),
        (lambda: caged(drawn()), "has cages"),
        (lambda: drawn(EMPTY), "too few digits"),
        (lambda: drawn().crop((0, 0, 644, MARGIN + 7 * CELL)), "cut off"),
        (lambda: drawn().crop((MARGIN + CELL // 2, 0, 644, 644)), "cut off"),
        (lambda: drawn().crop((0, 0, MARGIN + 6 * CELL, MARGIN + 6 * CELL)), "cut off"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(picture, cause):
    with pytest.raises(UnreadableError, match=cause):
        reading(picture())


@pytest.mark.parametrize("angle", [0, 90])
def test_small_digits_are_not_taken_for_pencil_marks(angle):
    assert str(reading(drawn(size=21).rotate(angle))) == CLASSIC


def test_a_grid_may_fill_the_whole_picture():
    end = MARGIN + 9 * CELL
    assert str(reading(drawn().crop((MARGIN, MARGIN, end, end)))) == CLASSIC


def test_marked_corners_need_only_be_near_and_must_go_round_the_grid():
    picture = decode(saved(drawn()))
    corners = [62 + 78j, 583 + 66j, 568 + 580j, 75 + 566j]
    assert recognise(picture, corners).givens == bytes(Grid(CLASSIC))
    with pytest.raises(UnreadableError, match="do not go round"):
        recognise(picture, [corners[at] for at in (0, 2, 1, 3)])


def test_commands_take_a_picture_and_name_its_doubtful_cells(tmp_path):
    # R1C1 is printed as both a 5 and a 6, and only the 5 fits.
    picture = tmp_path / "photo.png"
    Image.blend(drawn(CLASSIC, BEGUN), drawn(CLASSIC, "6" + BEGUN[1:]), 0.62).save(picture)
    converted = run("convert", picture, "--json")
    (found,) = converted.objects
    assert (found["puzzle"], found["board"], found["doubtful"]) == (CLASSIC, BEGUN, ["R1C1"])
    for ran in (converted, run("solve", picture), run("hint", picture), run("check", picture)):
        assert ran.status == 0
        assert "compare with the picture: R1C1" in ran.stderr


@pytest.mark.parametrize(("folder", "least"), [("test", 39), ("screens", 12), ("handwritten", 6)])
def test_real_pictures_are_read_exactly(corpus, folder, least):
    pictures = labelled(corpus, folder)
    missed = [picture.name for picture in pictures if "exact" not in outcomes(picture)]
    print("not read exactly:", missed)
    assert len(pictures) - len(missed) >= least


def test_a_proper_puzzle_among_more_cells_is_read_with_a_warning():
    rows = [CLASSIC[start : start + 9] + "..." for start in range(0, 81, 9)]
    record = reading(drawn("".join(rows) + "." * 36))
    assert str(record) == CLASSIC
    assert any("check that no digit is missing" in remark for remark in record.remarks)
