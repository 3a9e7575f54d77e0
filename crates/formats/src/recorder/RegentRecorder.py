"""Writes a record of each game, turn by turn, for `regent observe`.

`regent recorder` added this module to the mod, and `regent undo` removes it. It only reads the game, and draws no
random number. The records go to the folder regent-games in your home folder, or to the one that REGENT_GAMES names.

It must run on the game's Python 2.4, so its types are in comments.
"""

import os
import sys

import CvPythonExtensions as civ

MYPY = False
if MYPY:
    from collections.abc import Callable  # novermin
    from typing import Any  # novermin

    Fields = dict[str, Any]
    Handler = Callable[[Any], Any]

FORMAT = 1
HISTORY_STEP = 10
HOLDINGS_STEP = 20

SPEED_FIELDS = ["ResearchPercent", "GrowthPercent", "TrainPercent", "ConstructPercent"]
LEVEL_FIELDS = ["ResearchPercent", "AIGrowthPercent", "AITrainPercent", "AIConstructPercent", "AIPerEraModifier"]

gc = civ.CyGlobalContext()


def to_json(value):
    # type: (Any) -> str
    if isinstance(value, dict):
        return "{%s}" % ",".join(["%s:%s" % (to_json(key), to_json(value[key])) for key in sorted(value)])
    if isinstance(value, list):
        return "[%s]" % ",".join([to_json(item) for item in value])
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, (str, type(u""))):  # fmt: skip
        return '"%s"' % "".join([escaped(letter) for letter in value])
    return str(int(value))


def escaped(letter):
    # type: (str) -> str
    if 32 <= ord(letter) < 127 and letter not in '"\\':
        return str(letter)
    if 0xD800 <= ord(letter):
        return "?"
    return "\\u%04x" % ord(letter)


def last_error(place):
    # type: (str) -> str
    kind, error = sys.exc_info()[:2]
    return "%s: %s: %s" % (place, getattr(kind, "__name__", kind), error)


def infos(kind):
    # type: (str) -> list[tuple[int, Any]]
    """The records of one table, each with its index."""
    find = getattr(gc, "get%sInfo" % kind)
    return [(index, find(index)) for index in range(getattr(gc, "getNum%sInfos" % kind)())]


def type_of(kind, index):
    # type: (str, Any) -> Any
    return getattr(gc, "get%sInfo" % kind)(int(index)).getType()


def cities_of(player):
    # type: (Any) -> list[Any]
    cities = []
    city, place = player.firstCity(False)
    while city and not city.isNone():
        cities.append(city)
        city, place = player.nextCity(place, False)
    return cities


def is_civilization(player):
    # type: (Any) -> bool
    """Caveman2Cosmos has several kinds of barbarian."""
    return not getattr(player, "isNPC", player.isBarbarian)()


def living_players():
    # type: () -> list[Any]
    players = [gc.getPlayer(seat) for seat in range(gc.getMAX_CIV_PLAYERS())]
    return [player for player in players if player.isAlive() and is_civilization(player)]


def master_of(team):
    # type: (Any) -> Fields
    for player in living_players():
        if team.isVassal(player.getTeam()):
            return {"master": player.getID()}
    return {}


def game_name():
    # type: () -> str
    """The same for every save of one game, since land and sea do not change."""
    world = gc.getMap()
    number = 0
    for index in range(world.numPlots()):
        number = (number * 31 + int(world.plotByIndex(index).getPlotType()) + 1) % 2147483647
    return "game-%08x" % number


def settings():
    # type: () -> Fields
    game = gc.getGame()
    return {
        "level": type_of("Handicap", game.getHandicapType()),
        "speed": type_of("GameSpeed", game.getGameSpeedType()),
        "world": type_of("World", gc.getMap().getWorldSize()),
        "start_era": type_of("Era", game.getStartEra()),
        "map": gc.getMap().getMapScriptName().replace("\\", "/").split("/")[-1],
        "options": [info.getType() for index, info in infos("GameOption") if game.isOption(index)],
        "victories": [info.getType() for index, info in infos("Victory") if game.isVictoryValid(index)],
    }


def values():
    # type: () -> Fields
    """What the game read from its files, by Regent's keys."""
    game = gc.getGame()
    found = {}
    for kind, cost in [("Tech", "getResearchCost"), ("Unit", "getProductionCost"), ("Building", "getProductionCost")]:
        for _, info in infos(kind):
            found[info.getType() + ".iCost"] = getattr(info, cost)()
    speed = gc.getGameSpeedInfo(game.getGameSpeedType())
    level = gc.getHandicapInfo(game.getHandicapType())
    for info, fields in [(speed, SPEED_FIELDS), (level, LEVEL_FIELDS)]:
        for field in fields:
            if hasattr(info, "get" + field):
                found["%s.i%s" % (info.getType(), field)] = getattr(info, "get" + field)()
    length = sum([speed.getGameTurnInfo(row).iNumGameTurnsPerIncrement for row in range(speed.getNumTurnIncrements())])
    return {"values": found, "length": length}


def graphs(player):
    # type: (Any) -> Fields
    figures = {
        "population": player.getTotalPopulation(),
        "food": player.calculateTotalYield(civ.YieldTypes.YIELD_FOOD),
        "production": player.calculateTotalYield(civ.YieldTypes.YIELD_PRODUCTION),
        "economy": player.calculateTotalCommerce(),
        "power": player.getPower(),
    }
    return {"graphs": figures}


def holdings(player):
    # type: (Any) -> Fields
    counts = {}
    for kind in ["UnitClass", "BuildingClass", "Improvement"]:
        for index, info in infos(kind):
            count = getattr(player, "get%sCount" % kind)(index)
            if count:
                counts[info.getType()] = count
    for index, _ in infos("CivicOption"):
        counts[type_of("Civic", player.getCivics(index))] = 1
    return {"holdings": counts}


def prices(player):
    # type: (Any) -> Fields
    team = gc.getTeam(player.getTeam())
    techs = {}
    for index, info in infos("Tech"):
        if info.getResearchCost() > 0:
            techs[info.getType()] = team.getResearchCost(index)
    units = {}
    for index, info in infos("Unit"):
        if info.getProductionCost() > 0:
            owned = player.getUnitClassCount(info.getUnitClassType())
            units[info.getType()] = {"cost": player.getUnitProductionNeeded(index), "owned": owned}
    buildings = {}
    for index, info in infos("Building"):
        if info.getProductionCost() > 0:
            buildings[info.getType()] = player.getBuildingProductionNeeded(index)
    found = {
        "civilization": type_of("Civilization", player.getCivilizationType()),
        "team_level": type_of("Handicap", team.getHandicapType()),
        "team_members": team.getNumMembers(),
        "techs": techs,
        "units": units,
        "buildings": buildings,
    }
    return {"prices": found}


def greatest_distance():
    # type: () -> int
    world = gc.getMap()
    corner = []
    for wraps, size in [(world.isWrapX(), world.getGridWidth()), (world.isWrapY(), world.getGridHeight())]:
        if wraps:
            corner.append(size // 2)
        else:
            corner.append(size - 1)
    return max(1, int(civ.plotDistance(0, 0, corner[0], corner[1])))


def city_charges(player):
    # type: (Any) -> Fields
    cities = cities_of(player)
    team = gc.getTeam(player.getTeam())
    vassals = [other for other in living_players() if gc.getTeam(other.getTeam()).isVassal(player.getTeam())]
    counted = len(cities) + sum([vassal.getNumCities() for vassal in vassals]) // team.getNumMembers()
    capitals = [city for city in cities if city.isCapital()]
    has_colonies = not gc.getGame().isOption(civ.GameOptionTypes.GAMEOPTION_NO_VASSAL_STATES)
    found = []
    for city in cities:
        ways = [(civ.plotDistance(city.getX(), city.getY(), other.getX(), other.getY()), other) for other in cities]
        to_government = [distance for distance, other in ways if other.isGovernmentCenter()]
        fellow_colonies = 0
        if has_colonies and city.area().getID() not in [capital.area().getID() for capital in capitals]:
            fellow_colonies = city.area().getCitiesPerPlayer(player.getID()) - 1
        maintenance = city.calculateDistanceMaintenanceTimes100() + city.calculateNumCitiesMaintenanceTimes100()
        charges = {
            "population": city.getPopulation(),
            "growth_threshold": city.growthThreshold(),
            "maintenance": maintenance + city.calculateColonyMaintenanceTimes100(),
            "distance": min(to_government + [max([distance for distance, _ in ways])]),
            "max_distance": greatest_distance(),
            "cities": counted,
            "fellow_colonies": fellow_colonies,
            "distance_modifier": player.getDistanceMaintenanceModifier(),
            "city_count_modifier": player.getNumCitiesMaintenanceModifier(),
        }
        found.append(charges)
    return {"city_charges": found}


class Record:
    """One game, from its start or from the loading of a save."""

    def __init__(self):
        # type: () -> None
        self.path = ""
        self.unwritten = ""
        self.next_turn = -1
        self.techs = {}  # type: dict[int, set[int]]
        self.priced = set()  # type: set[tuple[bool, int]]
        self.deeds = {}  # type: dict[int, dict[str, int]]
        self.wars = []  # type: list[Fields]
        self.errors = set()  # type: set[str]

    def add(self, line, before=""):
        # type: (Fields, str) -> None
        self.unwritten += before + to_json(line) + "\n"

    def flush(self):
        # type: () -> None
        """The file is closed each turn, so that a crash loses nothing. If it is locked, the lines wait."""
        stream = open(self.path, "a")
        try:
            stream.write(self.unwritten)
            self.unwritten = ""
        finally:
            stream.close()

    def attempt(self, part, *arguments):
        # type: (Callable[..., Fields], *Any) -> Fields
        """A mod's DLL may lack a function. That costs one part of the record, and not the rest."""
        try:
            return part(*arguments)
        except Exception:
            self.errors.add(last_error(part.__name__))
            return {}

    def begin(self, turn):
        # type: (int) -> None
        """A loaded game goes on in the last file of its map, and a new game takes the next."""
        folder = os.environ.get("REGENT_GAMES") or os.path.join(os.path.expanduser("~"), "regent-games")
        if not os.path.isdir(folder):
            os.makedirs(folder)
        start = os.path.join(folder, game_name())
        number = 0
        while os.path.exists("%s-%d.jsonl" % (start, number + 1)):
            number += 1
        is_new = gc.getGame().getElapsedGameTurns() == 0
        before = "\n"
        if is_new or number == 0:
            number += 1
            before = ""
        self.path = "%s-%d.jsonl" % (start, number)
        header = {"format": FORMAT, "turn": turn, "is_new": is_new}  # type: Fields
        header.update(settings())
        header.update(self.attempt(values))
        self.add({"regent_recorder": header}, before)

    def end_turn(self, turn):
        # type: (int) -> None
        if turn != self.next_turn:
            self.techs.clear()
            self.begin(turn)
        known_errors = set(self.errors)
        line = {"number": turn, "players": [self.player(player, turn) for player in living_players()]}  # type: Fields
        if self.wars:
            line["wars"] = self.wars
        if self.errors != known_errors or (self.errors and turn % HOLDINGS_STEP == 0):
            line["errors"] = sorted(self.errors)
        self.add({"turn": line})
        self.next_turn = turn + 1
        self.deeds = {}
        self.wars = []
        self.flush()

    def player(self, player, turn):
        # type: (Any, int) -> Fields
        seat = player.getID()
        team = gc.getTeam(player.getTeam())
        line = {
            "seat": seat,
            "human": bool(player.isHuman()),
            "level": type_of("Handicap", player.getHandicapType()),
            "era": type_of("Era", player.getCurrentEra()),
            "score": gc.getGame().getPlayerScore(seat),
            "cities": player.getNumCities(),
            "units": player.getNumUnits(),
        }
        if seat not in self.techs:
            self.techs[seat] = set()
            line["leader"] = type_of("LeaderHead", player.getLeaderType())
            line["personality"] = type_of("LeaderHead", player.getPersonalityType())
            line.update(self.attempt(master_of, team))
        known = self.techs[seat]
        learned = [tech for tech in range(gc.getNumTechInfos()) if tech not in known and team.isHasTech(tech)]
        known.update(learned)
        if learned:
            line["techs"] = [type_of("Tech", tech) for tech in learned]
        line.update(self.deeds.get(seat, {}))
        if turn % HISTORY_STEP == 0:
            line.update(self.attempt(graphs, player))
        if turn % HOLDINGS_STEP == 0:
            line.update(self.attempt(holdings, player))
            line.update(self.attempt(city_charges, player))
        # Prices differ little but by role and era, and a large mod has thousands.
        kind = (bool(player.isHuman()), int(player.getCurrentEra()))
        if kind not in self.priced:
            self.priced.add(kind)
            line.update(self.attempt(prices, player))
        return line

    def count(self, seat, deed):
        # type: (int, str) -> None
        deeds = self.deeds.setdefault(int(seat), {})
        deeds[deed] = deeds.get(deed, 0) + 1

    def change_war(self, is_war, team, other_team):
        # type: (Any, int, int) -> None
        teams = [gc.getTeam(team), gc.getTeam(other_team)]
        seats = [int(side.getLeaderID()) for side in teams]
        if min(seats) >= 0 and is_civilization(gc.getPlayer(seats[0])) and is_civilization(gc.getPlayer(seats[1])):
            sides = [dict(master_of(side), seat=seat) for side, seat in zip(teams, seats)]
            self.wars.append({"begins": bool(is_war), "sides": sides})

    def handle(self, event, arguments):
        # type: (str, Any) -> None
        if event == "EndGameTurn":
            self.end_turn(int(arguments[0]))
        elif event == "changeWar":
            self.change_war(arguments[0], arguments[1], arguments[2])
        elif event == "unitBuilt" and arguments[1].canFight():
            self.count(arguments[1].getOwner(), "units_trained")
        elif event == "buildingBuilt":
            if civ.isWorldWonderClass(gc.getBuildingInfo(arguments[1]).getBuildingClassType()):
                self.count(arguments[0].getOwner(), "wonders_built")
        elif event == "religionFounded":
            self.count(arguments[1], "religions_founded")
        elif event == "victory" and self.path and min(arguments[0], arguments[1]) >= 0:
            winner = gc.getTeam(arguments[0]).getLeaderID()
            self.add({"ending": {"winner": winner, "victory": type_of("Victory", arguments[1])}})
            self.flush()


def around(on_event):
    # type: (Handler) -> Handler
    """The mod's own entry point for events, with the recorder before it."""
    records = [Record()]

    def record_event(arguments):
        # type: (Any) -> Any
        if arguments[0] in ("GameStart", "OnLoad"):
            records[0] = Record()
        # Nothing that goes wrong here may keep an event from the mod.
        try:
            records[0].handle(arguments[0], arguments[1:])
        except Exception:
            error = last_error(arguments[0])
            if error not in records[0].errors:
                records[0].errors.add(error)
                sys.stdout.write("RegentRecorder: %s\n" % error)
        return on_event(arguments)

    return record_event
