//! Healing where each medic tends only so many units, and each by its combat class.

use regent_rules::{Ability, CombatClassId, Keyed, Situation, lookup, tally};
use regent_world::{Unit, UnitId, World};

/// How many units each medic has tended.
pub type Tended = Vec<(UnitId, i32)>;

/// What medics and the city's buildings add. A unit of several classes heals as the slowest of them.
pub fn care(world: &World, unit: &Unit, tended: &mut Tended) -> i32 {
    let classes = &world.rules.units[unit.kind].heals_as;
    let city = world.city_at(unit.tile).filter(|city| city.resistance == 0);
    let mut care_as = |class: Option<CombatClassId>| {
        let housed = city.zip(class).map_or(0, |(city, class)| city.effects().amount(Keyed::CombatClassHealing(class)));
        let medic = best_medic(world, unit, class, tended);
        medic.into_iter().for_each(|(_, id)| *tally(tended, id) += 1);
        housed.saturating_add(medic.map_or(0, |(rate, _)| rate))
    };
    classes.iter().map(|&class| care_as(Some(class))).min().unwrap_or_else(|| care_as(None))
}

fn best_medic(world: &World, unit: &Unit, class: Option<CombatClassId>, tended: &Tended) -> Option<(i32, UnitId)> {
    let map = &world.map;
    let beside = map.grid.neighbours(unit.tile).filter(|&near| map.land[near].area == map.land[unit.tile].area);
    let near = beside.chain([unit.tile]).flat_map(|tile| world.units_at(tile));
    let medics = near.filter(|it| {
        it.abilities.get(Ability::Patients) > lookup(tended, it.id).unwrap_or(0)
            && world.players.team(unit.owner).contains(it.owner)
    });
    let rates = medics.map(|medic| {
        let (ability, situation) = match medic.tile == unit.tile {
            true => (Ability::HealsTile, class.map(Situation::Tending)),
            false => (Ability::HealsNeighbours, class.map(Situation::TendingBeside)),
        };
        (medic.abilities.get(ability) + medic.bonus_when(world.rules, |it| Some(it) == situation), medic)
    });
    rates
        .filter(|&(rate, _)| rate > 0)
        .max_by_key(|&(rate, medic)| (rate, medic.serial))
        .map(|(rate, it)| (rate, it.id))
}
