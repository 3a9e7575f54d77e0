//! The governor, which puts citizens on tiles and in specialists' jobs as the owner's focus asks.

use super::{further_yields, placement};
use arrayvec::ArrayVec;
use regent_rules::formula::{percent, raised};
use regent_rules::{ImprovementId, Ruleset, SpecialistId, Stat, Yield, YieldStat, Yields};
use regent_world::{Circumstances, City, CityId, Empire, Lookups, Order, Post, World, bits};

const MOST_JOBS: usize = 56;
/// Far more than a playable mod's job is worth. It leaves a rank's lowest bits free for the job's place.
const MOST_WORTH: i32 = 1 << 22;
const WORTH_OF_PLACED: i32 = 4 * MOST_WORTH;

#[derive(Clone, Copy)]
enum Place {
    Tile(usize),
    Specialist(SpecialistId),
}

#[derive(Clone, Copy)]
struct Job {
    place: Place,
    room: i32,
    food: i32,
    production: i32,
    /// Its worth apart from the food.
    worth: i32,
}

pub fn assign_citizens(world: &mut World, id: CityId, happiness: i32) {
    let city = &world.cities[id];
    let circumstances = circumstances(world, city, happiness);
    if city.assigned_for == Some(circumstances) {
        return;
    }
    let mut jobs = jobs(world, city, circumstances.open_tiles);
    if !city.placed.is_empty() {
        favour_placed(world, city, &mut jobs);
    }
    let derived = &city.derived;
    let free = derived.effects[Stat::FreeSpecialists].max(0);
    let own = |kind: Yield| {
        let residents = derived.resident.iter().map(|(id, count)| count * derived.specialist_yields[id][kind]);
        derived.tile_yields[0][kind] + derived.effects[YieldStat::Flat][kind] + residents.sum::<i32>()
    };
    let own_food = own(Yield::Food);
    // Specialists who eat more than others are given up by smaller steps, or all would go at once.
    let steps: &[i32] = match further_yields::specialists_appetite(world, city) {
        0 => &[0, 30, 70, 150, 10_000],
        _ => &[0, 30, 70, 110, 160, 220, 300, 400, 550, 750, 1000, 10_000],
    };
    let mut taken = ArrayVec::new();
    loop {
        // Food counts for more and more until there is enough of it.
        for &percent_more in steps {
            let extra = percent(city.focus.yields[Yield::Food].max(1), percent_more);
            fill(&jobs, circumstances.food_weight + extra, circumstances.workers, free, &mut taken);
            let food: i32 = taken.iter().map(|&(job, count)| jobs[job].food * count).sum();
            if own_food + food >= circumstances.food_needed {
                break;
            }
        }
        // A city without production never builds again, so the jobs that cost it are given up one by one.
        let costly = taken.iter().filter(|&&(job, _)| jobs[job].production < 0);
        let Some(&(costliest, count)) = costly.min_by_key(|&&(job, _)| jobs[job].production) else { break };
        let production: i32 = taken.iter().map(|&(job, count)| jobs[job].production * count).sum();
        if own(Yield::Production) + production > 0 {
            break;
        }
        jobs[costliest].room = count - 1;
    }
    let city = &mut world.cities[id];
    city.worked = 1;
    city.specialists.fill(0);
    for (job, count) in taken {
        match jobs[job].place {
            Place::Tile(index) => city.worked |= 1 << index,
            Place::Specialist(specialist) => city.specialists[specialist] += count,
        }
    }
    city.assigned_for = Some(circumstances);
}

/// The posts that the owner chose are filled first. Entertainers are counted apart, since they keep order.
fn favour_placed(world: &World, city: &City, jobs: &mut ArrayVec<Job, MOST_JOBS>) {
    for index in 0..jobs.len() {
        let job = jobs[index];
        let post = match job.place {
            Place::Tile(near) => world.map.grid.nth_near(city.tile, near).map(Post::Tile),
            Place::Specialist(id) => (world.rules.standard.entertainer != Some(id)).then_some(Post::Specialist(id)),
        };
        let placed = post.map_or(0, |post| placement::count(city, post)).min(job.room);
        if placed > 0 {
            jobs[index] = Job { room: placed, worth: WORTH_OF_PLACED, ..job };
            jobs.extend((placed < job.room && !jobs.is_full()).then_some(Job { room: job.room - placed, ..job }));
        }
    }
}

fn circumstances(world: &World, city: &City, happiness: i32) -> Circumstances {
    let World { rules, map, players, .. } = world;
    let enemies = players[city.owner].enemies;

    let blocked =
        map.grid.city_places(city.tile).map(|(place, it)| u64::from(map.occupants[it].meets(enemies)) << place);
    let eaten = world.formulas(city.owner).food_eaten(city.population, city.population)
        + (-city.health(city.population)).max(0);
    let on_food = builds_with_food(rules, city);
    let has_room = happiness > 0;
    let focus = city.focus.yields;
    Circumstances {
        workers: city.population - (-happiness).clamp(0, city.population),
        open_tiles: city.derived.workable & !blocked.fold(1, |all, tile| all | tile),
        food_needed: eaten + if has_room && !on_food { city.focus.surplus } else { 0 },
        food_weight: match (on_food, has_room) {
            (true, _) => focus[Yield::Production],
            (false, true) => focus[Yield::Food],
            (false, false) => percent(focus[Yield::Food], city.focus.idle_food),
        },
    }
}

/// What an improvement will have gained at its last stage.
fn growth_worth(lookups: &Lookups, empire: &Empire, improvement: ImprovementId, weights: Yields) -> i32 {
    lookups.last_stages[improvement]
        .map_or(0, |last| (empire.improvement_yields[last] - empire.improvement_yields[improvement]).dot(weights))
}

fn jobs(world: &World, city: &City, open_tiles: u64) -> ArrayVec<Job, MOST_JOBS> {
    let World { rules, map, .. } = world;
    let empire = &world.players[city.owner].empire;
    let appetite = further_yields::specialists_appetite(world, city);
    let derived = &city.derived;
    let focus = &city.focus;
    let weights = focus.yields.with(Yield::Food, 0);
    let tiles = bits(open_tiles).map(|index| {
        let improvement = map.grid.nth_near(city.tile, index).and_then(|tile| map.surface[tile].improvement);
        let yields = derived.tile_yields[index];
        let to_come = improvement.map_or(0, |it| growth_worth(&world.lookups, empire, it, focus.yields));
        let worth = yields.dot(weights) + percent(to_come, focus.foresight);
        Job {
            place: Place::Tile(index),
            room: 1,
            food: yields[Yield::Food],
            production: yields[Yield::Production],
            worth,
        }
    });
    let specialists = rules.specialists.iter().filter_map(|(id, specialist)| {
        let room = if rules.standard.default_specialist == Some(id) { i32::MAX } else { derived.slots[id] };
        (room > 0).then(|| {
            let yields = derived.specialist_yields[id];
            let great_people =
                raised(specialist.great_people_points * focus.great_people, derived.effects[Stat::GreatPeopleRate]);
            Job {
                place: Place::Specialist(id),
                room,
                food: yields[Yield::Food] - if room == i32::MAX { 0 } else { appetite },
                production: yields[Yield::Production],
                worth: yields.dot(weights) + great_people - if room == i32::MAX { 0 } else { focus.specialist_cost },
            }
        })
    });
    let mut jobs = ArrayVec::new();
    let bounded = |job: Job| Job { worth: job.worth.clamp(-MOST_WORTH, MOST_WORTH), ..job };
    tiles.chain(specialists).for_each(|job| _ = jobs.try_push(bounded(job)));
    jobs
}

/// The jobs' places, best first, and of equals the earlier.
fn ranked(jobs: &[Job], food_weight: i32) -> [u8; MOST_JOBS] {
    const LANES: usize = 8;
    let mut ranks = [0; MOST_JOBS];
    for (index, (rank, job)) in ranks.iter_mut().zip(jobs).enumerate() {
        let for_food = job.food.saturating_mul(food_weight).clamp(-MOST_WORTH, MOST_WORTH);
        *rank = ((job.worth + for_food) << 6) - index as i32;
    }
    // Counting the better jobs takes vector instructions, and has no branch to mispredict as a sort has.
    let mut better = [0_u32; MOST_JOBS];
    let groups = ranks.as_chunks::<LANES>().0.iter().zip(better.as_chunks_mut::<LANES>().0);
    for (own, better) in groups.take(jobs.len().div_ceil(LANES)) {
        for other in &ranks[..jobs.len()] {
            *better = std::array::from_fn(|lane| better[lane] + u32::from(*other > own[lane]));
        }
    }
    let mut places = [0; MOST_JOBS];
    (0..jobs.len()).for_each(|index| places[better[index] as usize] = index as u8);
    places
}

/// Takes the best jobs. Free specialists take specialists' jobs before any citizen does.
fn fill(
    jobs: &[Job],
    food_weight: i32,
    mut workers: i32,
    mut free: i32,
    taken: &mut ArrayVec<(usize, i32), MOST_JOBS>,
) {
    taken.clear();
    for &index in &ranked(jobs, food_weight)[..jobs.len()] {
        if (workers, free) == (0, 0) {
            break;
        }
        let (index, job) = (usize::from(index), &jobs[usize::from(index)]);
        let from_free = if matches!(job.place, Place::Specialist(_)) { free.min(job.room) } else { 0 };
        let from_workers = workers.min(job.room - from_free);
        free -= from_free;
        workers -= from_workers;
        if from_free + from_workers > 0 {
            taken.push((index, from_free + from_workers));
        }
    }
}

pub fn is_built_with_food(rules: &Ruleset, city: &City, order: Order) -> bool {
    let Order::Unit(unit) = order else { return false };
    let unit = &rules.units[unit];
    unit.built_with_food || (unit.military_production && city.derived.effects.has(Stat::MilitaryFromFood))
}

pub fn builds_with_food(rules: &Ruleset, city: &City) -> bool {
    city.order().is_some_and(|order| is_built_with_food(rules, city, order))
}
