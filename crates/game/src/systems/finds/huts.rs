//! What is found in a hut.

use crate::map::{sight, surface};
use crate::systems::finds::clearing;
use crate::systems::research::{techs, tree};
use crate::systems::sites;
use crate::units::roster;
use regent_rules::formula::percent;
use regent_rules::{Goody, GoodyId, Id, Ruleset, Stat, TechId};
use regent_world::{Dice, Draw, GameOption, Map, PlayerId, Players, TileId, Unit, UnitId, World};

const FIRST_EXPERIENCE_TURN: i32 = 10;

const FIRST_FIGHTER_TURN: i32 = 20;

/// Hostiles never appear this near a player's only city.
const SAFE_DISTANCE: i32 = 7;

/// Opens the tile's hut, if it has one. `finder` is `None` when a border reaches it.
/// Returns whether it holds a city, which the caller then founds.
pub fn open_hut(world: &mut World, player: PlayerId, tile: TileId, finder: Option<UnitId>) -> bool {
    clearing::clear_camp(world, player, tile, finder.is_some());
    let rules = world.rules;
    if world.map.surface[tile].improvement.is_none_or(|it| rules.improvements[it].hut.is_none())
        || player == world.players.barbarians()
    {
        return false;
    }
    surface::alter(world, tile, |surface| surface.improvement = None);
    let mut dice = world.dice(Draw::HutResult, tile.index());
    let is_timely = |id: &GoodyId| {
        !rules.goodies[*id].at_sea && rules.goodies[*id].era.is_none_or(|era| era == world.players[player].era)
    };
    let goodies: Vec<GoodyId> = world.formulas(player).own.own.goodies.iter().copied().filter(is_timely).collect();
    let draws = (0..rules.defines.hut_attempts).filter_map(|_| dice.pick(&goodies));
    let is_city = |id| rules.goodies[id].founds_city;
    let can_settle =
        || finder.is_some() && world.players[player].has_settled && sites::check_site(world, player, tile).is_ok();
    let allowed = draws
        .filter(|&id| !is_city(id) || can_settle())
        .find(|&id| can_receive(world, player, tile, finder.map(|it| &world.units[it]), &rules.goodies[id]));
    if let Some(id) = allowed.filter(|&id| !is_city(id)) {
        receive(world, player, tile, finder, &rules.goodies[id], &mut dice);
    }
    allowed.is_some_and(is_city)
}

fn hut_techs(world: &World, player: PlayerId) -> impl Iterator<Item = TechId> {
    world
        .rules
        .techs
        .iter()
        .filter(move |&(id, tech)| tech.from_huts && tree::can_research(world, player, id))
        .map(|(id, _)| id)
}

fn can_receive(world: &World, player: PlayerId, tile: TileId, finder: Option<&Unit>, goody: &Goody) -> bool {
    let rules = world.rules;
    let owner = &world.players[player];
    let full = world.rules.defines.hit_points;
    let mission = goody.unit.map(|class| rules.civs[owner.civ].units[class]);
    let can_learn = finder.is_some_and(|unit| rules.units[unit.kind].combat_class.is_some())
        && world.elapsed() >= FIRST_EXPERIENCE_TURN;
    let is_sheltered = owner.cities.len() <= 1
        && world.cities_of(player).all(|city| world.map.grid.distance(city.tile, tile) <= SAFE_DISTANCE);
    (goody.experience <= 0 || can_learn)
        && (goody.needs_damage <= 0
            || finder.is_some_and(|unit| full - unit.hit_points >= percent(full, goody.needs_damage)))
        && (goody.research_percent <= 0 || owner.research.is_some())
        && (!goody.tech || hut_techs(world, player).next().is_some())
        && (!goody.bad || finder.is_some_and(|unit| !rules.units[unit.kind].no_bad_huts))
        && mission.is_none_or(|kind| {
            kind.is_some_and(|kind| !rules.units[kind].attacks() || world.elapsed() >= FIRST_FIGHTER_TURN)
        })
        && (goody.hostile.is_none()
            || !(is_sheltered
                || owner.effects().has(Stat::NoHostileHuts)
                || world.settings.has(GameOption::NoBarbarians)))
}

fn receive(world: &mut World, player: PlayerId, tile: TileId, finder: Option<UnitId>, goody: &Goody, dice: &mut Dice) {
    let rolled = goody.gold_rands.iter().fold(0, |sum: i32, &sides| sum.saturating_add(dice.below(sides)));
    let tech = world.players[player].research.filter(|_| goody.research_percent > 0);
    let gold = goody.gold.saturating_add(if tech.is_some() { 0 } else { rolled });
    let gold = percent(gold, world.formulas(player).speed.scales.growth);
    world.players[player].add_gold(gold);
    if let Some(tech) = tech {
        let beakers = percent(tree::tech_cost(world, player, tech), goody.research_percent.saturating_add(rolled));
        techs::add_research(world, player, beakers);
    }
    let nearest = world.cities_of(player).min_by_key(|city| world.map.grid.distance(city.tile, tile));
    crate::lumps::promise_gifts(world, nearest.map(|city| city.id), &goody.gifts);
    if goody.map_range > 0 {
        show_map(world.rules, &world.map, &mut world.players, player, tile, goody, dice);
    }
    if let Some(unit) = finder.map(|unit| &mut world.units[unit]) {
        unit.experience = unit.experience.saturating_add(goody.experience).max(0);
        unit.hit_points = unit.hit_points.saturating_add(goody.healing).clamp(1, world.rules.defines.hit_points);
    }
    if let Some(tech) = dice.choose(hut_techs(world, player)).filter(|_| goody.tech) {
        techs::borrow_tech(world, player, tech);
    }
    if let Some(class) = goody.unit.filter(|_| !world.map.occupants[tile].meets(world.players[player].enemies)) {
        roster::create_of_class(world, player, class, tile);
    }
    if let Some(class) = goody.hostile {
        let is_free = |&near: &TileId| {
            let land = &world.map.land[near];
            let surface = &world.map.surface[near];
            !land.is_water()
                && !land.is_impassable(world.rules, surface.feature)
                && surface.city.is_none()
                && world.map.occupants[near].is_empty()
        };
        let mut free: Vec<TileId> = world.map.grid.neighbours(tile).filter(is_free).collect();
        dice.shuffle(&mut free);
        let hostiles =
            free.iter().filter(|_| dice.chance(goody.hostile_percent)).count().max(goody.min_hostiles.max(0) as usize);
        free.into_iter()
            .take(hostiles)
            .for_each(|near| _ = roster::create_of_class(world, world.players.barbarians(), class, near));
    }
}

/// Shows tiles around the farthest unknown spot nearby.
fn show_map(
    rules: &Ruleset,
    map: &Map,
    players: &mut Players,
    player: PlayerId,
    hut: TileId,
    goody: &Goody,
    dice: &mut Dice,
) {
    let grid = &map.grid;
    let known = &players[player].knowledge.revealed;
    let unknown = grid.within(hut, goody.map_offset).filter(|&tile| !known.contains(tile));
    let centre = unknown.max_by_key(|&tile| (1 + dice.below(10_000)) * grid.distance(hut, tile)).unwrap_or(hut);
    let near = grid.within(centre, goody.map_range).filter(|&tile| grid.distance(centre, tile) <= goody.map_range);
    let shown: Vec<TileId> = near.filter(|_| dice.chance(goody.map_percent)).collect();
    shown.into_iter().for_each(|tile| sight::reveal(rules, map, players, player, tile));
}
