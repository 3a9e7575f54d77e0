//! The units and buildings that a player's techs open to it.

use regent_rules::{BuildingId, IdSet, Ruleset, UnitTypeId};
use regent_world::{Lookups, Player, Unlocked};

/// From scratch.
pub fn unlocked(rules: &Ruleset, lookups: &Lookups, player: &Player) -> Unlocked {
    let (unit_set, building_set) = (IdSet::new(rules.units.len()), IdSet::new(rules.buildings.len()));
    let none = Unlocked { unit_set, building_set, ..Unlocked::default() };
    review(rules, lookups, player, none, rules.units.ids(), rules.buildings.ids())
}

/// The same, with a look at only what depends on the techs that have come since `kept` was made.
pub fn updated(rules: &Ruleset, lookups: &Lookups, player: &Player, mut kept: Unlocked) -> Unlocked {
    match kept.made_for.take() {
        Some(made_for) if made_for.0 == player.civ && made_for.1 == player.techs => {
            Unlocked { made_for: Some(made_for), ..kept }
        }
        Some((civ, techs)) if civ == player.civ && techs.count_minus(&player.techs) == 0 => {
            let news = || player.techs.minus(&techs).map(|tech| &lookups.dependents[tech]);
            let (units, buildings) = (news().flat_map(|it| &it.units), news().flat_map(|it| &it.buildings));
            review(rules, lookups, player, kept, units.copied(), buildings.copied())
        }
        _ => unlocked(rules, lookups, player),
    }
}

fn review(
    rules: &Ruleset,
    lookups: &Lookups,
    player: &Player,
    Unlocked { mut unit_set, mut building_set, .. }: Unlocked,
    units: impl Iterator<Item = UnitTypeId>,
    buildings: impl Iterator<Item = BuildingId>,
) -> Unlocked {
    let (civ, techs) = (&rules.civs[player.civ], &player.techs);
    for (id, unit) in units.map(|id| (id, &rules.units[id])) {
        let is_open = unit.cost >= 0
            && civ.units[unit.class] == Some(id)
            && !unit.needs.left_out
            && techs.contains_all(&unit.needs.techs)
            && !unit.needs.obsolete_techs.iter().any(|&tech| techs.contains(tech))
            && !civ.withheld.units.contains(&id);
        unit_set.set(id, is_open);
    }
    for (id, building) in buildings.map(|id| (id, &rules.buildings[id])) {
        let is_open = !building.needs.left_out
            && techs.contains_all(&building.needs.techs)
            && !player.is_obsolete(building)
            && !civ.withheld.buildings.contains(&id);
        building_set.set(id, is_open);
    }
    let units = civ.units.values().flatten().copied().filter(|&id| unit_set.contains(id)).collect();
    let own = civ.buildings.values().flatten().copied().filter(|&id| building_set.contains(id));
    let open = own.filter(|&id| lookups.buildings[id].has_cost || lookups.buildings[id].builds_itself);
    let (auto_buildings, buildings) = open.partition(|&id| lookups.buildings[id].builds_itself);
    Unlocked { made_for: Some((player.civ, techs.clone())), units, unit_set, building_set, buildings, auto_buildings }
}
