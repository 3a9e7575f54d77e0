//! Picks a ruleset's systems, and reads the fields of those that any of Civ4's rulesets may choose.

use super::effects::{number, read_into, switch};
use super::reader::{Fields, Reader};
use crate::ability::Ability;
use crate::effect::{Scope, Stat};
use crate::source::{Kind, Profile};
use crate::tables::{
    BorderDefines, BorderSystem, CombatSystem, Corruption, DamageDefines, Decimals, EmpireCostSystem, GridSystem,
    GrowthSystem, MovementDefines, MovementSystem, ProductionSystem, ResearchSystem, Ruleset, StackingSystem, Systems,
};

/// Far beyond any game, and small enough that a few can be multiplied in 64 bits.
pub(super) const MOST: i32 = 100_000;

fn pick<T: Copy + Default>(defines: Fields, tag: &'static str, words: &[(&'static str, T)]) -> T {
    defines.field(tag).and_then(|field| field.as_word("system", words)).unwrap_or_default()
}

/// The systems, with the ways of the map and of war that the defines name.
pub(super) fn on_the_map(defines: Fields, systems: Systems) -> Systems {
    let combat = [("rounds", None), ("damage", Some(CombatSystem::Damage))];
    let stacking = [("stacks", StackingSystem::Stacks), ("one-per-tile", StackingSystem::OnePerTile)];
    Systems {
        grid: pick(defines, "GRID_SYSTEM", &[("squares", GridSystem::Squares), ("hexes", GridSystem::Hexes)]),
        stacking: pick(defines, "STACKING_SYSTEM", &stacking),
        movement: pick(
            defines,
            "MOVEMENT_SYSTEM",
            &[("ships", MovementSystem::Ships), ("zones", MovementSystem::Zones)],
        ),
        borders: pick(defines, "BORDER_SYSTEM", &[("culture", BorderSystem::Culture), ("tiles", BorderSystem::Tiles)]),
        combat: pick(defines, "COMBAT_SYSTEM", &combat).unwrap_or(systems.combat),
        ..systems
    }
}

/// Beyond the Sword's systems, but for those that the defines name.
pub(super) fn chosen(defines: Fields) -> Systems {
    let costs = [("maintenance", EmpireCostSystem::Maintenance), ("corruption", EmpireCostSystem::Corruption)];
    let growth = [("granary", GrowthSystem::Granary), ("food-box", GrowthSystem::FoodBox)];
    let research = [("overflow", ResearchSystem::Overflow), ("deadlines", ResearchSystem::Deadlines)];
    let production = [
        ("decay", ProductionSystem::Decay),
        ("overflow", ProductionSystem::Overflow),
        ("no-overflow", ProductionSystem::NoOverflow),
    ];
    Systems {
        empire_cost: pick(defines, "EMPIRE_COST_SYSTEM", &costs),
        growth: pick(defines, "GROWTH_SYSTEM", &growth),
        research: pick(defines, "RESEARCH_SYSTEM", &research),
        production: pick(defines, "PRODUCTION_SYSTEM", &production),
        espionage: true,
        circumnavigation: true,
        colonies: true,
        vacant_start: true,
        tech_diffusion: defines.reader.source.profile.is_c2c(),
        waived_prerequisites: defines.reader.source.profile == Profile::C2c2019,
        ..Systems::default()
    }
}

pub(super) fn read_fields<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    if rules.systems.empire_cost == EmpireCostSystem::Corruption {
        corruption(reader, defines, rules);
    }
    if rules.systems.growth == GrowthSystem::FoodBox {
        food_box(reader, defines, rules);
    }
    if rules.systems.research == ResearchSystem::Deadlines {
        deadlines(reader, defines, rules);
    }
    let stated = |name, range| defines.field(name).map(|_| defines.int_in(name, range));
    let is_own_form = !reader.source.has_civ5_tables();
    if rules.systems.movement == MovementSystem::Zones {
        rules.defines.movement = MovementDefines::read(stated);
        if is_own_form {
            embarking(reader, rules);
        }
    }
    if rules.systems.combat == CombatSystem::Damage {
        rules.defines.damage = DamageDefines::read(stated);
        if is_own_form {
            ranged_combat(reader, rules);
        }
    }
    if rules.systems.borders == BorderSystem::Tiles {
        rules.defines.borders = BorderDefines::read(stated);
        rules.defines.decimals = Decimals::read(|name, range| thousandths(defines, name, range));
    }
}

fn thousandths(defines: Fields, name: &'static str, range: std::ops::RangeInclusive<i32>) -> Option<i32> {
    let field = defines.field(name)?;
    let text = field.as_text()?;
    let number =
        text.parse().ok().map(|number: f64| libm::round(1000.0 * number) as i32).filter(|it| range.contains(it));
    if number.is_none() {
        let [low, high] = [range.start(), range.end()].map(|end| end / 1000);
        field.fail(field.fault(&format!("must be a number from {low} to {high}, found \"{text}\"")));
    }
    number
}

fn embarking<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    let rows =
        [switch("AllowsEmbarking", Stat::Embarks, 1), switch("EmbarkedAllWaterPassage", Stat::EmbarksOnOcean, 1)];
    for (tech, fields) in rules.techs.values_mut().zip(reader.records(Kind::Tech)) {
        read_into(&mut tech.effects, fields, &rows);
    }
}

fn ranged_combat<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        unit.combat.ranged = fields.int_in("RangedCombat", 0..=10_000);
        unit.abilities.general.set(Ability::Range, fields.int_in("Range", 0..=20).max(unit.shoots().into()));
    }
    let rows = [
        number("Defense", Stat::CityStrength),
        number("ExtraCityHitPoints", Stat::CityHitPoints),
        number("CityRangedStrikeRange", Stat::StrikeRange),
    ];
    let rows = rows.map(|row| row.within(Scope::City));
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        read_into(&mut building.effects, fields, &rows);
    }
}

fn size_limits(defines: Fields) -> [i32; 2] {
    ["largest_town", "largest_city"].map(|tag| defines.int_in(tag, 0..=MOST))
}

fn corruption<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    if rules.civics.is_empty() {
        defines.fail(defines.fault("corruption needs a government"));
    }
    rules.defines.city_sizes.limits = size_limits(defines);
    rules.defines.ai_optimal_cities_bonus = defines.int_or("ai_optimal_cities_bonus", 1) != 0;
    let percent = |fields: Fields, tag| fields.field(tag).map_or(100, |_| fields.int_in(tag, 0..=MOST));
    for (level, fields) in rules.levels.values_mut().zip(reader.records(Kind::Level)) {
        level.own.optimal_cities_percent = percent(fields, "optimal_cities_pct");
        level.own.corruption_percent = percent(fields, "corruption_pct");
        level.ai.free_support = fields.effect("ai_free_support");
        level.ai.free_support_per_city = fields.effect("ai_free_support_per_city");
    }
    for (world, fields) in rules.worlds.values_mut().zip(reader.records(Kind::World)) {
        world.optimal_cities = fields.int_in("optimal_cities", 0..=MOST);
    }
    for (civic, fields) in rules.civics.values_mut().zip(reader.records(Kind::Civic)) {
        let class = fields.field("corruption").and_then(|it| it.as_word("class of corruption", &Corruption::WORDS));
        let by_size = ["free_per_town", "free_per_city", "free_per_metropolis"];
        let government = &mut civic.government;
        government.corruption = class.unwrap_or_default();
        government.free_units = Some(fields.effect("free_units")).filter(|&free| free >= 0);
        government.free_units_by_size = by_size.map(|tag| fields.effect(tag));
        government.gold_per_unit = fields.effect("gold_per_unit").max(0);
        government.pays_upkeep = fields.flag("pays_upkeep");
    }
    let rows = [
        switch("cuts_corruption", Stat::CorruptionResistance, 1).within(Scope::City),
        switch("second_palace", Stat::CorruptionResistance, 7).within(Scope::City),
        switch("second_palace", Stat::GovernmentCenter, 1).within(Scope::City),
    ];
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        building.upkeep = fields.effect("upkeep");
        building.effects.push(Scope::City, Stat::CorruptionResistance, 10 * i32::from(building.capital));
        read_into(&mut building.effects, fields, &rows);
    }
}

fn food_box<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    rules.defines.city_sizes.limits = size_limits(defines);
    let rows = [
        switch("allows_city", Stat::AllowsCity, 1).within(Scope::City),
        switch("allows_metropolis", Stat::AllowsMetropolis, 1).within(Scope::City),
    ];
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        read_into(&mut building.effects, fields, &rows);
    }
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        unit.population_cost = fields.count("population_cost").max(0);
    }
}

fn deadlines<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    let least = defines.int_in("min_research_turns", 0..=MOST);
    rules.defines.research_turns = [least, defines.int_in("max_research_turns", 1..=i32::MAX).max(least)];
    for ((id, tech), fields) in rules.techs.iter().zip(reader.records(Kind::Tech)) {
        if !fields.flag("optional") && !tech.disabled {
            rules.eras[tech.era].required_techs.push(id);
        }
    }
}
