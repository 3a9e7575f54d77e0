"""Holds the published schemas against the program: what it writes and reads is valid, and what it refuses is not.

Usage: python3 tools/check_schemas.py PROGRAM. It needs Python 3.11 or later, with the package jsonschema.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parent.parent

BAD_OVER_CIV4 = [
    "[teck.TECH_WRITING]",
    "tech = 3",
    "profile = 'civ9'",
    "[tech]\nTECH_WRITING = 1",
    "[tech.'TECH A']",
    "[tech.TECH_WRITING]\niCost = 'dear'",
    "[tech.TECH_WRITING]\niCost = 1.5",
    "[tech.TECH_WRITING]\nEra = 3",
    "[tech.TECH_WRITING]\niCost = 3000000000",
    "[define]\nSTART_YEAR = [1, 2]",
]
BAD_IN_A_GAME: list[dict[str, Any]] = [
    {"format": 2},
    {"turns": "many"},
    {"seed": -1},
    {"players": [{}]},
    {"players": [{"role": "king"}]},
]
BAD_SETTINGS = [
    "rule = 'civ4'",
    "rules = 4",
    "base = [1]",
    "profile = 'civ9'",
    "level = 'deity'",
    "[table]\nplayers = '7'",
    "[table]\nturns = -1",
    "[targets]\nclassical = 'soon'",
    "[calibration]\ntolerance = true",
]


class Trial:
    """Runs the program in a scratch folder, and collects where it and a schema disagree."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        self.faults: list[str] = []
        self.checked: Counter[bool] = Counter()

    def run(self, line: str, status: int = 0, label: str = "") -> None:
        command = [str(self.program), *line.split()]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode != status:
            self.faults.append(f"regent {line}: status {done.returncode}, not {status}: {label or done.stderr}")

    def expect(self, is_valid: bool, schema: Draft7Validator, document: Any, label: object) -> None:
        self.checked[is_valid] += 1
        error = next(schema.iter_errors(document), None)
        if (error is None) != is_valid:
            cause = f"{error.json_path}: {error.message[:200]}" if error else "should be invalid"
            self.faults.append(f"{label}: {cause}")

    def both_refuse(self, schema: Draft7Validator, name: str, line: str, texts: list[str]) -> None:
        for text in texts:
            (self.folder / name).write_text(text + "\n")
            document = tomllib.loads(text) if name.endswith(".toml") else json.loads(text)
            self.expect(False, schema, document, text[:80])
            self.run(line, 2, text[:80])


def validator(name: str) -> Draft7Validator:
    schema = json.loads((ROOT / f"schemas/{name}.schema.json").read_text())
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def files(*patterns: str) -> Iterator[Path]:
    for pattern in patterns:
        found = sorted(ROOT.glob(f"crates/{pattern}"))
        assert found, f"no file matches {pattern}"
        yield from found


def check_rulesets(trial: Trial) -> None:
    schema = validator("ruleset")
    for path in files("formats/rulesets/*/*.toml", "formats/tests/*/fixtures/*.toml", "cli/tests/lab/fixtures/*.toml"):
        trial.expect(True, schema, tomllib.loads(path.read_text()), path)
    texts = ["extends = 'civ4'", "format = 2"] + [f"format = 1\nextends = 'civ4'\n{text}" for text in BAD_OVER_CIV4]
    trial.both_refuse(schema, "bad.toml", "inspect --rules bad.toml", texts)


def check_records(trial: Trial) -> None:
    schema = validator("game-record")
    trial.run("simulate --games 1 --world small --reasons --out civ4")
    trial.run("simulate --games 1 --rules civ3 --turns 120 --out civ3")
    trial.run("simulate --games 1 --rules vp --turns 120 --out vp")
    samples = files("cli/tests/lab/samples/*/games.jsonl", "cli/tests/lab/samples/records-*.jsonl")
    for path in [*trial.folder.glob("*/games.jsonl"), *samples]:
        for line in path.read_text().splitlines():
            trial.expect(True, schema, json.loads(line), path)
    game = json.loads((trial.folder / "civ3/games.jsonl").read_text())
    games = [game | change for change in BAD_IN_A_GAME] + [{key: game[key] for key in game if key != "players"}]
    trial.both_refuse(schema, "civ3/games.jsonl", "replay civ3", [json.dumps(bad) for bad in games])


def check_projects(trial: Trial) -> None:
    schema = validator("project")
    table = "--level deity --leaders gandhi --turns 90"
    trial.run(f"init --rules civ4 {table} --target classical=80 --set define.START_YEAR=-3000")
    for path in [trial.folder / "regent.toml", *files("cli/tests/lab/samples/project-*/regent.toml")]:
        trial.expect(True, schema, tomllib.loads(path.read_text()), path)
    texts = ["rules = 'civ4'", "format = 2"] + [f"format = 1\n{text}" for text in BAD_SETTINGS]
    trial.both_refuse(schema, "regent.toml", "calibrate --games 1", texts)


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(sys.argv[1]).resolve(), Path(folder))
        for check in (check_rulesets, check_records, check_projects):
            check(trial)
    counts = f"{trial.checked[True]} valid and {trial.checked[False]} invalid documents, {len(trial.faults)} faults"
    print(*trial.faults, counts, sep="\n")
    return 1 if trial.faults else 0


if __name__ == "__main__":
    sys.exit(main())
