//! Reads what only the profiles of Vox Populi have.

mod columns;
mod level;
mod setup;
mod status;

pub(super) use level::neutral_level;
pub(super) use setup::{era, speed, world};
pub(super) use status::status;

use super::effect_rows::improvement_yields;
use super::effects::{Row, commerces, number, read, read_into, within, yields};
use super::reader::{Fields, Reader};
use crate::effect::{Keyed, Requirement, Scope, Stat, YieldStat};
use crate::source::Kind;
use crate::tables::{
    AirDefines, ArchaeologyDefines, BarbarianSystem, CampDefines, CaravanDefines, CityStateDefines, CombatSystem,
    CorporationDefines, CostDefines, DefianceDefines, Defines, EmpireCostSystem, ExperienceDefines, GovernmentSystem,
    GreatPeopleDefines, GreatPeopleSystem, MoodSystem, NeedDefines, NukeDefines, Policy, PolicyBranch, PolicyDefines,
    ProductionSystem, Ruleset, SightDefines, SightSystem, SpyDefines, SupplyDefines, Systems, TradeSystem,
    WarScoreDefines, Written,
};
use std::ops::RangeInclusive;

const MOST_DEFINE: i32 = 10_000;

/// What a building does in its city, and a policy or a trait in every city.
fn shared_rows() -> Vec<Row> {
    vec![
        number("Happiness", Stat::LocalHappiness),
        number("GoldMaintenance", Stat::GoldUpkeep),
        number("BasicNeedsMedianModifier", Stat::DistressNeed),
        number("GoldMedianModifier", Stat::PovertyNeed),
        number("ScienceMedianModifier", Stat::IlliteracyNeed),
        number("CultureMedianModifier", Stat::BoredomNeed),
        number("CitySupplyFlat", Stat::Supply),
        number("CitySupplyModifier", Stat::SupplyPerPopulation),
        number("SciencePerPopulation", Stat::SciencePerPopulation),
        number("NoOccupiedUnhappiness", Stat::EndsOccupation),
        number("CulturePerPopulation", Stat::CulturePerPopulation),
        number("GoldenAgePoints", Stat::GoldenAgePoints),
        number("TradeRouteRangeModifier", Stat::TradeRange),
    ]
}

fn policy_rows() -> Vec<Row> {
    let own = [
        number("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
        number("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
        number("iGoldenAgeModifier", Stat::GoldenAgeLength),
        number("iFreeExperience", Stat::Experience),
        number("iWorkerSpeedModifier", Stat::WorkerSpeed),
        number("iMilitaryProductionModifier", Stat::MilitaryProduction),
        number("iBaseFreeUnits", Stat::FreeUnits),
        number("iWarWearinessModifier", Stat::WarWeariness),
        number("iTradeRouteModifier", Stat::TradeRouteProfit),
        yields("YieldChanges", YieldStat::Flat),
        yields("YieldModifiers", YieldStat::Modifier),
        yields("CapitalYieldModifiers", YieldStat::Modifier).when(Requirement::Capital),
        commerces("CommerceChanges", YieldStat::Flat),
        commerces("CommerceModifiers", YieldStat::Modifier),
        commerces("CapitalCommerceModifiers", YieldStat::Modifier).when(Requirement::Capital),
        commerces("SpecialistExtraCommerces", YieldStat::PerSpecialist),
        improvement_yields(),
    ];
    shared_rows().into_iter().chain(own).collect()
}

pub(super) fn systems() -> Systems {
    Systems {
        sight: SightSystem::Range,
        production: ProductionSystem::Overflow,
        mood: MoodSystem::Needs,
        empire_cost: EmpireCostSystem::Supply,
        government: GovernmentSystem::Policies,
        trade: TradeSystem::Caravans,
        great_people: GreatPeopleSystem::ByKind,
        combat: CombatSystem::FixedExperience,
        barbarians: BarbarianSystem::Camps,
        colonies: true,
        city_states: true,
        puppets: true,
        archaeology: true,
        war_score: true,
        periodic_bonus: true,
        ..Systems::default()
    }
}

/// Adds what the tables in Civ4's form lack.
pub(super) fn extend<'s>(reader: &'s Reader<'s>, defines: Fields, mut rules: Ruleset) -> Ruleset {
    let in_city: Vec<Row> = within(Scope::City, shared_rows()).collect();
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        read_into(&mut building.effects, fields, &in_city);
    }
    for (leader_trait, fields) in rules.traits.values_mut().zip(reader.records(Kind::Trait)) {
        read_into(&mut leader_trait.effects, fields, &shared_rows());
    }
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        unit.sight_range = fields.field("BaseSightRange").map_or(1, |_| fields.int_in("BaseSightRange", 0..=20));
        unit.trades = fields.flag("Trade");
        unit.digs = fields.flag("Digs");
    }
    read_shared(reader, defines, &mut rules);
    let upkeep = rules.defines.supply.route_upkeep;
    rules.routes.values_mut().for_each(|route| route.upkeep = upkeep);
    let rows = policy_rows();
    rules.policy_branches = reader.table(branch);
    rules.policies = reader.table(|fields| policy(fields, &rows));
    rules.has_cost_columns = reader.records(Kind::Tech).any(|tech| tech.peek("Cost").is_some());
    // Gold can always hurry.
    rules.hurries.ids().for_each(|hurry| rules.base_effects.push(Scope::Player, Keyed::AllowsHurry(hurry), 1));
    rules
}

/// What is read alike whichever form the content has.
pub(super) fn read_shared<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    rules.standard.city_state_level = defines.required("MINOR_CIV_HANDICAP");
    rules.standard.city_state_civ = defines.required("MINOR_CIVILIZATION");
    rules.standard.camp = Some(defines.required("BARBARIAN_CAMP_IMPROVEMENT"));
    rules.defines = with_system_defines(defines, std::mem::take(&mut rules.defines));
    for (level, roles) in rules.levels.values_mut().zip(level::levels(reader, &rules.standard)) {
        level.roles = Some(Box::new(roles));
    }
    // There is no health.
    rules.base_effects.push(Scope::Player, Stat::NoPopulationUnhealth, 1);
}

fn with_system_defines(fields: Fields, shared: Defines) -> Defines {
    let value = |name, written| match written {
        Written::Whole => fields.int_in(name, -MOST_DEFINE..=MOST_DEFINE),
        Written::Decimal => hundredths(fields, name),
    };
    Defines {
        needs: NeedDefines::read(value),
        costs: CostDefines::read(value),
        supply: SupplyDefines::read(value),
        policies: PolicyDefines::read(value),
        by_kind: GreatPeopleDefines::read(value),
        caravans: CaravanDefines::read(value),
        archaeology: ArchaeologyDefines::read(value),
        city_states: CityStateDefines::read(value),
        experience: ExperienceDefines::read(value),
        war_score: WarScoreDefines::read(value),
        camps: CampDefines::read(value),
        ..shared
    }
}

pub(super) fn read_defines(defines: Fields) -> Defines {
    let stated = |name, range| defines.field(name).map(|_| defines.clamped(name, range));
    Defines {
        air: AirDefines::read(stated),
        nukes: NukeDefines::read(stated),
        spies: SpyDefines::read(stated),
        corporations: CorporationDefines::read(stated),
        defiance: DefianceDefines::read(stated),
        sight: SightDefines::read(stated),
        ..Defines::read(|name, range| shared_define(defines, name, range))
    }
}

/// A define of the shared systems. Under Vox Populi, one of a system that it lacks is left out, and as near 0 as may be.
fn shared_define(defines: Fields, name: &'static str, range: RangeInclusive<i32>) -> i32 {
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

fn branch(fields: Fields) -> PolicyBranch {
    PolicyBranch {
        era: fields.id("EraPrereq"),
        policies: fields.int("NumPolicyRequirement"),
        is_ideology: fields.flag("PurchaseByLevel"),
        finisher: None,
    }
}

fn policy(fields: Fields, rows: &[Row]) -> Policy {
    Policy {
        name: fields.name(),
        branch: fields.required("PolicyBranchType"),
        needs: fields.ids("PrereqPolicies"),
        tenet_level: fields.int_in("Level", 0..=3),
        is_given: false,
        flavors: fields.flavors(),
        effects: read(fields, rows),
    }
}
