"""Sums up games of the real Civ4 code into the file that `regent fidelity` holds the simulation against.

A run is a folder of `regent simulate --engine civ4 --out DIR`, and goes by the folder's name. What the file has under
other names is kept.
"""

import argparse
import csv
import json
import math
import statistics
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FILE = Path(__file__).parent.parent / "crates/app/src/fidelity/real-code.toml"
HEADER = """# Summaries of AI-only games of the real Beyond the Sword code. tools/summarise_real_games.py writes this file.
# `fitted` says whether the fit of the AI's weights has seen a set. A shift is [percent, standard error].
format = 1
source = "Our own games of Firaxis's Beyond the Sword 3.19, played in fortsnek9348's Cv4MiniEngine (commit 51d73f5)"
"""
FITTED = {"base", "whole-noble", "whole-deity"}
# No target of the search, but looked at while the AI was written.
FITTED |= {"deity", "settler", "research-150", "dear-cities", "dear-buildings", "ai-train-40"}
BASE = "base"
ERAS = ["ERA_CLASSICAL", "ERA_MEDIEVAL", "ERA_RENAISSANCE", "ERA_INDUSTRIAL", "ERA_MODERN", "ERA_FUTURE"]
SIZES = ["cities", "population", "units", "production", "economy"]
SIZE_TURNS = [100, 180, 250]
TOTALS = ["tech_costs", "population", "cities", "units"]
SHIFT_TURN = 180
HOLDINGS_TURN = 240
COMMONEST = 15
VICTORIES = ["conquest", "domination", "culture", "space", "diplomatic", "time"]
CORPUS_VICTORIES = {"cultural": "culture", "space_race": "space"}

Entry = dict[str, Any]


@dataclass
class Game:
    turns: int
    victory: str | None
    wars: int = 0
    # For each original player, its arrivals and whether it was eliminated.
    starters: list[tuple[dict[str, int], bool]] = field(default_factory=list)
    # By turn, each living player's figures.
    figures: defaultdict[int, list[dict[str, int]]] = field(default_factory=lambda: defaultdict(list))


@dataclass
class Batch:
    name: str
    flags: str
    games: dict[int, Game] = field(default_factory=dict)
    # The sum over all living players on HOLDINGS_TURN, and how many they were.
    holdings: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    holders: int = 0


def flags_of(table: dict[str, Any], overrides: list[str]) -> str:
    if any(" " in override for override in overrides):
        sys.exit(f"an override with a space cannot be kept as a flag: {overrides}")
    words = [f"--{key} {table[key].split('_', 1)[-1].lower()}" for key in ["level", "world", "speed", "map"]]
    words.append(f"--players {table['players']} --human-seats 0")
    if table.get("late_start"):
        words.append(f"--start-era {table['start_era']}")
    if table.get("victories", VICTORIES) != VICTORIES:
        words.append(f"--victories {','.join(table['victories']) or 'none'}")
    if table["turns"]:
        words.append(f"--turns {table['turns']}")
    for flag, key in [("leaders", "leaders"), ("option", "options")]:
        if table.get(key):
            words.append(f"--{flag} {','.join(table[key])}")
    return " ".join(words + [f"--set {override}" for override in overrides])


def read_corpus(folder: Path) -> dict[str, Batch]:
    def rows(name: str) -> Iterable[dict[str, str]]:
        return csv.DictReader((folder / f"{name}.csv").read_text().splitlines())

    batches = {}
    for row in rows("sets"):
        options = ["no-events", *row["option"].split()]
        turns = int(row["turns"]) + 1 if row["turns"] else None
        table = {**row, "speed": "normal", "map": "continents", "turns": turns, "options": options}
        batches[row["set"]] = Batch(row["set"], flags_of(table, row["edits"].split()))

    def game(row: dict[str, str]) -> Game:
        return batches[row["set"]].games[int(row["seed"])]

    for row in rows("games"):
        victory = CORPUS_VICTORIES.get(row["victory"], row["victory"]) or None
        batches[row["set"]].games[int(row["seed"])] = Game(int(row["last_turn"]), victory)
    for row in rows("players"):
        if row["born"] == "0":
            # The corpus gives the first turn that began in the era, which is the turn after the arrival.
            game(row).starters.append(({era: int(row[era]) - 1 for era in ERAS if row[era]}, bool(row["eliminated"])))
    for row in rows("history"):
        game(row).figures[int(row["turn"])].append({name: int(row[name]) for name in SIZES + TOTALS})
    for row in rows("wars"):
        game(row).wars += row["vassal_involved"] == "0"
    for row in rows("holdings"):
        if int(row["turn"]) == HOLDINGS_TURN:
            batch = batches[row["set"]]
            batch.holders = int(row["players"])
            batch.holdings[row["type"]] = float(row["mean_per_player"]) * batch.holders
    return batches


def tech_costs(folder: Path) -> dict[str, int]:
    techs = json.loads((folder / "rules.json").read_text())["tables"]["tech"]
    return {name: int(dict(fields)["iCost"]) for name, fields in techs}


def read_run(folder: Path, costs: dict[str, int]) -> Batch:
    result = json.loads((folder / "result.json").read_text())
    if not result["engine"].startswith("civ4") or result["bases"]:
        sys.exit(f"{folder} is not a run of the real code on the stock files and overrides")
    batch = Batch(folder.resolve().name, flags_of(result["table"], result["overrides"]))
    for record in map(json.loads, (folder / "games.jsonl").read_text().splitlines()):
        game = batch.games[record["seed"]] = Game(record["turns"], record["victory"], len(record["wars"]))
        for player in record["players"]:
            if "colony_of" not in player:
                game.starters.append((player["era_turns"], player["eliminated"] is not None))
            for place, turn in enumerate(player["history"]["turn"]):
                known = sum(costs.get(tech, 0) for tech, learnt in player["tech_turns"].items() if learnt <= turn)
                game.figures[turn].append(
                    {name: player["history"][name][place] for name in SIZES} | {"tech_costs": known}
                )
            if held := player.get("holdings", {}).get(str(HOLDINGS_TURN)):
                batch.holders += 1
                for name, count in held.items():
                    batch.holdings[name] += count
    return batch


def pool(batch: Batch, more: Batch) -> None:
    if batch.flags != more.flags:
        sys.exit(f"the run {more.name} has other settings than the corpus's set:\n{more.flags}\n{batch.flags}")
    first = max(batch.games) + 1
    batch.games.update(enumerate(more.games.values(), first))
    batch.holders += more.holders
    for name, count in more.holdings.items():
        batch.holdings[name] += count


def arrival(games: Iterable[Game], era: str) -> float:
    """The median over the original players, infinite if half never arrive. One eliminated first is left out."""
    starters = [starter for game in games for starter in game.starters]
    return statistics.median(turns.get(era, math.inf) for turns, is_dead in starters if era in turns or not is_dead)


def mean_and_error(values: list[float]) -> list[float]:
    return [round(statistics.mean(values), 2), round(statistics.stdev(values) / math.sqrt(len(values)), 2)]


def heading(batch: Batch, games: int) -> Entry:
    return {"name": batch.name, "fitted": batch.name in FITTED, "games": games, "flags": batch.flags}


def summarise_set(batch: Batch) -> Entry:
    games = list(batch.games.values())
    entry = heading(batch, len(games))
    entry["arrivals"] = {era: turn for era in ERAS if 0 < (turn := arrival(games, era)) < math.inf}
    living = {turn: [row for game in games for row in game.figures[turn]] for turn in SIZE_TURNS}
    entry["sizes"] = [
        {"turn": turn} | {name: statistics.median(row[name] for row in rows) for name in SIZES}
        for turn, rows in living.items()
        if rows
    ]
    if "--turns" not in batch.flags:
        entry["last_turn"] = statistics.median(game.turns for game in games)
        entry["wars"] = mean_and_error([game.wars for game in games])
        entry["victories"] = dict(Counter(game.victory for game in games if game.victory).most_common())
        things = [name for name in batch.holdings if not name.startswith("CIVIC_")]
        commonest = sorted(things, key=lambda name: -batch.holdings[name])[:COMMONEST]
        entry["holdings"] = {name: round(batch.holdings[name] / batch.holders, 2) for name in commonest}
    return entry


def responses(game: Game) -> dict[str, float]:
    totals = {name: sum(row[name] for row in game.figures[SHIFT_TURN]) for name in TOTALS}
    return {"classical": min(arrival([game], ERAS[0]), game.turns), **totals}


def summarise_edit(batch: Batch, base: Batch, is_further: bool) -> Entry:
    pairs = [(responses(game), responses(base.games[seed])) for seed, game in batch.games.items() if seed in base.games]
    # A game that ended before the turn has no totals.
    pairs = [pair for pair in pairs if all(figure > 0 for side in pair for figure in side.values())]
    if len(pairs) < 2:
        sys.exit(f"{batch.name} and {base.name} need two seeds on which both games play turn {SHIFT_TURN}")
    shifts = {
        name: mean_and_error([100 * math.log(new[name] / old[name]) for new, old in pairs]) for name in pairs[0][0]
    }
    return heading(batch, len(pairs)) | {"further": is_further, "shifts": shifts}


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "[\n" + "".join(f"    {toml(item)},\n" for item in value) + "]"
    return json.dumps(value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, help="the folder of sets.csv and the other tables")
    parser.add_argument("--sets", type=Path, nargs="+", default=[], help="runs; one named as a corpus set joins it")
    parser.add_argument("--edits", type=Path, nargs="+", default=[], help="runs that each differ from --base")
    parser.add_argument("--base", type=Path, help="the run of the set `base` on the same seeds as --edits")
    parser.add_argument("--file", type=Path, default=FILE)
    given = parser.parse_args()
    if bool(given.edits) != bool(given.base):
        parser.error("--edits and --base go together")

    kept = tomllib.loads(given.file.read_text()) if given.file.exists() else {}
    sets, edits = ({entry["name"]: entry for entry in kept.get(kind, [])} for kind in ["set", "edit"])
    corpus = read_corpus(given.corpus) if given.corpus else {}
    batches = {name: batch for name, batch in corpus.items() if name == BASE or "--turns" not in batch.flags}
    edits |= {name: summarise_edit(batch, corpus[BASE], False) for name, batch in corpus.items() if name not in batches}
    for run in (read_run(folder, {}) for folder in given.sets):
        if run.name in batches:
            pool(batches[run.name], run)
        elif len(run.games) < sets.get(run.name, {}).get("games", 0):
            sys.exit(f"the file's set {run.name} has more games than this run: give --corpus to pool them")
        else:
            batches[run.name] = run
    sets |= {name: summarise_set(batch) for name, batch in batches.items()}
    if given.base:
        costs = tech_costs(given.base)
        base = read_run(given.base, costs)
        if base.flags != sets.get(BASE, {}).get("flags"):
            sys.exit(f"{given.base} has other settings than the set {BASE}: {base.flags}")
        edits |= {run.name: summarise_edit(run, base, True) for run in (read_run(it, costs) for it in given.edits)}
    if both := sets.keys() & edits.keys():
        sys.exit(f"a set and an edit cannot share a name: {', '.join(both)}")

    entries = [("set", entry) for entry in sets.values()] + [("edit", entry) for entry in edits.values()]
    lines = (
        f"\n[[{kind}]]\n" + "".join(f"{key} = {toml(value)}\n" for key, value in entry.items())
        for kind, entry in entries
    )
    given.file.write_text(HEADER + "".join(lines))
    print(f"{given.file} has {len(sets)} sets and {len(edits)} edits.")


if __name__ == "__main__":
    main()
