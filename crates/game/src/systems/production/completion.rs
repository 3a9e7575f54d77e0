//! What comes of a finished order.

use crate::empire::effects;
use crate::systems::city::{output, population};
use crate::systems::government::{golden_ages, policies};
use crate::systems::growth::food_box;
use crate::systems::production::orders;
use crate::systems::{corporations, religion};
use crate::units::roster;
use crate::{events, lumps};
use regent_rules::formula::{percent, raised};
use regent_rules::{BuildingClassId, BuildingId, Change, Keyed, Occasion, Scope, Stat, UnitTypeId};
use regent_world::{Built, City, CityId, Event, Order, PlayerId, PlayerSet, Session, World};

pub fn complete(world: &mut World, city: CityId, order: Order) {
    let owner = world.cities[city].owner;
    match order {
        Order::Unit(kind) => {
            let cost = super::costs::unit_cost(world, owner, kind);
            train(world, city, kind, 100);
            lumps::pay_share(world, city, Occasion::UnitTrained, |_| cost);
        }
        Order::Building(building) => {
            lumps::pay_in_city(world, city, Occasion::Construction);
            if world.rules.is_world_wonder(building) {
                lumps::pay_in_city(world, city, Occasion::Wonder);
            }
            construct(world, city, building);
        }
        Order::Project(project) => {
            world.projects_made[project] += 1;
            world.players.team(owner).iter().for_each(|member| world.players[member].projects[project] += 1);
            effects::refresh_empire(world, owner);
            let kind = &world.rules.projects[project];
            lumps::promise_gifts(world, Some(city), &kind.effects);
            if let Some(policy) = kind.first_policy.filter(|_| world.projects_made[project] == 1) {
                policies::give_policy(world, owner, policy);
            }
        }
        Order::Process(_) => {}
    }
}

/// Makes a unit with the city's free promotions and a share of its free experience.
pub fn train(world: &mut World, id: CityId, kind: UnitTypeId, experience_percent: i32) {
    let rules = world.rules;
    let city = &world.cities[id];
    let unit_type = &rules.units[kind];
    let effects = &city.derived.effects;
    let from_specialists: i32 =
        city.all_specialists().map(|(id, count)| rules.specialists[id].experience * count).sum();
    let experience = unit_type.combat_class.map_or(0, |_| {
        let by_kind =
            unit_type.combat_classes().map(|class| effects.amount(Keyed::CombatClassExperience(class))).sum::<i32>()
                + effects.amount(Keyed::DomainExperience(unit_type.domain));
        raised(effects[Stat::Experience] + by_kind + from_specialists, experience_modifier(world, city))
    });
    let player = city.owner;
    let unit = roster::create_unit(world, player, kind, city.tile);
    events::emit(world, Event::UnitTrained { player, city: id, unit: kind });
    world.units[unit].experience += percent(experience, experience_percent).max(0);
    for index in 0..world.cities[id].derived.effects.keyed.len() {
        if let (Keyed::FreePromotion(promotion), _) = world.cities[id].derived.effects.keyed[index]
            && rules.promotions[promotion].befits(kind, unit_type)
        {
            roster::grant_promotion(world, unit, promotion);
        }
    }
    food_box::levy(world, id, unit);
}

fn experience_modifier(world: &World, city: &City) -> i32 {
    let owner = &world.players[city.owner];
    let is_holy_to = |religion| world.religions[religion].holy_city == Some(city.id);
    let as_holy_city = match owner.state_religion().is_some_and(is_holy_to) {
        true => city.effects()[Stat::StateHolyCityExperience],
        false if city.religions.iter().any(is_holy_to) => city.effects()[Stat::OtherHolyCityExperience],
        false => 0,
    };
    let governs = owner.capital == Some(city.id) || city.effects().has(Stat::GovernmentCenter);
    as_holy_city + if governs { city.effects()[Stat::CapitalExperience] } else { 0 }
}

/// They cost nothing, and take no turn.
pub fn raise_auto_buildings(world: &mut World, city: CityId) {
    let owner = world.cities[city].owner;
    let mut place = 0;
    while let Some(&building) = world.players[owner].empire.unlocked.auto_buildings.get(place) {
        if orders::can_construct(world, &world.cities[city], building) {
            construct(world, city, building);
        }
        place += 1;
    }
}

/// Raises a new building, with all that happens once when it is finished.
pub fn construct(world: &mut World, city: CityId, id: BuildingId) {
    let building = &world.rules.buildings[id];
    let owner = world.cities[city].owner;
    if building.capital {
        if let Some(old) = world.players[owner].capital.replace(city) {
            world.cities[old].buildings.retain(|built| world.rules.buildings[built.building].class != building.class);
            world.players[owner].building_counts[building.class] = count_built(world, owner, building.class);
        }
        world.mark_all_stale(owner);
    }
    world.cities[city].buildings.push(Built { building: id, builder: owner, year: world.year });
    world.players[owner].building_counts[building.class] += 1;
    world.buildings_made[building.class] += 1;
    building.properties.iter().for_each(|&(property, amount)| world.cities[city].add_property(property, amount));
    events::emit(world, Event::BuildingBuilt { player: owner, city, building: id });
    open_assembly(world, city, id);
    building.founds.into_iter().for_each(|corporation| corporations::found(world, city, corporation));
    world.players[owner].free_techs += building.free_techs.max(0);
    for effect in building.effects.within(Scope::City) {
        if let Change::Keyed(Keyed::ReligionInfluence(religion)) = effect.change {
            religion::add_religion_source(world, religion, city);
        }
    }
    if building.capital {
        effects::refresh_empire(world, owner)
    } else {
        effects::refresh_after_building(world, city, id)
    }
    roster::review_promotions(world, owner, &building.effects);
    if building.population_everywhere != 0 {
        world.for_each_city(owner, |world, city| {
            let size = world.cities[city].population + building.population_everywhere;
            population::set_population(&mut world.players, &mut world.cities, city, size);
        });
    }
    if building.starts_golden_age {
        golden_ages::start_golden_age(world, owner, 1);
    }
    output::update_city(world, city);
}

pub fn demolish(world: &mut World, city: CityId, building: BuildingId) {
    let owner = world.cities[city].owner;
    let class = world.rules.buildings[building].class;
    world.cities[city].buildings.retain(|built| built.building != building);
    for &(property, amount) in &world.rules.buildings[building].properties {
        world.cities[city].add_property(property, -amount);
    }
    world.players[owner].building_counts[class] = count_built(world, owner, class);
    effects::refresh_after_building(world, city, building);
    output::update_city(world, city);
}

pub fn count_built(world: &World, player: PlayerId, class: BuildingClassId) -> i32 {
    let built = world.cities_of(player).flat_map(|city| &city.buildings);
    built.filter(|built| world.rules.buildings[built.building].class == class).count() as i32
}

fn open_assembly(world: &mut World, city: CityId, building: BuildingId) {
    if let Some(id) = world.rules.buildings[building].assembly {
        let faith = world.players[world.cities[city].owner].state_religion();
        let religion = faith.filter(|_| world.rules.assemblies[id].is_religious);
        world.sessions[id] = Some(Session {
            city,
            building,
            religion,
            chair: None,
            term: 0,
            next_meeting: world.turn + 1,
            business: None,
            laws: Vec::new(),
            defiers: PlayerSet::default(),
        });
        world.players.ids().for_each(|player| effects::refresh_empire(world, player));
    }
}
