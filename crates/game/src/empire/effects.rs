//! The sum of a player's effects, worked out again whenever one of their sources changes.

use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Empire {
    pub effects: Totals,
    /// Buildings that act on the cities of their own landmass.
    pub landmass_buildings: Vec<(AreaId, BuildingId)>,
    pub government_centers: Vec<TileId>,
    /// Each improvement's own yields, with those from techs and civics.
    pub improvement_yields: Table<ImprovementId, Yields>,
    /// The yield from which a tile gives more; 0 for never.
    pub extra_yield_from: Yields,
    pub route_costs: Table<RouteId, i32>,
    pub trade_terrains: IdSet<TerrainId>,
    pub extra_moves: [i32; 3],
    pub usable_bonuses: IdSet<BonusId>,
    pub units: Vec<UnitTypeId>,
    pub buildings: Vec<BuildingId>,
    pub tech_power: i32,
}

impl Empire {
    /// Effects that the turn looks up by key go to tables of their own.
    pub(crate) fn add(&mut self, effects: &Effects) {
        for effect @ &Effect { change, amount, .. } in effects.within(Scope::Player) {
            match change {
                _ if effect.is_conditional() => self.effects.conditional.push(*effect),
                Change::Keyed(Keyed::ImprovementYield(improvement, kind)) => {
                    self.improvement_yields[improvement][kind] += amount
                }
                Change::Keyed(Keyed::RouteCost(route)) => self.route_costs[route] += amount,
                Change::Keyed(Keyed::DomainMoves(domain)) => self.extra_moves[domain as usize] += amount,
                Change::Keyed(Keyed::TerrainTrade(terrain)) => _ = self.trade_terrains.insert(terrain),
                Change::Keyed(Keyed::ExtraYieldFrom(kind, from)) => {
                    let least = &mut self.extra_yield_from[kind];
                    *least = if *least == 0 { from } else { from.min(*least) };
                }
                _ => self.effects.add(change, amount),
            }
        }
    }
}

impl Player {
    pub fn is_obsolete(&self, building: &Building) -> bool {
        building.obsolete_techs.iter().any(|&tech| self.techs.contains(tech))
    }
}

impl Game<'_> {
    pub(crate) fn sum_empire(&self, id: PlayerId) -> Empire {
        let rules = self.rules;
        let player = &self.players[id];
        let civ = &rules.civs[player.civ];
        let techs = &player.techs;
        let trainable =
            |unit: &UnitType| unit.cost >= 0 && !unit.needs.left_out && techs.contains_all(&unit.needs.techs);
        let buildable = |it: &Building| it.cost >= 0 && !player.is_obsolete(it) && techs.contains_all(&it.needs.techs);
        let mut empire = Empire {
            improvement_yields: rules.improvements.map(|improvement| improvement.yields),
            route_costs: rules.routes.map(|route| route.move_cost),
            trade_terrains: IdSet::new(rules.terrains.len()),
            usable_bonuses: IdSet::new(rules.bonuses.len()),
            units: civ.units.values().flatten().copied().filter(|&unit| trainable(&rules.units[unit])).collect(),
            buildings: civ
                .buildings
                .values()
                .flatten()
                .copied()
                .filter(|&it| buildable(&rules.buildings[it]))
                .collect(),
            ..Empire::default()
        };
        empire.effects[Stat::StateReligionHappiness] = rules.defines.state_religion_happiness;
        empire.effects[Stat::OtherReligionHappiness] = rules.defines.other_religion_happiness;
        empire.effects[Stat::Happiness] = rules.defines.vassal_happiness.saturating_mul(player.vassals.len() as i32);
        empire.effects[Stat::Unhappiness] = if player.vassalage.is_some() { rules.defines.vassal_happiness } else { 0 };
        empire.effects[YieldStat::FromTrade] = rules.yields.from_trade;
        empire.effects[YieldStat::SliderHappiness] = rules.sliders.happiness;
        empire.effects[YieldStat::SliderUnlocked] = rules.sliders.unlocked;
        empire.extra_moves[Domain::Sea as usize] =
            i32::from(player.circumnavigated) * rules.defines.circumnavigation_moves;
        for (id, bonus) in rules.bonuses.iter() {
            let obsolete = bonus.obsolete_tech.is_some_and(|tech| techs.contains(tech));
            if techs.allows(bonus.reveal_tech) && techs.allows(bonus.trade_tech) && !obsolete {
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
        player
            .projects
            .iter()
            .filter(|(_, count)| **count > 0)
            .for_each(|(id, _)| empire.add(&rules.projects[id].effects));
        for city in self.cities_of(id) {
            let built_here = city.buildings.iter().map(|built| (built.building, &rules.buildings[built.building]));
            for (id, building) in
                built_here.filter(|(_, building)| acts_beyond_city(building) && !player.is_obsolete(building))
            {
                empire.add(&building.effects);
                empire
                    .landmass_buildings
                    .extend((!building.effects.within(Scope::Area).is_empty()).then_some((self.area_of(city), id)));
                empire.government_centers.extend(governs(building).then_some(city.tile));
            }
        }
        empire
    }

    pub(crate) fn refresh_empire(&mut self, player: PlayerId) {
        let after = self.sum_empire(player);
        let before = std::mem::replace(&mut self.players[player].empire, after);
        let after = &self.players[player].empire;
        let [rivers, sight, water, map] =
            [Stat::RiverTrade, Stat::FarSightAtSea, Stat::SpreadsIrrigation, Stat::RevealsMap]
                .map(|stat| before.effects.has(stat) != after.effects.has(stat));
        self.map.irrigation_stale |= water;
        if rivers || before.trade_terrains != after.trade_terrains {
            self.update_whole_network(player);
        }
        if map {
            self.map.grid.tiles().for_each(|tile| self.reveal(player, tile));
        }
        if sight {
            self.for_each_unit(player, |game, unit| game.look_again(unit, game.units[unit].tile));
        }
        self.mark_all_stale(player);
    }

    pub(crate) fn refresh_after_building(&mut self, city: CityId, building: BuildingId) {
        if acts_beyond_city(&self.rules.buildings[building]) {
            self.refresh_empire(self.cities[city].owner);
        }
        self.mark_stale(Some(city));
    }
}

fn governs(building: &Building) -> bool {
    building.effects.amount(Scope::City, Stat::GovernmentCenter) > 0
}

fn acts_beyond_city(building: &Building) -> bool {
    building.effects.all().len() > building.effects.within(Scope::City).len() || governs(building)
}
