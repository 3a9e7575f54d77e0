//! Why the compiler does not read a stock field. Whether it reads one is never listed here: the reader records that.

use crate::coverage::Status;
use crate::source::Kind;

const AIR: &str = "aircraft";
const NUKES: &str = "nukes and global warming";
const SPIES: &str = "spy missions";
const CORPORATIONS: &str = "corporations";
const VOTES: &str = "votes and the diplomatic victory";
const DIPLOMACY: &str = "diplomacy beyond war, peace, open borders and tech swaps";
const AI_HINTS: &str = "hints for the real game's AI";
const MAP_SCRIPTS: &str = "details of the real game's map scripts";

/// Parts of a field's name, in upper case without underscores, and the system that they belong to. The first fits.
const SYSTEMS: &[(&str, &str)] = &[
    (NUKES, "NUKE GLOBALWARMING EVERYONESPECIALUNIT"),
    ("advanced start", "ADVANCEDSTART"),
    (CORPORATIONS, "CORPORATION"),
    (SPIES, "SPY SPIES ESPIONAGE SABOTAGE BDESTROY STEALPLANS INVESTIGATE"),
    (AIR, "AIRCOMBAT AIRRANGE AIRUNIT AIRLIFT AIRMODIFIER AIRBOMB BOMBRATE INTERCEPT EVASION DROPRANGE SUICIDE"),
    (AIR, "RECON RANGECOMBAT RANGEDATTACKS CARRIERUNITAIS CITYLOAD PRODUCTIONTRAITS"),
    (VOTES, "VOTE DEFYRESOLUTION"),
    ("random events", "EVENT TEMPHAPPY"),
    (DIPLOMACY, "ATTITUDE CONTACT MEMORY VASSAL TRADING TRADEPERCENT TRADERAND TRADEMODIFIER REBUKED"),
    (DIPLOMACY, "FREEDOM ADJACENTLAND DERIVATIVECIV COLONYNUM DIPLOMACYVALUE FORCEDWAR"),
    ("flanking and chosen targets", "FLANKING TARGETS DEFENDERS KAMIKAZE"),
    ("hidden and invisible units", "INVISIBLE HIDDENNATIONALITY ALWAYSHOSTILE BLOCKADE NOREVEALMAP"),
    ("teams of several players", "TEAMSHARE TEAMWONDERS TEAMSTARTING MULTIPLAYER"),
    (
        AI_HINTS,
        "AIWEIGHT WEIGHTMODIFIERS NOTUNITAIS AIOBJECTIVE IASSET FLAVORS BPREREQBONUSES BMONUMENT AICAN AISHOULD",
    ),
    (MAP_SCRIPTS, "LATITUDE GRAIN MINLANDPERCENT RIVERSOURCE STARTINGDISTANCE BWATER"),
    ("sight beyond two tiles", "SEEFROM SEETHROUGH VISIBILITYRANGE"),
    ("scenario victories", "TARGETSCORE BPERMANENT POPULATIONPERCENT RELIGIONPERCENT CULTURERATIO VICTORYTHRESHOLDS"),
    ("rare unit rules", "ALLTERRAIN FORCEBUILDINGS BPREREQRELIGION RELIGIONTYPE REVOLTPROTECTION PILLAGECHANGE"),
    ("rare unit rules", "TURNDAMAGE EXPINBORDER EXPERIENCEINBORDERS WARLORDEXTRA WATERCITIES"),
    ("rare city rules", "PEAKCHANGE CITYCHANGE POPULATIONCHANGE BUILDINGSPERCITY FOROCC NUMBUILDINGS CITYMAINTENANCE"),
    (
        "rare city rules",
        "PERCENTMULTIPLIER PLOTGROUP ALWAYSRAZES UNOWNEDCITY CITYWORK CITYROUTE NUMFREEBUILDINGBONUSES",
    ),
    ("calendars with a fixed step", "STANDARDCALENDAR WEEKSPERMONTH"),
];

const PRESENTATION: &str = "DESCRIPTION CIVILOPEDIA STRATEGY HELP ADVISOR QUOTE SOUND AUDIO MUSIC BUTTON ARTDEFINE ARTSTYLE \
    MOVIE HOTKEY ALTDOWN SHIFTDOWN CTRLDOWN MESH FORMATION GRIDX GRIDY NAMES NAMEMODIFIER TEXTURE VISIBILITYPRIORITY \
    ADJECTIVE COLOR SYMBOL LSYSTEM GRAPHICAL EFFECTTYPE EFFECTPROB ENTITY RENDER ANIM CENTERINCITY MAPCENTERING \
    MECHANIZED QUICKCOMBAT WELOVETHEKING BVISIBLE BPLAYABLE ONUNITCHANGE CAMERA ZOOM SCREEN TURNLOG PLOTLIST VERSION \
    LANGUAGES MINIMAP PEDIA LEADERHEAD QUICKSAVE TIMER PAUSE MULTISELECT MESSAGE SIEGETOWER YIELDSTACK PLAYEROPTION \
    SOUNDTRACK ORDERPRIORITY CITYSIZE";

const UNREAD_BY_THE_GAME: &str = "no rule of the game reads it";

pub(super) fn classify(kind: Kind, field: &str) -> (Status, Option<&'static str>) {
    let name = field.to_uppercase().replace('_', "");
    let fits = |parts: &str| parts.split_whitespace().any(|part| name.contains(part));
    let left_out = |system| (Status::ExactOnly, Some(system));
    match (kind, field) {
        (Kind::Speed | Kind::Era, "iCulturePercent") => (Status::Dead, Some(UNREAD_BY_THE_GAME)),
        (Kind::Civilization, "Cities") => (Status::Presentation, None),
        _ if fits(PRESENTATION) && !fits("ATTITUDE") => (Status::Presentation, None),
        (Kind::Corporation, _) => left_out(CORPORATIONS),
        (Kind::EspionageMission, _) => left_out(SPIES),
        (Kind::Vote | Kind::VoteSource, _) => left_out(VOTES),
        _ => SYSTEMS
            .iter()
            .find(|(_, parts)| fits(parts))
            .map_or((Status::Unknown, None), |(system, _)| left_out(system)),
    }
}
