"""A very small 4X game that Regent can play: one request on standard input, one record on standard output."""

import json
import random
import sys

AGES = {"bronze": 400, "iron": 1500, "steam": 4000}
LAST_TURN = 300


def play(dice: random.Random, values: dict[str, float], turns: int) -> dict[str, dict[str, int]]:
    """An empire grows, and enters an age once it has made that age's beakers."""
    land, people, beakers = dice.uniform(0.7, 1.3), 3.0, 0.0
    ages: dict[str, int] = {}
    for turn in range(turns):
        people += land * values["growth"] / 500 * dice.uniform(0, 2)
        beakers += people
        for age, cost in AGES.items():
            if beakers >= cost * values["tech_cost"] / 100:
                ages.setdefault(age, turn)
    return {"era_turns": ages}


request = json.load(sys.stdin)
turns = min(LAST_TURN, request["most_turns"] or LAST_TURN)
# A stream for each player keeps the games of one seed alike when a value changes.
players = [play(random.Random(f"{request['seed']} {seat}"), request["values"], turns) for seat in range(4)]
print(json.dumps({"turns": turns, "players": players}))
