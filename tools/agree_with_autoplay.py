"""Holds games of the real Civ4 code against the reference set `base`: do their means differ by more than noise?

Usage: agree_with_autoplay.py GAMES.jsonl CORPUS_FOLDER. Each game counts once, by its median player.
"""

import csv
import json
import math
import statistics
import sys
from collections import defaultdict
from pathlib import Path

ERAS = ["ERA_CLASSICAL", "ERA_MEDIEVAL"]
TURNS = [60, 120, 180]
MEASURES = ["cities", "population", "units", "techs", "score", "food", "production", "economy", "power"]
NEVER = 181

# For each figure, the players' values in each game.
Figures = defaultdict[str, defaultdict[str, list[float]]]


def reference(folder: Path) -> Figures:
    figures: Figures = defaultdict(lambda: defaultdict(list))
    for row in csv.DictReader((folder / "players.csv").read_text().splitlines()):
        if row["set"] == "base" and row["born"] == "0":
            for era in ERAS:
                # The reference gives the first turn that began in the era, which is the turn after the arrival.
                figures[era][row["seed"]].append(int(row[era]) - 1 if row[era] else NEVER)
    for row in csv.DictReader((folder / "history.csv").read_text().splitlines()):
        if row["set"] == "base" and int(row["turn"]) in TURNS:
            for measure in MEASURES:
                figures[f"{measure} on turn {row['turn']}"][row["seed"]].append(int(row[measure]))
    return figures


def played(path: Path) -> Figures:
    figures: Figures = defaultdict(lambda: defaultdict(list))
    for game in map(json.loads, path.read_text().splitlines()):
        for player in game["players"]:
            for era in ERAS if "colony_of" not in player else []:
                figures[era][game["seed"]].append(player["era_turns"].get(era, NEVER))
            for place, turn in enumerate(player["history"]["turn"]):
                for measure in MEASURES if turn in TURNS else []:
                    figures[f"{measure} on turn {turn}"][game["seed"]].append(player["history"][measure][place])
    return figures


def mean_and_margin(games: dict[str, list[float]]) -> tuple[float, float]:
    medians = [statistics.median(values) for values in games.values()]
    return statistics.mean(medians), 1.96 * statistics.stdev(medians) / math.sqrt(len(medians))


def main() -> None:
    own = played(Path(sys.argv[1]))
    for name, games in reference(Path(sys.argv[2])).items():
        (mean, margin), (their_mean, their_margin) = mean_and_margin(own[name]), mean_and_margin(games)
        verdict = "met   " if abs(mean - their_mean) <= margin + their_margin else "MISSED"
        print(f"{verdict}  {name}: {mean:.1f} ± {margin:.1f}, and the reference {their_mean:.1f} ± {their_margin:.1f}")


if __name__ == "__main__":
    main()
