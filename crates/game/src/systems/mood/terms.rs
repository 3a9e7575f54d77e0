//! A city's mood and health, term by term. Each list adds up to the figure that the turn goes by.

use crate::systems::mood::{anger, disorder};
use regent_rules::formula::{Faces, Grievances, Need};
use regent_rules::{Bonus, MoodSystem, Stat};
use regent_world::{City, World, bounded};

pub type Terms = Vec<(&'static str, i32)>;

/// A name, and how to add what it stands for.
type Cause<'a, T> = (&'static str, &'a dyn Fn(&mut T));

pub fn mood(world: &World, city: &City) -> Terms {
    without_zeros(match world.rules.systems.mood {
        MoodSystem::Needs => of_needs(city),
        MoodSystem::Disorder => of_order(world, city),
        _ => of_anger(world, city),
    })
}

/// Empty where cities have no health.
pub fn health(world: &World, city: &City) -> Terms {
    if matches!(world.rules.systems.mood, MoodSystem::Needs | MoodSystem::Disorder) {
        return Vec::new();
    }
    let effects = city.effects();
    let water = world.rules.defines.fresh_water_health * i32::from(world.map.land[city.tile].fresh_water);
    let known = [
        ("the difficulty level", world.formulas(city.owner).own.own.health),
        ("fresh water", water),
        ("resources", from_resources(world, city, |bonus| bonus.health)),
    ];
    let mut terms =
        with_the_rest(&known, [effects[Stat::Health], effects[Stat::Unhealth]], "land, buildings and civics");
    let of_buildings = if effects.has(Stat::NoBuildingUnhealth) { 0 } else { effects[Stat::BuildingUnhealth] };
    terms.extend([
        ("its people", city.health(city.population) - city.health(0)),
        ("dirty buildings", -of_buildings),
        ("poisoned water", -city.stores.poison_turns),
    ]);
    without_zeros(terms)
}

pub fn without_zeros(mut terms: Terms) -> Terms {
    terms.retain(|term| term.1 != 0);
    terms
}

fn from_resources(world: &World, city: &City, amount: fn(&Bonus) -> i32) -> i32 {
    city.bonuses.iter().map(|bonus| amount(&world.rules.bonuses[bonus])).sum()
}

/// The terms that can be told apart, and what is left of the sums of all good and all bad ones.
fn with_the_rest(known: &[(&'static str, i32)], [good, bad]: [i32; 2], rest: &'static str) -> Terms {
    let known_good: i32 = known.iter().map(|term| term.1.max(0)).sum();
    let known_bad: i32 = known.iter().map(|term| term.1.min(0)).sum();
    [known, &[(rest, good - known_good), (rest, -bad - known_bad)]].concat()
}

/// A formula rounds its sum once, so each cause is given what it adds to those before it.
fn in_turn<T>(mut state: T, causes: &[Cause<T>], total: impl Fn(&T) -> i32) -> Terms {
    let mut so_far = 0;
    let term = |&(name, add): &Cause<T>| {
        add(&mut state);
        let before = std::mem::replace(&mut so_far, total(&state));
        (name, so_far - before)
    };
    causes.iter().map(term).collect()
}

fn of_anger(world: &World, city: &City) -> Terms {
    let effects = city.effects();
    let formulas = world.formulas(city.owner);
    let garrison = world.garrison(city.tile, city.owner);
    let known = [
        ("the difficulty level", formulas.own.own.happiness),
        ("resources", from_resources(world, city, |bonus| bonus.happiness)),
    ];
    let sums = [effects[Stat::Happiness], effects[Stat::Unhappiness]];
    let mut terms = with_the_rest(&known, sums, "buildings, civics, traits and religion");
    let cheer = anger::cheer(world, city, &formulas, garrison);
    terms.extend(["its garrison", "the sliders", "being among the largest cities"].into_iter().zip(cheer));
    let all = anger::grievances(world, city, garrison);
    let calm = Grievances { population: city.population, garrisoned: true, ..Grievances::default() };
    let causes: [Cause<Grievances>; 7] = [
        ("crowding", &|_| ()),
        ("no garrison", &|it| it.garrisoned = all.garrisoned),
        ("foreign culture", &|it| it.foreign_culture = all.foreign_culture),
        ("war on its own faith", &|it| it.war_on_faith = all.war_on_faith),
        ("the whip, the draft or defiance", &|it| it.whip_and_draft = all.whip_and_draft),
        ("civics that rivals run", &|it| it.civic_envy = all.civic_envy),
        ("war weariness", &|it| it.war_weariness = all.war_weariness),
    ];
    terms.extend(in_turn(calm, &causes, |it| -bounded(formulas.unhappy_faces(it))));
    terms.push(("a spy's unrest", -city.stores.unrest_turns));
    if effects.has(Stat::NoUnhappiness) {
        let sum: i32 = terms.iter().map(|term| term.1).sum();
        terms.push(("nobody here can be unhappy", anger::happiness(world, city) - sum));
    }
    terms
}

/// They add up to how many more workers the city could keep in order.
fn of_order(world: &World, city: &City) -> Terms {
    let all = disorder::faces(world, city);
    let formulas = world.formulas(city.owner);
    let causes: [Cause<Faces>; 7] = [
        ("citizens born content", &|_| ()),
        ("buildings", &|it| it.content = all.content),
        ("police", &|it| it.garrison = all.garrison),
        ("luxuries", &|it| (it.luxuries, it.has_market) = (all.luxuries, all.has_market)),
        ("luxury spending and entertainers", &|it| it.bought = all.bought),
        ("the whip, war and buildings", &|it| it.unhappy = all.unhappy),
        ("citizens at work", &|it| it.workers = all.workers),
    ];
    in_turn(Faces::default(), &causes, |faces| formulas.mood(world.government(city.owner), faces).room)
}

fn of_needs(city: &City) -> Terms {
    let needs = Need::ALL.into_iter().map(|need| (need.name(), -city.needy[need as usize]));
    let other = match () {
        _ if city.resistance > 0 => "resistance",
        _ if city.is_puppet => "being a puppet",
        _ if city.is_annexed() && !city.effects().has(Stat::EndsOccupation) => "having been annexed",
        _ => "war, famine, pillage, isolation or specialists",
    };
    let rest = (other, city.needy.iter().sum::<i32>() - city.approval.unhappy);
    [("luxuries, buildings and the level", city.approval.happy)].into_iter().chain(needs).chain([rest]).collect()
}
