"""Draw the rates that ``bench.solving --save`` kept, each set scaled to its fastest solver."""

import json
from html import escape
from pathlib import Path

import click

OURS = {"batch": "Ninefold, batch", "one a call": "Ninefold, one a call"}
LEFT_OUT = ("command line", "solve(text)", "qqwing")
COLUMNS, PANEL_WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW_HEIGHT = 2, 430, 140, 220, 20


def panel(title: str, rates: dict[str, float], left: int, top: int) -> str:
    parts = [f'<text x="{left}" y="{top}" font-weight="bold">{escape(title)}</text>']
    for row, name in enumerate(sorted(rates, key=lambda name: -rates[name]), 1):
        x, y = left + LABEL_WIDTH, top + row * ROW_HEIGHT
        width = BAR_WIDTH * rates[name] / max(rates.values())
        colour = {"batch": "#1f5fbf", "one a call": "#86aee6"}.get(name, "#b4b4ae")
        parts += [
            f'<text x="{left}" y="{y}">{escape(OURS.get(name, name))}</text>',
            f'<rect x="{x}" y="{y - 12}" width="{width:.1f}" height="15" fill="{colour}"/>',
            f'<text x="{x + width + 6:.1f}" y="{y}">{rates[name]:,.0f}</text>',
        ]
    return "\n".join(parts)


@click.command(help=__doc__)
@click.argument("saved", type=click.Path(exists=True, path_type=Path))
@click.argument("picture", type=click.Path(path_type=Path))
def main(saved: Path, picture: Path) -> None:
    results = {
        title: {name: rate for name, (rate, _spread) in rates.items() if name not in LEFT_OUT}
        for title, rates in json.loads(saved.read_text()).items()
    }
    panel_height = (max(map(len, results.values())) + 2) * ROW_HEIGHT
    panels = [
        panel(title, rates, 20 + n % COLUMNS * PANEL_WIDTH, 64 + n // COLUMNS * panel_height)
        for n, (title, rates) in enumerate(results.items())
    ]
    width, height = 20 + COLUMNS * PANEL_WIDTH, 44 + -(-len(panels) // COLUMNS) * panel_height
    heading = "Thousands of puzzles a second on one core, with uniqueness decided"
    picture.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="13" fill="#222">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<text x="20" y="30" font-size="16">{heading}</text>\n' + "\n".join(panels) + "\n</svg>\n"
    )


if __name__ == "__main__":
    main()
