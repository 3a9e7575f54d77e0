//! The sum of a player's effects, worked out again whenever one of their sources changes.

use crate::map::{network, sight};
use crate::requirements;
use regent_rules::formula::raised;
use regent_rules::{
    Building, BuildingId, Change, Domain, Effect, Effects, IdSet, Ruleset, Scope, Stat, UnitTypeId, YieldStat, lookup,
};
use regent_world::{CityId, Empire, Player, PlayerId, Unlocked, World};

pub fn sum_empire(world: &World, id: PlayerId) -> Empire {
    sum_effects(world, id, unlocked(world.rules, &world.players[id]))
}

fn unlocked(rules: &Ruleset, player: &Player) -> Unlocked {
    let civ = &rules.civs[player.civ];
    let techs = &player.techs;
    let trainable = |id: &UnitTypeId| {
        let unit = &rules.units[*id];
        unit.cost >= 0
            && !unit.needs.left_out
            && techs.contains_all(&unit.needs.techs)
            && !unit.needs.obsolete_techs.iter().any(|&tech| techs.contains(tech))
            && !civ.withheld.units.contains(id)
    };
    let is_open = |id: &BuildingId| {
        let building = &rules.buildings[*id];
        (building.cost >= 0 || building.builds_itself)
            && !building.needs.left_out
            && techs.contains_all(&building.needs.techs)
            && !player.is_obsolete(building)
            && !civ.withheld.buildings.contains(id)
    };
    let units: Vec<_> = civ.units.values().flatten().copied().filter(trainable).collect();
    let mut unit_set = IdSet::new(rules.units.len());
    units.iter().for_each(|&unit| _ = unit_set.insert(unit));
    let open = civ.buildings.values().flatten().copied().filter(is_open);
    let (auto_buildings, buildings) = open.partition(|&it| rules.buildings[it].builds_itself);
    Unlocked { made_for: Some((player.civ, techs.clone())), units, unit_set, buildings, auto_buildings }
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
    rules.leaders[player.leader].traits.iter().for_each(|&id| empire.add(&rules.traits[id].effects));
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
    world.players.team(player).iter().for_each(|member| refresh_member(world, member));
}

fn refresh_member(world: &mut World, player: PlayerId) {
    let owner = &mut world.players[player];
    let kept = std::mem::take(&mut owner.empire.unlocked);
    let holds = kept.made_for.as_ref().is_some_and(|(civ, techs)| *civ == owner.civ && *techs == owner.techs);
    let unlocked = if holds { kept } else { unlocked(world.rules, owner) };
    let after = sum_effects(world, player, unlocked);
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
    let buildings = &world.rules.buildings;
    let is_replaced = |old: &Building| old.replaced_by.contains(&buildings[building].class) && acts_beyond_city(old);
    if acts_beyond_city(&buildings[building]) || world.cities[city].buildings().any(|old| is_replaced(&buildings[old]))
    {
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
