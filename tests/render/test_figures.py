from dataclasses import replace
from xml.etree import ElementTree

import pytest

from ninefold import Grid, explain, generate, hint
from ninefold.render.evidence import step_board
from ninefold.render.frame import Frame
from ninefold.render.panels import Paragraph, Strip
from ninefold.render.parts import MOST_ARROWS, parts_of
from ninefold.render.prose import estimate
from ninefold.render.shapes import Box, Path, Picture, Text
from ninefold.render.svg import to_svg
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.fixture(scope="module")
def steps():
    return [step for seed in range(8) for step in explain(generate("expert", seed=seed)).steps]


def test_a_grid_shows_its_digits_in_reading_order():
    assert "".join(texts(Grid(CLASSIC)._repr_svg_())) == CLASSIC.replace(".", "")


def test_text_stays_text():
    words = '<script>"a" & b</script>'
    assert texts(to_svg(Picture(9, 9, [Text(0, 0, words, 9)], title=words))) == [words]


def test_a_step_of_every_technique_met_is_drawn_with_all_its_words(steps):
    for step in {step.technique: step for step in steps}.values():
        assert " ".join(step.text.split()) in " ".join(texts(step._repr_svg_()))


def test_every_marked_candidate_is_written_on_the_board_and_badged(steps):
    for step in (step for step in steps if step.eliminations):
        shapes = list(step_board(step))
        notes = {(round(s.x), s.text) for s in shapes if isinstance(s, Text)}
        badges = {
            (round(s.x + s.width / 2), round(s.y + s.height / 2))
            for s in shapes
            if isinstance(s, Box)
        }
        marked = [mark[:2] for mark in step.drawing.marks if mark.role != "placed"]
        for cell, digit in [*marked, *step.eliminations]:
            x, y = map(round, Frame(9).note_centre(cell, digit))
            assert (x, str(digit)) in notes
            assert (x, y) in badges


def test_links_between_cells_are_arrows_and_the_weak_ones_are_dashed(steps):
    chains = [step for step in steps if step.drawing.links]
    assert chains
    for step in chains:
        curves = [s for s in step_board(step) if isinstance(s, Path) and len(s.runs[0]) == 4]
        for strong in (True, False):
            links = [link for link in step.drawing.links if link.strong == strong]
            across = [link for link in links if link.source[0].cell != link.target[0].cell]
            assert len(across) <= sum((not curve.dash) == strong for curve in curves) <= len(links)


def test_a_hint_shows_its_digit_only_at_the_last_stage():
    full = hint(CLASSIC)
    givens = len(Grid(CLASSIC).filled)
    digits = [
        sum(text.isdigit() for text in texts(replace(full, stage=stage)._repr_svg_()))
        for stage in (1, 2, 3)
    ]
    assert digits == [givens, givens, givens + 1]


def test_a_solved_board_has_no_steps_to_draw():
    assert hint(CLASSIC_SOLVED)._repr_svg_() is explain(CLASSIC_SOLVED)._repr_svg_() is None


def test_a_walkthrough_numbers_every_step_once():
    walkthrough = explain(CLASSIC)
    headings = [text for text in texts(walkthrough._repr_svg_()) if text.endswith("Naked single")]
    assert headings == [f"{n}. Naked single" for n in range(1, len(walkthrough.steps) + 1)]


def test_text_longer_than_a_page_runs_on_and_loses_no_word():
    words = [f"w{number}" for number in range(2000)]
    strip = Strip(width=500, side=200, text_size=10, measure=estimate, page_height=300)
    panels = list(strip.captioned([], [Paragraph("", " ".join(words))]))
    lines = [shape for panel in panels for shape in panel.shapes if isinstance(shape, Text)]
    assert max(line.y for line in lines) <= 300
    assert " ".join(line.text for line in lines if line.text != "(continued)").split() == words


def test_a_killers_steps_show_their_totals_and_badge_only_what_is_written():
    puzzle = generate("hard", size=6, variant="killer", seed=1)
    frame, totals = Frame.of(puzzle.variant), {str(cage.total) for cage in puzzle.variant.cages}
    for step in explain(puzzle).steps:
        shapes = list(step_board(step))
        written = [shape for shape in shapes if isinstance(shape, Text)]
        assert totals <= {text.text for text in written}
        for cell, digit in step.placements:
            x, y = frame.centre(cell)
            assert [t.text for t in written if t.size > 20 and t.x == x and 0 < t.y - y < 20] == [
                str(digit)
            ]
        for badge in (s for s in shapes if isinstance(s, Box) and s.radius and s.width < 12):
            x, y = badge.x + badge.width / 2, badge.y + badge.height / 2
            assert any(abs(text.x - x) < 1 and 0 < text.y - y < 5 for text in written)


def test_a_net_is_drawn_on_several_boards_with_few_arrows_each_and_every_sentence():
    net = max(hint(HARDEST).steps, key=lambda step: len(step.drawing.links))
    parts = parts_of(net)
    assert len(net.drawing.links) > 2 * MOST_ARROWS
    assert all(0 < len(part.drawing.links) <= MOST_ARROWS for part in parts)
    assert " ".join(part.text for part in parts).split() == net.text.split()
    assert [part.eliminations for part in parts] == [()] * (len(parts) - 1) + [net.eliminations]
    assert any(text.endswith(f"(2 of {len(parts)})") for text in texts(net._repr_svg_()))
