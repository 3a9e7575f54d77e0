//! What an order costs, and how fast a city pays for it.

use crate::prelude::*;

impl Game<'_> {
    /// `None` for a process, which never ends.
    pub(crate) fn order_cost(&self, player: PlayerId, order: Order) -> Option<i32> {
        match order {
            Order::Unit(unit) => Some(self.unit_cost(player, unit)),
            Order::Building(building) => {
                Some(self.formulas(player).building_cost_to(Some(self.players[player].civ), building))
            }
            Order::Project(project) => Some(self.formulas(player).project_cost(project)),
            Order::Process(_) => None,
        }
    }

    pub(crate) fn unit_cost(&self, player: PlayerId, unit: UnitTypeId) -> i32 {
        let owner = &self.players[player];
        self.formulas(player).unit_cost(unit, owner.unit_counts[self.rules.units[unit].class], owner.founder_surcharge)
    }

    /// What each hammer counts for on the order, in percent.
    pub(crate) fn hammer_percent(&self, city: &City, order: Order) -> i32 {
        let rules = self.rules;
        let effects = &city.derived.effects;
        let traits = &rules.leaders[self.players[city.owner].leader].traits;
        let from_traits = |list: &[(TraitId, i32)]| {
            list.iter().filter(|(id, _)| traits.contains(id)).map(|(_, amount)| amount).sum::<i32>()
        };
        let from_bonuses = |list: &[(BonusId, i32)]| {
            list.iter().filter(|(id, _)| city.bonuses.contains(*id)).map(|(_, amount)| amount).sum::<i32>()
        };
        let when = |applies: bool, stat| if applies { effects[stat] } else { 0 };
        let own = match order {
            Order::Unit(unit) => {
                let unit = &rules.units[unit];
                from_traits(&unit.trait_modifiers)
                    + from_bonuses(&unit.bonus_modifiers)
                    + when(unit.military_production, Stat::MilitaryProduction)
                    + effects.amount(Keyed::DomainProduction(unit.domain))
                    + effects[Stat::UnitProduction]
            }
            Order::Building(building) => {
                let building = &rules.buildings[building];
                let limits = &rules.building_classes[building.class].limits;
                from_traits(&building.trait_modifiers)
                    + from_bonuses(&building.bonus_modifiers)
                    + when(limits.world.is_some(), Stat::WorldWonderProduction)
                    + when(limits.team.is_some(), Stat::TeamWonderProduction)
                    + when(limits.player.is_some(), Stat::NationalWonderProduction)
                    + effects[Stat::BuildingProduction]
            }
            Order::Project(project) => {
                from_bonuses(&rules.projects[project].bonus_modifiers)
                    + when(rules.projects[project].spaceship, Stat::SpaceProduction)
            }
            Order::Process(_) => 0,
        };
        (100 + effects[YieldStat::Modifier][Yield::Production] + own).max(0)
    }

    pub(crate) fn is_built_with_food(&self, city: &City, order: Order) -> bool {
        let Order::Unit(unit) = order else { return false };
        let unit = &self.rules.units[unit];
        unit.built_with_food || (unit.military_production && city.derived.effects.has(Stat::MilitaryFromFood))
    }

    pub(crate) fn builds_with_food(&self, city: &City) -> bool {
        city.order().is_some_and(|order| self.is_built_with_food(city, order))
    }

    /// One turn's hammers on the order, without overflow or chops.
    pub(crate) fn hammer_rate(&self, city: &City, order: Order) -> i32 {
        let food = if self.is_built_with_food(city, order) { city.output.food_hammers } else { 0 };
        percent(city.output.base[Yield::Production], self.hammer_percent(city, order)) + food
    }
}
