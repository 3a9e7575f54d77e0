//! The sum of a player's effects, worked out again whenever one of their sources changes.

use super::unlocked;
use crate::map::{irrigation, network, sight};
use crate::requirements;
use regent_rules::formula::raised;
use regent_rules::{
    Building, BuildingId, Change, Domain, Effect, Effects, IdSet, Requirement, Scope, Stat, TechId, YieldStat, lookup,
};
use regent_world::{City, CityId, Empire, Player, PlayerId, Stale, Unlocked, World};

pub fn sum_empire(world: &World, id: PlayerId) -> Empire {
    sum_effects(world, id, unlocked::unlocked(world.rules, &world.lookups, &world.players[id]))
}

fn sum_effects(world: &World, id: PlayerId, unlocked: Unlocked) -> Empire {
    let rules = world.rules;
    let player = &world.players[id];
    let civ = &rules.civs[player.civ];
    let techs = &player.techs;
    let mut empire = Empire {
        improvement_yields: rules.improvements.map(|improvement| improvement.yields),
        route_costs: rules.routes.map(|route| route.move_cost),
        trade_terrains: IdSet::new(rules.terrains.len()),
        usable_bonuses: IdSet::new(rules.bonuses.len()),
        unlocked,
        ..Empire::default()
    };
    empire.effects[Stat::StateReligionHappiness] = rules.defines.state_religion_happiness;
    empire.effects[Stat::OtherReligionHappiness] = rules.defines.other_religion_happiness;
    empire.effects[Stat::Happiness] = rules.defines.vassal_happiness.saturating_mul(player.vassals.len() as i32);
    empire.effects[Stat::Unhappiness] = if player.vassalage.is_some() { rules.defines.vassal_happiness } else { 0 };
    empire.effects[YieldStat::FromTrade] = rules.yields.from_trade;
    empire.effects[YieldStat::SliderHappiness] = rules.sliders.happiness;
    empire.effects[YieldStat::SliderUnlocked] = rules.sliders.unlocked;
    empire.extra_moves[Domain::Sea as usize] = i32::from(player.circumnavigated) * rules.defines.circumnavigation_moves;
    for (id, bonus) in rules.bonuses.iter() {
        if bonus.can_be_tapped(techs) {
            empire.usable_bonuses.insert(id);
        }
    }
    empire.add(&civ.effects);
    player.traits(rules).for_each(|id| empire.add(&rules.traits[id].effects));
    empire.add(&rules.base_effects);
    empire.add(&world.formulas(id).own.own.effects);
    player.policies.iter().for_each(|&policy| empire.add(&rules.policies[policy].effects));
    player.civics.values().flatten().for_each(|&civic| empire.add(&rules.civics[civic].effects));
    for tech in techs.iter().chain(player.repeated_techs.iter().copied()) {
        empire.add(&rules.techs[tech].effects);
        empire.tech_power += rules.techs[tech].power;
    }
    player.projects.iter().filter(|(_, count)| **count > 0).for_each(|(id, _)| empire.add(&rules.projects[id].effects));
    world.laws().filter(|_| world.living.contains(id)).for_each(|law| empire.add(&law.effects));
    for city in world.players.team(id).iter().flat_map(|member| world.cities_of(member)) {
        let is_own = city.owner == id;
        let built_here = city.buildings().map(|building| (building, &rules.buildings[building]));
        let counts = |building: &Building| {
            acts_beyond_city(building)
                && (is_own || building.team_shared)
                && requirements::is_active(world, player, building, |class| {
                    city.buildings().any(|it| rules.buildings[it].class == class)
                })
        };
        for (id, building) in built_here.filter(|(_, building)| counts(building)) {
            empire.add(&building.effects);
            empire
                .landmass_buildings
                .extend((!building.effects.within(Scope::Area).is_empty()).then_some((world.area_of(city), id)));
            empire.government_centers.extend((is_own && governs(building)).then_some(city.tile));
        }
    }
    add_ties(world, player, &mut empire);
    empire
}

/// What the player has from the Congress, its monopolies and its city-states.
fn add_ties(world: &World, player: &Player, empire: &mut Empire) {
    let rules = world.rules;
    for congress in world.congress.iter().filter(|_| world.living.contains(player.id)) {
        congress.laws.iter().for_each(|law| empire.add(&rules.resolutions[law.resolution].effects));
        for effort in &congress.efforts {
            let won = lookup(&effort.rewards, player.id).unwrap_or(0) as usize;
            rules.world_projects[effort.project].rewards.iter().take(won).for_each(|reward| empire.add(reward));
        }
    }
    let [on_tiles, on_percents, on_tribute] =
        [Stat::MonopolyYields, Stat::MonopolyPercents, Stat::CityStateYields].map(|stat| empire.effects[stat]);
    let mut add_changed = |effects: &Effects, change: &dyn Fn(&Effect) -> i32| {
        effects
            .all()
            .iter()
            .for_each(|effect| empire.effects.add_effect(&Effect { amount: change(effect), ..*effect }));
    };
    for &bonus in &player.monopolies {
        add_changed(&rules.bonuses[bonus].monopoly, &|effect| match effect.change {
            Change::For(..) => effect.amount + on_tiles,
            Change::Yield(..) => effect.amount + on_percents,
            _ => effect.amount,
        });
    }
    for (other, kind) in player.friends.iter().filter_map(|other| Some((other, world.kind_of_city_state(other)?))) {
        for tribute in
            [&kind.to_friends, &kind.to_ally].into_iter().take(1 + usize::from(player.allies.contains(other)))
        {
            add_changed(&tribute[player.era], &|effect| raised(effect.amount, on_tribute));
        }
    }
}

/// With its teammates', who share its wonders.
pub fn refresh_empire(world: &mut World, player: PlayerId) {
    refresh_team(world, player, |_, _| Stale::ALL);
}

/// The same, for a change that reaches the tiles' yields only through effects.
pub fn refresh_effects(world: &mut World, player: PlayerId) {
    refresh_team(world, player, |_, _| Stale::EFFECTS);
}

/// Within an era, most techs are nothing to most cities.
pub fn refresh_after_tech(world: &mut World, player: PlayerId, tech: TechId) {
    refresh_team(world, player, |world, city| {
        let dependents = &world.lookups.dependents[tech];
        let is_noticed = dependents.buildings.iter().any(|&it| city.has(world.lookups.buildings[it].class))
            || city.effects().conditional.iter().any(|it| it.requires == Some(Requirement::Tech(tech)));
        Stale::EFFECTS.when(is_noticed) | Stale::LAND.when(dependents.reveals_bonus)
    });
}

/// `further` is what goes stale in a city beside that which follows from the empire's own figures.
fn refresh_team(world: &mut World, player: PlayerId, further: impl Fn(&World, &City) -> Stale) {
    for member in world.players.team(player).iter() {
        let parts = refresh_member(world, member);
        world.for_each_city(member, |world, id| {
            let parts = parts | further(world, &world.cities[id]);
            world.cities[id].stale |= parts;
        });
    }
}

/// What a change of the empire's figures leaves stale in each of its cities.
fn outdated_by(before: &Empire, after: &Empire) -> Stale {
    let in_effects = before.effects != after.effects
        || before.landmass_buildings != after.landmass_buildings
        || before.government_centers != after.government_centers;
    let in_land =
        before.improvement_yields != after.improvement_yields || before.extra_yield_from != after.extra_yield_from;
    Stale::OUTPUT | Stale::EFFECTS.when(in_effects) | Stale::LAND.when(in_land)
}

fn refresh_member(world: &mut World, player: PlayerId) -> Stale {
    let kept = std::mem::take(&mut world.players[player].empire.unlocked);
    let after =
        sum_effects(world, player, unlocked::updated(world.rules, &world.lookups, &world.players[player], kept));
    let before = std::mem::replace(&mut world.players[player].empire, after);
    let after = &world.players[player].empire;
    let [rivers, sight, water, map] =
        [Stat::RiverTrade, Stat::FarSightAtSea, Stat::SpreadsIrrigation, Stat::RevealsMap]
            .map(|stat| before.effects.has(stat) != after.effects.has(stat));
    let outdated = outdated_by(&before, after);
    if water {
        irrigation::outdate(&mut world.map);
    }
    if rivers || before.trade_terrains != after.trade_terrains {
        network::update_whole_network(world.rules, &world.map, &mut world.players, player);
    }
    if map {
        world
            .map
            .grid
            .tiles()
            .for_each(|tile| sight::reveal(world.rules, &world.map, &mut world.players, player, tile));
    }
    if sight {
        world.for_each_unit(player, |world, unit| sight::look_again(world, unit, world.units[unit].tile));
    }
    outdated
}

pub fn refresh_after_building(world: &mut World, city: CityId, building: BuildingId) {
    let buildings = &world.rules.buildings;
    let is_replaced = |old: &Building| old.replaced_by.contains(&buildings[building].class) && acts_beyond_city(old);
    if acts_beyond_city(&buildings[building]) || world.cities[city].buildings().any(|old| is_replaced(&buildings[old]))
    {
        refresh_effects(world, world.cities[city].owner);
    }
    world.cities[city].stale |= Stale::EFFECTS;
}

fn governs(building: &Building) -> bool {
    building.effects.amount(Scope::City, Stat::GovernmentCenter) > 0
}

fn acts_beyond_city(building: &Building) -> bool {
    building.effects.all().len() > building.effects.within(Scope::City).len() || governs(building)
}
