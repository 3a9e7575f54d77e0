//! What an attack would meet: who defends, and at what strength.

use crate::systems::combat::{city_defense, hit_points, surrounding};
use crate::systems::war_score;
use crate::teams;
use regent_rules::formula::combat::{Duel, Fighter};
use regent_rules::formula::{Formulas, Role, Trace, percent};
use regent_rules::{
    Ability, CombatClassId, CombatSystem, Domain, HandicapField, Ruleset, Situation, Stat, UnitClassId, UnitType,
};
use regent_world::{PlayerId, TileId, Unit, UnitId, World};

/// While a player has free wins left, barbarians win at most this percent of rounds against it.
const BARBARIAN_PERCENT_IN_FREE_WIN: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub defender: UnitId,
    /// The chance that the attacker wins or reaches its damage limit, with chance first strikes at their mean.
    pub win_percent: i32,
}

/// The reason for a percentage on the defender's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    /// The tile's feature, or else its terrain.
    Ground,
    Hills,
    Improvement,
    City,
    Fortified,
    River,
    Landing,
    BarbariansAtCity,
    Surrounded,
    /// One side's own. The attacker's count against the defender.
    Own {
        of_attacker: bool,
        edge: Edge,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Ability(Ability),
    Situation(Situation),
    AgainstWarmonger,
    Handicap,
}

pub fn fighter(rules: &Ruleset, unit: &Unit, modifier: i32) -> Fighter {
    Fighter {
        strength: (rules.units[unit.kind].combat.strength + unit.abilities.get(Ability::BaseStrength)).max(0),
        modifier: unit.abilities.get(Ability::Strength) + modifier,
        hit_points: unit.hit_points,
    }
}

/// Tells `note` each percentage that applies to the defender.
#[inline]
pub fn list_modifiers(world: &World, defender: &Unit, attacker: &Unit, note: &mut impl FnMut(Modifier, i32)) {
    ground_defense(world, defender, attacker, note);
    if world.rules.systems.combat != CombatSystem::HitPoints {
        edges(world, defender, attacker, note);
    }
    if let Some(rule) = world.rules.systems.surrounding {
        let sides = |friend: &Unit| [fighter(world.rules, friend, 0), as_defender(world, defender, friend)];
        note(Modifier::Surrounded, -surrounding::penalty(world, rule, defender, attacker, &sides));
    }
}

#[inline]
fn edges(world: &World, defender: &Unit, attacker: &Unit, note: &mut impl FnMut(Modifier, i32)) {
    for (unit, foe, of_attacker, sign) in [(defender, attacker, false, 1), (attacker, defender, true, -1)] {
        let mut note = |edge, amount: i32| note(Modifier::Own { of_attacker, edge }, sign * amount);
        edge(world, unit, foe, defender.tile, of_attacker, &mut note);
    }
}

/// The defender, with every modifier but the attacker's general promotions.
pub fn as_defender(world: &World, defender: &Unit, attacker: &Unit) -> Fighter {
    let mut modifier = 0;
    let mut add = |_, amount| modifier += amount;
    ground_defense(world, defender, attacker, &mut add);
    edges(world, defender, attacker, &mut add);
    if world.rules.systems.combat != CombatSystem::HitPoints {
        return fighter(world.rules, defender, modifier);
    }
    let hit_points = world.rules.hit_points(defender.kind, hit_points::rank(&world.players, defender));
    Fighter {
        strength: world.rules.units[defender.kind].combat.defense * hit_points,
        modifier,
        hit_points: defender.hit_points,
    }
}

/// An improvement helps a player only on friendly or unowned land.
fn shelters(world: &World, player: PlayerId, tile: TileId) -> bool {
    world.map.surface[tile].owner.is_none_or(|owner| teams::is_friendly_land(&world.players, player, owner))
}

/// A city, or a fort that shelters the player.
pub fn counts_as_city(world: &World, player: PlayerId, tile: TileId) -> bool {
    let surface = &world.map.surface[tile];
    surface.city.is_some()
        || (surface.improvement.is_some_and(|it| world.rules.improvements[it].acts_as_city)
            && shelters(world, player, tile))
}

#[inline]
fn ground_defense(world: &World, defender: &Unit, attacker: &Unit, note: &mut impl FnMut(Modifier, i32)) {
    let rules = world.rules;
    let defines = &world.rules.defines;
    let tile = defender.tile;
    let land = &world.map.land[tile];
    let surface = &world.map.surface[tile];
    let from = &world.map.land[attacker.tile];
    let when = |applies: bool, amount: i32| if applies { amount } else { 0 };
    let kind = &rules.units[defender.kind];
    if !kind.combat.no_defensive_bonus {
        let fort = surface.improvement.filter(|_| shelters(world, defender.owner, tile));
        let ignores_walls = rules.units[attacker.kind].combat.ignores_walls;
        note(Modifier::Ground, land.ground(rules, surface.feature).defense);
        note(Modifier::Hills, when(land.is_hills(), defines.hills_defense));
        note(Modifier::Improvement, fort.map_or(0, |fort| rules.improvements[fort].defense));
        note(Modifier::City, world.city_at(tile).map_or(0, |it| city_defense::city_defense(rules, it, ignores_walls)));
        note(
            Modifier::Fortified,
            when(kind.domain == Domain::Land, defender.fortified_turns * defines.fortify_per_turn),
        );
    }
    let flies = rules.units[attacker.kind].domain == Domain::Air;
    let over_river =
        !flies && world.map.grid.direction(attacker.tile, tile).is_some_and(|direction| from.crosses_river(direction));
    let wades = over_river && !attacker.abilities.has(Ability::CrossesRivers);
    let lands = !flies && from.is_water() && !land.is_water() && !attacker.abilities.has(Ability::Amphibious);
    let is_raid = surface.city.is_some() && attacker.owner == world.players.barbarians();
    let eased = world.city_at(tile).filter(|_| wades).map_or(0, |city| city.effects()[Stat::RiverCrossing]);
    let river = -defines.river_attack_modifier;
    note(Modifier::River, when(wades, river - eased.min(river.max(0))));
    note(Modifier::Landing, -when(lands, defines.amphibious_attack_modifier));
    note(Modifier::BarbariansAtCity, when(is_raid, defines.city_barbarian_defense));
}

/// One side's own bonuses against the other in a fight on the tile. The handicap counts as the barbarian's.
#[inline]
fn edge(world: &World, unit: &Unit, foe: &Unit, tile: TileId, attacking: bool, note: &mut impl FnMut(Edge, i32)) {
    let rules = world.rules;
    let land = &world.map.land[tile];
    let surface = &world.map.surface[tile];
    let against = &world.rules.units[foe.kind];
    let applies = |situation| match situation {
        Situation::AgainstCombatClass(class) => against.is_of(class),
        Situation::AgainstDomain(domain) => against.domain == domain,
        Situation::AttackingClass(class) => attacking && against.class == class,
        Situation::DefendingAgainstClass(class) => !attacking && against.class == class,
        Situation::AttackingFeature(feature) => attacking && surface.feature == Some(feature),
        Situation::DefendingFeature(feature) => !attacking && surface.feature == Some(feature),
        Situation::AttackingTerrain(terrain) => attacking && surface.feature.is_none() && land.terrain == terrain,
        Situation::DefendingTerrain(terrain) => !attacking && surface.feature.is_none() && land.terrain == terrain,
        _ => false,
    };
    for &(situation, amount) in unit.situations(rules).filter(|(situation, _)| applies(*situation)) {
        note(Edge::Situation(situation), amount);
    }
    let in_city = counts_as_city(world, if attacking { foe.owner } else { unit.owner }, tile);
    let [anywhere, city, hills] = if attacking {
        [Ability::Attack, Ability::CityAttack, Ability::HillsAttack]
    } else {
        [Ability::Defense, Ability::CityDefense, Ability::HillsDefense]
    };
    let abilities = [
        (true, anywhere),
        (in_city, city),
        (land.is_hills(), hills),
        (against.animal, Ability::AgainstAnimals),
        (!against.animal && foe.owner == world.players.barbarians(), Ability::AgainstBarbarians),
    ];
    for (_, ability) in abilities.into_iter().filter(|&(applies, _)| applies) {
        note(Edge::Ability(ability), unit.abilities.get(ability));
    }
    note(Edge::AgainstWarmonger, war_score::resistance(world, unit, foe, tile));
    note(Edge::Handicap, barbarian_handicap(world, unit, foe));
}

fn barbarian_handicap(world: &World, unit: &Unit, foe: &Unit) -> i32 {
    if foe.owner == world.players.barbarians() {
        return world.formulas(unit.owner).handicap(HandicapField::AgainstBarbarians);
    }
    if unit.owner != world.players.barbarians() {
        return 0;
    }
    let level = &world.rules.levels[world.settings.scale.level].barbarians;
    let (barbarian, animal) = match world.players[foe.owner].role {
        Role::Human => (level.barbarian_bonus, level.animal_bonus),
        _ => (level.ai_barbarian_bonus, level.ai_animal_bonus),
    };
    barbarian + if world.rules.units[unit.kind].animal { animal } else { 0 }
}

pub fn defenders<'w>(world: &'w World<'w>, attacker: PlayerId, tile: TileId) -> impl Iterator<Item = &'w Unit> {
    let enemies = world.players[attacker].enemies;
    let at_sea = world.map.land[tile].is_water();
    let defends = move |kind: &UnitType| kind.fights() && (kind.domain == Domain::Sea) == at_sea;
    let hides = move |unit: &Unit| unit.abilities.has(Ability::Blends) && world.map.surface[tile].city.is_some();
    world
        .units_at(tile)
        .filter(move |it| enemies.contains(it.owner) && defends(&world.rules.units[it.kind]) && !hides(it))
}

/// Twice the mean, to keep it whole.
fn double_first_strikes(unit: &Unit, foe: &Unit) -> i32 {
    let strikes = 2 * unit.abilities.get(Ability::FirstStrikes) + unit.abilities.get(Ability::FirstStrikeChances);
    if foe.abilities.has(Ability::FirstStrikeImmune) { 0 } else { strikes }
}

fn damage_limit(rules: &Ruleset, attacker: &Unit) -> i32 {
    let kind = &rules.units[attacker.kind];
    if kind.domain == Domain::Air { kind.air.damage_limit } else { kind.combat.damage_limit }
}

/// The hit points that the attacker's damage limit leaves a defender.
pub fn spared_by(rules: &Ruleset, attacker: &Unit) -> i32 {
    rules.defines.hit_points.saturating_sub(damage_limit(rules, attacker)).max(0)
}

pub fn can_hurt(rules: &Ruleset, attacker: &Unit, defender: &Unit) -> bool {
    rules.defines.hit_points - defender.hit_points < damage_limit(rules, attacker)
}

pub fn best_defender<'w>(world: &'w World<'w>, attacker: &Unit, tile: TileId) -> Option<&'w Unit> {
    if !world.map.occupants[tile].meets(world.players[attacker.owner].enemies) {
        return None;
    }
    let attacking = &world.rules.units[attacker.kind];
    let is_among = |kind: &UnitType, classes: &[UnitClassId], combat_classes: &[CombatClassId]| {
        classes.contains(&kind.class) || combat_classes.iter().any(|&class| kind.is_of(class))
    };
    defenders(world, attacker.owner, tile).max_by_key(|unit| {
        let kind = &world.rules.units[unit.kind];
        let is_singled_out = is_among(kind, &attacking.combat.target_classes, &attacking.combat.target_combat_classes)
            && !counts_as_city(world, unit.owner, tile);
        let steps_forward = is_among(attacking, &kind.combat.guard_classes, &kind.combat.guard_combat_classes);
        (
            can_hurt(world.rules, attacker, unit),
            is_singled_out || steps_forward,
            fitness(world, unit, attacker),
            -unit.load,
            unit.serial,
        )
    })
}

/// How fit a unit is to meet the attacker. One that is unique in the world, or laden, holds back.
fn fitness(world: &World, unit: &Unit, attacker: &Unit) -> i64 {
    let rules = world.rules;
    let kind = &rules.units[unit.kind];
    let strikes =
        |it: &Unit| 2 * it.abilities.get(Ability::FirstStrikes) + it.abilities.get(Ability::FirstStrikeChances);
    let sharpened = |strength: i64, strikes: i32| {
        strength * i64::from(100 + strikes.clamp(0, 100) * rules.defines.combat_damage * 2 / 5) / 100
    };
    let mut strength = as_defender(world, unit, attacker).strength_now(rules.defines.hit_points);
    strength /= 1 + i64::from(rules.unit_classes[kind.class].limits.world.is_some());
    strength = sharpened(strength, double_first_strikes(unit, attacker));
    if unit.abilities.has(Ability::FirstStrikeImmune) {
        strength = sharpened(strength, strikes(attacker));
    }
    if unit.load == 0 {
        return strength;
    }
    let cargo = world.units_at(unit.tile).filter(|it| it.carrier == Some(unit.id));
    let asset = i64::from(kind.asset.clamp(1, 100_000));
    strength * asset / (asset + cargo.map(|it| i64::from(rules.units[it.kind].asset.max(0))).sum::<i64>())
}

pub fn duel(world: &World, attacker: &Unit, defender: &Unit) -> Duel {
    let mut modifier = 0;
    list_modifiers(world, defender, attacker, &mut |_, amount| modifier += amount);
    duel_at(world, world.formulas(attacker.owner), attacker, defender, modifier)
}

/// `modifier` is the sum of the defender's percentages.
pub fn duel_at(world: &World, formulas: Formulas<impl Trace>, attacker: &Unit, defender: &Unit, modifier: i32) -> Duel {
    if world.rules.systems.combat == CombatSystem::HitPoints {
        return hit_points::hit_point_duel(world, formulas, attacker, defender, modifier);
    }
    let mut duel = formulas.duel(fighter(world.rules, attacker, 0), fighter(world.rules, defender, modifier));
    let wins_freely = |side: &Unit, foe: &Unit| {
        foe.owner == world.players.barbarians()
            && world.players[side.owner].wins_against_barbarians < world.formulas(side.owner).own.own.free_wins
    };
    let most = percent(duel.die, BARBARIAN_PERCENT_IN_FREE_WIN);
    if wins_freely(attacker, defender) {
        duel.defender_odds = duel.defender_odds.min(most);
    } else if wins_freely(defender, attacker) {
        duel.defender_odds = duel.defender_odds.max(duel.die - most);
    }
    duel
}

pub fn odds(world: &World, attacker: &Unit, tile: TileId) -> Option<Odds> {
    let defender = best_defender(world, attacker, tile)?;
    let spared = spared_by(world.rules, attacker);
    let lead = (double_first_strikes(attacker, defender) - double_first_strikes(defender, attacker)) / 2;
    let chance = duel(world, attacker, defender).attacker_wins(attacker.hit_points, defender.hit_points - spared, lead);
    Some(Odds { defender: defender.id, win_percent: (100.0 * chance) as i32 })
}
