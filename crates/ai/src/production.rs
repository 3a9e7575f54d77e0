//! What a city builds next. It walks a list of needs and takes the first that applies.

use crate::Roll;
use crate::goal::Goal;
use crate::prelude::*;

/// A city that turns hammers into commerce looks for something better this often.
const PROCESS_REVIEW_TURNS: i32 = 4;

/// How many turns a building takes to repay its hammers.
mod payback {
    pub const AT_ONCE: i32 = 13;
    pub const SOON: i32 = 25;
    pub const IN_A_RACE: i32 = 60;
    pub const IN_TIME: i32 = 160;
}

#[derive(Clone, Copy)]
struct Candidate {
    order: Order,
    payback_turns: i64,
    build_turns: i32,
}

impl Mind {
    pub(crate) fn run_cities(&mut self, seat: &mut Seat) {
        for place in 0..seat.view().me().cities.len() {
            let view = seat.view();
            let Some(city) = view.city(view.me().cities[place]).filter(|city| city.resistance == 0) else { continue };
            let id = city.id;
            let focus = Some(self.focus(view, city)).filter(|&focus| focus != city.focus);
            let order = self
                .needs_order(view, city)
                .then(|| self.choose_order(view, city))
                .flatten()
                .filter(|&order| Some(order) != city.order());
            for command in [focus.map(CityCommand::SetFocus), order.map(CityCommand::Produce)].into_iter().flatten() {
                _ = seat.send(&Command::City(id, command));
            }
            self.hasten(seat, id);
        }
    }

    fn focus(&self, view: View, city: &City) -> Focus {
        if let Some(focus) = crate::vp::focus(view, city) {
            return focus;
        }
        let mut weights = Yields::of_tile([10, 8, 4]);
        let mut commerce = Yields::of_commerce([4, 4, 1, 5]).with(Yield::Luxury, 5);
        // A small city with room to grow puts food before all else.
        if city.output.happiness > 0 {
            weights[Yield::Food] = if city.population <= 3 { 20 } else { 14 };
        }
        if self.goal == Goal::Space {
            weights[Yield::Commerce] = 6;
            commerce = Yields::of_commerce([5, 6, 1, 1]).with(Yield::Luxury, 1);
        }
        if self.goal.is_culture_city(city.id) {
            commerce[Yield::Culture] = 9;
            weights[Yield::Commerce] = if self.goal.is_all_in() { 8 } else { 5 };
        }
        if self.survey.strain > 90 || view.me().strikes > 0 && view.me().gold == 0 {
            weights[Yield::Commerce] = 9;
        }
        Focus { yields: weights + commerce, great_people: 4 }
    }

    fn needs_order(&self, view: View, city: &City) -> bool {
        let is_exposed = || !self.is_training(city, Duty::Soldier) && self.is_undefended(view, city);
        match city.order() {
            None => true,
            Some(Order::Process(_)) => {
                (view.turn() + city.id.index() as i32) % PROCESS_REVIEW_TURNS == 0 || is_exposed()
            }
            Some(order) => {
                is_exposed() || (city.output.food_surplus <= 0 && !crate::civ3::will_have_people(view, city, order))
            }
        }
    }

    fn choose_order(&self, view: View, city: &City) -> Option<Order> {
        if view.rules().systems.mood == MoodSystem::Needs {
            return self.choose_vp_order(view, city);
        }
        if view.me().anarchy_turns > 0 {
            return None;
        }
        let dice = &mut Roll::Production.dice(view, city.tile.index());
        let (building, wonder) = self.best_buildings(view, city, dice);
        let taste = self.unit_percent(view, city);
        let cities = view.me().cities.len();
        let has_wonder = has_wonder(view, city);
        let calling = self.calling(view, city, taste, dice);
        let missionary = |urgency| calling.filter(|it| it.urgency > urgency).map(|it| it.order);
        let repays =
            |turns| building.filter(|it| it.payback_turns <= scaled_turns(view, turns).into()).map(|it| it.order);
        let wonder_within = |turns| wonder.filter(|it| it.build_turns <= scaled_turns(view, turns)).map(|it| it.order);
        let quick_wonder =
            |turns: i32, dice: &mut Dice| wonder_within(turns + dice.below(view.personality().wonder_rand) / 5);
        None.or_else(|| self.first_defender(view, city, dice))
            .or_else(|| self.worker(view, city, 50))
            .or_else(|| self.work_boat(view, city))
            .or_else(|| self.mobile_defender(view, city, 50, dice))
            .or_else(|| self.first_attackers(view, city, taste, dice))
            .or_else(|| (cities <= 3 && !has_wonder).then(|| quick_wonder(7, dice))?)
            .or_else(|| missionary(100))
            .or_else(|| self.project(view, city))
            .or_else(|| self.settler(view, city))
            .or_else(|| repays(payback::AT_ONCE))
            .or_else(|| self.more_defenders(view, city, dice))
            .or_else(|| self.worker(view, city, 100))
            .or_else(|| (cities > 3 || !has_wonder).then(|| quick_wonder(8, dice))?)
            .or_else(|| missionary(60))
            .or_else(|| self.ship(view, city))
            .or_else(|| self.invader(view, city, taste, dice))
            .or_else(|| missionary(40))
            .or_else(|| dice.chance(50).then(|| self.mobile_defender(view, city, 100, dice))?)
            .or_else(|| self.slow_wonder_turns(view, city, dice).and_then(wonder_within))
            .or_else(|| repays(if self.goal == Goal::Space { payback::IN_A_RACE } else { payback::SOON }))
            .or_else(|| self.unit_by_taste(view, city, taste, dice))
            .or_else(|| view.me().accounts.in_trouble.then(|| self.process(view, city))?)
            .or_else(|| repays(payback::IN_TIME))
            .or_else(|| wonder_within(20))
            .or_else(|| building.map(|it| it.order))
            .or_else(|| self.process(view, city))
            .or_else(|| self.any_unit(view, city, dice))
            .or_else(|| wonder.map(|it| it.order))
    }

    /// How long a wonder may take, if this is one of the most productive cities and the leader's roll is for one.
    fn slow_wonder_turns(&self, view: View, city: &City, dice: &mut Dice) -> Option<i32> {
        let rank = production_rank(view, city);
        let cities = view.me().cities.len();
        let fellows = view.cities().filter(|other| area_of(view, other.tile) == area_of(view, city.tile)).count();
        let factor = match fellows {
            2.. if view.turn() < scaled_turns(view, 100) => 35,
            3.. => 30,
            _ => 25,
        };
        let factor = if view.settings().has(GameOption::AggressiveAi) { factor * 2 / 3 } else { factor };
        let lead = formula::wonder_lead(dice.below(view.personality().wonder_rand), factor, dice.below(100), rank == 0);
        let is_fit = rank < 2 + usize::from(cities >= 9) && city.population >= 4 && lead > 0;
        is_fit.then(|| (20 + 2 * lead.min(1000)) / (1 + i32::from(self.war.is_land_war())))
    }

    /// The building, and the world wonder, that repay their hammers soonest.
    fn best_buildings(&self, view: View, city: &City, dice: &mut Dice) -> (Option<Candidate>, Option<Candidate>) {
        let rules = view.rules();
        let appraiser = self.appraiser(view, city);
        let is_top_city = production_rank(view, city) < 3;
        let mut best: [Option<Candidate>; 2] = [None; 2];
        for &id in view.me().unlocked_buildings() {
            let building = &rules.buildings[id];
            let order = Order::Building(id);
            let limits = &rules.building_classes[building.class].limits;
            if city.has(building.class)
                || building.capital
                || !view.is_unclaimed(building.class)
                || !view.can_order(city, order)
            {
                continue;
            }
            let appetite = if limits.world.is_some() && is_top_city {
                dice.below(view.personality().wonder_rand).min(100)
            } else {
                0
            };
            let taste = 100
                + i64::from(appetite)
                + i64::from(building.flavors.dot(&view.personality().flavors)).clamp(0, 100) / 2
                + i64::from(dice.below(20));
            let worth = self.building_worth(&appraiser, id) * taste / 100;
            let build_turns = turns_to_build(view, city, order);
            let hammers = i64::from(build_turns) * i64::from(city.output.yields[Yield::Production].max(1));
            let payback_turns = hammers * i64::from(crate::scale::YIELD_WORTH[Yield::Production]) / worth.max(1)
                + i64::from(build_turns) / 2;
            // The one copy of a national wonder should not go to a weak city.
            let is_misplaced = limits.own().is_some() && build_turns > scaled_turns(view, 15);
            let slot = &mut best[usize::from(limits.world.is_some())];
            if worth > 0 && !is_misplaced && slot.is_none_or(|other| payback_turns < other.payback_turns) {
                *slot = Some(Candidate { order, payback_turns, build_turns });
            }
        }
        (best[0], best[1].filter(|wonder| wonder.payback_turns <= scaled_turns(view, 2 * payback::IN_TIME).into()))
    }

    /// The parts of a spaceship, and the projects that lead to them or do something of their own.
    pub(crate) fn project(&self, view: View, city: &City) -> Option<Order> {
        let projects = &view.rules().projects;
        let is_needed = |id: ProjectId, project: &Project| {
            let ordered = view.cities().filter(|other| other.order() == Some(Order::Project(id))).count() as i32;
            let opens_parts = || {
                projects
                    .values()
                    .any(|it| it.part.is_some() && (it.needs_anyone == Some(id) || lookup(&it.needs_own, id).is_some()))
            };
            match project.part {
                Some(part) => self.goal == Goal::Space && view.me().projects[id] + ordered < part.full,
                None => {
                    view.me().projects[id] + ordered == 0
                        && ((self.goal == Goal::Space && opens_parts()) || !project.effects.all().is_empty())
                }
            }
        };
        let known = projects.iter().filter(|(_, project)| view.me().techs.allows(project.tech));
        let orders = known.filter(|&(id, project)| is_needed(id, project)).map(|(id, _)| Order::Project(id));
        let open = orders
            .filter(|&order| view.can_order(city, order) && production_rank(view, city) <= view.me().cities.len() / 2);
        open.min_by_key(|&order| turns_to_build(view, city, order))
    }

    pub(crate) fn process(&self, view: View, city: &City) -> Option<Order> {
        let culture = if self.goal.is_culture_city(city.id) || city.reach < 2 { 150 } else { 0 };
        let weights = Yields::of_commerce([
            if self.survey.strain > 30 || self.goal.is_all_in() { 120 } else { 90 },
            100,
            culture,
            0,
        ]);
        let known = view.rules().processes.iter().filter(|(_, process)| view.me().techs.allows(process.tech));
        let (worth, best) = known.map(|(id, process)| (process.percents.dot(weights), id)).max()?;
        (worth > 0).then_some(Order::Process(best))
    }
}

/// How many of the player's cities make more hammers.
fn production_rank(view: View, city: &City) -> usize {
    view.cities().filter(|other| other.output.yields[Yield::Production] > city.output.yields[Yield::Production]).count()
}
