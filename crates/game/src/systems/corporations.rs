//! Corporations: where they are active, what they make and cost there, and how they arrive.

use crate::empire::resources;
use crate::events;
use crate::systems::calendar;
use crate::units::roster;
use regent_rules::formula::BranchFactors;
use regent_rules::{CorporationId, Stat, YieldStat, lookup};
use regent_world::Stale;
use regent_world::{Branch, City, CityId, Derived, Event, PlayerId, World, bounded};

/// Two corporations that feed each other would otherwise double their resources without end.
const MOST_PRODUCED: i32 = 100;

pub fn is_founded(world: &World, id: CorporationId) -> bool {
    lookup(&world.corporations, id).is_some()
}

pub fn headquarters<'w>(world: &'w World, id: CorporationId) -> Option<&'w City> {
    lookup(&world.corporations, id).flatten().map(|city| &world.cities[city])
}

/// Whether the player's civics let the corporation do business.
pub fn is_allowed(world: &World, player: PlayerId, id: CorporationId) -> bool {
    let effects = world.players[player].effects();
    let is_own = || headquarters(world, id).is_some_and(|city| city.owner == player);
    !effects.has(Stat::NoCorporations) && (!effects.has(Stat::NoForeignCorporations) || is_own())
}

pub fn active<'w>(world: &'w World, city: &'w City) -> impl Iterator<Item = &'w Branch> {
    city.corporations.iter().filter(|branch| branch.resources > 0 && is_allowed(world, city.owner, branch.corporation))
}

pub fn is_active(world: &World, city: &City, id: CorporationId) -> bool {
    active(world, city).any(|branch| branch.corporation == id)
}

pub fn cities_with(world: &World, id: CorporationId) -> i32 {
    world.cities.values().filter(|city| city.alive && city.branch(id).is_some()).count() as i32
}

/// Whether the city has one of the corporation's resources, and is no competitor's headquarters.
pub fn has_market(world: &World, city: &City, id: CorporationId) -> bool {
    let corporation = &world.rules.corporations[id];
    let mut seated = world.corporations.iter().filter(|&&(_, seat)| seat == Some(city.id));
    city.bonuses.contains_one(&corporation.bonuses)
        && !seated.any(|&(other, _)| world.rules.corporations[other].competes_with(corporation))
}

pub fn add_output(world: &World, city: &City, derived: &mut Derived) {
    let owner = &world.players[city.owner];
    for branch in active(world, city) {
        derived.effects[YieldStat::Flat] +=
            world.formulas(city.owner).corporation_output(branch.corporation, branch.resources).map(bounded);
        let product = world.rules.corporations[branch.corporation].produces;
        let product = product.filter(|&bonus| owner.techs.allows(world.rules.bonuses[bonus].trade_tech));
        derived.supplied.extend((0..branch.resources.min(MOST_PRODUCED)).filter_map(|_| product));
    }
}

/// In hundredths.
pub fn upkeep(world: &World, city: &City, branch: &Branch) -> i32 {
    let factors = BranchFactors {
        resources: branch.resources,
        population: city.population,
        civic_modifier: world.players[city.owner].effects()[Stat::CorporationMaintenance],
        inflation: calendar::inflation(world, city.owner),
    };
    world.formulas(city.owner).corporation_upkeep(branch.corporation, &factors)
}

/// The new corporation drives its competitors out of the city.
pub fn open_branch(world: &mut World, id: CityId, corporation: CorporationId) {
    let all = &world.rules.corporations;
    let city = &mut world.cities[id];
    city.corporations
        .retain(|it| it.corporation != corporation && !all[it.corporation].competes_with(&all[corporation]));
    city.corporations.push(Branch { corporation, resources: 0 });
    city.stale = Stale::ALL;
    resources::update_resources(world, world.cities[id].owner);
}

/// A second building that would found it, given free, founds nothing.
pub fn found(world: &mut World, city: CityId, corporation: CorporationId) {
    if is_founded(world, corporation) {
        return;
    }
    let City { owner: player, tile, .. } = world.cities[city];
    world.corporations.push((corporation, Some(city)));
    open_branch(world, city, corporation);
    events::emit(world, Event::CorporationFounded { player, corporation });
    if let Some(class) = world.rules.corporations[corporation].free_unit {
        roster::create_of_class(world, player, class, tile);
    }
}

/// Upkeep follows inflation, so a city with a corporation is worked out anew each turn.
pub fn review_branches(world: &mut World) {
    if !world.corporations.is_empty() {
        world.cities.values_mut().for_each(|city| city.stale |= Stale::EFFECTS.when(!city.corporations.is_empty()));
    }
}
