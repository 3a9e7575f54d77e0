//! Happy faces less unhappy ones. An angry citizen does not work.

use regent_rules::formula::{Formulas, Grievances, raised};
use regent_rules::{Id, MoodSystem, Stat, Yield, YieldStat, Yields};
use regent_world::{City, Player, World, bounded};

pub fn happiness(world: &World, city: &City) -> i32 {
    // Under needs an unhappy citizen still works, and a city always has room to grow.
    if world.rules.systems.mood == MoodSystem::Needs {
        return 1;
    }
    let effects = &city.derived.effects;
    let formulas = world.formulas(city.owner);
    let garrison = world.garrison(city.tile, city.owner);
    let [from_garrison, from_sliders, for_size] = cheer(world, city, &formulas, garrison);
    let happy = effects[Stat::Happiness] + from_garrison + from_sliders + for_size;
    if effects.has(Stat::NoUnhappiness) {
        return happy.max(0);
    }
    let unhappy = formulas.unhappy_faces(&grievances(world, city, garrison));
    happy - bounded(unhappy) - effects[Stat::Unhappiness] - city.stores.unrest_turns
}

/// The happy faces from its garrison, from the sliders, and for being one of the largest cities.
#[inline]
pub fn cheer(world: &World, city: &City, formulas: &Formulas, garrison: i32) -> [i32; 3] {
    let owner = &world.players[city.owner];
    let effects = &city.derived.effects;
    let from_sliders = Yields::from_fn(Yield::OF_COMMERCE, |kind| {
        effects[YieldStat::SliderHappiness][kind] * owner.sliders[kind] / 100
    });
    let is_large = || {
        let larger =
            world.cities_of(city.owner).filter(|other| (other.population, city.id) > (city.population, other.id));
        (larger.count() as i32) < formulas.world.largest_cities
    };
    let for_size = Some(effects[Stat::LargestCityHappiness]).filter(|&faces| faces != 0 && is_large()).unwrap_or(0);
    [effects[Stat::HappinessPerGarrison] * garrison, from_sliders.sum(), for_size]
}

#[inline]
pub fn grievances(world: &World, city: &City, garrison: i32) -> Grievances {
    let owner = &world.players[city.owner];
    Grievances {
        population: city.population,
        garrisoned: garrison > 0,
        foreign_culture: culture_anger(world, city),
        war_on_faith: faith_anger(world, city),
        whip_and_draft: timed_anger(world, city),
        civic_envy: owner.civic_anger,
        war_weariness: raised(owner.war_anger, city.derived.effects[Stat::WarWeariness]),
    }
}

fn culture_anger(world: &World, city: &City) -> i32 {
    let defines = &world.rules.defines;
    let culture = world.map.culture(city.tile);
    let all: i64 = culture.iter().map(|&amount| i64::from(amount)).sum();
    if all == culture[city.owner.index()].into() {
        return 0;
    }
    let weight = |other| if world.players.at_war(city.owner, other) { defines.enemy_culture_anger_modifier } else { 0 };
    let foreign: i64 = world
        .living
        .minus(world.players.team(city.owner))
        .iter()
        .map(|other| i64::from(raised(culture[other.index()], weight(other))))
        .sum();
    (foreign * i64::from(defines.culture_anger) / all) as i32
}

fn faith_anger(world: &World, city: &City) -> i32 {
    let enemies = world.foes(city.owner).iter().map(|enemy| &world.players[enemy]);
    let faithful = |enemy: &Player| {
        enemy.state_religion().filter(|&it| city.religions.contains(it)).map(|it| enemy.religion_counts[it])
    };
    let cities: i32 = enemies.filter_map(faithful).sum();
    if cities == 0 {
        return 0;
    }
    let all: usize = world.players.values().map(|player| player.cities.len()).sum();
    world.rules.defines.religion_anger.saturating_mul(cities) / all as i32 / city.religions.len() as i32
}

/// From whips, drafts and defying an assembly.
fn timed_anger(world: &World, city: &City) -> i32 {
    let defines = &world.rules.defines;
    let formulas = world.formulas(city.owner);
    let stores = &city.stores;
    if city.anger_turns() == 0 && stores.defiance_timer == 0 {
        return 0;
    }
    let timers = [
        (stores.whip_timer, whip_anger_turns(world, city), defines.whip_faces),
        (stores.draft_timer, formulas.draft_anger_turns(), defines.draft_faces),
        (stores.defiance_timer, formulas.defiance_anger_turns(), defines.defiance.faces),
    ];
    let angers = timers.map(|(timer, length, faces)| formulas.timer_anger(timer, length, faces, city.population));
    angers.into_iter().fold(0, i32::saturating_add)
}

pub fn whip_anger_turns(world: &World, city: &City) -> i32 {
    raised(world.formulas(city.owner).whip_anger_turns(), city.derived.effects[Stat::HurryAnger]).max(1)
}
