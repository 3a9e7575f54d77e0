//! What a leader will not give at any price.

use super::{Case, case};
use crate::prelude::*;
use Threshold::*;

/// The AI is Cautious toward the human, so it refuses at that threshold and not at the one below.
fn by_asker(threshold: Threshold, accepts: impl Fn(Setup) -> bool + 'static) -> Case {
    case(threshold.word(), ["ATTITUDE_CAUTIOUS", "ATTITUDE_ANNOYED"], accepts)
}

/// It is Pleased with the third, so it refuses at the threshold below and not at that one.
fn by_third_party(threshold: Threshold, accepts: impl Fn(Setup) -> bool + 'static) -> Case {
    case(threshold.word(), ["ATTITUDE_CAUTIOUS", "ATTITUDE_PLEASED"], accepts)
}

fn sells(setup: Setup, item: impl FnOnce(&mut Play) -> Item) -> bool {
    let mut play = setup.start();
    let item = item(&mut play);
    play.sells(item)
}

fn sells_tech(setup: Setup) -> bool {
    sells(setup.knows(ai(), "DRILL"), |play| play.tech_item("drill"))
}

fn sells_resource(name: &'static str) -> impl Fn(Setup) -> bool {
    move |setup| sells(setup.supplies(ai(), name), |play| play.resource(name))
}

fn sells_war(setup: Setup) -> bool {
    let setup = setup.power(ai(), 1200).leader(ai(), "DeclareWarThemRefuseAttitudeThreshold=ATTITUDE_FRIENDLY");
    sells(setup, |_| Item::WarOn(third()))
}

fn sells_embargo(setup: Setup) -> bool {
    sells(setup.leader(ai(), "StopTradingThemRefuseAttitudeThreshold=ATTITUDE_FRIENDLY"), |play| {
        play.sign(ai(), third(), Treaty::OpenBorders).wait(10);
        Item::Embargo(third())
    })
}

fn signs(treaty: Treaty) -> impl Fn(Setup) -> bool {
    move |setup| setup.start().ask(human(), Deal::treaty(treaty)).is_ok()
}

fn submits(setup: Setup) -> bool {
    sells(setup.overlord(human()), |_| Item::Vassalage)
}

pub fn thresholds() -> Vec<Case> {
    vec![
        by_asker(Tech, sells_tech),
        by_asker(StrategicBonus, sells_resource("FLINT")),
        by_asker(HappinessBonus, sells_resource("AMBER")),
        by_asker(HealthBonus, sells_resource("HERBS")),
        by_asker(Map, |setup| sells(setup, |_| Item::Map)),
        by_asker(DeclareWar, sells_war),
        by_third_party(DeclareWarOnThem, sells_war),
        by_asker(StopTrading, sells_embargo),
        by_third_party(StopTradingWithThem, sells_embargo),
        by_asker(AdoptCivic, |setup| sells(setup.runs_council(human()), |play| Item::Civic(play.council()))),
        by_asker(ConvertReligion, |setup| {
            sells(setup.knows(human(), "SUN"), |play| Item::Religion(play.convert(&[(human(), "sun")]).religion("sun")))
        }),
        by_asker(OpenBorders, signs(Treaty::OpenBorders)),
        by_asker(DefensivePact, signs(Treaty::Pact)),
        by_asker(PermanentAlliance, |setup| {
            let mut play = super::contacts::ripe_for(Contact::PermanentAlliance, setup);
            play.ask(human(), Deal::treaty(Treaty::Alliance)).is_ok()
        }),
        by_asker(Vassal, submits),
    ]
}

/// The human has just been given a tech by the third.
fn sells_to_a_favourite(setup: Setup) -> bool {
    sells(setup.knows(ai(), "DRILL").knows(third(), "POETRY").cities(human(), 3), |play| {
        play.agree(third(), human(), gift(play.tech_item("poetry"))).tech_item("drill")
    })
}

pub fn limits() -> Vec<Case> {
    let pays = |setup: Setup, gold| {
        let mut play = setup.knows(human(), "POETRY").hall(ai(), "CommerceChanges=20").start();
        play.ask(human(), Deal::swap([play.tech_item("poetry")], [gold])).is_ok()
    };
    vec![
        case("iNoTechTradeThreshold", [0, 1], sells_to_a_favourite),
        case("iTechTradeKnownPercent", [30, 0], sells_tech),
        case("iTechTradeKnownModifier", [0, -100], |setup| sells_tech(setup.leader(ai(), "iTechTradeKnownPercent=30")))
            .of("HANDICAP_PRINCE"),
        case("iNoTechTradeModifier", [-100, 0], |setup| {
            sells_to_a_favourite(setup.leader(ai(), "iNoTechTradeThreshold=1"))
        })
        .of("HANDICAP_PRINCE"),
        case("iMaxGoldTradePercent", [100, 500], move |setup| pays(setup, Item::Gold(50))),
        case("iMaxGoldPerTurnTradePercent", [400, 500], move |setup| pays(setup, Item::GoldPerTurn(5))),
        case("iVassalPowerModifier", [300, 0], submits),
        case("FavoriteCivic", ["CIVIC_CHIEFDOM", "NONE"], |setup| {
            sells(setup.runs_council(human()), |play| Item::Civic(play.council()))
        }),
    ]
}
