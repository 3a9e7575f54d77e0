//! Source records to a [`Ruleset`], under the names that Regent gives the fields of a Civilization III rule file.

mod buildings;
mod constants;
mod huts;
mod jobs;
mod land;
mod left_out;
pub(super) mod people;
mod records;
mod setup;
mod society;
mod units;

pub(super) use left_out::SYSTEMS;

use super::reader::{Fields, Reader};
use crate::effect::Effects;
use crate::ids::Table;
use crate::source::Kind;
use crate::tables::{
    BarbarianSystem, BargainingSystem, CivicCategory, CombatSystem, EmpireCostSystem, GovernmentSystem, GrowthSystem,
    Landscape, MoodSystem, ProductionSystem, ResearchSystem, Ruleset, Systems, TerrainSystem, TradeSystem,
};

pub(super) fn read_tables<'s>(reader: &'s Reader<'s>, defines: Fields<'s>) -> Ruleset {
    let land = land::read(defines);
    let units = reader.table(|fields| units::unit_type(fields, land.builds.len(), &land.geography, &land.landscape));
    let (buildings, building_classes) = buildings::buildings(defines);
    let standard = setup::standard(defines, &buildings);
    let speeds = reader.table(setup::speed);
    let projects = buildings::projects(defines);
    Ruleset {
        properties: Table::default(),
        outcomes: Table::default(),
        spawns: Table::default(),
        profile: reader.source.profile,
        defines: constants::defines(defines),
        pacing: super::pacing::pacing(defines),
        geography: land.geography,
        yields: constants::yield_rules(),
        sliders: constants::slider_rules(),
        levels: reader.table(setup::level),
        worlds: reader.table(setup::world),
        eras: reader.table(setup::era),
        victories: setup::victories(defines, !projects.is_empty()),
        culture_levels: setup::culture_levels(defines, speeds.len()),
        terrains: land.terrains,
        features: land.features,
        bonuses: land.bonuses,
        improvements: land.improvements,
        routes: land.routes,
        builds: land.builds,
        goodies: huts::goodies(&standard),
        techs: reader.table(|fields| society::tech(fields, &land.landscape)),
        civic_categories: [CivicCategory { civics: society::choosable(reader) }].into_iter().collect(),
        civics: reader.table(society::civic),
        specialists: reader.table(people::specialist),
        hurries: society::hurries(defines),
        processes: buildings::processes(defines),
        unit_classes: reader.records(Kind::Unit).map(units::unit_class).collect(),
        leaders: reader.table(people::leader),
        civs: reader.table(|fields| people::civilization(fields, defines, &standard, &buildings)),
        systems: systems(land.landscape),
        standard,
        speeds,
        projects,
        building_classes,
        buildings,
        units,
        motions: Table::default(),
        corporations: Table::default(),
        spy_missions: Table::default(),
        assemblies: Table::default(),
        upkeeps: Table::default(),
        policy_branches: Table::default(),
        policies: Table::default(),
        religions: Table::default(),
        promotions: Table::default(),
        traits: Table::default(),
        base_effects: Effects::default(),
        has_cost_columns: false,
        beliefs: Table::default(),
        stages: Table::default(),
        resolutions: Table::default(),
        world_projects: Table::default(),
        city_state_kinds: Vec::new(),
        tech_count: 0,
    }
}

fn systems(landscape: Landscape) -> Systems {
    Systems {
        terrain: TerrainSystem::Landscape(Box::new(landscape)),
        growth: GrowthSystem::FoodBox,
        production: ProductionSystem::NoOverflow,
        mood: MoodSystem::Disorder,
        empire_cost: EmpireCostSystem::Corruption,
        government: GovernmentSystem::Governments,
        research: ResearchSystem::Deadlines,
        trade: TradeSystem::Roads,
        combat: CombatSystem::HitPoints,
        barbarians: BarbarianSystem::Hordes,
        bargaining: BargainingSystem::Markup,
        circumnavigation: true,
        ..Systems::default()
    }
}
