//! Reads techs, civics and religions.

use super::pacing::{c2c_int, lacks_its_option, needed_buildings};
use super::reader::{Fields, Reader};
use super::{effect_rows, effects};
use crate::effect::{Keyed, Scope};
use crate::ids::{CivicCategoryId, CivicId, Id, ImprovementId, RouteId, Table, TechId};
use crate::source::Kind;
use crate::tables::{Civic, CivicCategory, Corporation, Enabled, Government, Religion, Ruleset, Tech, Upkeep};
use crate::yields::Yield;

pub(super) fn techs<'s>(reader: &'s Reader<'s>) -> Table<TechId, Tech> {
    let mut techs = reader.table(tech);
    // Improvements and routes list what techs do for them; the game wants that among the techs' own effects.
    for (index, improvement) in reader.records(Kind::Improvement).enumerate() {
        for (tech, yields) in improvement.keyed_yields::<TechId>("TechYieldChanges") {
            for kind in Yield::OF_TILES {
                techs[tech].effects.push(
                    Scope::Player,
                    Keyed::ImprovementYield(ImprovementId::new(index), kind),
                    yields[kind],
                );
            }
        }
    }
    for (index, route) in reader.records(Kind::Route).enumerate() {
        for (tech, change) in route.amounts::<TechId>("TechMovementChanges") {
            techs[tech].effects.push(Scope::Player, Keyed::RouteCost(RouteId::new(index)), change);
        }
    }
    techs
}

pub(super) fn note_what_techs_enable(rules: &mut Ruleset) {
    for id in rules.unit_classes.values().filter_map(|class| class.default) {
        rules.units[id].needs.techs.iter().for_each(|&tech| rules.techs[tech].enables.units.push(id));
    }
    for (id, building) in rules.buildings.iter() {
        building.needs.techs.iter().for_each(|&tech| rules.techs[tech].enables.buildings.push(id));
    }
    for (id, project) in rules.projects.iter() {
        project.tech.into_iter().for_each(|tech| rules.techs[tech].enables.projects.push(id));
    }
}

fn tech(fields: Fields) -> Tech {
    Tech {
        name: fields.name(),
        cost: fields.int("iCost"),
        era: fields.required("Era"),
        needs_all: fields.ids("AndPreReqs"),
        needs_one: fields.ids("OrPreReqs"),
        needs_buildings: needed_buildings(fields),
        disabled: fields.flag("bDisable") | lacks_its_option(fields),
        is_global: c2c_int(fields, "bGlobal", 0) != 0,
        repeats: fields.flag("bRepeat"),
        tradable: fields.flag("bTrade"),
        from_huts: fields.flag("bGoodyTech"),
        first_unit: fields.id("FirstFreeUnitClass"),
        first_free_techs: fields.tech_count("iFirstFreeTechs"),
        power: fields.effect("iPower"),
        asset: fields.int("iAsset"),
        trade_modifier: fields.int("iAITradeModifier"),
        enables: Enabled::default(),
        speedups: Vec::new(),
        ai_weight: fields.int("iAIWeight"),
        flavors: fields.flavors(),
        effects: effects::read(fields, &effect_rows::TECH),
    }
}

pub(super) fn civic_categories(
    reader: &Reader,
    civics: &Table<CivicId, Civic>,
) -> Table<CivicCategoryId, CivicCategory> {
    let members = |index| civics.iter().filter(move |(_, civic)| civic.category.index() == index).map(|(id, _)| id);
    (0..reader.source.table(Kind::CivicOption).len())
        .map(|index| CivicCategory { civics: members(index).collect() })
        .collect()
}

pub(super) fn upkeep(fields: Fields) -> Upkeep {
    Upkeep {
        name: fields.name(),
        population_percent: fields.int("iPopulationPercent"),
        city_percent: fields.int("iCityPercent"),
    }
}

pub(super) fn civic(fields: Fields) -> Civic {
    Civic {
        attitudes: Vec::new(),
        name: fields.name(),
        category: fields.required("CivicOptionType"),
        tech: fields.id("TechPrereq"),
        anarchy: fields.int("iAnarchyLength"),
        upkeep: fields.id("Upkeep"),
        envy: fields.int("iCivicPercentAnger"),
        ai_weight: fields.int("iAIWeight"),
        effects: effects::read(fields, &effect_rows::CIVIC),
        government: Government::default(),
    }
}

pub(super) fn religion(fields: Fields) -> Religion {
    Religion {
        name: fields.name(),
        tech: fields.id("TechPrereq"),
        free_unit: fields.id("FreeUnitClass"),
        free_units: fields.count("iFreeUnits"),
        spread_factor: fields.int("iSpreadFactor"),
        shrine_commerce: fields.commerces("GlobalReligionCommerces"),
        holy_city_commerce: fields.commerces("HolyCityCommerces"),
        state_commerce: fields.commerces("StateReligionCommerces"),
    }
}

pub(super) fn corporation(fields: Fields) -> Corporation {
    Corporation {
        name: fields.name(),
        bonuses: fields.ids("PrereqBonuses"),
        output: fields.yields("YieldsProduced") + fields.commerces("CommercesProduced"),
        maintenance: fields.saturating("iMaintenance"),
        produces: fields.id("BonusProduced"),
        headquarters_commerce: fields.commerces("HeadquarterCommerces"),
        free_unit: fields.id("FreeUnitClass"),
        spread_cost: fields.int("iSpreadCost"),
        spread_factor: fields.int("iSpreadFactor"),
    }
}
