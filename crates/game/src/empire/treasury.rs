//! Income, expenses and what happens when the gold runs out.

use crate::prelude::*;
use regent_rules::formula::{Army, Budget};

/// The accounts of a player's last turn of government.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Accounts {
    /// After inflation.
    pub expenses: i32,
    /// Before deals.
    pub net_gold: i32,
    /// The percent of its gold and research that is left after expenses.
    pub funded: i32,
    pub in_trouble: bool,
    pub unit_upkeep: i32,
    /// Unit upkeep as a percent of all costs.
    pub unit_cost_percent: i32,
}

impl Game<'_> {
    /// What the cities would bring in each turn with these sliders.
    pub(crate) fn income(&self, player: PlayerId, sliders: Yields) -> Yields {
        let hundredths =
            self.cities_of(player).fold(Yields::default(), |sum, city| sum + city.output.commerce(sliders));
        hundredths.map(|amount| amount / 100)
    }

    /// Upkeep, and supply, before inflation.
    pub(crate) fn unit_costs(&self, id: PlayerId) -> (i32, i32) {
        let player = &self.players[id];
        let formulas = self.formulas(id);
        if self.rules.systems.empire_cost == EmpireCostSystem::Corruption {
            return (self.unit_support(id, formulas, self.government(id)), 0);
        }
        let mut army = Army {
            units: player.units.len() as i32,
            population: player.population,
            cities: player.cities.len() as i32,
            met_human: player.met.iter().any(|other| self.players[other].role == Role::Human),
            ..Army::default()
        };
        let mut abroad = 0;
        for unit in player.units.iter().map(|&unit| &self.units[unit]) {
            let kind = &self.rules.units[unit.kind];
            army.military_units += i32::from(kind.military_support);
            army.extra_upkeep += kind.extra_upkeep;
            abroad += i32::from(!player.vassals.with(id).holds(self.map.surface[unit.tile].owner));
        }
        (formulas.unit_upkeep(&army, &player.empire.effects), formulas.unit_supply(abroad))
    }

    pub(crate) fn civic_upkeep(&self, id: PlayerId, civic: CivicId) -> i32 {
        let player = &self.players[id];
        self.formulas(id).civic_upkeep(
            civic,
            player.population,
            player.cities.len() as i32,
            player.empire.effects[Stat::CivicUpkeep],
        )
    }

    /// Maintenance, upkeep and supply, after inflation.
    pub(crate) fn expenses(&self, id: PlayerId) -> i32 {
        self.costs(id).expenses
    }

    fn costs(&self, id: PlayerId) -> Accounts {
        if self.rules.systems.empire_cost == EmpireCostSystem::Supply {
            return self.supply_costs(id);
        }
        let player = &self.players[id];
        if player.anarchy_turns > 0 || player.role == Role::Barbarian {
            return Accounts::default();
        }
        let maintenance = self.cities_of(id).map(|city| city.output.maintenance).fold(0, i32::saturating_add) / 100;
        let civics = player.civics.values().flatten().map(|&civic| self.civic_upkeep(id, civic));
        let (unit_upkeep, supply) = self.unit_costs(id);
        let costs = civics.chain([maintenance, unit_upkeep, supply]).fold(0, i32::saturating_add);
        Accounts {
            expenses: raised(costs, self.formulas(id).inflation_percent(self.turn, self.elapsed(), self.turn_limit())),
            unit_upkeep,
            unit_cost_percent: (100 * i64::from(unit_upkeep) / i64::from(costs.max(1))).clamp(0, 100) as i32,
            ..Accounts::default()
        }
    }

    fn close_accounts(&mut self, id: PlayerId, costs: Accounts, income: Yields) {
        let player = &self.players[id];
        let (funded, in_trouble) = self.formulas(id).funding(&Budget {
            gold: income[Yield::Gold],
            research: income[Yield::Research],
            deal_gold: player.deal_gold,
            costs: costs.expenses,
            war_plan: self.has_war_plan(id),
            avoids_science: player.intent.avoids_science,
            repeating_tech: player.research.is_some_and(|tech| self.rules.techs[tech].repeats),
        });
        if player.anarchy_turns == 0 {
            let net_gold = income[Yield::Gold].saturating_sub(costs.expenses);
            // Under corruption, support is often the only cost, so it is set against income.
            let of_income =
                || 100 * costs.unit_upkeep.min(1 << 20) / (income[Yield::Gold] + income[Yield::Research]).max(1);
            let unit_cost_percent = if self.rules.systems.empire_cost == EmpireCostSystem::Corruption {
                of_income().min(100)
            } else {
                costs.unit_cost_percent
            };
            self.players[id].accounts = Accounts { net_gold, funded, in_trouble, unit_cost_percent, ..costs };
        }
    }

    pub(crate) fn check_sliders(&self, player: PlayerId, sliders: Yields) -> Check {
        let player = &self.players[player];
        let step = self.rules.defines.slider_step;
        let mut unlocked = player.empire.effects[YieldStat::SliderUnlocked];
        if self.settings.turns_espionage_to_culture(self.rules) {
            unlocked[Yield::Espionage] = 0;
        }
        let shown = Yields::from_fn(self.rules.sliders.kinds, |kind| sliders[kind]);
        require(
            sliders.iter().all(|(_, share)| (0..=100).contains(&share)) && sliders.sum() == 100 && shown.sum() == 100,
            "the sliders must add up to 100",
        )?;
        Yield::OF_COMMERCE[1..].iter().try_for_each(|&kind| {
            require(
                sliders[kind] % step == 0 || sliders[kind] == player.sliders[kind],
                "a slider moves in whole steps",
            )?;
            require(unlocked[kind] > 0 || sliders[kind] <= player.sliders[kind], "that slider is locked")
        })
    }

    /// Returns the turn's income, at the sliders that the treasury could bear.
    pub(crate) fn collect_gold(&mut self, id: PlayerId) -> Yields {
        let costs = self.costs(id);
        let gold = self.players[id].gold.saturating_add(self.players[id].deal_gold);
        let expenses = costs.expenses;
        let balance = |income: Yields| gold.saturating_add(income[Yield::Gold]).saturating_sub(expenses);
        let mut income = self.income(id, self.players[id].sliders);
        while balance(income) < 0 {
            let sliders = &mut self.players[id].sliders;
            let Some(&donor) = Yield::OF_COMMERCE[1..].iter().find(|&&kind| sliders[kind] > 0) else { break };
            let step = self.rules.defines.slider_step.min(sliders[donor]);
            sliders[donor] -= step;
            sliders[Yield::Gold] += step;
            income = self.income(id, self.players[id].sliders);
        }
        self.players[id].gold = balance(income).max(0);
        self.close_accounts(id, costs, income);
        if balance(income) < 0 {
            self.strike(id, income[Yield::Gold].saturating_add(self.players[id].deal_gold));
        }
        income
    }

    fn strike(&mut self, player: PlayerId, gold_income: i32) {
        self.players[player].strikes += 1;
        let mut dice = self.dice(Draw::Strike, player.index());
        for _ in 0..self.players[player].strikes / 2 {
            let units = self.players[player].units.iter().map(|&unit| &self.units[unit]);
            let least_missed = units.filter_map(|unit| Some((self.worth_keeping(unit, &mut dice)?, unit.id))).min();
            let Some((_, unit)) = least_missed else { return };
            self.kill_unit(unit);
            if self.expenses(player) <= gold_income {
                return;
            }
        }
    }

    /// `None` for a unit that a strike never takes.
    fn worth_keeping(&self, unit: &Unit, dice: &mut Dice) -> Option<i64> {
        let kind = &self.rules.units[unit.kind];
        let surface = &self.map.surface[unit.tile];
        let only_garrison = kind.keeps_order && surface.city.is_some() && self.garrison(unit.tile, unit.owner) == 1;
        if unit.load > 0 || kind.great_person.golden_age || kind.cost <= 0 || only_garrison {
            return None;
        }
        let training = 20 * i64::from(unit.experience) + 100 * i64::from(unit.level);
        let base = 5 * i64::from(kind.cost) + i64::from(10_000 + dice.below(1000)) + training;
        let in_city = if kind.fights() && surface.city.is_some() { 2 } else { 1 };
        let at_home = if surface.owner == Some(unit.owner) { 3 } else { 1 };
        let role = match kind.purpose {
            Purpose::Warship | Purpose::Animal | Purpose::Other => 1,
            Purpose::Attack | Purpose::AttackCities | Purpose::Field => 2,
            Purpose::Transport => 5,
            Purpose::DefendCities => 6,
            Purpose::Missionary => 8,
            Purpose::Work => 10,
            Purpose::Explore => 15,
            Purpose::WorkAtSea => 18,
            Purpose::Settle | Purpose::ExploreAtSea => 25,
        };
        Some(base * in_city * at_home * role / (1 + i64::from(kind.extra_upkeep)).max(1))
    }
}
