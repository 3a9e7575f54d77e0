//! World projects, which the members build together.

use crate::empire::effects;
use crate::lumps;
use regent_rules::formula::percent;
use regent_rules::{ProcessId, Yield, tally};
use regent_world::{CityId, Order, World, WorldEffort};

fn is_under_way(world: &World, effort: &WorldEffort, process: ProcessId) -> bool {
    effort.rewards.is_empty() && world.rules.world_projects[effort.project].process == process
}

/// A world project's process can be run only while the project is under way.
pub fn allows_process(world: &World, process: ProcessId) -> bool {
    world.rules.world_projects.values().all(|project| project.process != process)
        || world
            .congress
            .iter()
            .flat_map(|congress| &congress.efforts)
            .any(|effort| is_under_way(world, effort, process))
}

pub fn contribute(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let Some((Order::Process(process), congress)) = city.order().zip(world.congress.as_ref()) else { return };
    let Some(place) = congress.efforts.iter().position(|effort| is_under_way(world, effort, process)) else { return };
    let (owner, made) = (city.owner, city.output.yields[Yield::Production]);
    if let Some(congress) = world.congress.as_mut().filter(|_| world.living.contains(owner)) {
        let hammers = tally(&mut congress.efforts[place].hammers, owner);
        *hammers = hammers.saturating_add(made);
    }
}

/// Half of an even share wins the first reward, a whole share the second too, and the largest all three.
pub fn finish_projects(world: &mut World) {
    let rules = world.rules;
    let speed = rules.speeds[world.settings.scale.speed].scales.construct;
    let mut won = Vec::new();
    for effort in
        world.congress.iter_mut().flat_map(|congress| &mut congress.efforts).filter(|it| it.rewards.is_empty())
    {
        let project = &rules.world_projects[effort.project];
        let share = percent(project.cost_per_player, speed).max(1);
        if effort.hammers.iter().map(|&(_, it)| i64::from(it)).sum::<i64>()
            < i64::from(share) * world.living.len() as i64
        {
            continue;
        }
        let leader =
            effort.hammers.iter().filter(|it| world.living.contains(it.0)).max_by_key(|it| it.1).map(|it| it.0);
        let rewards = |&(member, hammers): &(_, i32)| {
            (member, if Some(member) == leader { 3 } else { (2 * i64::from(hammers) / i64::from(share)).min(2) as i32 })
        };
        effort.rewards = effort.hammers.iter().map(rewards).collect();
        won.extend(effort.rewards.iter().map(|&(member, count)| (member, &project.rewards[..count as usize])));
    }
    for (member, rewards) in won {
        rewards.iter().for_each(|reward| lumps::promise_gifts(world, world.players[member].capital, reward));
        effects::refresh_empire(world, member);
    }
}
