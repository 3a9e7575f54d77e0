//! Citizens whom the city's owner places by hand.

use crate::refusal::{Check, require};
use regent_rules::{Ruleset, SpecialistId};
use regent_world::{City, Post, World};

pub fn count(city: &City, post: Post) -> i32 {
    city.placed.iter().filter(|&&other| other == post).count() as i32
}

/// How many of its citizens can be that specialist.
pub fn room(rules: &Ruleset, city: &City, specialist: SpecialistId) -> i32 {
    let is_open = [rules.standard.default_specialist, rules.standard.entertainer].contains(&Some(specialist));
    city.derived.slots.get(specialist).map_or(0, |&slots| if is_open { i32::MAX } else { slots })
}

pub fn check_place(world: &World, city: &City, post: Post) -> Check {
    match post {
        Post::Tile(tile) => {
            let is_own = tile != city.tile && city.tiles(&world.map.grid).any(|(own, ..)| own == tile);
            require(is_own, "the city cannot work that tile")?;
            require(!world.map.occupants[tile].meets(world.players[city.owner].enemies), "an enemy holds that tile")?;
            require(count(city, post) == 0, "a citizen is placed there already")
        }
        Post::Specialist(specialist) => {
            let most = room(world.rules, city, specialist).min(city.population);
            require(count(city, post) < most, "the city has no room for another such specialist")
        }
    }
}

/// Once all are placed, the one who was placed first is moved.
pub fn place(city: &mut City, post: Post) {
    city.placed.push(post);
    city.placed.drain(..city.placed.len().saturating_sub(city.population as usize));
    city.reassign();
}

pub fn release(city: &mut City, post: Post) {
    if let Some(last) = city.placed.iter().rposition(|&other| other == post) {
        city.placed.remove(last);
    }
    city.reassign();
}
