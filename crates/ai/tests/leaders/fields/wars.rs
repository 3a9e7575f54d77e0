//! When a leader starts a war and on whom, when it ends one, and how it fights.

use super::contacts::ripe_for;
use super::{Case, NEVER, case};
use crate::prelude::*;

/// A quarter of turns have no roll at all.
const ROLLING_TURNS: i32 = 6;

/// Whether it plans this kind of war on a human of its own power, its only rival.
fn plans(kind: WarKind, given: &str, setup: Setup) -> bool {
    setup.players(2).leader(ai(), given).start().war_plan(ROLLING_TURNS) == Some((human(), kind))
}

fn rebuked(setup: Setup) -> Play {
    let mut play = ripe_for(Contact::DemandTribute, setup.leader(ai(), "ContactRands.CONTACT_DEMAND_TRIBUTE=1"));
    play.watch_ai(1, |play| _ = play.reply(human(), false));
    play
}

/// The AI hates the one of its two neighbours that has the shorter border, and the bar falls between the two.
fn long_border() -> Case {
    let arranged = |setup: Setup| setup.crowded().leader(ai(), "iMaxWarRand=1 iMaxWarNearbyPowerRatio=100");
    let survey = |seed| {
        let play = arranged(setup()).seed(seed).start();
        let me = play.player(ai());
        let mut borders = [human(), third()].map(|rival| (me.relations[rival].frontier.border_tiles, rival));
        borders.sort_unstable();
        let [(shorter, short), (longer, long)] = borders;
        let bar = (0..100).find(|&bar| (shorter + 1..=longer).contains(&(me.land * bar / 100)))?;
        Some((seed, short, long, bar))
    };
    let (seed, short, long, bar) = (1..10).find_map(survey).expect("a map with two unequal borders");
    let bias = if short == human() { -50 } else { 50 };
    let feelings = format!("HANDICAP_PRINCE.iAttitudeChange={bias} HANDICAP_NOBLE.iAttitudeChange={}", -bias);
    case("iMaxWarMinAdjacentLandPercent", [0, bar], move |setup| {
        arranged(setup).seed(seed).with(&feelings).start().war_plan(ROLLING_TURNS).expect("it plans a war").0 == long
    })
}

pub fn starts() -> Vec<Case> {
    use WarKind::*;
    let veto = |(attitude, regard): (Attitude, i32)| {
        let given = format!("iMaxWarRand=1 iMaxWarDistantPowerRatio=100 iBaseAttitude={regard}");
        case(format!("NoWarAttitudeProbs.{}", attitude.word()), [100, 0], move |setup| plans(Total, &given, setup))
    };
    let mut cases = vec![
        case("iMaxWarRand", [NEVER, 1], |setup| plans(Total, "iMaxWarDistantPowerRatio=100", setup)),
        case("iAIDeclareWarProb", [0, 100], |setup| plans(Total, "iMaxWarRand=1 iMaxWarDistantPowerRatio=100", setup))
            .of("HANDICAP_PRINCE"),
        case("iLimitedWarRand", [NEVER, 1], |setup| plans(Limited, "iLimitedWarPowerRatio=110", setup.crowded())),
        case("iDogpileWarRand", [NEVER, 1], |setup| {
            setup.crowded().start().declare(third(), human()).war_plan(ROLLING_TURNS).is_some_and(|it| it.1 == Dogpile)
        }),
        // Total war counts the defender at two thirds.
        case("iMaxWarNearbyPowerRatio", [60, 70], |setup| plans(Total, "iMaxWarRand=1", setup.crowded())),
        case("iMaxWarDistantPowerRatio", [60, 70], |setup| plans(Total, "iMaxWarRand=1", setup)),
        case("iLimitedWarPowerRatio", [95, 105], |setup| plans(Limited, "iLimitedWarRand=1", setup.crowded())),
        long_border(),
        case("iDemandRebukedSneakProb", [0, 100], |setup| rebuked(setup).war_plan(1) == Some((human(), Limited))),
        case("iDemandRebukedWarProb", [0, 100], |setup| rebuked(setup.crowded()).let_ai_play(1).at_war(ai(), human())),
        case("iDeclareWarTradeRand", [NEVER, 1], |setup| {
            let setup = setup.leader(ai(), "iMaxGoldTradePercent=10000");
            let mut play = setup.leader(third(), "DeclareWarThemRefuseAttitudeThreshold=ATTITUDE_CAUTIOUS").start();
            play.declare(human(), ai()).wait(10).let_ai_play(1).at_war(third(), human())
        }),
    ];
    cases.extend(Attitude::ALL.into_iter().zip([-20, -6, 0, 6, 20]).map(veto));
    cases
}

pub fn ends() -> Vec<Case> {
    vec![
        case("iMakePeaceRand", [NEVER, 1], |setup| {
            !setup.start().declare(ai(), third()).wait(31).let_ai_play(1).at_war(ai(), third())
        }),
        case("iRefuseToTalkWarThreshold", [6, 5], |setup| {
            setup.start().declare(human(), ai()).wait(5).ask(human(), Deal::treaty(Treaty::Peace)).is_ok()
        }),
    ]
}

/// Whether the AI attacks an equal stack beside its capital.
fn sallies(setup: Setup) -> bool {
    let stack = "SETTLER:1,STRIKER:12";
    let mut play = setup.players(2).units(human(), stack).units(ai(), stack).start();
    let capital = play.capital(ai()).tile;
    play.declare(human(), ai());
    let camp = play.visit(play.first(human(), "striker"), capital);
    play.march(human(), camp).march(ai(), capital).let_ai_play(3);
    play.units(human(), "striker").len() + play.units(ai(), "striker").len() < 24
}

/// Whether an AI of five cities razes the unguarded one that its army stands beside.
fn razes(setup: Setup) -> bool {
    let setup = setup.players(2).with("define.INITIAL_CITY_POPULATION=2");
    let mut play = setup.units(ai(), "SETTLER:5,STRIKER:60").start();
    let city = play.capital(human()).id;
    let tile = play.capital(human()).tile;
    play.wait(20).declare(ai(), human());
    let camp = play.visit(play.first(ai(), "striker"), tile);
    play.march(ai(), camp).let_ai_play(4);
    assert!(!play.player(human()).alive, "the city falls");
    play.view(ai()).city(city).is_none()
}

impl Play {
    fn march(&mut self, player: PlayerId, goal: TileId) -> &mut Self {
        self.units(player, "striker").into_iter().for_each(|unit| _ = self.go(unit, |_, tile| tile == goal));
        self
    }
}

pub fn battles() -> Vec<Case> {
    vec![
        case("iBaseAttackOddsChange", [-50, 50], sallies),
        case("iAttackOddsChangeRand", [0, 10_000], |setup| sallies(setup.leader(ai(), "iBaseAttackOddsChange=-50"))),
        case("iRazeCityProb", [-100, 200], razes),
    ]
}
