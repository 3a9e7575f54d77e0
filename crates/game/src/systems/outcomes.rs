//! What comes of a kill, or of spending a unit on an action.

use crate::requirements::owner_meets;
use crate::systems::borders;
use crate::systems::research::techs;
use crate::teams;
use crate::units::roster;
use regent_rules::formula::percent;
use regent_rules::{Domain, Id, PossibleOutcome, Territory, Yield};
use regent_world::{City, CityId, Dice, Draw, PlayerId, TileId, Unit, World};

/// The outcomes that could come to the unit on the tile, each with its weight.
pub fn open_outcomes<'o>(
    world: &World,
    unit: &Unit,
    tile: TileId,
    list: &'o [PossibleOutcome],
) -> Vec<(&'o PossibleOutcome, i32)> {
    let kinds = &world.rules.outcomes;
    let fitting: Vec<_> = list.iter().filter(|it| fits(world, unit.owner, tile, it)).collect();
    let is_replaced = |it: &PossibleOutcome| fitting.iter().any(|other| kinds[other.kind].replaces.contains(&it.kind));
    let weight = |it: &PossibleOutcome| {
        let extras = kinds[it.kind].promotions.iter().filter(|(promotion, _)| unit.promotions.contains(promotion));
        extras.fold(it.chance, |sum, &(_, extra)| sum.saturating_add(extra)).max(0)
    };
    fitting.iter().filter(|it| !is_replaced(it)).map(|&it| (it, weight(it))).filter(|&(_, weight)| weight > 0).collect()
}

fn fits(world: &World, player: PlayerId, tile: TileId, outcome: &PossibleOutcome) -> bool {
    let kind = &world.rules.outcomes[outcome.kind];
    let owner = &world.players[player];
    let city = world.city_at(tile);
    let territory = match world.map.surface[tile].owner {
        None => Territory::Neutral,
        Some(host) if teams::is_friendly_land(&world.players, player, host) => Territory::Friendly,
        Some(host) if host == world.players.barbarians() => Territory::Barbarian,
        Some(host) if world.players.at_war(player, host) => Territory::Hostile,
        Some(_) => Territory::Neutral,
    };
    let can_hold = |bonus| {
        let is_bare = world.map.tiles[tile].bonus.is_none() && city.is_none() && !world.map.land[tile].is_water();
        is_bare && owner.techs.allows(world.rules.bonuses[bonus].reveal_tech)
    };
    owner.techs.allows(kind.tech)
        && !kind.obsolete_tech.is_some_and(|tech| owner.techs.contains(tech))
        && kind.territories.contains(&territory)
        && kind.in_city.is_none_or(|wanted| wanted == city.is_some())
        && kind.buildings.iter().all(|&class| city.map_or(owner.building_counts[class] > 0, |city| city.has(class)))
        && (!kind.to_port || nearest_city(world, player, tile, true).is_some())
        && outcome.bonus.is_none_or(can_hold)
}

/// Draws one of the list, if any, and carries it out.
pub fn draw_outcome(world: &mut World, unit: &Unit, tile: TileId, list: &[PossibleOutcome]) {
    if list.is_empty() || unit.owner == world.players.barbarians() {
        return;
    }
    let open = open_outcomes(world, unit, tile, list);
    let mut dice = world.dice(Draw::Outcome, tile.index()).about(unit.serial as usize).about(unit.moves as usize);
    let mut roll = dice.below(open.iter().fold(0, |sum: i32, (_, weight)| sum.saturating_add(*weight)).max(100));
    let drawn = open.into_iter().find(|&(_, weight)| {
        roll -= weight;
        roll < 0
    });
    if let Some((outcome, _)) = drawn {
        carry_out(world, unit.owner, tile, outcome, &mut dice);
    }
}

fn carry_out(world: &mut World, player: PlayerId, tile: TileId, outcome: &PossibleOutcome, dice: &mut Dice) {
    let rules = world.rules;
    let city = nearest_city(world, player, tile, rules.outcomes[outcome.kind].to_port);
    for grant in &outcome.grants {
        let amount = world.formulas(player).granted(grant, dice.below(grant.roll));
        give(world, player, city, grant.kind, amount);
    }
    if let Some(bonus) = outcome.bonus {
        world.map.add_bonus(tile, bonus);
        world.mark_stale(world.map.tiles[tile].assigned);
    }
    let Some(kind) = outcome.unit else { return };
    let goes_home = outcome.unit_to_city.holds(&|it| owner_meets(rules, &world.players[player], it));
    let home = nearest_city(world, player, tile, rules.units[kind].domain == Domain::Sea).filter(|_| goes_home);
    let place = home.map_or(tile, |city| world.cities[city].tile);
    if roster::can_stand(rules, &world.map, kind, place) && is_safe(world, player, place) {
        let won = roster::create_unit(world, player, kind, place);
        world.units[won].moves = 0;
    }
}

fn is_safe(world: &World, player: PlayerId, tile: TileId) -> bool {
    let enemies = world.players[player].enemies;
    let surface = &world.map.surface[tile];
    !(world.map.occupants[tile].meets(enemies) || (surface.city.is_some() && enemies.holds(surface.owner)))
}

fn give(world: &mut World, player: PlayerId, city: Option<CityId>, kind: Yield, amount: i32) {
    match (kind, city) {
        (Yield::Gold, _) => world.players[player].add_gold(amount),
        (Yield::Research, _) => techs::add_research(world, player, amount),
        (Yield::Commerce, _) => {
            let sliders = world.players[player].sliders;
            Yield::OF_COMMERCE
                .into_iter()
                .for_each(|kind| give(world, player, city, kind, percent(amount, sliders[kind])));
        }
        (Yield::Food, Some(city)) => world.cities[city].add_food(amount),
        (Yield::Production, Some(city)) => world.cities[city].add_overflow(amount),
        (Yield::Culture, Some(city)) if amount > 0 => borders::gain_culture(world, city, amount.saturating_mul(100)),
        _ => {}
    }
}

/// One on the same landmass, if there is any.
fn nearest_city(world: &World, player: PlayerId, tile: TileId, must_be_port: bool) -> Option<CityId> {
    let map = &world.map;
    let cities = world.cities_of(player).filter(|city| !must_be_port || map.land[city.tile].shore.is_some());
    let remoteness = |city: &&City| (world.area_of(city) != map.land[tile].area, map.grid.distance(city.tile, tile));
    cities.min_by_key(remoteness).map(|city| city.id)
}
