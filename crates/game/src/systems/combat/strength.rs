//! The strengths that units and cities bring to an exchange of damage. They are in hundredths.

use crate::systems::war_score;
use regent_rules::formula::{Fortress, raised};
use regent_rules::{Ability, Domain, HandicapField, Situation, Stat};
use regent_world::{City, PlayerId, TileId, Unit, World};

/// One side's part in a fight.
#[derive(Clone, Copy)]
pub struct Part<'w> {
    pub unit: &'w Unit,
    /// A city has none.
    pub foe: Option<&'w Unit>,
    /// The one fought over.
    pub tile: TileId,
    pub attacks: bool,
    pub is_ranged: bool,
}

pub fn is_embarked(world: &World, unit: &Unit) -> bool {
    world.rules.units[unit.kind].domain == Domain::Land
        && unit.carrier.is_none()
        && world.map.land[unit.tile].is_water()
}

fn has_general(world: &World, player: PlayerId, tile: TileId) -> bool {
    let near = world.map.grid.within(tile, world.rules.defines.damage.general_range);
    let mut units =
        near.filter(|&near| world.map.occupants[near].contains(player)).flat_map(|near| world.units_at(near));
    units.any(|unit| unit.owner == player && unit.abilities.has(Ability::Leadership))
}

/// The enemies that stand beside a unit, its foe aside.
fn enemies_beside(world: &World, unit: &Unit, foe: &Unit) -> i32 {
    let enemies = world.players[unit.owner].enemies;
    let is_held = |&tile: &TileId| {
        world.map.occupants[tile].meets(enemies)
            && world.units_at(tile).any(|it| it.id != foe.id && world.rules.units[it.kind].fights())
    };
    world.map.grid.neighbours(unit.tile).filter(is_held).count() as i32
}

/// Before any percentage.
pub fn base_strength(world: &World, part: &Part) -> i32 {
    let combat = &world.rules.units[part.unit.kind].combat;
    match (part.attacks, part.is_ranged && combat.ranged > 0) {
        (false, _) if is_embarked(world, part.unit) => {
            world.formulas(part.unit.owner).embarked_strength(combat.strength)
        }
        (_, true) => 100 * combat.ranged,
        (_, false) => 100 * combat.strength,
    }
}

/// Tells `note` each percentage on a side, with its reason.
#[inline]
pub fn list_modifiers(world: &World, part: &Part, note: &mut impl FnMut(&'static str, i32)) {
    let Part { unit, foe, tile, attacks, is_ranged } = *part;
    let rules = world.rules;
    let defines = &rules.defines;
    let (land, surface) = (&world.map.land[tile], &world.map.surface[tile]);
    let formulas = world.formulas(unit.owner);
    let own = |ability| unit.abilities.get(ability);
    let mut note = |applies: bool, reason, percent: i32| {
        if applies && percent != 0 {
            note(reason, percent)
        }
    };
    let effects = world.national_effects(unit.owner);
    let is_rough = land.is_hills() || surface.feature.is_some_and(|it| rules.features[it].is_rough);
    let is_at_home = surface.owner == Some(unit.owner);
    let in_city = surface.city.is_some();
    note(true, "its promotions", own(Ability::Strength));
    note(true, "its owner's effects", effects[Stat::UnitStrength]);
    note(attacks || !is_ranged, "its wounds", formulas.wound_modifier(defines.hit_points - unit.hit_points));
    note(has_general(world, unit.owner, unit.tile), "a general near", defines.damage.general_strength);
    note(true, "whose land it is", own(if is_at_home { Ability::AtHome } else { Ability::Abroad }));
    if attacks {
        let from = &world.map.land[unit.tile];
        let wades = world.map.grid.direction(unit.tile, tile).is_some_and(|it| from.crosses_river(it));
        note(true, "attacking", own(Ability::Attack));
        note(is_ranged, "shooting", own(Ability::RangedAttack));
        note(in_city, "against a city", own(Ability::CityAttack));
        note(land.is_hills(), "onto hills", own(Ability::HillsAttack));
        note(!in_city, "the ground", own(if is_rough { Ability::RoughAttack } else { Ability::OpenAttack }));
        note(!is_ranged && wades && own(Ability::CrossesRivers) <= 0, "over a river", defines.river_attack_modifier);
        note(
            is_embarked(world, unit) && own(Ability::Amphibious) <= 0,
            "from the sea",
            defines.amphibious_attack_modifier,
        );
    } else {
        let kind = &rules.units[unit.kind];
        let takes_cover = !kind.combat.no_defensive_bonus && kind.domain == Domain::Land && !land.is_water();
        note(true, "defending", own(Ability::Defense));
        note(is_ranged, "under fire", own(Ability::RangedDefense));
        note(land.is_hills(), "on hills", own(Ability::HillsDefense) + defines.hills_defense * i32::from(takes_cover));
        note(!is_rough, "in the open", own(Ability::OpenDefense));
        note(takes_cover, "the ground", land.ground(rules, surface.feature).defense);
        note(takes_cover, "the improvement", surface.improvement.map_or(0, |it| rules.improvements[it].defense));
        note(takes_cover && unit.fortified_turns > 0, "fortified", defines.fortify_per_turn);
    }
    let against = foe.map(|foe| &rules.units[foe.kind]);
    let applies = |situation| match situation {
        Situation::AgainstCombatClass(class) => against.is_some_and(|it| it.is_of(class)),
        Situation::AgainstDomain(domain) => against.is_some_and(|it| it.domain == domain),
        Situation::AttackingClass(class) => attacks && against.is_some_and(|it| it.class == class),
        Situation::DefendingAgainstClass(class) => !attacks && against.is_some_and(|it| it.class == class),
        Situation::AttackingFeature(feature) => attacks && surface.feature == Some(feature),
        Situation::DefendingFeature(feature) => !attacks && surface.feature == Some(feature),
        Situation::AttackingTerrain(terrain) => attacks && land.terrain == terrain,
        Situation::DefendingTerrain(terrain) => !attacks && land.terrain == terrain,
        _ => false,
    };
    note(true, "its edge in this fight", unit.bonus_when(rules, applies));
    let Some(foe) = foe else { return };
    let against_barbarians = own(Ability::AgainstBarbarians)
        + effects[Stat::AgainstBarbarians]
        + formulas.handicap(HandicapField::AgainstBarbarians);
    note(foe.owner == world.players.barbarians(), "against barbarians", against_barbarians);
    note(attacks && foe.fortified_turns > 0, "against the fortified", own(Ability::AgainstFortified));
    note(foe.hit_points < defines.hit_points, "against the wounded", own(Ability::AgainstWounded));
    note(true, "against a warmonger", war_score::resistance(world, unit, foe, tile));
    if !is_ranged {
        let lead = enemies_beside(world, foe, unit) - enemies_beside(world, unit, foe);
        note(lead > 0, "flanking", lead * (defines.damage.flanking + own(Ability::Flanking)));
    }
}

pub fn unit_strength(world: &World, part: &Part) -> i32 {
    let mut sum = 0;
    list_modifiers(world, part, &mut |_, percent| sum += percent);
    world.formulas(part.unit.owner).fighting_strength(base_strength(world, part), sum)
}

/// The strongest of its owner's fighters in the city.
pub fn garrison<'w>(world: &'w World, city: &City) -> Option<&'w Unit> {
    let fighters =
        world.units_at(city.tile).filter(|unit| unit.owner == city.owner && world.rules.units[unit.kind].fights());
    fighters.max_by_key(|unit| (world.rules.units[unit.kind].combat.attack, unit.serial))
}

pub fn fortress(world: &World, city: &City) -> Fortress {
    Fortress {
        buildings: city.effects()[Stat::CityStrength],
        modifier: city.effects()[Stat::CityStrengthModifier],
        citizens: if world.city_states.contains(city.owner) { city.population } else { 0 },
        on_hills: world.map.land[city.tile].is_hills(),
        has_general: has_general(world, city.owner, city.tile),
        garrison: garrison(world, city).map_or(0, |unit| world.rules.units[unit.kind].combat.attack),
    }
}

pub fn city_strength(world: &World, city: &City) -> i32 {
    world.formulas(city.owner).city_strength(&fortress(world, city))
}

/// A city shoots without its garrison.
pub fn strike_strength(world: &World, city: &City) -> i32 {
    let plain = world.formulas(city.owner).city_strength(&Fortress { garrison: 0, ..fortress(world, city) });
    raised(plain, city.effects()[Stat::StrikeStrength]).max(1)
}

pub fn city_hit_points(world: &World, city: &City) -> i32 {
    world.formulas(city.owner).city_hit_points(city.population, city.effects()[Stat::CityHitPoints])
}

/// Those that it has left. Shooting never takes its last.
pub fn city_health(world: &World, city: &City) -> i32 {
    (city_hit_points(world, city) - city.defense_damage).max(1)
}

/// Every tile round it that a unit could stand on holds an enemy, or lies beside one.
pub fn is_blockaded(world: &World, city: &City) -> bool {
    let (map, enemies) = (&world.map, world.players[city.owner].enemies);
    let mut ways = map
        .grid
        .neighbours(city.tile)
        .filter(|&tile| !map.land[tile].is_impassable(world.rules, map.surface[tile].feature));
    let is_held = |near: TileId| map.occupants[near].meets(enemies);
    ways.all(|tile| is_held(tile) || (map.occupants[tile].is_empty() && map.grid.neighbours(tile).any(is_held)))
}
