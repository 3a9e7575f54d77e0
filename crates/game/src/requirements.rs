//! Whether a player or a city has what an effect or a prerequisite asks for.

use regent_rules::{Building, BuildingClassId, Prerequisite, Requirement, Ruleset, Speedups, Stat, Tally};
use regent_world::{City, Derived, Player, Relief, TileId, World};

/// What only a city can have, it does not.
#[inline]
pub fn owner_meets(rules: &Ruleset, owner: &Player, requirement: Requirement) -> bool {
    match requirement {
        Requirement::OwnerFollows(religion) => owner.state_religion() == Some(religion),
        Requirement::OwnerHas(needed) => owner.has_trait(rules, needed),
        Requirement::OwnerBuilt(class) => owner.building_counts[class] > 0,
        Requirement::OwnerGets(bonus) => owner.available(bonus) > 0,
        Requirement::Tech(tech) => owner.techs.contains(tech),
        Requirement::Civic(civic) => owner.civics[rules.civics[civic].category] == Some(civic),
        Requirement::GoldenAge => owner.golden_turns > 0,
        Requirement::OwnerIs(civ) => owner.civ == civ,
        Requirement::Policy(policy) => owner.policies.contains(&policy),
        Requirement::Branch(branch) => {
            let mut policies = rules.policies.iter().filter(|(_, policy)| policy.branch == branch && !policy.is_given);
            policies.all(|(id, _)| owner.policies.contains(&id))
        }
        Requirement::Project(project) => owner.projects[project] > 0,
        _ => false,
    }
}

/// For all but the requirements on a city's site. `derived` may be in the making.
#[inline]
pub fn city_meets(rules: &Ruleset, owner: &Player, city: &City, derived: &Derived, requirement: Requirement) -> bool {
    match requirement {
        Requirement::Capital => owner.capital == Some(city.id),
        Requirement::Power => derived.effects.has(Stat::CleanPower) || derived.effects.has(Stat::DirtyPower),
        Requirement::StateReligion => owner.state_religion().is_some_and(|it| city.religions.contains(it)),
        Requirement::Religion(religion) => city.religions.contains(religion),
        Requirement::Bonus(bonus) => city.bonuses.contains(bonus),
        Requirement::Vicinity(bonus) => city.vicinity.contains(&(bonus, true)),
        Requirement::RawVicinity(bonus) => city.vicinity.iter().any(|&(near, _)| near == bonus),
        Requirement::Building(class) => derived.classes.contains(class),
        Requirement::Population(least) => city.population >= least.into(),
        Requirement::Festival => city.stores.festival_turns > 0,
        Requirement::Occupied => city.is_annexed() && !derived.effects.has(Stat::EndsOccupation),
        Requirement::AtLeast(Tally::Policies, least) => {
            city.tally(Tally::Policies) + derived.effects[Stat::WonderPolicies] >= least.into()
        }
        Requirement::AtLeast(of, least) => city.tally(of) >= least.into(),
        _ => owner_meets(rules, owner, requirement),
    }
}

#[inline]
pub fn meets(world: &World, city: &City, derived: &Derived, requirement: Requirement) -> bool {
    let map = &world.map;
    let is_near = |test: &dyn Fn(TileId) -> bool| map.grid.city_tiles(city.tile).any(test);
    let capital_area = || world.capital_tile(city.owner).map(|tile| map.land[tile].area);
    match requirement {
        Requirement::Coast => map.is_coastal(city.tile, world.rules.defines.ocean_min_size),
        Requirement::HolyCity => world.religions.values().any(|religion| religion.holy_city == Some(city.id)),
        Requirement::River => map.land[city.tile].riverside(),
        Requirement::FreshWater => map.land[city.tile].fresh_water,
        Requirement::Homeland => capital_area() == Some(world.area_of(city)),
        Requirement::Overseas => capital_area().is_some_and(|area| area != world.area_of(city)),
        Requirement::Terrain(terrain) => is_near(&|tile| map.land[tile].terrain == terrain),
        Requirement::Hills => is_near(&|tile| map.land[tile].is_hills()),
        Requirement::Peak => is_near(&|tile| map.land[tile].relief == Relief::Peak),
        Requirement::Feature(feature) => is_near(&|tile| map.surface[tile].feature == Some(feature)),
        Requirement::Improvement(it) => is_near(&|tile| map.surface[tile].improvement == Some(it)),
        _ => city_meets(world.rules, &world.players[city.owner], city, derived, requirement),
    }
}

#[inline]
pub fn city_has_all(world: &World, city: &City, needs: &[Prerequisite]) -> bool {
    needs.iter().all(|need| need.holds(&|requirement| meets(world, city, &city.derived, requirement)))
}

#[inline]
pub fn owner_has_all(rules: &Ruleset, owner: &Player, needs: &[Prerequisite]) -> bool {
    needs.iter().all(|need| need.holds(&|requirement| owner_meets(rules, owner, requirement)))
}

#[inline]
pub fn speedup(speedups: &Speedups, meets: impl Fn(Requirement) -> bool) -> i32 {
    speedups
        .iter()
        .filter(|&&(requirement, _)| meets(requirement))
        .fold(0, |sum, &(_, percent)| sum.saturating_add(percent))
}

#[inline]
pub fn owners_speedup(rules: &Ruleset, owner: &Player, speedups: &Speedups) -> i32 {
    speedup(speedups, |requirement| owner_meets(rules, owner, requirement))
}

/// `has` tells which classes its city has.
#[inline]
pub fn is_active(world: &World, owner: &Player, building: &Building, has: impl Fn(BuildingClassId) -> bool) -> bool {
    !owner.is_obsolete(building)
        && !building.replaced_by.iter().any(|&class| has(class))
        && owner_has_all(world.rules, owner, &building.works_while)
}

/// Those of the city's own buildings of some sort that are in working order.
pub fn active_buildings<'w>(
    world: &'w World<'w>,
    city: &'w City,
    is_wanted: impl Fn(&Building) -> bool + 'w,
) -> impl Iterator<Item = &'w Building> {
    let works = move |it: &Building| is_active(world, &world.players[city.owner], it, |class| city.has(class));
    city.buildings().map(|id| &world.rules.buildings[id]).filter(move |it| is_wanted(it) && works(it))
}
