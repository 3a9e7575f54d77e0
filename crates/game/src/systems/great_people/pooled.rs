//! One pool of points in each city, from which the kind is drawn.

use crate::units::roster;
use regent_rules::formula::raised;
use regent_rules::{Id, Stat, tally};
use regent_world::{CityId, Draw, PlayerId, World};

pub fn threshold(world: &World, id: PlayerId) -> i32 {
    let player = &world.players[id];
    let to_teammates = player.teammates.iter().map(|it| world.players[it].great_people_born);
    world.formulas(id).great_person_threshold(player.great_people_born, to_teammates)
}

pub fn add_great_people_points(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    if city.output.great_people_points <= 0 {
        return;
    }
    let rules = world.rules;
    let owner = city.owner;
    let tile = city.tile;
    let golden = if world.players[owner].golden_turns > 0 { rules.defines.golden_age_great_people } else { 0 };
    let points =
        raised(city.output.great_people_points, city.derived.effects[Stat::GreatPeopleRate].saturating_add(golden));
    let threshold = threshold(world, owner);
    let mut by_class = std::mem::take(&mut world.cities[id].stores.great_people_tally);
    for (class, points) in world.cities[id].great_people_sources(rules) {
        *tally(&mut by_class, class) += points;
    }
    let mut dice = world.dice(Draw::GreatPerson, tile.index());
    let stores = &mut world.cities[id].stores;
    stores.great_people_points = stores.great_people_points.saturating_add(points);
    if stores.great_people_points < threshold {
        stores.great_people_tally = by_class;
        return;
    }
    stores.great_people_points -= threshold;
    let mut roll = dice.below(by_class.iter().map(|(_, points)| points).sum());
    let drawn = by_class.into_iter().find(|&(_, points)| {
        roll -= points;
        roll < 0
    });
    if let Some((class, _)) = drawn {
        world.players[owner].great_people_born += 1;
        roster::create_of_class(world, owner, class, tile);
    }
}
