//! Whether a leader would start or end a war for another.

use crate::opinion::{attitude, value};
use crate::relations::frontier;
use crate::teams;
use regent_rules::Threshold;
use regent_rules::formula::{Consent, Grounds, Role, deny_if};
use regent_world::{PlayerId, World};

/// It must like the asker, and dislike the third party, enough.
pub fn consent_against(
    world: &World,
    id: PlayerId,
    asker: PlayerId,
    third: PlayerId,
    thresholds: [Threshold; 2],
) -> Consent {
    world.personality(id).likes_enough(thresholds[0], attitude::team_attitude(world, id, asker))?;
    world.personality(id).dislikes_enough(thresholds[1], attitude::team_attitude(world, id, third))
}

pub fn consent_to_war(world: &World, id: PlayerId, payer: PlayerId, target: PlayerId, weighs_power: bool) -> Consent {
    deny_if(
        teams::is_vassal_of(&world.players, target, payer) || world.players[payer].pacts.contains(target),
        Grounds::Joking.plainly(),
    )?;
    deny_if(teams::has_war_plan(world, id), Grounds::TooManyWars.plainly())?;
    if weighs_power {
        let defense = teams::defensive_power(world, target)
            / if frontier::borders_on_protectors(&world.players, id, target) { 2 } else { 1 };
        let power = teams::full_power(world, id).saturating_add(if world.players.at_war(payer, target) {
            teams::full_power(world, payer)
        } else {
            0
        });
        deny_if(defense > power, Grounds::TheyAreStrong.since(("the target's power", defense), ("its own", power)))?;
    }
    consent_against(world, id, payer, target, [Threshold::DeclareWar, Threshold::DeclareWarOnThem])
}

pub fn consent_to_peace_with(world: &World, id: PlayerId, asker: PlayerId, enemy: PlayerId) -> Consent {
    deny_if(world.players[enemy].role == Role::Human, Grounds::AskThem.plainly())?;
    deny_if(world.players[enemy].vassalage.is_some(), Grounds::Vassal.plainly())?;
    let ours = value::peace_worth(world, id, enemy);
    let theirs = value::peace_worth(world, enemy, id);
    deny_if(ours / 2 > theirs, Grounds::AskThem.since(("what peace is worth to it", ours), ("to the enemy", theirs)))?;
    let [land, askers] = [id, asker].map(|side| teams::shared_total(&world.players, side, |it| it.land));
    let would_win = world.formulas(id).would_rather_win(land, askers);
    deny_if(would_win, Grounds::Victory.since(("its land", land), ("the asker's land", askers)))
}
