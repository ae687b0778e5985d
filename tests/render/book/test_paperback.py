import re

import pypdfium2
import pytest

from ninefold import generate, generate_many, rate, solve, transform
from ninefold.levels import Level
from ninefold.render.book import qr
from ninefold.render.book.cards import puzzle_card
from ninefold.render.book.paperback import Paperback
from ninefold.render.book.style import INCH, Entry, Style, paper_size
from tests.cli.running import run
from tests.puzzles import CLASSIC
from tests.render.reading import lines_of, text_of

CLASSICS = list(generate_many(7, levels="hard,easy", seed=1))
MIXED = [
    generate("easy", variant="killer", seed=1),
    *CLASSICS[:2],
    generate("easy", size=6, variant="jigsaw", seed=1),
    generate("easy", size=12, variant="anti-knight", seed=1),
]
SITE = "https://example.org/play/"


def entry_of(puzzle):
    return Entry(puzzle, solve(puzzle), Level.EASY, puzzle)


def test_puzzles_rise_in_difficulty_and_refer_to_their_answers_both_ways(printed):
    puzzles, answers = {}, {}
    for number, page in enumerate(printed(CLASSICS, "--book", "--paper", "6x9"), 1):
        text = text_of(page)
        for found, pattern in (
            (puzzles, r"Puzzle (\d+) [A-Z].*?Answer on page (\d+)"),
            (answers, r"Puzzle (\d+) page (\d+)"),
        ):
            if matches := re.findall(pattern, text):
                for (name, other), line in zip(matches, lines_of(page, least=60), strict=True):
                    found[int(name)] = number, int(other), line
    assert list(puzzles) == list(answers) == list(range(1, 15))
    for name, (page, answer_page, line) in puzzles.items():
        assert answers[name] == (answer_page, page, str(solve(line)))
    ratings = [rate(line) for _, _, line in puzzles.values()]
    order = [(rating.level == "hard", rating.score) for rating in ratings]
    assert order == sorted(order)


def test_the_contents_name_the_page_on_which_each_part_starts(printed):
    title, blank, contents, *_ = pages = printed(
        MIXED, "--book", "--title", "Mix", "--author", "Me"
    )
    assert (text_of(title), text_of(blank)) == ("Mix 5 puzzles · Easy to Hard Me", "")
    listed = re.findall(
        r"(\S[^·]*?) · (\w+) [\d\u2013]+ (\d+)", text_of(contents).partition("play 4")[2]
    )
    assert [kind for kind, _, _ in listed] == [
        "Killer",
        "Classic",
        "6x6 jigsaw",
        "12x12 anti-knight",
    ]
    for kind, level, number in listed:
        assert int(number) % 2 == 1
        assert text_of(pages[int(number) - 1]).startswith(f"{kind} {level}")
    assert "Answers" in text_of(pages[int(text_of(contents).split()[-1]) - 1])
    assert "knight's move" in text_of(pages[3])
    assert len(pages) % 2 == 0


@pytest.mark.parametrize(
    "options",
    [["5x8", "--qr", SITE], ["148x210mm", "--large-print"], ["8.25x6", "--walkthrough=2"]],
)
def test_all_ink_is_grey_and_keeps_to_the_mirrored_margins(printed, options):
    for number, page in enumerate(printed(MIXED, "--book", "--paper", *options), 1):
        width, height = page.get_size()
        assert (width, height) == pytest.approx(paper_size(options[0]), abs=0.01)
        picture = page.render().to_numpy()
        assert (picture[..., 0] == picture[..., 2]).all()
        rows, columns = (picture[..., 0] < 250).nonzero()
        if rows.size:
            left, right = (0.75, 0.5) if number % 2 else (0.5, 0.75)
            assert left * INCH - 1 <= columns.min() and columns.max() <= width - right * INCH + 1
            assert rows.min() >= 0.5 * INCH - 1 and rows.max() <= height - 0.5 * INCH + 1


@pytest.mark.parametrize(
    ("puzzles", "least_gutter"), [(20, 0.375), (200, 0.5), (400, 0.625), (700, 0.875)]
)
def test_the_gutter_grows_with_the_page_count(puzzles, least_gutter):
    book = Paperback([entry_of(CLASSICS[-1])] * puzzles, Style(paper=paper_size("6x9"), per_page=1))
    (body,) = next(book.pages()).shapes
    assert body.x / INCH == pytest.approx(least_gutter + 0.375, abs=0.05)


def test_a_paperback_has_no_bookmarks_and_says_when_it_is_too_thin(tmp_path):
    ran = run("print", CLASSIC, "--book", "-o", tmp_path / "a.pdf")
    assert (ran.status, "the book has 8 pages" in ran.stderr) == (0, True)
    assert list(pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes()).get_toc()) == []


@pytest.mark.parametrize("puzzle", MIXED[:2], ids=["killer", "classic"])
def test_a_code_links_to_its_puzzle_and_is_as_large_as_the_room_kept_for_it(puzzle):
    link = puzzle_card(entry_of(puzzle), Style(site=SITE)).link
    assert link.startswith(SITE + "#puzzle=")
    assert run("convert", link).lines == [str(puzzle)]
    code = qr.drawn(link, 0, 0)
    assert max(x for bar in code.shapes[0].runs for x, _ in bar) * code.scale == qr.side_of(link)


def test_twins_and_shared_solutions_get_a_warning(tmp_path):
    twin, relative = transform(CLASSIC, shuffle=True, seed=1), transform(CLASSIC, minimise=True)
    ran = run("print", CLASSIC, CLASSICS[0], twin, relative, "-o", tmp_path / "a.pdf")
    assert ran.status == 0
    assert re.findall("warning: (.*)", ran.stderr) == [
        "puzzles 1 and 3 are twins",
        "puzzles 1 and 4 share a solution",
    ]
    assert run("print", *CLASSICS, "-o", tmp_path / "a.pdf").stderr == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--paper", "148x210"], "write 148x210mm"),
        (["--paper", "b5"], "is no paper"),
        (["--paper", "3x3", "--per-page", 6], "too small to read"),
        (["--book", "--worksheet"], "not both"),
        (["--book", "--title", "w" * 200], "too long"),
        (["--author", "Me"], "needs --book"),
        (["--qr", "example.org"], "https://"),
    ],
)
def test_what_makes_no_sense_is_refused(tmp_path, options, cause):
    ran = run("print", CLASSIC, "-o", tmp_path / "a.pdf", *options)
    assert (ran.status, cause in ran.stderr, (tmp_path / "a.pdf").exists()) == (2, True, False)
