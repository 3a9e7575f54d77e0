//! Choosing techs, on the real AI's scale: a roll of up to 2000, what the tech brings, and the leader's flavors, over the turns it takes.

use crate::Roll;
use crate::catalog::Unlock;
use crate::goal::Goal;
use crate::prelude::*;

/// A wanted tech may be this many unknown techs away, itself included.
const DEEPEST: i32 = 3;
const ROLL: i32 = 2000;
const FLAVOR_WORTH: i64 = 20;

/// The unknown techs on the shortest way to one, and a tech to start that way with. `None` if it is more than `limit`.
fn way_to(view: View, id: TechId, limit: i32) -> Option<(i32, TechId)> {
    let (tech, known) = (&view.rules().techs[id], &view.me().techs);
    if limit <= 0 || !view.may_learn(id) {
        return None;
    }
    let mut way = (1, id);
    let mut prefix = |(length, first)| way = (way.0 + length, first);
    for &needed in tech.needs_all.iter().filter(|&&needed| !known.contains(needed)) {
        prefix(way_to(view, needed, limit - 1)?);
    }
    if !known.contains_one(&tech.needs_one) {
        let ways = tech.needs_one.iter().filter_map(|&needed| way_to(view, needed, limit - 1));
        prefix(ways.min_by_key(|&(length, first)| (length, view.rules().techs[first].cost))?);
    }
    Some(way).filter(|&(length, _)| length <= limit)
}

/// What the player's land holds, which decides the worth of workers' techs.
struct Holdings {
    bonuses: Table<BonusId, i64>,
    features: Table<FeatureId, i64>,
    ports: i64,
}

impl Holdings {
    fn new(view: View) -> Self {
        let rules = view.rules();
        let (mut bonuses, mut features) = (rules.bonuses.map(|_| 0), rules.features.map(|_| 0));
        for tile in view.cities().flat_map(|city| view.grid().city_tiles(city.tile)) {
            view.bonus(tile).into_iter().for_each(|bonus| bonuses[bonus] += 1);
            view.surface(tile).feature.into_iter().for_each(|feature| features[feature] += 1);
        }
        Self { bonuses, features, ports: view.cities().filter(|city| view.is_coastal(city.tile)).count() as i64 }
    }
}

impl Mind {
    pub(crate) fn choose_research(&mut self, seat: &mut Seat) {
        while seat.view().me().free_techs > 0 {
            let view = seat.view();
            let dearest = view
                .rules()
                .techs
                .ids()
                .filter(|&tech| view.can_research(tech))
                .max_by_key(|&tech| view.tech_cost(tech));
            if dearest.is_none_or(|tech| seat.send(&Command::TakeFreeTech(tech)).is_err()) {
                break;
            }
        }
        let view = seat.view();
        if view.me().research.is_some() || view.me().cities.is_empty() {
            return;
        }
        let next = |wanted: Option<TechId>| wanted.and_then(|tech| way_to(view, tech, DEEPEST)).map(|(_, first)| first);
        if next(self.wanted_tech).is_none() || self.wanted_tech.is_some_and(|tech| view.me().techs.contains(tech)) {
            self.wanted_tech = self.best_tech(view);
        }
        if let Some(tech) = next(self.wanted_tech) {
            _ = seat.send(&Command::Research(tech));
        }
    }

    fn best_tech(&self, view: View) -> Option<TechId> {
        let (rules, me, holdings) = (view.rules(), view.me(), Holdings::new(view));
        let beakers = i64::from(view.income(me.sliders)[Commerce::Research]) + 1;
        let patience = 5 * i64::from(view.terms().speed.scales.research.max(1));
        // The roll follows the count of techs, not the turn, so that games on two variants of the rules choose alike.
        let dice = Dice::new(self.quirk as u64, Draw::Controller, me.techs.len() as i32).about(Roll::Research as usize);
        let score = |id: TechId| {
            let mut dice = dice.about(id.index());
            let worth = i64::from(1 + dice.below(ROLL))
                + i64::from(me.beakers[id])
                + self.tech_worth(view, id, &holdings, &mut dice);
            let rate = (beakers * i64::from(view.research_modifier(id)) / 100).max(1);
            let turns = i64::from(view.tech_cost(id) - me.beakers[id]).max(0) / rate + 1;
            worth * 100_000 / if rules.techs[id].repeats { 10 } else { 1 } / (100 * turns + patience)
        };
        let in_reach = |&id: &TechId| {
            view.can_research(id)
                || (rules.techs[id].era.index() <= me.era.index() + 1 && way_to(view, id, DEEPEST).is_some())
        };
        rules.techs.ids().filter(in_reach).max_by_key(|&id| score(id))
    }

    fn tech_worth(&self, view: View, id: TechId, holdings: &Holdings, dice: &mut Dice) -> i64 {
        let tech = &view.rules().techs[id];
        let prizes = i32::from(tech.first_unit.is_some()) + tech.first_free_techs.clamp(0, 4);
        let for_first: i32 = (0..prizes).filter(|_| view.is_undiscovered(id)).map(|_| 200 + dice.below(3200)).sum();
        let from_effects: i64 =
            tech.effects.iter().map(|(effect, amount)| self.tech_effect_worth(view, effect, amount, holdings)).sum();
        let from_unlocks: i64 =
            self.catalog.unlocks[id].iter().map(|&unlock| self.unlock_worth(view, id, unlock, holdings, dice)).sum();
        FLAVOR_WORTH * i64::from(tech.flavors.dot(&crate::leader(view).flavors))
            + i64::from(tech.ai_weight + for_first)
            + from_effects
            + from_unlocks
    }

    fn tech_effect_worth(&self, view: View, effect: Effect, amount: i32, holdings: &Holdings) -> i64 {
        let (met, cities, amount) = (view.me().met.len() as i64, view.me().cities.len() as i64, i64::from(amount));
        match effect {
            Effect::Stat(stat)
                if view.me().effects().has(stat)
                    && !matches!(stat, Stat::TradeRoutes | Stat::Happiness | Stat::Health) =>
            {
                0
            }
            Effect::Stat(Stat::TechTrading) if !view.settings().has(GameOption::NoTechTrading) => 500 + 500 * met,
            Effect::Stat(Stat::OpenBorders) if met > 0 => 500 + 400 * holdings.ports.min(1),
            Effect::Stat(Stat::SpreadsIrrigation | Stat::FarmsWithoutWater) => 400,
            Effect::Stat(Stat::RiverTrade) => 1000,
            Effect::Stat(Stat::WorksWater) => 600 * holdings.ports,
            Effect::Stat(Stat::TradeRoutes) => {
                amount * 100 * (cities + 3) * if self.survey.in_trouble() { 2 } else { 1 }
            }
            Effect::Stat(Stat::Happiness | Stat::Health) => 200 * amount,
            Effect::Stat(Stat::WorkerSpeed | Stat::ChopProduction) => 3 * amount,
            Effect::Keyed(Keyed::ImprovementYield(..)) => amount * (100 + 50 * cities),
            Effect::Keyed(Keyed::TerrainTrade(_)) => 100 + 100 * holdings.ports,
            Effect::Keyed(Keyed::RouteCost(_) | Keyed::DomainMoves(_))
            | Effect::Stat(Stat::Bridges | Stat::FarSightAtSea) => 200,
            _ => 0,
        }
    }

    fn unlock_worth(&self, view: View, tech: TechId, unlock: Unlock, holdings: &Holdings, dice: &mut Dice) -> i64 {
        let rules = view.rules();
        match unlock {
            Unlock::Unit(unit) => self.new_unit_worth(view, unit, holdings),
            Unlock::Building(id) => {
                let (building, class) = (&rules.buildings[id], &rules.building_classes[rules.buildings[id].class]);
                let is_prize =
                    class.limits.world.is_some() && view.is_unclaimed(building.class) && view.can_research(tech);
                let unique = if class.default == Some(id) { 0 } else { 600 };
                let plain = 200 + unique + 15 * building.city_effects.amount(Stat::FoodKept).clamp(0, 100);
                let lacks_faith =
                    building.needs.religion.is_some_and(|religion| view.me().religion_counts[religion] == 0);
                i64::from(if is_prize {
                    400 + dice.below(800)
                } else if lacks_faith || class.limits.world.is_some() {
                    0
                } else {
                    plain
                })
            }
            Unlock::Project => {
                if self.goal == Goal::Space {
                    2000
                } else {
                    1000
                }
            }
            Unlock::Process => {
                if self.survey.in_trouble() {
                    600
                } else {
                    200
                }
            }
            Unlock::Build(build) => self.new_job_worth(view, &rules.builds[build], holdings),
            Unlock::Clearing(feature) => 100 + holdings.features[feature] * 40,
            Unlock::Sight(bonus) => {
                if self.catalog.strategic.contains(bonus) {
                    800
                } else {
                    300
                }
            }
            Unlock::Civic(civic) => {
                let now =
                    view.me().civics[rules.civics[civic].category].map_or(0, |civic| self.civic_worth(view, civic));
                let scale = 60 * i64::from(view.me().population.max(1));
                200 + (2400 * (self.civic_worth(view, civic) - now) / scale).clamp(0, 2400)
            }
            Unlock::Religion if view.is_undiscovered(tech) => {
                let held = rules.religions.ids().filter(|&religion| view.holds_holy_city(religion)).count() as i64;
                let worth =
                    i64::from(1 + dice.below(2400)) * if view.can_research(tech) { 3 } else { 2 } / 2 / (1 + held);
                if view.me().religion_counts.values().all(|&cities| cities == 0) { 2 * worth + 500 } else { worth }
            }
            Unlock::Religion => 0,
        }
    }

    fn new_unit_worth(&self, view: View, id: UnitTypeId, holdings: &Holdings) -> i64 {
        let (rules, unit) = (view.rules(), &view.rules().units[id]);
        let for_role = match unit.purpose {
            Purpose::DefendCities => 1600,
            Purpose::AttackCities => 500,
            Purpose::Attack => 400,
            Purpose::Field => 300,
            Purpose::WorkAtSea | Purpose::Transport | Purpose::ExploreAtSea => 300 * holdings.ports.min(2),
            Purpose::Warship => 100 * holdings.ports.min(2),
            _ => 0,
        };
        let arming = if unit.fights() && (self.survey.at_war || self.war.plan.is_some()) { 400 } else { 0 };
        let unique = if rules.unit_classes[unit.class].default == Some(id) { 0 } else { 600 };
        if unit.needs.religion.is_some() { 0 } else { 200 + for_role + arming + unique }
    }

    fn new_job_worth(&self, view: View, build: &Build, holdings: &Holdings) -> i64 {
        let rules = view.rules();
        let has_route = rules.builds.values().any(|known| known.route.is_some() && view.me().techs.allows(known.tech));
        let for_route = build.route.map_or(0, |_| view.me().cities.len() as i64 * if has_route { 200 } else { 700 });
        let for_improvement = build.improvement.map(|id| &rules.improvements[id]).map_or(0, |improvement| {
            let on_bonus = |&(bonus, worked): &(BonusId, BonusUse)| match holdings.bonuses[bonus] {
                0 => 0,
                held => (700 + 300 * i64::from(worked.yields.sum())) * (held + 2) / 3,
            };
            let plain = (improvement.yields + improvement.irrigated_yields).sum()
                + 2 * i32::from(improvement.grows_into.is_some());
            300 + 200 * i64::from(plain) + improvement.bonuses.iter().map(on_bonus).sum::<i64>()
        });
        for_route + for_improvement
    }
}
