//! Tourism, and the influence that it wins over other cultures.

use regent_rules::formula::{influence_percent, narrow};
use regent_rules::source::Profile;
use regent_rules::{Stat, Yield};
use regent_world::{Event, PlayerId, World};

/// On the tourism that goes from one player to another.
pub fn modifier(world: &World, id: PlayerId, other_id: PlayerId) -> i32 {
    let defines = &world.rules.defines.tourism;
    let (player, other) = (&world.players[id], &world.players[other_id]);
    let effects = world.national_effects(id);
    let followers: i32 = world.cities_of(other_id).map(|city| city.congregation.followers_of(player.faith)).sum();
    let ideologies = player.ideology(world.rules).zip(other.ideology(world.rules));
    let terms = [
        (
            player.caravans.iter().any(|route| route.partner == other_id),
            defines.by_route + effects[Stat::TourismByRoute],
        ),
        (player.open_borders.contains(other_id), defines.by_borders + effects[Stat::TourismByBorders]),
        (true, defines.by_religion * followers / other.population.max(1)),
        (player.faith.is_some() && player.faith == other.faith, effects[Stat::TourismByReligion]),
        (ideologies.is_some_and(|(own, theirs)| own == theirs), effects[Stat::TourismByIdeology]),
        (ideologies.is_some_and(|(own, theirs)| own != theirs), defines.by_other_ideology),
        (world.foes(id).meets(other.enemies), effects[Stat::TourismByFoe]),
        (other.approval.percent() < player.approval.percent(), effects[Stat::TourismByMood]),
    ];
    terms.into_iter().filter(|(applies, _)| *applies).map(|(_, percent)| percent).sum()
}

fn send_tourism(world: &mut World, id: PlayerId, other: PlayerId, tourism: i32) {
    let cities = [id, other].map(|it| world.ruled_cities(it).count() as i32);
    let gained = world.formulas(id).tourism_toward(tourism, cities, modifier(world, id, other));
    world.players[id].stances[other].tourism += i64::from(gained);
}

/// To every civilization that the player has met.
pub fn spread_tourism(world: &mut World, id: PlayerId, tourism: i32) {
    if world.rules.systems.tourism && tourism > 0 {
        world.players[id].met.shared(world.living).iter().for_each(|other| send_tourism(world, id, other, tourism));
    }
}

/// In percent of all the culture that the other has made.
pub fn influence_over(world: &World, id: PlayerId, other: PlayerId) -> i32 {
    let tourism = world.players[id].stances.get(other).map_or(0, |stance| stance.tourism);
    influence_percent(tourism, world.players[other].heritage.culture)
}

pub fn sways_the_world(world: &World, id: PlayerId) -> bool {
    let rivals = world.living.minus(world.players.team(id));
    !rivals.is_empty()
        && rivals.iter().all(|rival| influence_over(world, id, rival) >= world.rules.defines.tourism.influential)
}

/// The tourism of an event: so many turns of the player's tourism and a share of its culture, over a divisor.
fn event_tourism(world: &World, id: PlayerId, turns: i32, divisor: i64) -> i32 {
    const CUT_PER_CITY: i64 = 2;
    let player = &world.players[id];
    let culture: i64 =
        world.cities_of(id).map(|city| i64::from(city.output.commerce(player.sliders)[Yield::Culture])).sum();
    let (one_in, percent) = match world.rules.profile {
        Profile::Vp5 => (5, 100),
        _ => (3, (100 - CUT_PER_CITY * player.cities.len() as i64).max(25)),
    };
    let made = i64::from(turns) * (culture / (100 * one_in) + i64::from(player.heritage.tourism));
    narrow(made * percent / 100 / divisor)
}

/// A historic event brings tourism, the more the rarer its kind.
pub fn follow(world: &mut World, event: &Event) {
    let (player, further, divisor) = match *event {
        Event::GreatPersonBorn { player, .. } => (player, None, 15),
        Event::EraEntered { player, .. } => (player, None, 10),
        Event::WarWon { winner, .. } => (winner, None, 5),
        Event::BuildingBuilt { player, building, .. } if world.rules.is_world_wonder(building) => (player, None, 5),
        Event::SiteDug { player } => (player, Some(Stat::DigTourism), 10),
        Event::GoldenAgeStarted { player } => (player, Some(Stat::GoldenAgeTourism), 5),
        _ => return,
    };
    let turns = world.national_effects(player)[further.unwrap_or(Stat::EventTourism)];
    if turns > 0 && world.living.contains(player) {
        world.players[player].heritage.historic_events += 1;
        spread_tourism(world, player, event_tourism(world, player, turns, divisor));
    }
}

/// A finished route brings tourism with its partner, or with everyone if that is a city-state.
pub fn finish_route(world: &mut World, id: PlayerId, partner: PlayerId, turns: i32) {
    if world.city_states.contains(partner) {
        let turns = world.national_effects(id)[Stat::CityStateRouteTourism];
        spread_tourism(world, id, event_tourism(world, id, turns, 5));
    } else if partner != id && turns > 0 {
        send_tourism(world, id, partner, event_tourism(world, id, turns, 15));
    }
}
