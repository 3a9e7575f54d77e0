//! The levers of Caveman2Cosmos, which leave each `iCost` alone. The cost globals serve the first target and move every
//! era. Each later target has the percentages of the eras that lie between it and the target before.

use super::cost::{Cost, Scaling};
use super::order::{CostOrder, Link, prerequisites};
use super::rounding::Rounding;
use super::set::Levers;
use regent_rules::source::{DEFINES, Profile};
use regent_rules::{EraId, Id, Ruleset, Source, Tech};

/// `PROJECT_PRODUCTION_PERCENT` is not among them: the game ignores it.
const PRODUCTION_GLOBALS: [&str; 3] =
    ["UNIT_PRODUCTION_PERCENT", "UNIT_PRODUCTION_PERCENT_SM", "BUILDING_PRODUCTION_PERCENT"];

pub fn levers(rules: &Ruleset, source: &Source, targets: &[EraId]) -> Levers {
    let global = |name: &str| Cost::at(source, format!("{DEFINES}.{name}"), Rounding::Fives, Scaling::of_one_lever(0));
    // Rules without the tech global are played as if it were 100, and the patch adds it.
    let key = format!("{DEFINES}.TECH_COST_MODIFIER");
    let absent = source.get(&key).is_err().then(|| Cost::new(key, 100, Rounding::Fives, Scaling::of_one_lever(0)));
    let mut techs = Vec::from_iter(global("TECH_COST_MODIFIER").or(absent));

    let lever_of =
        |era: EraId| Some(targets.partition_point(|&it| it <= era)).filter(|it| (1..targets.len()).contains(it));
    let of_era = |era: EraId, tag: &str| {
        let scaling = lever_of(era).map(Scaling::of_one_lever).unwrap_or_default();
        Cost::at(source, format!("{}.{tag}", rules.eras[era].name), Rounding::Plain, scaling)
    };
    let first_era = techs.len();
    let research = |era: EraId| of_era(era, "iResearchPercent").unwrap_or(Cost::fixed(rules.eras[era].scales.research));
    techs.extend(rules.eras.ids().map(research));
    let pairs = prerequisites(rules).map(|(need, tech)| (&rules.techs[need], &rules.techs[tech]));
    let links =
        pairs.filter(|(need, tech)| need.era < tech.era && need.cost > 0 && tech.cost > 0).map(|(need, tech)| Link {
            earlier: first_era + need.era.index(),
            later: first_era + tech.era.index(),
            ratio: f64::from(need.cost) / f64::from(tech.cost),
        });

    // In 2019 a building takes the percentage of its tech's era and then the player's, which is mostly the same.
    let power = if rules.profile == Profile::C2c2019 { 0.5 } else { 1.0 };
    let moved_eras = || rules.eras.ids().filter(|&era| lever_of(era).is_some());
    let train = moved_eras().filter_map(|era| of_era(era, "iTrainPercent"));
    let construct = moved_eras().filter_map(|era| of_era(era, "iConstructPercent")).map(|cost| Cost { power, ..cost });
    let builds = PRODUCTION_GLOBALS.into_iter().filter_map(global).chain(train).chain(construct).collect();

    let weights =
        |tech: &Tech| (0..targets.len()).map(|it| f64::from(it == 0 || lever_of(tech.era) == Some(it))).collect();
    Levers {
        first_scales_all: true,
        order: CostOrder::new(&techs, links),
        reach: rules.techs.values().map(|tech| (tech.name.clone(), weights(tech))).collect(),
        ..Levers::of(targets.len(), techs, builds)
    }
}
