//! Reads what only the profiles of Vox Populi have.

mod columns;
mod level;
mod setup;
mod status;

pub(super) use level::neutral_level;
pub(super) use setup::{era, speed, world};
pub(super) use status::status;

use super::effects::EffectReader;
use super::reader::{Fields, Reader};
use crate::source::Kind;
use crate::vp::{Branch, Policy, Vp};
use crate::*;
use std::ops::RangeInclusive;

const MOST_DEFINE: i32 = 10_000;

/// What a building does in its city, and a policy or a trait in every city.
const STATS: &[(&str, Stat)] = &[
    ("Happiness", Stat::LocalHappiness),
    ("GoldMaintenance", Stat::GoldUpkeep),
    ("BasicNeedsMedianModifier", Stat::DistressNeed),
    ("GoldMedianModifier", Stat::PovertyNeed),
    ("ScienceMedianModifier", Stat::IlliteracyNeed),
    ("CultureMedianModifier", Stat::BoredomNeed),
    ("CitySupplyFlat", Stat::Supply),
    ("CitySupplyModifier", Stat::SupplyPerPopulation),
    ("SciencePerPopulation", Stat::SciencePerPopulation),
    ("CulturePerPopulation", Stat::CulturePerPopulation),
    ("GoldenAgePoints", Stat::GoldenAgePoints),
    ("TradeRouteRangeModifier", Stat::TradeRange),
];

/// The ruleset, with Vox Populi's tables and effects if it has that profile.
pub(super) fn extend<'s>(reader: &'s Reader<'s>, mut rules: Ruleset) -> Ruleset {
    let Some(defines) = reader.records(Kind::Define).next().filter(|_| rules.profile.is_vp()) else { return rules };
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        add_stats(&mut building.city_effects, fields);
    }
    for (leader_trait, fields) in rules.traits.values_mut().zip(reader.records(Kind::Trait)) {
        add_stats(&mut leader_trait.effects, fields);
    }
    let city_state_level = defines.required("MINOR_CIV_HANDICAP");
    rules.vp = Optional::some(Vp {
        defines: vp::Defines::read(
            |name| defines.int_in(name, -MOST_DEFINE..=MOST_DEFINE),
            |it| hundredths(defines, it),
        ),
        levels: level::levels(reader, &rules.standard, city_state_level),
        speeds: reader.table(setup::rest_of_speed),
        worlds: reader.table(setup::rest_of_world),
        eras: reader.table(setup::rest_of_era),
        branches: reader.table(branch),
        policies: reader.table(policy),
        units: reader.table(unit),
        tech_count: rules.techs.values().filter(|tech| !tech.disabled && !tech.repeats).count() as i32,
        has_cost_columns: reader.records(Kind::Tech).any(|tech| tech.peek("Cost").is_some()),
        city_state_level,
        city_state_civ: defines.required("MINOR_CIVILIZATION"),
        camp: defines.required("BARBARIAN_CAMP_IMPROVEMENT"),
    });
    rules
}

/// A define of the shared systems. Under Vox Populi, one of a system that it lacks is left out, and as near 0 as may be.
pub(super) fn shared_define(defines: Fields, name: &'static str, range: RangeInclusive<i32>) -> i32 {
    if defines.reader.source.profile.is_vp() && defines.peek(name).is_none() {
        return 0.clamp(*range.start(), *range.end());
    }
    defines.int_in(name, range)
}

fn hundredths(fields: Fields, name: &'static str) -> i32 {
    const MOST: f64 = 100.0;
    let Some((field, text)) = fields.field(name).and_then(|field| Some((field, field.as_text()?))) else { return 0 };
    let number = text.parse::<f64>().ok().filter(|number| (0.0..=MOST).contains(number));
    if number.is_none() {
        field.fail(field.fault(&format!("must be a number from 0 to {MOST}, found \"{text}\"")));
    }
    libm::round(100.0 * number.unwrap_or(0.0)) as i32
}

fn add_stats(effects: &mut Effects, fields: Fields) {
    EffectReader::new(fields).stats(STATS).finish().iter().for_each(|(effect, amount)| effects.push(effect, amount));
}

fn branch(fields: Fields) -> Branch {
    Branch {
        era: fields.id("EraPrereq"),
        policies: fields.int("NumPolicyRequirement"),
        is_ideology: fields.flag("PurchaseByLevel"),
    }
}

fn policy(fields: Fields) -> Policy {
    let effects = EffectReader::new(fields)
        .stats(STATS)
        .stats(&[
            ("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
            ("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
            ("iGoldenAgeModifier", Stat::GoldenAgeLength),
            ("iFreeExperience", Stat::Experience),
            ("iWorkerSpeedModifier", Stat::WorkerSpeed),
            ("iMilitaryProductionModifier", Stat::MilitaryProduction),
            ("iBaseFreeUnits", Stat::FreeUnits),
            ("iWarWearinessModifier", Stat::WarWeariness),
            ("iTradeRouteModifier", Stat::TradeRouteProfit),
        ])
        .yields("YieldChanges", YieldStat::Flat)
        .yields("YieldModifiers", YieldStat::Modifier)
        .yields("CapitalYieldModifiers", YieldStat::CapitalModifier)
        .commerces("CommerceChanges", CommerceStat::Flat)
        .commerces("CommerceModifiers", CommerceStat::Modifier)
        .commerces("CapitalCommerceModifiers", CommerceStat::CapitalModifier)
        .commerces("SpecialistExtraCommerces", CommerceStat::PerSpecialist)
        .keyed_yields("ImprovementYieldChanges", Keyed::ImprovementYield)
        .finish();
    Policy {
        name: fields.name(),
        branch: fields.required("PolicyBranchType"),
        needs: fields.ids("PrereqPolicies"),
        tenet_level: fields.int_in("Level", 0..=3),
        flavors: fields.flavors(),
        effects,
    }
}

fn unit(fields: Fields) -> vp::Unit {
    vp::Unit {
        sight: fields.field("BaseSightRange").map_or(1, |_| fields.int_in("BaseSightRange", 0..=20)),
        trades: fields.flag("Trade"),
        digs: fields.flag("Digs"),
    }
}
