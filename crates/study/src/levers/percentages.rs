//! The levers of Caveman2Cosmos, which leave each `iCost` alone. The cost globals serve the first target and move every
//! era. Each later target has the percentages of the eras that lie between it and the target before.

use super::{Cost, Lever, Rounding};
use regent_rules::source::{DEFINES, Profile};
use regent_rules::{EraId, Ruleset, Source};

/// `PROJECT_PRODUCTION_PERCENT` is not among them: the game ignores it.
const PRODUCTION_GLOBALS: [&str; 3] =
    ["UNIT_PRODUCTION_PERCENT", "UNIT_PRODUCTION_PERCENT_SM", "BUILDING_PRODUCTION_PERCENT"];

pub fn levers(rules: &Ruleset, source: &Source, targets: &[EraId]) -> Vec<Lever> {
    let techs_of = |is_meant: &dyn Fn(EraId) -> bool| {
        rules.techs.values().filter(|tech| is_meant(tech.era)).map(|tech| tech.name.clone()).collect()
    };
    let global = |name: &str| Cost::at(source, format!("{DEFINES}.{name}"), Rounding::Fives);
    // Rules without the tech global are played as if it were 100, and the patch adds it.
    let key = format!("{DEFINES}.TECH_COST_MODIFIER");
    let absent = source.get(&key).is_err().then_some(Cost { key, old: 100, rounding: Rounding::Fives, power: 1.0 });
    let globals = Lever {
        techs: global("TECH_COST_MODIFIER").or(absent).into_iter().collect(),
        builds: PRODUCTION_GLOBALS.into_iter().filter_map(global).collect(),
        reach: techs_of(&|_| true),
    };
    let between = |pair: &[EraId]| {
        let eras = pair[0]..pair[1];
        let own = |tag: &str| -> Vec<Cost> {
            let keys =
                rules.eras.iter().filter(|(id, _)| eras.contains(id)).map(|(_, era)| format!("{}.{tag}", era.name));
            keys.filter_map(|key| Cost::at(source, key, Rounding::Plain)).collect()
        };
        // In 2019 a building takes the percentage of its tech's era and then the player's, which is mostly the same.
        let power = if rules.profile == Profile::C2c2019 { 0.5 } else { 1.0 };
        let construct = own("iConstructPercent").into_iter().map(|cost| Cost { power, ..cost });
        Lever {
            techs: own("iResearchPercent"),
            builds: own("iTrainPercent").into_iter().chain(construct).collect(),
            reach: techs_of(&|era| eras.contains(&era)),
        }
    };
    [globals].into_iter().chain(targets.windows(2).map(between)).collect()
}
