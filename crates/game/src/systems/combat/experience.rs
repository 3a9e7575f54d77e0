//! What a unit learns from a fight.

use crate::systems::combat::hit_points;
use crate::systems::great_people;
use regent_rules::formula::{Role, raised};
use regent_rules::{Ability, CombatSystem, Stat};
use regent_world::{PlayerId, TileId, Unit, UnitId, World};

/// `tile` is the one fought over.
pub fn learn_from(world: &mut World, id: UnitId, foe: UnitId, tile: TileId, experience: i32) {
    if world.rules.systems.combat == CombatSystem::HitPoints {
        return hit_points::reward_win(
            world,
            world.formulas(world.units[id].owner),
            id,
            world.units[foe].owner == world.players.barbarians(),
        );
    }
    let foe = &world.units[foe];
    gain(world, id, (foe.owner, world.rules.units[foe.kind].animal), tile, experience);
}

/// The foe is given by its owner, and whether it is an animal.
pub fn gain(world: &mut World, id: UnitId, (foe, is_animal): (PlayerId, bool), tile: TileId, experience: i32) {
    let defines = &world.rules.defines;
    let barbarians = world.players.barbarians();
    let is_barbarian = foe == barbarians;
    let cap = if is_animal {
        defines.animal_experience_cap
    } else if is_barbarian {
        defines.barbarian_experience_cap
    } else {
        i32::MAX
    };
    let owner = world.units[id].owner;
    let at_home = world.map.surface[tile].owner == Some(owner);
    let for_home = if at_home { world.national_effects(owner)[Stat::HomeExperience] } else { 0 };
    let unit = &mut world.units[id];
    let gained = raised(experience, unit.abilities.get(Ability::ExperienceGain) + for_home);
    unit.experience = unit.experience.max(unit.experience.saturating_add(gained).min(cap));

    if !is_barbarian && owner != barbarians {
        great_people::add_combat_experience(world, owner, experience, at_home);
    }
}

pub fn is_due_promotion(world: &World, unit: &Unit) -> bool {
    if world.rules.systems.has_fixed_experience() {
        let needed = world.formulas(unit.owner).experience_needed(unit.level);
        return unit.experience >= raised(needed, world.players[unit.owner].effects()[Stat::LevelExperience]).max(1);
    }
    let plain = i64::from(unit.level) * i64::from(unit.level) + 1;
    let percent = i64::from(100 + world.players[unit.owner].effects()[Stat::LevelExperience]).max(1);
    100 * i64::from(unit.experience) >= plain * percent
}

/// An attack that cannot kill is ranged.
pub fn fixed_experience(world: &World, id: UnitId, foe: UnitId, is_attacker: bool) -> i32 {
    let defines = &world.rules.defines;
    let attacker = &world.units[if is_attacker { id } else { foe }];
    let plain = match (world.rules.units[attacker.kind].combat.damage_limit < defines.hit_points, is_attacker) {
        (true, _) => defines.experience.ranged_experience,
        (false, true) => defines.experience.attack_experience,
        (false, false) => defines.experience.defense_experience,
    };
    let against_human = world.players[world.units[foe].owner].role == Role::Human;
    world.formulas(world.units[id].owner).combat_experience(plain, against_human)
}
