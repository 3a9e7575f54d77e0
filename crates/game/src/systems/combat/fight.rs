//! A fight, round by round, and what follows from it.

use crate::events;
use crate::systems::combat::{captives, collateral, experience, healing, odds, traps, withdrawal};
use crate::systems::finds::clearing;
use crate::systems::{outcomes, war_score, weariness};
use crate::units::roster;
use regent_rules::formula::WarDeed;
use regent_rules::{Ability, CombatSystem, Id};
use regent_world::{Draw, Event, Unit, UnitId, World};

pub fn fight(world: &mut World, attacker_id: UnitId, defender_id: UnitId) {
    traps::spring_traps(world, attacker_id, world.units[defender_id].tile);
    let defines = &world.rules.defines;
    let attacker = &world.units[attacker_id];
    let defender = &world.units[defender_id];
    let mut dice =
        world.dice(Draw::Combat, defender.tile.index()).about(attacker.serial as usize).about(attacker.moves as usize);
    let duel = odds::duel(world, attacker, defender);
    let mut way_out = Some(withdrawal::withdrawal_percent(world, attacker, defender));
    let least = withdrawal::withdrawal_hit_points(world, attacker);
    let strengths = [odds::fighter(world.rules, attacker, 0), odds::as_defender(world, defender, attacker)]
        .map(|side| side.strength_now(defines.hit_points));
    let mut strikes = [(attacker, defender), (defender, attacker)].map(|(unit, foe)| {
        let rolled =
            unit.abilities.get(Ability::FirstStrikes) + dice.below(unit.abilities.get(Ability::FirstStrikeChances) + 1);
        if foe.abilities.has(Ability::FirstStrikeImmune) { 0 } else { rolled }
    });
    let spared = odds::spared_by(world.rules, attacker);
    let mut own = attacker.hit_points;
    let mut theirs = defender.hit_points;
    while own > 0 && theirs > spared {
        if dice.below(duel.die) < duel.defender_odds {
            let tries = strikes[0] <= 0 && own - duel.damage_to_attacker <= least;
            if way_out.take_if(|_| tries).is_some_and(|chance| dice.chance(chance)) {
                break;
            }
            own -= if strikes[0] > 0 { 0 } else { duel.damage_to_attacker };
        } else if strikes[1] <= 0 {
            theirs = (theirs - duel.damage_to_defender).max(spared);
        }
        strikes = strikes.map(|left| (left - 1).max(0));
    }
    collateral::deal_collateral(world, attacker_id, defender_id, &mut dice);
    if own > 0 && (theirs <= 0 || theirs > spared) {
        collateral::flank(world, attacker_id, defender_id, &duel, &mut dice);
    }
    world.units[attacker_id].hit_points = own;
    world.units[attacker_id].attacked = true;
    world.units[defender_id].hit_points = theirs;
    count_outcome(world, attacker_id, defender_id);
    if own <= 0 {
        settle_fight(world, defender_id, attacker_id, [strengths[1], strengths[0]], false);
    } else if theirs <= 0 {
        settle_fight(world, attacker_id, defender_id, strengths, true);
    } else {
        experience::learn_from(
            world,
            attacker_id,
            defender_id,
            world.units[defender_id].tile,
            defines.withdrawal_experience,
        );
    }
}

fn settle_fight(
    world: &mut World,
    winner_id: UnitId,
    loser_id: UnitId,
    [strength, loser_strength]: [i64; 2],
    attacker_won: bool,
) {
    let defines = &world.rules.defines;
    let lost = &world.rules.units[world.units[loser_id].kind].combat;
    let winner = world.units[winner_id].owner;
    let loser = world.units[loser_id].owner;
    let (worth, deed, [killed, died]) = match attacker_won {
        true => (
            lost.experience_when_attacked,
            WarDeed::AttackWon,
            [defines.weariness_killed_attacking, defines.weariness_died_defending],
        ),
        false => (
            lost.experience_when_attacking,
            WarDeed::DefenseWon,
            [defines.weariness_killed_defending, defines.weariness_died_attacking],
        ),
    };
    let tile = world.units[if attacker_won { loser_id } else { winner_id }].tile;
    let experience = (i64::from(worth) * loser_strength / strength).min(defines.max_combat_experience.into()) as i32;
    experience::learn_from(world, winner_id, loser_id, tile, experience.max(defines.min_combat_experience));
    weariness::add_success(world, winner, loser, deed);
    weariness::weary(&world.map, &mut world.players, winner, loser, tile, killed);
    weariness::weary(&world.map, &mut world.players, loser, winner, tile, died);
    world.players[winner].wins_against_barbarians += i32::from(loser == world.players.barbarians());
    let spoils = &world.rules.units[world.units[loser_id].kind].kill_outcomes;
    let (winner, loser) = (world.units[winner_id].clone(), world.units[loser_id].clone());
    roster::kill_unit(world, loser_id);
    outcomes::draw_outcome(world, &winner, tile, spoils);
    if attacker_won {
        captives::take_captive(world, &winner, &loser);
    }
    healing::heal_after_win(world, &winner, &mut world.dice(Draw::Combat, tile.index()).about(loser.serial as usize));
}

/// Called while the loser, if there is one, still stands with no hit points.
fn count_outcome(world: &mut World, attacker: UnitId, defender: UnitId) {
    for (id, foe) in [(attacker, defender), (defender, attacker)] {
        let Unit { owner, kind, hit_points, .. } = world.units[id];
        if hit_points <= 0 {
            let winner = world.units[foe].owner;
            war_score::note_unit_lost(world.rules, &mut world.players, &world.units, id, winner);
            events::emit(world, Event::UnitKilled { winner, loser: owner, unit: kind });
        } else if world.rules.systems.combat == CombatSystem::FixedExperience {
            experience::learn_from(
                world,
                id,
                foe,
                world.units[defender].tile,
                experience::fixed_experience(world, id, foe, id == attacker),
            );
        }
    }
    clearing::rouse_camp(world, world.units[defender].tile);
}
