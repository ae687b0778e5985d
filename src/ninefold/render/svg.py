"""Paint a picture as SVG that stands alone: no script, style sheet, id or outside reference."""

from collections.abc import Iterator
from html import escape
from typing import assert_never

from ninefold.render.shapes import WHITE, Box, Group, Path, Picture, Point, Shape, Text

_FONTS = "'Fira Sans', 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"


def to_svg(picture: Picture) -> str:
    """The picture on white, so that it reads in a dark notebook too."""
    width, height = _number(picture.width), _number(picture.height)
    paper = Box(0, 0, picture.width, picture.height, WHITE)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{_FONTS}" role="img">',
            f"<title>{escape(picture.title)}</title>",
            *(line for shape in (paper, *picture.shapes) for line in _elements(shape)),
            "</svg>\n",
        ]
    )


def _elements(shape: Shape) -> Iterator[str]:
    match shape:
        case Box(x, y, width, height, radius=radius):
            place = _attributes(x=x, y=y, width=width, height=height, rx=radius or None)
            yield f"<rect {place} {_paint(shape)}/>"
        case Path(runs, dash=dash):
            course = _attributes(d=" ".join(map(_run, runs)), stroke_dasharray=dash or None)
            yield f"<path {course} {_paint(shape)}/>"
        case Text(x, y, text, size, colour, bold, anchor):
            weight = "600" if bold else None
            style = _attributes(font_size=size, font_weight=weight, text_anchor=anchor, fill=colour)
            yield f"<text {_attributes(x=x, y=y)} {style}>{escape(text)}</text>"
        case Group(x, y, shapes, scale):
            yield f'<g transform="translate({_point((x, y))}) scale({scale:g})">'
            for inner in shapes:
                yield from _elements(inner)
            yield "</g>"
        case _:
            assert_never(shape)


def _paint(shape: Box | Path) -> str:
    weight = shape.weight if shape.stroke else None
    return _attributes(fill=shape.fill or "none", stroke=shape.stroke, stroke_width=weight)


def _attributes(**values: str | float | None) -> str:
    return " ".join(
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else _number(value)}"'
        for name, value in values.items()
        if value is not None
    )


def _run(points: tuple[Point, ...]) -> str:
    start, *rest = map(_point, points)
    return f"M{start} {'C' if len(points) == 4 else 'L'}{' '.join(rest)}"


def _point(point: Point) -> str:
    return ",".join(map(_number, point))


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
