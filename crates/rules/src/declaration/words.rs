//! The words that a declaration's terms take.

use super::terms::{Amounts, Change, Counted, Nearness, Quantifier, Subject, Wanted, count_of, having};
use crate::effect::{Count, Requirement, Scope, Stat, YieldStat};
use crate::fault::Fault;
use crate::source::{Kind, Source};
use crate::yields::Yield;

pub const SCOPES: [(&str, Scope); 3] = [("city", Scope::City), ("area", Scope::Area), ("player", Scope::Player)];

pub const QUANTIFIERS: [(&str, Quantifier); 3] =
    [("all", Quantifier::All), ("any", Quantifier::Any), ("none", Quantifier::None)];

const CHANGES: &[(&str, Change)] = &[
    ("happiness", Change::Signed(Stat::Happiness, Stat::Unhappiness)),
    ("health", Change::Signed(Stat::Health, Stat::Unhealth)),
    ("growth_threshold", Change::GrowthThreshold),
    ("speed", Change::Speed),
    ("supplies", Change::Supplies),
    ("specialist_slots", Change::SpecialistSlots),
    ("property", Change::Property),
    ("maintenance", Change::OfCity(Stat::Maintenance)),
    ("distance_maintenance", Change::OfCity(Stat::DistanceMaintenance)),
    ("city_count_maintenance", Change::OfCity(Stat::CityCountMaintenance)),
    ("trade_routes", Change::OfCity(Stat::TradeRoutes)),
    ("trade_route_profit", Change::OfCity(Stat::TradeRouteProfit)),
    ("foreign_trade_route_profit", Change::OfCity(Stat::ForeignTradeRouteProfit)),
    ("great_people_rate", Change::OfCity(Stat::GreatPeopleRate)),
    ("free_specialists", Change::OfCity(Stat::FreeSpecialists)),
    ("experience", Change::OfCity(Stat::Experience)),
    ("military_production", Change::OfCity(Stat::MilitaryProduction)),
    ("unit_production", Change::OfCity(Stat::UnitProduction)),
    ("building_production", Change::OfCity(Stat::BuildingProduction)),
    ("food_kept", Change::OfCity(Stat::FoodKept)),
    ("heal_rate", Change::OfCity(Stat::HealRate)),
    ("defense", Change::OfCity(Stat::ExtraDefense)),
    ("bombard_defense", Change::OfCity(Stat::BombardDefense)),
    ("espionage_defense", Change::OfCity(Stat::EspionageDefense)),
    ("war_weariness", Change::OfCity(Stat::WarWeariness)),
    ("hurry_anger", Change::OfCity(Stat::HurryAnger)),
    ("happiness_per_garrison", Change::OfCity(Stat::HappinessPerGarrison)),
    ("state_religion_happiness", Change::OfCity(Stat::StateReligionHappiness)),
    ("other_religion_happiness", Change::OfCity(Stat::OtherReligionHappiness)),
    ("improvement_growth", Change::OfCity(Stat::ImprovementGrowth)),
    ("largest_city_happiness", Change::OfPlayer(Stat::LargestCityHappiness)),
    ("hurry_cost", Change::OfPlayer(Stat::HurryCost)),
    ("worker_speed", Change::OfPlayer(Stat::WorkerSpeed)),
    ("civic_upkeep", Change::OfPlayer(Stat::CivicUpkeep)),
    ("corporation_maintenance", Change::OfPlayer(Stat::CorporationMaintenance)),
    ("free_units", Change::OfPlayer(Stat::FreeUnits)),
    ("free_units_per_population", Change::OfPlayer(Stat::FreeUnitsPerPopulation)),
    ("free_military_units", Change::OfPlayer(Stat::FreeMilitaryUnits)),
    ("free_military_units_per_population", Change::OfPlayer(Stat::FreeMilitaryUnitsPerPopulation)),
    ("gold_per_unit", Change::OfPlayer(Stat::GoldPerUnit)),
    ("gold_per_military_unit", Change::OfPlayer(Stat::GoldPerMilitaryUnit)),
    ("anarchy_length", Change::OfPlayer(Stat::AnarchyLength)),
    ("golden_age_length", Change::OfPlayer(Stat::GoldenAgeLength)),
    ("enemy_war_weariness", Change::OfPlayer(Stat::EnemyWarWeariness)),
    ("great_general_rate", Change::OfPlayer(Stat::GreatGeneralRate)),
    ("drafts", Change::OfPlayer(Stat::Drafts)),
];

const YIELDS: [(&str, Amounts); 9] = [
    ("food", Amounts::One(Yield::Food)),
    ("production", Amounts::One(Yield::Production)),
    ("commerce", Amounts::One(Yield::Commerce)),
    ("gold", Amounts::One(Yield::Gold)),
    ("research", Amounts::One(Yield::Research)),
    ("culture", Amounts::One(Yield::Culture)),
    ("espionage", Amounts::One(Yield::Espionage)),
    ("yields", Amounts::Yields),
    ("commerces", Amounts::Commerces),
];

const ENDINGS: [(&str, YieldStat); 5] = [
    ("", YieldStat::Flat),
    ("_modifier", YieldStat::Modifier),
    ("_per_specialist", YieldStat::PerSpecialist),
    ("_on_water", YieldStat::SeaTiles),
    ("_on_rivers", YieldStat::RiverTiles),
];

const WANTED: [(&str, Wanted); 21] = [
    ("capital", Wanted::Fixed(Requirement::Capital)),
    ("coast", Wanted::Fixed(Requirement::Coast)),
    ("river", Wanted::Fixed(Requirement::River)),
    ("fresh_water", Wanted::Fixed(Requirement::FreshWater)),
    ("power", Wanted::Fixed(Requirement::Power)),
    ("state_religion", Wanted::Fixed(Requirement::StateReligion)),
    ("golden_age", Wanted::Fixed(Requirement::GoldenAge)),
    ("homeland", Wanted::Fixed(Requirement::Homeland)),
    ("overseas", Wanted::Fixed(Requirement::Overseas)),
    ("tech", Wanted::Key(Kind::Tech, Nearness::Anywhere)),
    ("civic", Wanted::Key(Kind::Civic, Nearness::Anywhere)),
    ("trait", Wanted::Key(Kind::Trait, Nearness::Anywhere)),
    ("religion", Wanted::Key(Kind::Religion, Nearness::Anywhere)),
    ("building", Wanted::Key(Kind::Building, Nearness::Anywhere)),
    ("building_class", Wanted::Key(Kind::BuildingClass, Nearness::Anywhere)),
    ("terrain", Wanted::Key(Kind::Terrain, Nearness::Anywhere)),
    ("feature", Wanted::Key(Kind::Feature, Nearness::Anywhere)),
    ("improvement", Wanted::Key(Kind::Improvement, Nearness::Anywhere)),
    ("bonus", Wanted::Key(Kind::Bonus, Nearness::Anywhere)),
    ("vicinity_bonus", Wanted::Key(Kind::Bonus, Nearness::Vicinity)),
    ("raw_vicinity_bonus", Wanted::Key(Kind::Bonus, Nearness::RawVicinity)),
];

pub fn choose<T: Copy>(noun: &str, given: &str, choices: &[(impl AsRef<str>, T)]) -> Result<T, Fault> {
    let word = given.replace('-', "_");
    let found = choices.iter().find(|(name, _)| name.as_ref().eq_ignore_ascii_case(&word));
    let names = choices.iter().map(|(name, _)| name.as_ref());
    found
        .map(|&(_, choice)| choice)
        .ok_or_else(|| Fault::new(format!("unknown {noun} \"{given}\"")).suggest(given, names))
}

pub fn change(given: &str) -> Result<Change, Fault> {
    let with_endings =
        |(kind, amounts)| ENDINGS.map(|(end, stat)| (format!("{kind}{end}"), Change::Yield(stat, amounts)));
    let others = CHANGES.iter().map(|&(name, change)| (name.to_owned(), change));
    choose("effect", given, &YIELDS.into_iter().flat_map(with_endings).chain(others).collect::<Vec<_>>())
}

/// A word that is no type may be a slip for one.
fn or_type<T>(source: &Source, given: &str, word: Result<T, Fault>) -> Result<T, Fault> {
    let types = Kind::ALL.iter().flat_map(|&kind| source.table(kind)).map(|record| record.name.as_str());
    let is_like_a_type = given.contains('_') && !given.contains(char::is_lowercase);
    word.map_err(|fault| if is_like_a_type { Fault { hint: None, ..fault }.suggest(given, types) } else { fault })
}

pub fn wanted(source: &Source, given: &str) -> Result<Wanted, Fault> {
    let Some((kind, index)) = source.position(given) else {
        return or_type(source, given, choose("requirement", given, &WANTED));
    };
    let requirement = having(source, kind, index, Nearness::Anywhere);
    requirement
        .map(Wanted::Fixed)
        .ok_or_else(|| Fault::new(format!("{given} is a {}, which no city can have", kind.noun())))
}

pub fn subject(source: &Source, given: &str) -> Result<Subject, Fault> {
    let tables: Vec<_> = Kind::ALL.iter().map(|&kind| (kind.name(), Subject { kind, index: None })).collect();
    let record = source.position(given).map(|(kind, index)| Subject { kind, index: Some(index) });
    record.map_or_else(|| or_type(source, given, choose("table or type", given, &tables)), Ok)
}

pub fn counted(source: &Source, given: &str) -> Result<Counted, Fault> {
    let words = [
        ("citizen", Counted::Fixed(Count::Citizens(1))),
        ("100_citizens", Counted::Fixed(Count::Citizens(100))),
        ("feature", Counted::Key(Kind::Feature)),
        ("improvement", Counted::Key(Kind::Improvement)),
    ];
    let record = source.position(given).and_then(|(kind, index)| count_of(kind, index));
    record.map_or_else(|| or_type(source, given, choose("thing to count", given, &words)), |it| Ok(Counted::Fixed(it)))
}
