//! What ending its turn would bring a player. The turn's own phases are run on a copy of the world, so the figures that
//! a person is shown are those that the turn then pays.

use crate::game::Game;
use crate::systems::city::{citizens, output, population};
use crate::systems::growth::{self, food_box};
use crate::systems::production::{costs, orders, queue};
use crate::systems::research::tree;
use crate::turn::{CLOSING, RECKONING};
use crate::view::View;
use regent_rules::formula::percent;
use regent_rules::{EmpireCostSystem, GrowthSystem, ResearchSystem, TechId, Yield};
use regent_world::{City, CityId, Order, PlayerId, World};

pub struct Forecast<'r> {
    player: PlayerId,
    /// With the workers' jobs done and the citizens placed, and nothing paid yet.
    now: World<'r>,
    /// With everything paid. The others have not moved.
    next: World<'r>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CityForecast {
    /// What goes into its store of food.
    pub food: i32,
    pub grows_in: Option<i32>,
    /// For the order under way.
    pub order: OrderForecast,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct OrderForecast {
    /// This turn's, with overflow and chops.
    pub hammers: i32,
    pub turns: Option<i32>,
    /// Why it has no number of turns.
    pub obstacle: Option<&'static str>,
}

/// The turns until so much is gathered, if it ever is. It takes at least one.
fn turns_for(needed: i32, rate: i32) -> Option<i32> {
    if needed <= 0 { Some(1) } else { (rate > 0).then(|| (needed - 1) / rate + 1) }
}

impl<'r> Forecast<'r> {
    pub fn new(game: &Game<'r>, player: PlayerId) -> Self {
        let is_playing = game.outcome().is_none() && game.players()[player].alive;
        let run = |phases: &[fn(&mut World, PlayerId)], world: &mut World| {
            phases.iter().filter(|_| is_playing).for_each(|phase| phase(world, player));
        };
        let mut now = game.world().clone();
        run(RECKONING, &mut now);
        let mut next = now.clone();
        run(CLOSING, &mut next);
        next.for_each_city(player, output::update_city);
        for world in [&mut now, &mut next] {
            world.for_each_city(player, |world, id| {
                growth::cut_food_surplus(world.rules, &world.players, &mut world.cities, id);
            });
        }
        Self { player, now, next }
    }

    /// The figures that this turn goes by.
    pub fn view(&self) -> View<'_, 'r> {
        View::new(&self.now, self.player)
    }

    /// By how much the treasury changes.
    pub fn gold(&self) -> i32 {
        self.next.players[self.player].gold - self.now.players[self.player].gold
    }

    pub fn city(&self, id: CityId) -> CityForecast {
        let (Some(city), Some(later)) = (self.now.own_city(self.player, id), self.next.own_city(self.player, id))
        else {
            return CityForecast::default();
        };
        let stored = stored_food(&self.now, city);
        // A Civ3 city may grow and give the citizen to a worker on one turn.
        let has_spent_food = stored > 0 && later.food() < city.food() && later.queue.len() < city.queue.len();
        let has_grown = later.population > city.population || has_spent_food;
        let food = if later.population == city.population && !has_grown { later.food() - city.food() } else { stored };
        let needed = self.next.formulas_in(later).growth_threshold(later.population) - later.food();
        let rate = stored_food(&self.next, later);
        let can_grow = food >= 0 && rate > 0 && population::can_grow(self.next.rules, &self.next.map, later);
        let grows_in = match has_grown {
            true => Some(1),
            false => turns_for(needed, rate).filter(|_| can_grow).map(|turns| turns + 1),
        };
        CityForecast { food, grows_in, order: city.order().map(|it| self.order(city, later, it)).unwrap_or_default() }
    }

    fn order(&self, city: &City, later: &City, order: Order) -> OrderForecast {
        let is_over = later.queue.len() < city.queue.len();
        if !orders::can_order(&self.now, city, order) || (!is_over && later.order() != Some(order)) {
            return OrderForecast { obstacle: Some("it can no longer be built here"), ..OrderForecast::default() };
        }
        if is_over {
            return OrderForecast { turns: Some(1), obstacle: None, ..first_turn(&self.now, city, order) };
        }
        let onward = first_turn(&self.next, later, order);
        let hammers = later.hammers_in(order) - city.hammers_in(order);
        OrderForecast { hammers, turns: onward.turns.map(|turns| turns + 1), ..onward }
    }

    /// How each order would fare in place of the one under way. A city may grow before it builds, and moves its
    /// citizens for what is built with food.
    pub fn try_orders(&self, id: CityId, tried: &[Order]) -> Vec<OrderForecast> {
        let Some(city) = self.now.own_city(self.player, id) else { return Vec::new() };
        let mut world = self.now.clone();
        let try_order = |&order: &Order| {
            let owner = &mut world.players[self.player];
            (owner.population, owner.city_power) = (self.view().me().population, self.view().me().city_power);
            world.cities[id] = City { queue: vec![order], ..city.clone() };
            output::update_city(&mut world, id);
            growth::grow(&mut world, id);
            first_turn(&world, &world.cities[id], order)
        };
        tried.iter().map(try_order).collect()
    }

    /// What the tech that is being researched gains, unless it is learnt.
    pub fn beakers(&self, tech: TechId) -> Option<i32> {
        let [now, next] = [&self.now, &self.next].map(|world| &world.players[self.player]);
        (!self.is_learnt(tech)).then(|| next.beakers[tech] - now.beakers[tech])
    }

    fn is_learnt(&self, tech: TechId) -> bool {
        self.now.players[self.player].research == Some(tech) && self.next.players[self.player].research != Some(tech)
    }

    /// The turns that the tech takes if it is researched from now on.
    pub fn research_turns(&self, techs: &[TechId]) -> Vec<Option<i32>> {
        let [now, next] = [&self.now, &self.next].map(|world| research_income(world, self.player));
        let turns = |&tech: &TechId| match self.now.players[self.player].research == Some(tech) {
            true if self.is_learnt(tech) => Some(1),
            true => research_turns(&self.next, self.player, tech, next?).map(|turns| turns + 1),
            false => research_turns(&self.now, self.player, tech, now?),
        };
        techs.iter().map(turns).collect()
    }
}

fn stored_food(world: &World, city: &City) -> i32 {
    let is_spent = world.rules.systems.growth == GrowthSystem::Granary && citizens::builds_with_food(world.rules, city);
    city.output.food_surplus.min(if is_spent { 0 } else { i32::MAX })
}

/// With the city as it stands when its hammers are next added.
fn first_turn(world: &World, city: &City, order: Order) -> OrderForecast {
    let Some(cost) = costs::order_cost(world, city.owner, order) else { return OrderForecast::default() };
    if world.in_disorder(city) || city.output.disorder {
        let obstacle = if world.players[city.owner].anarchy_turns > 0 { "anarchy" } else { "the city is in disorder" };
        return OrderForecast { obstacle: Some(obstacle), ..OrderForecast::default() };
    }
    let rate = costs::hammer_rate(world.rules, &world.players, city, order);
    let hammers =
        queue::with_saved_hammers(city, rate, costs::hammer_percent(world.rules, &world.players, city, order));
    let left = cost - city.hammers_in(order) - hammers;
    let turns = if left <= 0 { Some(1) } else { turns_for(left, rate).map(|turns| turns + 1) };
    let obstacle = match food_box::lacks_people(world.rules, city, order) {
        true => Some("the city is too small, and must grow first"),
        false => turns.is_none().then_some("the city has no production"),
    };
    OrderForecast { hammers, turns: turns.filter(|_| obstacle.is_none()), obstacle }
}

/// `None` while there is no research at all.
fn research_income(world: &World, player: PlayerId) -> Option<i32> {
    let view = View::new(world, player);
    let me = view.me();
    let income = view.income(me.sliders);
    let balance =
        me.gold.saturating_add(me.deal_gold).saturating_add(income[Yield::Gold]).saturating_sub(view.expenses());
    let deficit = if world.rules.systems.empire_cost == EmpireCostSystem::Supply { balance.min(0) } else { 0 };
    (me.has_settled && me.anarchy_turns == 0).then(|| (income[Yield::Research] + deficit).max(0))
}

fn research_turns(world: &World, player: PlayerId, tech: TechId, income: i32) -> Option<i32> {
    let me = &world.players[player];
    let modifier = tree::research_modifier(world, player, tech);
    let left = tree::tech_cost(world, player, tech) - me.beakers[tech];
    match world.rules.systems.research {
        ResearchSystem::Overflow => {
            let formulas = world.formulas(player);
            turns_for(
                left - formulas.spent_overflow(me.research_overflow, modifier),
                formulas.research_rate(income, modifier),
            )
        }
        ResearchSystem::Deadlines => {
            let funded = me.funded.filter(|funded| funded.0 == tech).map_or(0, |funded| funded.1);
            let [least, most] = world.rules.defines.research_turns.map(|turns| (turns - funded).max(1));
            (income > 0).then(|| turns_for(left, percent(income, modifier)).unwrap_or(most).max(least).min(most))
        }
    }
}
