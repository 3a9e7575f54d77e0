//! What a leader researches, builds and believes. Each game leaves it few choices, so that only its taste decides.

use super::{Case, case};
use crate::prelude::*;

const FLAVORS: [&str; 7] = ["MILITARY", "RELIGION", "PRODUCTION", "GOLD", "SCIENCE", "CULTURE", "GROWTH"];

/// The AI's capital makes 100 hammers, and can make nothing of them but gold and what is `open`.
fn workshop(setup: Setup, open: &str) -> Setup {
    let closed = "unit.iCost=-1 building.iCost=-1 project.iCost=-1 PROCESS_WEALTH.TechPrereq=NONE";
    setup.players(2).hall(ai(), "YieldChanges=0,100,0").with(closed).with(open)
}

/// The turns, of its next ones, on which the capital is set to build this.
fn turns_on(play: &mut Play, order: &str, turns: i32) -> i32 {
    let order = play.order(order);
    let mut count = 0;
    play.watch_ai(turns, |play| count += i32::from(play.capital(ai()).order() == Some(order)));
    count
}

fn over_seeds(setup: Setup, count: impl Fn(&mut Play) -> i32) -> i32 {
    (1..=3).map(|seed| count(&mut setup.clone().seed(seed).start())).sum()
}

fn adopts_council(setup: Setup) -> bool {
    let mut play = setup.start();
    let council = play.council();
    play.let_ai_play(10).player(ai()).civics.values().any(|&civic| civic == Some(council))
}

pub fn cases() -> Vec<Case> {
    let research = |flavor: &'static str| {
        case(format!("Flavors.FLAVOR_{flavor}"), [0, 10], move |setup| {
            let mut play = setup.with(&format!("tech.Flavors= TECH_POETRY.Flavors=FLAVOR_{flavor}:1000")).start();
            Some(play.tech("poetry")) == play.let_ai_play(1).player(ai()).research
        })
    };
    let mut cases = vec![
        case("Flavors", ["FLAVOR_GOLD:10", "FLAVOR_GROWTH:10"], |setup| {
            let twin = |name, flavor| {
                ["iCost=100", "YieldChanges=0,20,0", &format!("Flavors=FLAVOR_{flavor}:10")]
                    .map(|field| format!("BUILDING_{name}.{field} "))
                    .concat()
            };
            over_seeds(workshop(setup, &(twin("HALL", "GOLD") + &twin("TOWER", "GROWTH"))), |it| {
                turns_on(it, "tower", 1)
            })
        }),
        case("iEspionageWeight", [0, 1000], |setup| {
            let rivals = "BUILDING_HALL.iCost=100 BUILDING_HALL.YieldChanges=0,20,0 BUILDING_TOWER.iCost=100 \
                BUILDING_TOWER.CommerceChanges=0,0,0,100";
            over_seeds(workshop(setup, rivals), |it| turns_on(it, "tower", 1))
        }),
        // For its first 60 turns any leader trains units.
        case("iBuildUnitProb", [0, 100], |setup| {
            over_seeds(workshop(setup, "UNIT_STRIKER.iCost=100"), |play| turns_on(play.wait(60), "striker", 20))
        }),
        case("iWonderConstructRand", [0, 100_000], |setup| {
            // Without the roll the city has a use for soldiers first.
            let slow_wonder = "BUILDING_MARVEL.iCost=6000 BUILDING_MARVEL.YieldChanges=0,500,0 UNIT_STRIKER.iCost=1000 \
                define.INITIAL_CITY_POPULATION=20";
            over_seeds(workshop(setup, slow_wonder), |play| turns_on(play, "marvel", 8))
        }),
        // The role comes sooner but in no greater number, so each unit counts for every turn that it lives.
        case("UnitAIWeightModifiers.UNITAI_ATTACK_CITY", [-10_000, 10_000], |setup| {
            let two_roles = "UNIT_STRIKER.iCost=100 UNIT_GUARD.iCost=100 UNIT_GUARD.iCombat=50 \
                UNIT_GUARD.iCityAttack=400 UNIT_GUARD.DefaultUnitAI=UNITAI_ATTACK_CITY";
            let setup = workshop(setup, two_roles).with("define.INITIAL_CITY_POPULATION=20");
            over_seeds(setup, |play| {
                let mut unit_turns = 0;
                play.watch_ai(20, |play| unit_turns += play.units(ai(), "guard").len() as i32);
                unit_turns
            })
        }),
        case("ImprovementWeightModifiers", ["IMPROVEMENT_GARDEN:20", "IMPROVEMENT_KILN:20"], |setup| {
            let setup = setup.with("UNIT_WORKER.Builds=BUILD_GARDEN,BUILD_KILN").units(ai(), "SETTLER:1,WORKER:1");
            over_seeds(setup, |play| {
                let kiln = play.rules.improvements.find("kiln").ok();
                let view = play.let_ai_play(6).view(ai());
                view.grid().tiles().filter(|&tile| view.surface(tile).improvement == kiln).count() as i32
            })
        }),
        case("FavoriteCivic", ["NONE", "CIVIC_COUNCIL"], adopts_council),
        // Only a leader who has no anarchy changes for so small a gain.
        case("Traits", ["TRAIT_BARDIC", "TRAIT_SERENE"], |setup| {
            adopts_council(workshop(setup, "CIVIC_COUNCIL.iAIWeight=1"))
        }),
        case("FavoriteReligion", ["NONE", "RELIGION_MOON"], |setup| {
            let mut play = setup.option(GameOption::ChooseReligions).knows(ai(), "SUN").start();
            let moon = play.religion("moon");
            play.wait(1).view(ai()).holds_holy_city(moon)
        }),
        case("FavoriteReligion", ["RELIGION_SUN", "RELIGION_MOON"], |setup| {
            let mut play = setup.with("define.INITIAL_CITY_POPULATION=20").knows(ai(), "SUN MOON").start();
            play.wait(3).let_ai_play(5).player(ai()).state_religion() == Some(play.religion("moon"))
        }),
    ];
    cases.extend(FLAVORS.map(research));
    cases
}
