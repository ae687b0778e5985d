"""Paint pictures as the pages of a PDF: vectors, and real text in an embedded font."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from typing import assert_never

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from ninefold.errors import UnreadableError
from ninefold.render.fonts import DAMAGE, Fonts
from ninefold.render.shapes import WHITE, Box, Group, Path, Picture, Shape, Text

_LEAD = {"start": 0.0, "middle": 0.5, "end": 1.0}


def to_pdf(pages: Iterable[Picture], fonts: Fonts, title: str = "", grey: bool = False) -> bytes:
    """The whole file, the same on every run. A page with a title gets a bookmark.

    ``grey`` paints in black ink alone, as a printer of paperbacks wants.
    """
    rl_config.useA85 = 0  # Recoding each page as ASCII would take longer than drawing it.
    file = BytesIO()
    # Naming a first font keeps out Helvetica, which would not be embedded.
    canvas = Canvas(file, invariant=True, initialFontName=fonts.face(False))  # type: ignore[arg-type]
    canvas.setTitle(title or "Sudoku")
    canvas.setCreator("Ninefold")
    canvas.setAuthor("")
    canvas.setSubject("")
    painter = _Painter(canvas, fonts, grey)
    for number, page in enumerate(pages):
        canvas.setPageSize((page.width, page.height))
        if page.title:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(page.title, str(number))
        canvas.translate(0, page.height)
        canvas.addLiteral(painter.operators(page.shapes))
        canvas.showPage()
    try:
        canvas.save()
    except DAMAGE as error:
        raise UnreadableError(f"{fonts.name} cannot be embedded: {error}") from error
    return file.getvalue()


class _Painter:
    """Turns shapes into PDF operators. There y runs up the page, so it is negated throughout."""

    def __init__(self, canvas: Canvas, fonts: Fonts, grey: bool) -> None:
        self._canvas, self._fonts, self._grey = canvas, fonts, grey
        # Every board has the same coordinates, so a book repeats a few thousand shapes.
        self._code = lru_cache(1 << 16)(self._encode)

    def operators(self, shapes: Iterable[Shape]) -> str:
        return "\n".join(
            self._group(shape) if isinstance(shape, Group) else self._code(shape)
            for shape in shapes
        )

    def _group(self, group: Group) -> str:
        x, y, shapes, scale = group
        return f"q {scale:.5f} 0 0 {scale:.5f} {x:.3f} {-y:.3f} cm\n{self.operators(shapes)}\nQ"

    def _encode(self, shape: Box | Path | Text) -> str:
        path = self._canvas.beginPath()
        match shape:
            case Text():
                return self._text(shape)
            case Box(x, y, width, height, radius=radius):
                if radius:
                    path.roundRect(x, -y - height, width, height, radius)
                else:
                    path.rect(x, -y - height, width, height)
                return self._painted(path, shape, dash=0)
            case Path(runs, dash=dash):
                for start, *rest in ([(x, -y) for x, y in run] for run in runs):
                    path.moveTo(*start)
                    if len(rest) == 3:
                        path.curveTo(*rest[0], *rest[1], *rest[2])
                    else:
                        for point in rest:
                            path.lineTo(*point)
                return self._painted(path, shape, dash)
            case _:
                assert_never(shape)

    def _text(self, shape: Text) -> str:
        x, y, text, size, colour, bold, anchor = shape
        self._fonts.require(text, bold)
        line = self._canvas.beginText(x - _LEAD[anchor] * self._fonts.width(text, size, bold), -y)
        line.setFont(self._fonts.face(bold), size)
        line.textOut(text)
        return f"{self._ink(colour)} {line.getCode()}"

    def _painted(self, path: PDFPathObject, shape: Box | Path, dash: float) -> str:
        pen = [self._ink(shape.fill)] if shape.fill else []
        if shape.stroke:
            pen.append(f"{self._ink(shape.stroke).upper()} {fp_str(shape.weight)} w")
            pen.append(f"[{fp_str(dash) if dash else ''}] 0 d")
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        return " ".join([*pen, path.getCode(), paint])

    def _ink(self, colour: str) -> str:
        """The operator that fills with a colour. In capitals it strokes."""
        red, green, blue = HexColor(colour).rgb()
        if not self._grey:
            return f"{fp_str(red, green, blue)} rg"
        lightness = 0.3 * red + 0.59 * green + 0.11 * blue
        # Dark greys are for text, which is crisper in solid black, and pale ones vanish in print.
        ink = 0 if lightness < 0.2 else 1 if colour == WHITE else min(lightness, 0.88)
        return f"{fp_str(round(ink, 2))} g"
