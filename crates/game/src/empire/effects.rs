//! The sum of a player's effects, worked out again whenever one of their sources changes.

use crate::map::{network, sight};
use regent_rules::{Building, BuildingId, Domain, IdSet, Scope, Stat, UnitType, YieldStat};
use regent_world::{CityId, Empire, PlayerId, World};

pub fn sum_empire(world: &World, id: PlayerId) -> Empire {
    let rules = world.rules;
    let player = &world.players[id];
    let civ = &rules.civs[player.civ];
    let techs = &player.techs;
    let trainable = |unit: &UnitType| unit.cost >= 0 && !unit.needs.left_out && techs.contains_all(&unit.needs.techs);
    let buildable = |it: &Building| it.cost >= 0 && !player.is_obsolete(it) && techs.contains_all(&it.needs.techs);
    let mut empire = Empire {
        improvement_yields: rules.improvements.map(|improvement| improvement.yields),
        route_costs: rules.routes.map(|route| route.move_cost),
        trade_terrains: IdSet::new(rules.terrains.len()),
        usable_bonuses: IdSet::new(rules.bonuses.len()),
        units: civ.units.values().flatten().copied().filter(|&unit| trainable(&rules.units[unit])).collect(),
        buildings: civ.buildings.values().flatten().copied().filter(|&it| buildable(&rules.buildings[it])).collect(),
        ..Empire::default()
    };
    empire.units.retain(|unit| !civ.withheld.units.contains(unit));
    empire.buildings.retain(|building| !civ.withheld.buildings.contains(building));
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
    rules.leaders[player.leader].traits.iter().for_each(|&id| empire.add(&rules.traits[id].effects));
    empire.add(&rules.base_effects);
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
            acts_beyond_city(building) && (is_own || building.team_shared) && !player.is_obsolete(building)
        };
        for (id, building) in built_here.filter(|(_, building)| counts(building)) {
            empire.add(&building.effects);
            empire
                .landmass_buildings
                .extend((!building.effects.within(Scope::Area).is_empty()).then_some((world.area_of(city), id)));
            empire.government_centers.extend((is_own && governs(building)).then_some(city.tile));
        }
    }
    empire
}

/// With its teammates', who share its wonders.
pub fn refresh_empire(world: &mut World, player: PlayerId) {
    world.players.team(player).iter().for_each(|member| refresh_member(world, member));
}

fn refresh_member(world: &mut World, player: PlayerId) {
    let after = sum_empire(world, player);
    let before = std::mem::replace(&mut world.players[player].empire, after);
    let after = &world.players[player].empire;
    let [rivers, sight, water, map] =
        [Stat::RiverTrade, Stat::FarSightAtSea, Stat::SpreadsIrrigation, Stat::RevealsMap]
            .map(|stat| before.effects.has(stat) != after.effects.has(stat));
    world.map.irrigation_stale |= water;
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
    world.mark_all_stale(player);
}

pub fn refresh_after_building(world: &mut World, city: CityId, building: BuildingId) {
    if acts_beyond_city(&world.rules.buildings[building]) {
        refresh_empire(world, world.cities[city].owner);
    }
    world.mark_stale(Some(city));
}

fn governs(building: &Building) -> bool {
    building.effects.amount(Scope::City, Stat::GovernmentCenter) > 0
}

fn acts_beyond_city(building: &Building) -> bool {
    building.effects.all().len() > building.effects.within(Scope::City).len() || governs(building)
}
