//! What an order costs, and how fast a city pays for it.

use crate::requirements;
use crate::systems::city::citizens;
use regent_rules::formula::percent;
use regent_rules::{BonusId, Keyed, Ruleset, Stat, TraitId, UnitTypeId, Yield, YieldStat};
use regent_world::{City, Order, PlayerId, Players, World};

/// `None` for a process, which never ends.
pub fn order_cost(world: &World, player: PlayerId, order: Order) -> Option<i32> {
    match order {
        Order::Unit(unit) => Some(unit_cost(world, player, unit)),
        Order::Building(building) if world.rules.systems.purchases => {
            let (rules, formulas) = (world.rules, world.formulas(player));
            let cities = world.cities_of(player).take_while(|_| rules.is_world_wonder(building));
            let wonders = cities
                .flat_map(City::buildings)
                .filter(|&it| rules.is_world_wonder(it))
                .map(|it| rules.era_of_building(it));
            let surcharge = formulas.building_surcharge(building, world.players[player].cities.len() as i32, wonders);
            Some(formulas.surcharged_cost(building, surcharge))
        }
        Order::Building(building) => {
            Some(world.formulas(player).building_cost_to(Some(world.players[player].civ), building))
        }
        Order::Project(project) => Some(world.formulas(player).project_cost(project)),
        Order::Process(_) => None,
    }
}

pub fn unit_cost(world: &World, player: PlayerId, unit: UnitTypeId) -> i32 {
    let owner = &world.players[player];
    let (kind, formulas) = (&world.rules.units[unit], world.formulas(player));
    let surcharge = if kind.founds && world.rules.systems.purchases {
        formulas.new_city_price(owner.cities.len() as i32)
    } else {
        0
    };
    formulas.unit_cost(
        unit,
        owner.unit_counts[kind.class],
        if world.rules.profile.is_vp() { surcharge } else { owner.founder_surcharge },
    )
}

/// What each hammer counts for on the order, in percent.
pub fn hammer_percent(rules: &Ruleset, players: &Players, city: &City, order: Order) -> i32 {
    let effects = &city.derived.effects;
    let owner = &players[city.owner];
    let from_traits = |list: &[(TraitId, i32)]| {
        list.iter().filter(|(id, _)| owner.has_trait(rules, *id)).map(|(_, amount)| amount).sum::<i32>()
    };
    let from_bonuses = |list: &[(BonusId, i32)]| {
        list.iter().filter(|(id, _)| city.bonuses.contains(*id)).map(|(_, amount)| amount).sum::<i32>()
    };
    let when = |applies: bool, stat| if applies { effects[stat] } else { 0 };
    let own = match order {
        Order::Unit(unit) => {
            let unit = &rules.units[unit];
            let general = when(unit.military_production, Stat::MilitaryProduction)
                + effects.amount(Keyed::DomainProduction(unit.domain))
                + effects[Stat::UnitProduction]
                + unit.combat_class.map_or(0, |class| effects.amount(Keyed::CombatClassProduction(class)));
            from_traits(&unit.trait_modifiers)
                + from_bonuses(&unit.bonus_modifiers)
                + effects.amount(Keyed::UnitClassProduction(unit.class))
                + if unit.shuns_general_speedups { 0 } else { general }
        }
        Order::Building(building) => {
            let building = &rules.buildings[building];
            let limits = &rules.building_classes[building.class].limits;
            from_traits(&building.trait_modifiers)
                + from_bonuses(&building.bonus_modifiers)
                + when(limits.world.is_some(), Stat::WorldWonderProduction)
                + when(limits.team.is_some(), Stat::TeamWonderProduction)
                + when(limits.player.is_some(), Stat::NationalWonderProduction)
                + effects[Stat::BuildingProduction]
                + if rules.systems.tallies { effects.amount(Keyed::BuildingClassProduction(building.class)) } else { 0 }
        }
        Order::Project(project) => {
            from_bonuses(&rules.projects[project].bonus_modifiers)
                + when(rules.projects[project].spaceship, Stat::SpaceProduction)
        }
        Order::Process(_) => 0,
    };
    let speedup =
        |list| requirements::speedup(list, |it| requirements::city_meets(rules, owner, city, &city.derived, it));
    let declared = match order {
        Order::Unit(unit) => speedup(&rules.units[unit].speedups),
        Order::Building(building) => speedup(&rules.buildings[building].speedups),
        Order::Project(_) | Order::Process(_) => 0,
    };
    (100 + effects[YieldStat::Modifier][Yield::Production] + own.max(0)).saturating_add(declared).max(0)
}

/// One turn's hammers on the order, without overflow or chops.
pub fn hammer_rate(rules: &Ruleset, players: &Players, city: &City, order: Order) -> i32 {
    let food = if citizens::is_built_with_food(rules, city, order) { city.output.food_hammers } else { 0 };
    percent(city.output.base[Yield::Production], hammer_percent(rules, players, city, order)) + food
}
