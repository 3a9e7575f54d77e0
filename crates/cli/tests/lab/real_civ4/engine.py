#!/usr/bin/env python3
"""A made-up program that keeps the conventions of Cv4HeadlessMiniEngine, and gives the mod a made-up game API.

Its players only research. FAULTS gives seeds something to go wrong, as in "2:crash 3:hang". With LOAD_TURN it
begins on that turn, as from a save. It notes its process id in the folder that PIDS names.
"""

import argparse
import configparser
import os
import random
import sys
import time
import types
from pathlib import Path
from xml.etree import ElementTree

parser = argparse.ArgumentParser()
parser.add_argument("--mod", required=True)
parser.add_argument("--max-turns", type=int, default=1000)
flags = parser.parse_args()
ini = configparser.ConfigParser()
ini.read(Path(os.environ["XDG_CONFIG_HOME"], "Beyond the Sword", "Cv4MiniEngine.ini"))
seed = int(ini["CONFIG"]["SyncRandSeed"])
fault = dict(item.split(":") for item in os.environ.get("FAULTS", "").split()).get(str(seed))
if "PIDS" in os.environ:
    Path(os.environ["PIDS"], str(os.getpid())).touch()

root = Path(ini["CV4MINIENGINE"]["VanillaCiv4RootDir"])
mod = root / "Beyond the Sword" / flags.mod
assert (mod / "PrivateMaps").is_dir() and (mod / "PublicMaps").is_dir()
data = Path(os.environ.get("CV4MINIENGINE_DATADIR", Path(__file__).parent))
layers = [root / "Assets", root / "Beyond the Sword/Assets", mod / "Assets", data / "CustomAssets"]
assert (data / "PublicMaps").is_dir()
assert (layers[-1] / "Python/Cv4MiniEngineEntryPoint.py").is_file()
texts = [file.read_bytes() for layer in layers for file in layer.glob("xml/text/*.xml")]
assert texts and all(text.isascii() and b"&#233;" not in text for text in texts)
files = {file.name.lower(): file for layer in layers for file in sorted(layer.rglob("*.xml"))}
sys.path[:0] = [str(file.parent) for layer in reversed(layers) for file in layer.rglob("*.py")]


class Api:
    """An object of the game, whose methods give the values, or call the functions, that it is made with."""

    def __init__(self, **methods):
        self.methods = methods

    def __getattr__(self, name):
        if name not in self.methods:
            raise AttributeError(name)
        method = self.methods[name]
        return method if callable(method) else lambda *_: method


def table(file, element):
    return list(ElementTree.parse(files[file.lower() + ".xml"]).iter(element))


def number(record, tag):
    return int(record.findtext(tag) or 0)


tables = {
    "Tech": table("CIV4TechInfos", "TechInfo"),
    "Era": table("CIV4EraInfos", "EraInfo"),
    "Handicap": table("CIV4HandicapInfo", "HandicapInfo"),
    "GameSpeed": table("CIV4GameSpeedInfo", "GameSpeedInfo"),
    "World": table("CIV4WorldInfo", "WorldInfo"),
    "GameOption": table("CIV4GameOptionInfos", "GameOptionInfo"),
    "Victory": table("CIV4VictoryInfo", "VictoryInfo"),
    "LeaderHead": table("CIV4LeaderHeadInfos", "LeaderHeadInfo"),
    "Civilization": table("CIV4CivilizationInfos", "CivilizationInfo"),
    "UnitClass": table("CIV4UnitClassInfos", "UnitClassInfo"),
    **{kind: [] for kind in ["Unit", "Building", "BuildingClass", "Improvement", "CivicOption"]},
}


def index(kind, name):
    names = [record.findtext("Type") for record in tables[kind]]
    return names.index(name) if name in names else 0


def info(record):
    rows = [types.SimpleNamespace(iNumGameTurnsPerIncrement=int(row.text)) for row in record.iter("iTurnsPerIncrement")]
    return Api(
        getType=record.findtext("Type"),
        getResearchCost=number(record, "iCost"),
        getResearchPercent=number(record, "iResearchPercent"),
        getNumTurnIncrements=len(rows),
        getGameTurnInfo=rows.__getitem__,
    )


level = index("Handicap", "none" if fault == "ignore" else ini["GAME"]["QuickHandicap"])
speed = index("GameSpeed", ini["GAME"]["GameSpeed"])
world = index("World", ini["GAME"]["WorldSize"])
dice = random.Random(seed)
civs = [civ for civ in tables["Civilization"] if number(civ, "bAIPlayable")]
dice.shuffle(civs)


def cost(tech):
    percent = number(tables["GameSpeed"][speed], "iResearchPercent")
    return number(tables["Tech"][tech], "iCost") * percent // 100 + (fault == "dll" and tech == 0)


class Player:
    def __init__(self, seat):
        self.civ = civs[seat % len(civs)]
        self.beakers = 0
        self.techs = 0
        self.rate = dice.uniform(11, 15) * (1 + level)
        self.alive = seat > 0
        city = Api(
            isNone=False,
            isCapital=True,
            isGovernmentCenter=True,
            getX=0,
            getY=0,
            area=Api(getID=0),
            getPopulation=1,
            growthThreshold=17,
            calculateDistanceMaintenanceTimes100=0,
            calculateNumCitiesMaintenanceTimes100=0,
            calculateColonyMaintenanceTimes100=0,
        )
        self.api = Api(
            isAlive=lambda: self.alive,
            isBarbarian=False,
            isHuman=seat == 0,
            getID=seat,
            getTeam=seat,
            getHandicapType=0,
            getCurrentEra=self.era,
            getLeaderType=index("LeaderHead", self.civ.findtext(".//LeaderName")),
            getPersonalityType=index("LeaderHead", self.civ.findtext(".//LeaderName")),
            getCivilizationType=tables["Civilization"].index(self.civ),
            getNumCities=1,
            getNumUnits=2,
            getUnitClassCount=2,
            getTotalPopulation=1,
            calculateTotalYield=3,
            calculateTotalCommerce=9,
            getPower=4,
            firstCity=(city, 0),
            nextCity=(None, 1),
            getDistanceMaintenanceModifier=0,
            getNumCitiesMaintenanceModifier=0,
        )
        self.team = Api(
            isVassal=False,
            isHasTech=lambda tech: tech < self.techs,
            getResearchCost=cost,
            getHandicapType=0,
            getNumMembers=1,
            getLeaderID=seat,
        )

    def era(self):
        return max([0] + [index("Era", tech.findtext("Era")) for tech in tables["Tech"][: self.techs]])

    def research(self):
        self.beakers += self.rate
        if self.techs < len(tables["Tech"]) and self.beakers >= cost(self.techs):
            self.beakers -= cost(self.techs)
            self.techs += 1


players = [Player(seat) for seat in range(number(tables["World"][world], "iDefaultPlayers"))]
turn = 0
game = Api(
    getHandicapType=level,
    getGameSpeedType=speed,
    getStartEra=0,
    getElapsedGameTurns=lambda: turn,
    getPlayerScore=lambda seat: 10 * players[seat].techs,
    isOption=lambda option: ini["GAME"]["GameOptions"][option] == "1",
    isVictoryValid=lambda victory: ini["GAME"]["VictoryConditions"][victory] == "1",
)
land = Api(
    numPlots=1,
    plotByIndex=Api(getPlotType=seed),
    getWorldSize=world,
    getMapScriptName=ini["GAME"]["Map"],
    isWrapX=True,
    isWrapY=False,
    getGridWidth=20,
    getGridHeight=16,
)
context = Api(
    getGame=game,
    getMap=land,
    getMAX_CIV_PLAYERS=len(players),
    getPlayer=lambda seat: players[seat].api,
    getTeam=lambda seat: players[seat].team,
    **{f"get{kind}Info": [info(record) for record in records].__getitem__ for kind, records in tables.items()},
    **{f"getNum{kind}Infos": len(records) for kind, records in tables.items()},
)
sys.modules["CvPythonExtensions"] = types.SimpleNamespace(
    CyGlobalContext=lambda: context,
    plotDistance=lambda x, y, other_x, other_y: abs(x - other_x) + abs(y - other_y),
    YieldTypes=types.SimpleNamespace(YIELD_FOOD=0, YIELD_PRODUCTION=1),
    GameOptionTypes=types.SimpleNamespace(GAMEOPTION_NO_VASSAL_STATES=0),
)
entry_points = __import__("CvEventInterface")
first_turn = int(os.environ.get("LOAD_TURN", "0"))


def fire(*event):
    if turn >= first_turn:
        assert entry_points.onEvent((*event, 0, 0, 0, 0, 0, 0)) == "the mod heard it"


fire("GameStart")
while turn <= flags.max_turns:
    for player in players:
        player.research()
    if turn in (5, 9):
        fire("changeWar", turn == 5, 2, 1)
    if turn == 7:
        fire("religionFounded", 0, 1)
    fire("EndGameTurn", turn)
    turn += 1
    if turn == 12 and fault == "crash":
        sys.exit("a made-up crash")
    if turn == 12 and fault == "hang":
        time.sleep(600)
    if turn == 12 and fault == "cut":
        record = max(Path(os.environ["REGENT_GAMES"]).iterdir())
        record.write_bytes(record.read_bytes()[:-20])
        break
    winner = next((seat for seat, player in enumerate(players) if player.alive and player.beakers > 400), None)
    if winner and ini["GAME"]["VictoryConditions"] == "1":
        fire("victory", winner, 0)
        break
