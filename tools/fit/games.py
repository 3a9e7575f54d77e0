"""Games of the real Civ4 code and of Regent, in one shape."""

import csv
import json
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import Queue
from typing import Any

Weights = dict[str, int]
# A player's figures by name.
Figures = dict[str, float]

TURNS = [60, 100, 120, 180, 240, 250]
VICTORIES = {"cultural": "culture", "space_race": "space"}


@dataclass
class Game:
    seed: int
    last_turn: int
    victory: str
    wars: int
    # For each original player, the turn on which it reached each era and tech, or was eliminated.
    arrivals: list[Figures]
    # By turn, each living player.
    counts: dict[int, list[Figures]]


@dataclass
class RealSet:
    name: str
    settings: dict[str, Any]
    games: list[Game]
    # By turn, the mean living player's number of each type.
    holdings: dict[int, Figures]


def rows(folder: Path, name: str) -> Iterator[dict[str, str]]:
    return csv.DictReader((folder / name).read_text().splitlines())


def read_real(folder: Path) -> dict[str, RealSet]:
    sets = {
        row["set"]: RealSet(row["set"], settings_of(row), [], defaultdict(dict)) for row in rows(folder, "sets.csv")
    }
    games = {}
    for row in rows(folder, "games.csv"):
        victory = row["victory"].lower().removeprefix("victory_")
        game = Game(int(row["seed"]), int(row["last_turn"]), VICTORIES.get(victory, victory), 0, [], defaultdict(list))
        games[row["set"], row["seed"]] = game
        sets[row["set"]].games.append(game)
    techs = {(row["set"], row["seed"], row["player"]): row for row in rows(folder, "techs.csv")}
    for row in rows(folder, "players.csv"):
        if row["born"] == "0":
            known = row | techs[row["set"], row["seed"], row["player"]]
            # The corpus gives the first turn that began with it, which is the turn after the arrival.
            dated = ("ERA_", "TECH_", "eliminated")
            turns: Figures = {
                key: max(0, int(turn) - 1) for key, turn in known.items() if turn and key.startswith(dated)
            }
            games[row["set"], row["seed"]].arrivals.append(turns)
    for row in rows(folder, "history.csv"):
        game = games[row.pop("set"), row.pop("seed")]
        if int(row["turn"]) in TURNS:
            game.counts[int(row["turn"])].append({key: int(value) for key, value in row.items()})
    for row in rows(folder, "wars.csv"):
        games[row["set"], row["seed"]].wars += row["vassal_involved"] == "0"
    for row in rows(folder, "holdings.csv"):
        # Regent names a class of buildings by its default.
        name = row["type"].replace("BUILDINGCLASS_", "BUILDING_")
        sets[row["set"]].holdings[int(row["turn"])][name] = float(row["mean_per_player"])
    return sets


def settings_of(row: dict[str, str]) -> dict[str, Any]:
    return {
        "level": row["level"],
        "world": row["world"],
        "players": int(row["players"]),
        "last_turn": int(row["turns"]) + 1 if row["turns"] else None,
        "options": row["option"].split(),
        "edits": row["edits"].split(),
    }


class Simulator:
    """Plays games in several copies of the AI's `trials` example."""

    def __init__(self, program: Path, rules: Path, jobs: int) -> None:
        self.rules = rules
        self.jobs = jobs
        self.idle: Queue[subprocess.Popen[str]] = Queue()
        for _ in range(jobs):
            process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            assert process.stdout
            # For each weight its default, and its least and greatest values.
            self.weights: dict[str, list[int]] = json.loads(process.stdout.readline())
            self.idle.put(process)

    def play(self, real: RealSet, trials: Iterable[tuple[int, Weights]]) -> list[Game]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(lambda trial: self.play_one(real, *trial), trials))

    def play_one(self, real: RealSet, seed: int, weights: Weights) -> Game:
        trial = json.dumps(real.settings | {"rules": str(self.rules), "seed": seed, "turns": TURNS, "weights": weights})
        process = self.idle.get()
        assert process.stdin and process.stdout
        try:
            print(trial, file=process.stdin, flush=True)
            line = process.stdout.readline()
        finally:
            self.idle.put(process)
        if not line:
            raise SystemExit(f"this game was not played: {trial}")
        game = Game(**json.loads(line))
        game.counts = {int(turn): players for turn, players in game.counts.items()}
        return game
