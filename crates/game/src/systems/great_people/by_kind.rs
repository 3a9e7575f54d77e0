//! A city gathers points for each kind apart.

use crate::units::roster;
use regent_rules::formula::raised;
use regent_rules::{Keyed, Stat, tally};
use regent_world::{CityId, World};

pub fn raise_great_people(world: &mut World, id: CityId) {
    let rules = world.rules;
    let city = &world.cities[id];
    let owner = city.owner;
    let tile = city.tile;
    if city.output.great_people_points <= 0 || !world.living.contains(owner) {
        return;
    }
    let mut progress = std::mem::take(&mut world.cities[id].great_people_by_kind);
    let city = &world.cities[id];
    let formulas = world.formulas(owner);
    for (class, points) in city.great_people_sources(rules) {
        let total = tally(&mut progress, class);
        let modifier = city.effects()[Stat::GreatPeopleRate] + city.effects().amount(Keyed::GreatPersonRate(class));
        *total = total.saturating_add(raised(points.saturating_mul(100), modifier));
    }
    for (class, hundredths) in &mut progress {
        let earlier = tally(&mut world.players[owner].great_people_by_kind, *class);
        let threshold = formulas.kind_threshold(*earlier);
        if *hundredths / 100 >= threshold {
            *hundredths -= 100 * threshold;
            *earlier += 1;
            world.players[owner].great_people_born += 1;
            roster::create_of_class(world, owner, *class, tile);
        }
    }
    world.cities[id].great_people_by_kind = progress;
}
