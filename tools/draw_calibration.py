"""Draws the README's picture: each era's arrival before and after a calibration.

Usage: python3 tools/draw_calibration.py regent-run/result.json > docs/calibration.svg
"""

import json
import sys
from pathlib import Path
from typing import NamedTuple

WIDTH, LEFT, RIGHT, TOP, ROW = 760, 120, 30, 84, 34
GREY, BLUE, INK = "#8a8f98", "#1f6feb", "#24292f"


class Era(NamedTuple):
    name: str
    before: float
    after: float
    target: float | None


def read(path: Path) -> tuple[list[Era], int]:
    result = json.loads(path.read_text())
    eras = []
    for row in result["targets"] + result["side_effects"]:
        name = row.get("era") or row["measure"]
        before, after = row["before"]["estimate"], row["after"]["estimate"]
        if name.startswith("ERA_") and before is not None and after is not None:
            eras.append(Era(name.removeprefix("ERA_").title(), before, after, row.get("target")))
    return sorted(eras, key=lambda era: era.after), len(result["edits"])


def text(x: float, y: float, words: str, colour: str = INK, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" fill="{colour}" text-anchor="{anchor}">{words}</text>'


def draw(eras: list[Era], edits: int) -> str:
    last = 50 * int(max(max(era.before, era.after) for era in eras) / 50 + 2.5)
    bottom = TOP + ROW * len(eras) - ROW // 2

    def place(turn: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * turn / last

    size = f'width="{WIDTH}" height="{bottom + 34}"'
    title = f"The turn on which each era arrives, with {edits} tech costs edited"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<g font-weight="bold">{text(20, 28, title)}</g>',
        text(20, 50, "● before", GREY),
        text(100, 50, "● after", BLUE),
    ]
    for turn in range(0, last + 1, 50):
        parts.append(f'<path d="M{place(turn):.0f} {TOP - ROW // 2}V{bottom}" stroke="#e6e8eb"/>')
        parts.append(text(place(turn), bottom + 20, str(turn), GREY, "middle"))
    for row, era in enumerate(eras):
        y = TOP + ROW * row
        before, after = place(era.before), place(era.after)
        asked = "" if era.target is None else f" (asked for {era.target:.0f})"
        parts += [
            text(20, y + 5, era.name),
            f'<path d="M{before:.0f} {y}H{after:.0f}" stroke="{GREY}" stroke-width="2"/>',
            f'<circle cx="{before:.0f}" cy="{y}" r="5" fill="{GREY}"/>',
            f'<circle cx="{after:.0f}" cy="{y}" r="5" fill="{BLUE}"/>',
            text(max(before, after) + 12, y + 5, f"{era.before:.0f} → {era.after:.0f}{asked}"),
        ]
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(draw(*read(Path(sys.argv[1]))))
