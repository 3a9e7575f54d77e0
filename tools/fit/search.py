"""Gauss-Newton steps on slopes that are measured by playing pairs of games.

The two games of a pair share a seed, and have every searched weight moved a step in opposite directions.
"""

from dataclasses import dataclass, field

import numpy as np
from games import Game, RealSet, Simulator, Weights
from measures import Target
from numpy.typing import NDArray

Array = NDArray[np.float64]

# A step is this share of a weight.
STEP = 0.2
# Slopes within this many standard errors of zero are taken for noise.
NOISE = 1.3
# A weight may stray this many steps from its first value for the price of one target missed by its tolerance.
LEASH = 2.5
# The same for the move of one round, since the slopes hold only nearby.
STRIDE = 0.55
# What a pair still counts for one round later.
MEMORY = 0.85
# A target that is missed by more tolerances than this pulls no harder.
FAR = 4


@dataclass
class Space:
    """The searched weights, as logarithms in steps."""

    names: list[str]
    low: Array
    high: Array

    def weights(self, point: Array) -> Weights:
        values = np.clip(np.rint(np.exp(point * STEP)), self.low, self.high)
        return dict(zip(self.names, map(int, values), strict=True))

    def point(self, weights: Weights) -> Array:
        return np.log([max(1, weights[name]) for name in self.names]) / STEP

    def clip(self, point: Array) -> Array:
        return np.clip(point, np.log(np.maximum(self.low, 1)) / STEP, np.log(self.high) / STEP)


@dataclass
class Evidence:
    """What the games of one set have shown so far."""

    real: RealSet
    targets: list[Target]
    # For each pair: the difference in the weights, that in the measures, and how much it counts.
    moves: list[Array] = field(default_factory=list)
    changes: list[Array] = field(default_factory=list)
    trust: list[float] = field(default_factory=list)

    def misses_of(self, game: Game) -> Array:
        return np.array([(target.measure(game) - target.real) / target.tolerance for target in self.targets])

    def misses(self, simulator: Simulator, weights: Weights, seeds: list[int]) -> Array:
        """By how many tolerances each target is missed."""
        games = simulator.play(self.real, [(seed, weights) for seed in seeds])
        return np.asarray(np.mean([self.misses_of(game) for game in games], axis=0))

    def play_pairs(self, simulator: Simulator, space: Space, point: Array, seeds: list[int]) -> None:
        self.trust = [MEMORY * trust for trust in self.trust]
        signs = [np.random.default_rng(seed).choice([-1, 1], len(point)) for seed in seeds]
        ups, downs = ([space.weights(point + side * it) for it in signs] for side in (1, -1))
        games = simulator.play(self.real, zip(seeds + seeds, ups + downs, strict=True))
        for up, down, up_game, down_game in zip(ups, downs, games, games[len(seeds) :], strict=False):
            self.moves.append(space.point(up) - space.point(down))
            self.changes.append(self.misses_of(up_game) - self.misses_of(down_game))
            self.trust.append(1)

    def slopes(self) -> Array:
        """A row for each target. It is a lasso regression, since most weights do nothing to most targets."""
        root = np.sqrt(self.trust)[:, None]
        moves, residuals = root * np.array(self.moves), root * np.array(self.changes)
        slopes = np.zeros((moves.shape[1], residuals.shape[1]))
        for _ in range(8):
            noise = NOISE * residuals.std(axis=0)
            for place, column in enumerate(moves.T):
                length = max(1e-9, float(column @ column))
                free = slopes[place] + column @ residuals / length
                shrunk = np.sign(free) * np.maximum(0, np.abs(free) - noise / np.sqrt(length))
                residuals -= np.outer(column, shrunk - slopes[place])
                slopes[place] = shrunk
        return slopes.T


def loss(misses: Array) -> float:
    """Huber's, so that a target out of the AI's reach does not bend all the others."""
    return float(np.sum(np.where(np.abs(misses) < FAR, misses**2, 2 * FAR * np.abs(misses) - FAR**2)))


def next_point(point: Array, first: Array, slopes: Array, misses: Array) -> Array:
    weighed = slopes.T * np.minimum(1, FAR / np.maximum(np.abs(misses), 1e-9))
    curvature = weighed @ slopes + np.eye(len(point)) * (LEASH**-2 + STRIDE**-2)
    move = np.linalg.solve(curvature, weighed @ misses + (point - first) / LEASH**2)
    return np.asarray(point - np.clip(move, -2, 2), dtype=float)
