"""Pictures of puzzles for the tests, in fonts that the networks were not trained on."""

from io import BytesIO
from math import isqrt

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tests.puzzles import CLASSIC, CLASSIC_SOLVED

CELL = 56
MARGIN = 70
BEGUN = "".join(CLASSIC_SOLVED[cell] if cell % 7 == 2 else it for cell, it in enumerate(CLASSIC))

LIGHT = {"ground": "white", "ink": "#222", "own": "#1b5fd0", "line": "#999"}
DARK = {"ground": "#1c1f26", "ink": "#ddd", "own": "#f0b050", "line": "#556"}


def font(name, size):
    return ImageFont.truetype(BytesIO(pymupdf_fonts.myfont(name)), size)


def drawn(
    givens=CLASSIC,
    board=None,
    theme=LIGHT,
    faces=("figo", "figo"),
    notes=None,
    fills=None,
    inks=None,
    size=38,
):
    """A screenshot. `notes`, `fills` and `inks` give some cells pencil marks and colours."""
    side = isqrt(len(givens))
    tall = {4: 2, 6: 2, 9: 3, 12: 3, 16: 4}[side]
    image = Image.new("RGB", (side * CELL + 2 * MARGIN,) * 2, theme["ground"])
    draw = ImageDraw.Draw(image)
    given_font, own_font, small = font(faces[0], size), font(faces[1], size), font(faces[1], 15)
    for cell, digit in enumerate(board or givens):
        x, y = MARGIN + cell % side * CELL, MARGIN + cell // side * CELL
        draw.rectangle((x, y, x + CELL, y + CELL), (fills or {}).get(cell), theme["line"])
        x, y = x + CELL / 2, y + CELL / 2
        if givens[cell] != ".":
            draw.text((x, y), digit, (inks or {}).get(cell, theme["ink"]), given_font, "mm")
        elif digit != ".":
            draw.text((x, y), digit, (inks or {}).get(cell, theme["own"]), own_font, "mm")
        for note in (notes or {}).get(cell, ""):
            row, column = divmod(int(note) - 1, 3)
            draw.text((x + 16 * (column - 1), y + 16 * (row - 1)), note, theme["ink"], small, "mm")
    end = MARGIN + side * CELL
    for x in range(MARGIN, end + 1, side // tall * CELL):
        draw.line((x, MARGIN, x, end), theme["ink"], 3)
    for y in range(MARGIN, end + 1, tall * CELL):
        draw.line((MARGIN, y, end, y), theme["ink"], 3)
    return image


def caged(image):
    """The picture with dashed cages of two cells, each with a total."""
    draw, small = ImageDraw.Draw(image), font("figo", 13)
    for row in range(9):
        for column in range(0, 9, 2):
            left, top = MARGIN + column * CELL + 5, MARGIN + row * CELL + 5
            right, bottom = left + min(2, 9 - column) * CELL - 10, top + CELL - 10
            for x in range(left, right, 7):
                draw.line((x, top, x + 3, top), "black")
                draw.line((x, bottom, x + 3, bottom), "black")
            for y in range(top, bottom, 7):
                draw.line((left, y, left, y + 3), "black")
                draw.line((right, y, right, y + 3), "black")
            draw.text((left + 2, top), str(5 + row + column), "black", small)
    return image


def photographed(image):
    """The picture at a slant, half in shadow, and out of focus."""
    width, height = image.size
    slant = (1.02, 0.09, -25, -0.05, 1.12, -10, -0.00008, 0.00022)
    image = image.transform(image.size, Image.PERSPECTIVE, slant, Image.BILINEAR, fillcolor="#765")
    shade = Image.linear_gradient("L").resize((width, height)).point(lambda level: level // 2)
    image.paste("#201810", mask=shade)
    return image.filter(ImageFilter.GaussianBlur(1.3))


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
