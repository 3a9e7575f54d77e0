//! How far a player has come toward each victory.

use crate::systems::congress::votes;
use crate::systems::spaceship;
use crate::systems::victory::conditions::domination;
use crate::{score, teams, tourism};
use regent_rules::{Condition, Id, VictoryId};
use regent_world::{PlayerId, VictoryKind, World};

/// One thing that a victory needs.
#[derive(Clone, Copy, Debug)]
pub struct Milestone {
    pub what: &'static str,
    pub has: i32,
    pub needs: i32,
}

pub fn milestones(world: &World, id: PlayerId, victory: VictoryId, kind: VictoryKind) -> Vec<Milestone> {
    let Some(condition) = &world.rules.victories[victory].condition else { return Vec::new() };
    let one = |what, has, needs| Milestone { what, has, needs };
    let rivals = || world.living.minus(world.players.team(id)).iter();
    match kind {
        VictoryKind::Conquest => {
            let all = world.players.seats().filter(|seat| !world.players.team(id).contains(seat.id)).count() as i32;
            let left = world.living.minus(teams::bloc(&world.players, id)).len() as i32;
            vec![one("rivals destroyed or made vassals", all - left, all)]
        }
        VictoryKind::Domination if condition.name == "capitals" => {
            let is_seat = |founder| world.players.seats().any(|seat| seat.id == founder);
            let cities = world.players.team(id).iter().flat_map(|member| world.cities_of(member));
            let held = cities.filter(|city| city.was_first_capital && city.founder.is_some_and(is_seat)).count();
            vec![one("first capitals held", held as i32, world.players.seats().count() as i32)]
        }
        VictoryKind::Domination => {
            let land = teams::shared_total(&world.players, id, |it| it.land);
            let people = teams::shared_total(&world.players, id, |it| it.population);
            let held = domination::in_percent(&world.map, &world.players, land, people);
            let needed = domination::needed(world, id, condition).unwrap_or_default();
            vec![one("percent of the land", held[0], needed[0]), one("percent of the people", held[1], needed[1])]
        }
        VictoryKind::Culture if condition.name == "influence" => of_influence(world, id),
        VictoryKind::Culture => of_culture(world, id, condition),
        VictoryKind::Space => {
            let parts = || spaceship::parts(world.rules, &world.players, id, victory);
            let built = parts().map(|(part, built)| built.min(part.least)).sum();
            vec![one("parts that a launch needs", built, parts().map(|(part, _)| part.least).sum())]
        }
        VictoryKind::Time => {
            let known = rivals().filter(|&rival| world.players[id].met.contains(rival));
            let best = known.map(|rival| score::score(world, rival)).max().unwrap_or(0);
            vec![
                one("turns played", world.turn, world.formulas(id).game_length()),
                one("score, to beat every rival that you know", score::score(world, id), best + 1),
            ]
        }
        _ if !world.rules.stages.is_empty() => of_congress(world, id),
        _ => vec![one("elections won as the world's leader", (world.elected == Some(id)).into(), 1)],
    }
}

fn of_influence(world: &World, id: PlayerId) -> Vec<Milestone> {
    let player = &world.players[id];
    let rivals = world.living.minus(world.players.team(id));
    let is_swayed = |&rival: &_| tourism::influence_over(world, id, rival) >= world.rules.defines.tourism.influential;
    let projects = || world.rules.projects.iter().filter(|(_, project)| project.needs_influence);
    let all = [
        ("rivals over whom your culture is influential", rivals.iter().filter(is_swayed).count(), rivals.len()),
        ("an ideology", player.ideology(world.rules).iter().count(), 1),
        ("projects that crown it", projects().filter(|&(it, _)| player.projects[it] > 0).count(), projects().count()),
    ];
    let asked = all.into_iter().filter(|&(.., needs)| needs > 0);
    asked.map(|(what, has, needs)| Milestone { what, has: has as i32, needs: needs as i32 }).collect()
}

fn of_congress(world: &World, id: PlayerId) -> Vec<Milestone> {
    let elects = world.congress.as_ref().is_some_and(|it| world.rules.stages[it.stage].elects_winner);
    let stage = Milestone { what: "a Congress that elects a winner", has: elects.into(), needs: 1 };
    let votes = world.congress.as_ref().map(|_| Milestone {
        what: "votes in the Congress",
        has: votes::votes(world, id),
        needs: votes::votes_to_win(world),
    });
    [stage].into_iter().chain(votes).collect()
}

fn of_culture(world: &World, id: PlayerId, condition: &Condition) -> Vec<Milestone> {
    let [first, second] = condition.values();
    if condition.name == "culture" {
        let cities = world.players.team(id).iter().flat_map(|member| world.cities_of(member));
        let has = cities.filter(|city| city.reach >= first).count() as i32;
        return vec![Milestone { what: "cities at the winning level of culture", has, needs: second.max(1) }];
    }
    let culture = || world.cities_of(id).map(|city| city.culture[id.index()] / 100);
    vec![
        Milestone { what: "culture in one city", has: culture().max().unwrap_or(0), needs: first },
        Milestone {
            what: "or in all, and twice any rival's",
            has: culture().fold(0, i32::saturating_add),
            needs: second,
        },
    ]
}
