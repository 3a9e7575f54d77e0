//! Cities that rise for a rival's culture.

use crate::conquest::capture;
use crate::systems::borders;
use crate::units::{roster, starting};
use regent_rules::formula::{percent, raised};
use regent_rules::{Ability, Id, Purpose};
use regent_world::{City, CityId, Draw, GameOption, PlayerId, UnitId, World};

pub fn test_revolts(world: &mut World) {
    for id in world.cities.ids() {
        let city = &world.cities[id];
        let mut dice = world.dice(Draw::Revolt, city.tile.index());
        if !city.alive || city.resistance != 0 || !dice.chance(world.rules.defines.revolt_test_percent) {
            continue;
        }
        let culture = world.map.culture(city.tile);
        let leads = |&rival: &PlayerId| {
            culture[rival.index()] > culture[city.owner.index()] && world.map.claims(city.tile, rival) > 0
        };
        let rival = world
            .living
            .minus(world.players.team(city.owner))
            .iter()
            .filter(leads)
            .max_by_key(|rival| culture[rival.index()]);
        if let Some(rival) = rival {
            let strength = revolt_strength(world, city, rival);
            let garrison: i32 =
                world.units_at(city.tile).map(|unit| world.rules.units[unit.kind].culture_garrison).sum();
            let garrison = (1 + garrison) * if world.players.at_war(city.owner, rival) { 2 } else { 1 };
            let protection = world.units_at(city.tile).map(|unit| unit.abilities.get(Ability::RevoltProtection)).max();
            if dice.chance(protection.unwrap_or(0)) {
                continue;
            }
            if city.owner == world.players.barbarians() || dice.below(strength) > garrison {
                world.for_each_unit_at(city.tile, suffer_revolt);
                revolt(world, id, rival, strength);
            }
        }
    }
}

/// A defender loses half of the hit points that it has left, and a barbarian its life.
fn suffer_revolt(world: &mut World, id: UnitId) {
    let unit = &mut world.units[id];
    if unit.owner == world.players.barbarians() {
        roster::kill_unit(world, id);
    } else if world.rules.units[unit.kind].fights() {
        unit.hit_points -= unit.hit_points / 2;
    }
}

fn revolt_strength(world: &World, city: &City, rival: PlayerId) -> i32 {
    let defines = &world.rules.defines;
    let culture = world.map.culture(city.tile);
    let [own, theirs] = [city.owner, rival].map(|side| i64::from(culture[side.index()]));
    let pressing =
        world.map.grid.neighbours(city.tile).filter(|&tile| world.map.surface[tile].owner == Some(rival)).count();
    let base = 1 + 2 * city.highest_population + ((world.era().index() + 1) * pressing) as i32;
    let lead = (i64::from(defines.revolt_culture_modifier) * (theirs - own + 1) / (theirs + 1)) as i32;
    let faiths = [(rival, defines.revolt_rival_religion_modifier), (city.owner, defines.revolt_own_religion_modifier)];
    let present = faiths
        .into_iter()
        .filter(|&(side, _)| world.players[side].state_religion().is_some_and(|it| city.religions.contains(it)));
    present.fold(raised(base, lead), |strength, (_, modifier)| raised(strength, modifier))
}

fn revolt(world: &mut World, id: CityId, rival: PlayerId, strength: i32) {
    let city = &world.cities[id];
    let defines = &world.rules.defines;
    let warned =
        city.stores.revolts.iter().filter(|&&earlier| earlier == rival).count() as i32 >= defines.warning_revolts;
    let may_flip = !world.settings.has(GameOption::NoCityFlipping)
        && (!city.past_owners.contains(rival) || world.settings.has(GameOption::FlippingAfterConquest));
    if city.owner == world.players.barbarians() || (warned && may_flip) {
        let tile = city.tile;
        let volunteers =
            defines.revolt_free_units + percent(city.highest_population, defines.revolt_free_units_percent);
        capture::hand_over(world, id, rival);
        let defender = starting::best_starting_unit(world.rules, &world.players, rival, Purpose::DefendCities)
            .filter(|_| world.cities[id].alive);
        roster::create_units(world, rival, defender, volunteers, tile);
    } else {
        let city = &mut world.cities[id];
        city.stores.revolts.push(rival);
        city.resistance =
            defines.revolt_base_turns.saturating_add(percent(strength, defines.revolt_turns_percent)).max(0);
        borders::update_reach(world, id);
    }
}
