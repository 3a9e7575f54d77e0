//! Reads records in the form of Civilization V's own tables, as Vox Populi fills them.

mod buildings;
mod cell;
mod census;
mod congress;
mod land;
mod people;
mod rows;
mod shapes;
mod society;
mod units;

pub(super) use census::{is_effect, status};

use super::reader::{Fields, Reader};
use super::{pacing, setup, vp};
use crate::effect::{Change, Effects, Scope, Stat, YieldStat};
use crate::ids::Table;
use crate::source::Kind;
use crate::tables::{
    BorderSystem, CombatSystem, EconomyDefines, FaithDefines, GridSystem, MovementSystem, PointDefines, ReligionSystem,
    Ruleset, SliderRules, StackingSystem, Systems, TerrainSystem, TourismDefines,
};
use crate::yields::{Yield, Yields};

fn systems() -> Systems {
    Systems {
        grid: GridSystem::Hexes,
        stacking: StackingSystem::OnePerTile,
        movement: MovementSystem::Zones,
        borders: BorderSystem::Tiles,
        combat: CombatSystem::Damage,
        colonies: false,
        purchases: true,
        festivals: true,
        stockpiles: true,
        vicinity: true,
        ..vp::systems()
    }
}

pub(super) fn read_tables<'s>(reader: &'s Reader<'s>, defines: Fields) -> Ruleset {
    let building_classes = reader.table(buildings::class);
    let unit_classes = reader.table(units::class);
    let mut rules = Ruleset {
        profile: reader.source.profile,
        systems: systems(),
        defines: vp::read_defines(defines),
        pacing: pacing::pacing(defines),
        standard: setup::standard(defines),
        geography: land::geography(defines),
        yields: land::yield_rules(reader),
        sliders: SliderRules {
            kinds: [Yield::Gold, Yield::Research, Yield::Culture, Yield::Espionage],
            initial: Yields::default().with(Yield::Gold, 100),
            happiness: Yields::default(),
            unlocked: Yields::default(),
        },
        levels: reader.table(society::level),
        speeds: reader.table(vp::speed),
        worlds: reader.table(vp::world),
        eras: reader.table(vp::era),
        victories: reader.table(society::victory),
        terrains: reader.table(land::terrain),
        features: reader.table(land::feature),
        bonuses: reader.table(land::bonus),
        improvements: reader.table(land::improvement),
        routes: reader.table(land::route),
        builds: reader.table(land::build),
        goodies: reader.table(land::goody),
        techs: reader.table(society::tech),
        policy_branches: reader.table(society::branch),
        policies: reader.table(society::policy),
        religions: reader.table(society::religion),
        specialists: reader.table(buildings::specialist),
        processes: reader.table(buildings::process),
        projects: reader.table(buildings::project),
        buildings: reader.table(buildings::building),
        promotions: reader.table(units::promotion),
        units: reader.table(units::unit),
        traits: reader.table(people::leader_trait),
        leaders: reader.table(people::leader),
        civs: reader.table(|fields| people::civilization(fields, &unit_classes, &building_classes)),
        city_state_kinds: congress::city_state_kinds(defines),
        building_classes,
        unit_classes,
        has_cost_columns: true,
        assemblies: Table::default(),
        motions: Table::default(),
        corporations: Table::default(),
        spy_missions: Table::default(),
        culture_levels: Table::default(),
        civic_categories: Table::default(),
        upkeeps: Table::default(),
        civics: Table::default(),
        hurries: Table::default(),
        properties: Table::default(),
        outcomes: Table::default(),
        spawns: Table::default(),
        beliefs: Table::default(),
        stages: Table::default(),
        resolutions: Table::default(),
        world_projects: Table::default(),
        base_effects: Effects::default(),
        tech_count: 0,
    };
    vp::read_shared(reader, defines, &mut rules);
    read_later_systems(reader, defines, &mut rules);
    land::link(reader, &mut rules);
    society::link(reader, &mut rules);
    units::link(reader, &mut rules);
    buildings::link(reader, &mut rules);
    rules.base_effects.push(Scope::Player, Stat::WorksWater, 1);
    rules.standard.flavors.weigh_techs = true;
    rules.standard.flavors.of_ambitions = people::ambition_flavors(reader);
    rules.defines.points = PointDefines::read(|name, range| defines.field(name).map(|_| defines.int_in(name, range)));
    // The game keeps this one's sign, and its diplomats take the place of envoys.
    rules.defines.war_score.warmonger_decay = rules.defines.war_score.warmonger_decay.abs();
    rules.defines.city_states.envoy_influence = 0;
    rules.defines.costs.puppet_yield_percent = 100 + defines.effect("PUPPET_SCIENCE_MODIFIER");
    rules.defines.needs.need_percentile = defines.effect("YIELD_MEDIAN_PERCENTILE");
    rules.defines.needs.need_min_population = defines.effect("YIELD_MEDIAN_MIN_POP_REQUIREMENT");
    rules
}

/// Gives content in Civ4's form the beliefs, great works and Congress that it has records for.
pub(super) fn extend<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    if [Kind::Belief, Kind::CongressStage].iter().all(|&kind| reader.source.table(kind).is_empty()) {
        return;
    }
    read_later_systems(reader, defines, rules);
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        building.gallery = buildings::gallery(fields);
        let changes = [
            ("Faith", Change::Yield(YieldStat::Flat, Yield::Faith)),
            ("Tourism", Change::Yield(YieldStat::Flat, Yield::Tourism)),
            ("GreatWorksTourismModifier", Stat::WorkTourism.into()),
            ("Votes", Stat::Votes.into()),
        ];
        changes.into_iter().for_each(|(tag, change)| building.effects.push(Scope::City, change, fields.effect(tag)));
        building.effects.push(Scope::Player, Stat::EventTourism, fields.effect("EventTourism"));
    }
    for (tech, fields) in rules.techs.values_mut().zip(reader.records(Kind::Tech)) {
        tech.effects.push(Scope::Player, Stat::OpensCongress, fields.effect("AllowsWorldCongress"));
    }
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        // In this form ReligionSpreads is a list of religions.
        unit.faith = units::faith(fields, "NumReligionSpreads");
        unit.great_person.work = units::work(fields);
        unit.great_person.is_born = unit.faith.is_prophet;
    }
}

fn read_later_systems<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    let stated = |name, range| defines.field(name).map(|_| defines.int_in(name, range));
    rules.defines.economy = EconomyDefines::read(stated);
    rules.defines.faith = FaithDefines::read(stated);
    rules.defines.tourism = TourismDefines::read(stated);
    rules.beliefs = reader.table(society::belief);
    rules.stages = reader.table(congress::stage);
    rules.resolutions = reader.table(congress::resolution);
    rules.world_projects = reader.table(congress::world_project);
    rules.standard.last_founding_era = defines.id("RELIGION_LAST_FOUND_ERA");
    rules.standard.hiring_era = defines.id("RELIGION_GP_FAITH_PURCHASE_ERA");
    rules.standard.ideology_eras = ["IDEOLOGY_START_ERA", "IDEOLOGY_PREREQ_ERA"].map(|name| defines.id(name));
    rules.systems.terrain = TerrainSystem::Effects;
    rules.systems.religion = ReligionSystem::Beliefs;
    rules.systems.tallies = true;
    rules.systems.tourism = true;
}
