"""What the fit holds Regent's games to."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean, median, stdev

from games import Game, RealSet

Measure = Callable[[Game], float]

ERAS = ["ERA_CLASSICAL", "ERA_MEDIEVAL", "ERA_RENAISSANCE", "ERA_INDUSTRIAL", "ERA_MODERN"]
SIZES = ["cities", "population", "units", "production", "economy"]
# For each kind of holding, how many of the commonest count.
KINDS = {"BUILDING_": 18, "UNITCLASS_": 18, "IMPROVEMENT_": 15, "CIVIC_": 12}


@dataclass
class Target:
    """The mean of a measure over a set's games should be within `tolerance` of `real`."""

    name: str
    measure: Measure
    real: float
    tolerance: float


def arrival(name: str) -> Measure:
    """Of the median player. One that was eliminated first is left out, and one that never arrived counts as late."""

    def measure(game: Game) -> float:
        turns = [it.get(name, game.last_turn + 5) for it in game.arrivals if name in it or "eliminated" not in it]
        return math.log(max(1, median(turns)))

    return measure


def players(game: Game, turn: int) -> list[dict[str, float]]:
    """A game that ended before the turn stands as it was last counted."""
    return game.counts[max(it for it in game.counts if it <= turn)]


def size(name: str, turn: int) -> Measure:
    return lambda game: math.log(max(1, median(player[name] for player in players(game, turn))))


def holding(name: str, turn: int) -> Measure:
    return lambda game: fmean(player.get(name, 0) for player in players(game, turn))


def victories(kind: str) -> Measure:
    return lambda game: game.victory == kind


def targets(real: RealSet) -> Iterator[Target]:
    def measured(name: str, measure: Measure, tolerance: float) -> Target:
        values = [float(measure(game)) for game in real.games]
        return Target(name, measure, fmean(values), math.hypot(tolerance, stdev(values) / math.sqrt(len(values)) / 2))

    def is_usual(name: str) -> bool:
        return fmean(name in player for game in real.games for player in game.arrivals) > 0.7

    is_whole = real.settings["last_turn"] is None
    for era in filter(is_usual, ERAS):
        yield measured(era, arrival(era), 0.012)
    techs = {name for game in real.games for player in game.arrivals for name in player if name.startswith("TECH_")}
    for tech in filter(is_usual, sorted(techs)):
        target = measured(tech, arrival(tech), 0.15)
        if target.real > math.log(25):
            yield target
    for turn in [60, 100, 180, 250] if is_whole else [60, 100, 180]:
        for name in SIZES:
            yield measured(f"{name} on turn {turn}", size(name, turn), 0.06 if turn == 60 else 0.03)
    yield measured("wars", lambda game: game.wars, 0.4)
    if is_whole:
        yield measured("last turn", lambda game: math.log(game.last_turn), 0.012)
        for kind in ["culture", "space", "diplomatic"]:
            yield measured(f"{kind} victories", victories(kind), 0.06)
    for turn in [120, 240] if is_whole else [120, 180]:
        for kind, count in KINDS.items():
            held = sorted((number, name) for name, number in real.holdings[turn].items() if name.startswith(kind))
            for number, name in held[-count:]:
                tolerance = 0.25 if kind == "CIVIC_" else (0.2 if turn == 240 else 0.5) * (number + 0.3)
                yield Target(f"{name} on turn {turn}", holding(name, turn), number, tolerance)
