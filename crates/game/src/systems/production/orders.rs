//! What a city may build.

use crate::empire::stockpiles;
use crate::systems::congress::projects;
use crate::systems::trade::caravans;
use crate::systems::{corporations, hangars, sites, victory};
use crate::{requirements, teams, tourism};
use regent_rules::formula::{Role, raised};
use regent_rules::{
    Building, BuildingClass, BuildingClassId, BuildingId, CultureLevelId, Domain, Id, Keyed, Limits, ProjectId,
    ReligionId, Ruleset, Scope, Stat, UnitTypeId,
};
use regent_world::{City, GameOption, Order, Outline, Player, PlayerId, Players, Settings, World};

/// Upgrade chains are short; this only stops a cycle in a mod's.
const MOST_UPGRADES: usize = 24;

/// The stock limit under the One-City Challenge.
const NATIONAL_WONDERS_IN_ONE_CITY: i32 = 5;

fn suits_government(world: &World, city: &City, id: BuildingId) -> bool {
    let is_second_plant = city.effects().has(Stat::SolePlant)
        && world.rules.buildings[id].effects.amount(Scope::City, Stat::SolePlant) > 0;
    !is_second_plant && world.rules.buildings[id].needs.government.is_none_or(|it| it == world.government(city.owner))
}

fn below(count: i32, limit: Option<i32>) -> bool {
    limit.is_none_or(|limit| count < limit)
}

/// Whether the order may go on, or be given. Orders in the owner's other cities count toward its limits.
pub fn can_order(world: &World, city: &City, order: Order) -> bool {
    if world.rules.systems.puppets && !suits_sovereignty(world, city, order) {
        return false;
    }
    let rules = world.rules;
    let owner = &world.players[city.owner];
    match order {
        Order::Unit(unit) => {
            can_train(world, city, unit)
                && hangars::has_room(world, city, &rules.units[unit])
                && !is_superseded(world, city, unit, 0)
                && !is_ousted(world, city, unit)
        }
        Order::Building(building) => {
            let is_for_sale = |it: &Outline| {
                it.has_cost && !it.builds_itself && rules.civs[owner.civ].buildings[it.class] == Some(building)
            };
            can_construct(world, city, building) && is_for_sale(&world.lookups.buildings[building])
        }
        Order::Project(project) => rules.projects.get(project).is_some() && can_create(world, city, project),
        Order::Process(id) => {
            rules.processes.get(id).is_some_and(|process| owner.techs.allows(process.tech))
                && projects::allows_process(world, id)
        }
    }
}

fn ordered_elsewhere(world: &World, city: &City, order: Order) -> i32 {
    world.cities_of(city.owner).filter(|other| other.id != city.id && other.order() == Some(order)).count() as i32
}

/// Whether one more fits the limits, given how many the world and the owner have.
fn within(world: &World, city: &City, order: Order, limits: &Limits, [in_world, own]: [i32; 2]) -> bool {
    let fits = |more: i32| below(in_world + more, limits.world) && below(own.saturating_add(more), limits.own());
    !limits.is_limited() || (fits(0) && fits(ordered_elsewhere(world, city, order)))
}

/// Whether a limit on the team leaves room for one more, given how many each member has.
fn team_has_room(world: &World, city: &City, limits: &Limits, count: impl Fn(&Player) -> i32) -> bool {
    let team = world.players.team(city.owner);
    team.len() == 1 || below(team.iter().map(|member| count(&world.players[member])).sum(), limits.team)
}

fn has_faiths(
    world: &World,
    city: &City,
    present: Option<ReligionId>,
    state: Option<ReligionId>,
    holy: Option<ReligionId>,
) -> bool {
    city.religions.allows(present)
        && state.is_none_or(|_| world.players[city.owner].state_religion() == state)
        && holy.is_none_or(|religion| world.religions[religion].holy_city == Some(city.id))
}

fn landmass_size(world: &World, city: &City) -> i32 {
    world.map.areas[world.area_of(city)].tiles.len() as i32
}

/// Whether the city has all that the unit needs, better units aside.
fn can_train(world: &World, city: &City, id: UnitTypeId) -> bool {
    let owner = &world.players[city.owner];
    if !owner.empire.unlocked.unit_set.contains(id) {
        return false;
    }
    let unit = &world.rules.units[id];
    let needs = &world.rules.units[id].needs;
    let has_building = |building: &Building| {
        (city.has(building.class) && !owner.is_obsolete(building))
            || building.special.is_some_and(|special| owner.empire.effects.amount(Keyed::WaivesBuilding(special)) > 0)
    };
    city.bonuses.allows(needs.bonus)
        && !(unit.founds && sites::has_its_one_city(&world.settings, &world.players, city.owner))
        && city.bonuses.contains_one(&needs.one_bonus)
        && city.bonuses.contains_all(&needs.all_bonuses)
        && stockpiles::has_copies_for(world, city, Order::Unit(id))
        && requirements::city_has_all(world, city, &needs.further)
        && needs.corporation.is_none_or(|corporation| corporations::is_active(world, city, corporation))
        && !(unit.is_spy && world.settings.has(GameOption::NoEspionage))
        && (unit.air.blast.is_none() || are_nukes_allowed(world, owner))
        && team_has_room(world, city, &world.rules.unit_classes[unit.class].limits, |it| it.unit_counts[unit.class])
        && has_faiths(world, city, needs.religion, needs.state_religion, needs.holy_city)
        && needs.building.is_none_or(|building| has_building(&world.rules.buildings[building]))
        && match unit.domain {
            Domain::Sea => world.map.is_coastal(city.tile, needs.min_area),
            _ => landmass_size(world, city) >= needs.min_area,
        }
        && within(
            world,
            city,
            Order::Unit(id),
            &world.rules.unit_classes[unit.class].limits,
            [world.unit_classes_made[unit.class], owner.unit_counts[unit.class]],
        )
}

fn are_nukes_allowed(world: &World, player: &Player) -> bool {
    let rules = world.rules;
    let by_project = rules.projects.iter().any(|(id, project)| project.allows_nukes && world.projects_made[id] > 0);
    let by_building = || rules.buildings.values().any(|it| it.allows_nukes && world.buildings_made[it.class] > 0);
    !player.effects().has(Stat::NoNukes) && (by_project || by_building())
}

fn suits_corporations(world: &World, city: &City, building: &Building) -> bool {
    let can_found = |id| {
        !corporations::is_founded(world, id)
            && !world.players[city.owner].effects().has(Stat::NoCorporations)
            && corporations::has_market(world, city, id)
    };
    building.founds.is_none_or(can_found) && building.needs.corporation.is_none_or(|id| city.branch(id).is_some())
}

fn upgrades_of(
    rules: &Ruleset,
    players: &Players,
    player: PlayerId,
    unit: UnitTypeId,
) -> impl Iterator<Item = UnitTypeId> {
    let roster = &rules.civs[players[player].civ].units;
    rules.units[unit].upgrades.iter().filter_map(|&class| roster[class])
}

/// A unit is obsolete once each of its upgrades can be trained, or is obsolete in turn.
fn is_superseded(world: &World, city: &City, unit: UnitTypeId, depth: usize) -> bool {
    let mut upgrades = upgrades_of(world.rules, &world.players, city.owner, unit).peekable();
    depth < MOST_UPGRADES
        && upgrades.peek().is_some()
        && upgrades.all(|next| can_train(world, city, next) || is_superseded(world, city, next, depth + 1))
}

fn is_ousted(world: &World, city: &City, unit: UnitTypeId) -> bool {
    let roster = &world.rules.civs[world.players[city.owner].civ].units;
    let mut rivals = world.rules.units[unit].ousted_by.iter().filter_map(|&class| roster[class]);
    rivals.any(|rival| {
        upgrades_of(world.rules, &world.players, city.owner, rival).chain([rival]).any(|it| can_train(world, city, it))
    })
}

/// The units that one can become, at any remove, and that the city can train. The nearest come first.
pub fn upgrades_in(world: &World, city: &City, unit: UnitTypeId) -> Vec<UnitTypeId> {
    let mut line = vec![unit];
    let mut next = 0;
    while let Some(&from) = line.get(next) {
        for upgrade in upgrades_of(world.rules, &world.players, city.owner, from) {
            if !line.contains(&upgrade) {
                line.push(upgrade);
            }
        }
        next += 1;
    }
    line.retain(|&upgrade| upgrade != unit && can_train(world, city, upgrade));
    line
}

/// Whether the building may stand in the city, by hammers or by a great person.
#[inline]
pub fn can_construct(world: &World, city: &City, id: BuildingId) -> bool {
    let Some(outline) = world.lookups.buildings.get(id) else { return false };
    world.players[city.owner].empire.unlocked.building_set.contains(id)
        && !city.has(outline.class)
        && world.buildings_made[outline.class] < outline.world_limit
        && city.religions.allows(outline.religion)
        && city.bonuses.allows(outline.bonus)
        && city.derived.classes.allows(outline.in_city)
        && outline.further.is_none_or(|needed| requirements::meets(world, city, &city.derived, needed))
        && meets_needs(world, city, id)
}

/// All but the techs. Those that fail most often come first.
fn meets_needs(world: &World, city: &City, id: BuildingId) -> bool {
    let rules = world.rules;
    let owner = &world.players[city.owner];
    let building = &rules.buildings[id];
    let needs = &rules.buildings[id].needs;
    let class = rules.buildings[id].class;
    let own = || owner.building_counts[class].saturating_sub(rules.building_classes[class].extra_instances);
    let unlocked = || {
        rules
            .projects
            .iter()
            .any(|(id, project)| project.unlocks_buildings == building.special && world.projects_made[id] > 0)
    };
    has_faiths(world, city, needs.religion, needs.state_religion, needs.holy_city)
        && suits_site(world, city, building)
        && requirements::city_has_all(world, city, &needs.further)
        && !building.replaced_by.iter().any(|&class| city.has(class))
        && suits_corporations(world, city, building)
        && stockpiles::has_copies_for(world, city, Order::Building(id))
        && within(
            world,
            city,
            Order::Building(id),
            &rules.building_classes[class].limits,
            [world.buildings_made[class], own()],
        )
        && (!needs.any_state_religion
            || owner.state_religion().is_some_and(|religion| city.religions.contains(religion)))
        && victory::offers_victory(world.rules, &world.settings, needs.victory)
        && needs.latest_start_era.is_none_or(|era| world.settings.scale.start_era <= era)
        && owner.cities.len() as i32 >= needs.cities
        && team_has_room(world, city, &rules.building_classes[class].limits, |it| it.building_counts[class])
        && teams::teams_ever(world) >= needs.teams
        && owner.highest_unit_level >= needs.unit_level
        && needs
            .in_empire
            .iter()
            .all(|&(needed, count)| owner.building_counts[needed] >= prerequisite_count(world, city, id, count))
        && has_room_for_wonder(world.rules, &world.settings, &world.players, city, class)
        && (!needs.unlocking || unlocked())
        && suits_government(world, city, id)
}

fn suits_site(world: &World, city: &City, building: &Building) -> bool {
    let needs = &building.needs;
    let riverside = || world.map.land[city.tile].riverside();
    let fits_ground = || match needs.coast {
        true => world.map.is_coastal(city.tile, needs.min_area) || (needs.river && riverside()),
        false => landmass_size(world, city) >= needs.min_area && (!needs.river || riverside()),
    };
    let second_government = || {
        !building.capital
            && city.derived.effects.has(Stat::GovernmentCenter)
            && building.effects.amount(Scope::City, Stat::GovernmentCenter) > 0
    };
    needs.in_city.iter().all(|&class| city.has(class))
        && city.bonuses.allows(needs.bonus)
        && city.bonuses.contains_one(&needs.one_bonus)
        && fits_ground()
        && (needs.min_latitude..=needs.max_latitude).contains(&world.map.grid.latitude(city.tile))
        && !second_government()
}

/// Larger worlds ask for more, and an ordinary building asks again for each copy.
fn prerequisite_count(world: &World, city: &City, id: BuildingId, count: i32) -> i32 {
    if sites::has_its_one_city(&world.settings, &world.players, city.owner) {
        return 0;
    }
    let class = world.rules.buildings[id].class;
    let copies = world.players[city.owner].building_counts[class] + ordered_elsewhere(world, city, Order::Building(id));
    let times = if world.rules.building_classes[class].limits.is_limited() { 1 } else { copies + 1 };
    raised(count, world.formulas(city.owner).world.building_prereq_modifier).saturating_mul(times)
}

fn has_room_for_wonder(
    rules: &Ruleset,
    settings: &Settings,
    players: &Players,
    city: &City,
    class: BuildingClassId,
) -> bool {
    let defines = &rules.defines;
    let rank = |class: &BuildingClass| {
        (class.limits.is_limited() && !class.outside_city_limit).then_some(class.limits.world.is_some())
    };
    let Some(worldly) = rank(&rules.building_classes[class]) else { return true };
    let by_culture = rules.culture_levels.get(CultureLevelId::new(city.reach as usize)).and_then(|it| it.wonders);
    let usual = [defines.world_wonders_per_city, defines.national_wonders_per_city, NATIONAL_WONDERS_IN_ONE_CITY];
    let [of_world, of_nation, of_only_city] = by_culture.unwrap_or(usual);
    let limit = match (worldly, sites::has_its_one_city(settings, players, city.owner)) {
        (true, false) => of_world,
        (false, false) => of_nation,
        (true, true) => return true,
        (false, true) => of_only_city,
    };
    let alike = city.derived.classes.iter().filter(|&other| rank(&rules.building_classes[other]) == Some(worldly));
    limit < 0 || (alike.count() as i32) < limit
}

fn can_create(world: &World, city: &City, id: ProjectId) -> bool {
    let project = &world.rules.projects[id];
    let owner = &world.players[city.owner];
    project.cost >= 0
        && owner.role != Role::Barbarian
        && owner.techs.allows(project.tech)
        && victory::offers_victory(world.rules, &world.settings, project.needs_victory)
        && project.needs_anyone.is_none_or(|needed| world.projects_made[needed] > 0)
        && project.needs_own.iter().all(|&(needed, count)| owner.projects[needed] >= count)
        && !(project.spaceship && owner.voyage.is_some())
        && requirements::city_has_all(world, city, &project.further)
        && stockpiles::has_copies_for(world, city, Order::Project(id))
        && (!project.needs_influence || tourism::sways_the_world(world, city.owner))
        && owner.policies.iter().filter(|&&it| world.rules.policies[it].tenet_level == 3).count() as i32
            >= project.needs_tenets
        && within(world, city, Order::Project(id), &project.limits, [world.projects_made[id], owner.projects[id]])
}

/// Whether the world has room for another building of the class.
pub fn is_unclaimed(world: &World, class: BuildingClassId) -> bool {
    world.rules.building_classes[class].limits.world.is_none_or(|limit| world.buildings_made[class] < limit)
}

/// Limits that depend on who builds, and on how the empire stands.
fn suits_sovereignty(world: &World, city: &City, order: Order) -> bool {
    let rules = world.rules;
    let owner = &world.players[city.owner];
    let is_sovereign = world.living.contains(city.owner) && !city.is_puppet;
    match order {
        Order::Unit(id) => world.rules.units.get(id).is_some_and(|unit| match () {
            _ if unit.trades => is_sovereign && caravans::has_free_route(world, city),
            _ if unit.digs => is_sovereign && !world.dig_sites.is_empty(),
            _ if rules.units[id].founds => {
                let is_large = !rules.systems.purchases || city.population >= rules.defines.economy.settler_size;
                is_large && is_sovereign && owner.approval.percent() >= world.rules.defines.needs.very_unhappy_below
            }
            _ => !city.is_puppet || !world.living.contains(city.owner),
        }),
        Order::Building(id) => {
            is_sovereign
                || rules.buildings.get(id).is_some_and(|it| !rules.building_classes[it.class].limits.is_limited())
        }
        Order::Project(_) => is_sovereign,
        Order::Process(_) => true,
    }
}
