//! Whether a leader would be another's vassal, and whether the other would have it.

use crate::opinion::{attitude, wars};
use crate::relations::{frontier, hostility};
use crate::systems::victory;
use crate::teams;
use regent_rules::formula::{Consent, Defeat, Denial, Grounds, Neighbour, Submission, deny_if};
use regent_rules::{Attitude, Threshold};
use regent_world::{Player, PlayerId, World};

pub fn consent_to_submit(world: &World, id: PlayerId, master: PlayerId) -> Consent {
    let player = &world.players[id];
    let leader = world.personality(id);
    let at_war = world.players.at_war(id, master);
    let is_colony = player.parent == Some(master);
    let fear = if is_colony { 0 } else { weigh_powers(world, id, master)? };
    if at_war {
        return Ok(());
    }
    for foe in world.foes(master).minus(player.enemies).iter().filter(|_| !is_colony) {
        deny_if(hostility::check_hostility(world, id, foe).is_err(), Grounds::Vassal.plainly())?;
        wars::consent_to_war(world, id, master, foe, false)?;
    }
    let frontier = player.relations[master].frontier;
    let regard = attitude::true_regard(world, id, master);
    deny_if(player.worst_enemy == Some(master), Grounds::WorstEnemy.plainly())?;
    deny_if(!is_colony && !frontier.on_homeland && frontier.border_tiles == 0, Grounds::TooFar.plainly())?;
    let attitude =
        if Attitude::of(regard) == Attitude::Furious { Attitude::Furious } else { Attitude::of(regard + fear) };
    deny_if(attitude == Attitude::Furious, Grounds::Attitude.plainly())?;
    leader.likes_enough(Threshold::Vassal, attitude)
}

/// Returns how much its stronger neighbours frighten it.
fn weigh_powers(world: &World, id: PlayerId, master: PlayerId) -> Result<i32, Denial> {
    let thirds = world.living.minus(world.players.team(id)).minus(world.players.team(master));
    let neighbour = |third| Neighbour {
        power: teams::full_power(world, third),
        fights_vassal: world.players.at_war(third, id),
        fights_master: world.players.at_war(third, master),
    };
    let neighbours: Vec<Neighbour> =
        thirds.iter().filter(|&it| frontier::is_land_target(&world.players, it, id)).map(neighbour).collect();
    let measures: [fn(&Player) -> i32; 2] = [|it| it.land, |it| it.population];
    let [own, masters] =
        [id, master].map(|side| measures.map(|measure| teams::shared_total(&world.players, side, measure)));
    let at_war = world.players.at_war(id, master);
    let nears_domination = victory::nears_domination(world, id);
    let case = Submission {
        power: teams::full_power(world, id),
        master_power: teams::own_power(world, master),
        world_power: teams::power_of(world, world.living),
        teams: teams::living_teams(world),
        defeat: at_war.then(|| Defeat {
            success: world.players.relation(id, master).success,
            master_success: world.players.relation(master, id).success,
            others_success: world
                .foes(id)
                .without(master)
                .iter()
                .map(|foe| world.players.relation(foe, id).success)
                .max()
                .unwrap_or(0),
            master_is_worst_enemy: world.players[id].worst_enemy == Some(master),
        }),
        is_masters_land_target: frontier::is_land_target(&world.players, master, id),
        neighbours: &neighbours,
        is_large: 2 * own[0] >= masters[0] && 2 * own[1] >= masters[1],
        near_domination: nears_domination(own[0], own[1]).contains(&true)
            || (!at_war && nears_domination(own[0] + masters[0], own[1] + masters[1]) == [true; 2]),
    };
    let weighing = world.formulas(id).weigh_submission(world.personality(id), &case);
    weighing.consent.map(|()| weighing.fear)
}

/// In peace a master takes on its vassal's wars, and spares it none of its own.
pub fn consent_to_protect(world: &World, master: PlayerId, vassal: PlayerId) -> Consent {
    if world.players.at_war(master, vassal) {
        return Ok(());
    }
    let own = world.foes(master);
    let theirs = world.foes(vassal);
    theirs.minus(own).iter().try_for_each(|foe| wars::consent_to_war(world, master, vassal, foe, false))?;
    let mut sovereigns = own.minus(theirs).iter().filter(|&foe| world.players.sovereign(foe) == foe);
    sovereigns.try_for_each(|foe| wars::consent_to_peace_with(world, master, vassal, foe))
}
