"""Fits the AI's weights to games of the real Civ4 code, and prints those that it changed."""

import argparse
import itertools
import json
import os
import sys
from pathlib import Path

import numpy as np
from games import Simulator, read_real
from measures import targets
from search import Array, Evidence, Space, loss, next_point

# The pairs of games in a round. No other set is looked at, so that those can judge the result.
FITTED = {"base": 240, "whole-noble": 110, "whole-deity": 90}
# Far from the seeds that `regent fidelity` plays.
FIRST_SEED = 1_000_000


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", type=Path, help="the AI's `trials` example, built")
    parser.add_argument("rules", type=Path, help="the stock Beyond the Sword files")
    parser.add_argument("real", type=Path, help="the folder of the real games' tables")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def report(evidence: Evidence, misses: Array) -> None:
    worst = sorted(zip(misses, evidence.targets, strict=True), key=lambda pair: -abs(pair[0]))[:12]
    listed = ", ".join(f"{target.name} {miss:+.1f}" for miss, target in worst)
    print(f"{evidence.real.name}: loss {loss(misses):.0f}. Worst, in tolerances: {listed}", file=sys.stderr)


def main() -> None:
    args = arguments()
    simulator = Simulator(args.trials, args.rules, args.jobs)
    real = read_real(args.real)
    names = Path(__file__).with_name("searched.txt").read_text().split()
    defaults = {name: simulator.weights[name][0] for name in names}
    _, low, high = np.array([simulator.weights[name] for name in names], dtype=float).T
    space = Space(names, low, high)
    point = first = space.point(defaults)
    sets = [Evidence(real[name], list(targets(real[name]))) for name in FITTED]
    seeds = itertools.count(FIRST_SEED)
    for _ in range(args.rounds):
        misses = []
        for evidence in sets:
            pairs = FITTED[evidence.real.name]
            misses.append(evidence.misses(simulator, space.weights(point), list(itertools.islice(seeds, pairs // 2))))
            report(evidence, misses[-1])
            evidence.play_pairs(simulator, space, point, list(itertools.islice(seeds, pairs)))
        slopes = np.vstack([evidence.slopes() for evidence in sets])
        point = space.clip(next_point(point, first, slopes, np.concatenate(misses)))
        changed = {name: value for name, value in space.weights(point).items() if value != defaults[name]}
        print(json.dumps(changed), flush=True)


main()
