//! The needs for units, each of which answers with an order or with nothing.

use crate::prelude::*;
use crate::works::PRESSING;

impl Mind {
    pub(crate) fn trainable<'a>(
        &'a self,
        view: View<'a, 'a>,
        city: &'a City,
        duty: Duty,
    ) -> impl Iterator<Item = (UnitTypeId, &'a UnitType)> {
        let fits = move |&&id: &&UnitTypeId| self.catalog.duties[id] == duty && view.can_order(city, Order::Unit(id));
        view.me().unlocked_units().iter().filter(fits).map(move |&id| (id, &view.rules().units[id]))
    }

    /// The fastest and strongest unit of a duty.
    pub(crate) fn best_of(&self, view: View, city: &City, duty: Duty) -> Option<Order> {
        let merit = |unit: &UnitType| {
            (unit.barred_terrains.is_empty(), unit.combat.strength, unit.moves, unit.work_rate, -unit.cost)
        };
        let best = self.trainable(view, city, duty).max_by_key(|(_, unit)| merit(unit));
        best.map(|(id, _)| Order::Unit(id)).filter(|&order| crate::civ3::will_have_people(view, city, order))
    }

    pub(crate) fn soldier(&self, view: View, city: &City, purpose: Purpose, dice: &mut Dice) -> Option<Order> {
        let wants_siege = purpose == Purpose::AttackCities && dice.chance(40);
        let mut merit = |id: UnitTypeId, unit: &UnitType| {
            let ability = |ability| unit.abilities.general.get(ability);
            let is_siege = unit.combat.damage_limit < view.rules().defines.hit_points || ability(Ability::Bombard) > 0;
            let edge = match purpose {
                Purpose::DefendCities => {
                    ability(Ability::CityDefense) - if unit.combat.no_defensive_bonus { 45 } else { 0 }
                }
                _ if !unit.attacks() => return 0,
                Purpose::AttackCities if is_siege => {
                    if wants_siege {
                        200
                    } else {
                        -50
                    }
                }
                Purpose::AttackCities => ability(Ability::CityAttack) + ability(Ability::Withdrawal) / 2,
                _ => 15 * (unit.moves - 1).min(2) + ability(Ability::Withdrawal) / 2 - if is_siege { 50 } else { 0 },
            };
            let counters: i32 = unit.abilities.situations.iter().map(|(_, amount)| (*amount).min(100) / 6).sum();
            let percent = 100
                + edge
                + counters
                + 8 * ability(Ability::FirstStrikes)
                + 10 * i32::from(unit.suits(purpose))
                + 10 * i32::from(unit.purpose == purpose)
                + dice.below(30);
            let strength = if purpose == Purpose::DefendCities {
                view.rules().units[id].combat.defense
            } else {
                view.rules().units[id].combat.attack
            };
            let strength = i64::from(strength.min(10_000)) * i64::from(percent.clamp(1, 1000));
            strength * strength / i64::from(unit.cost.max(1))
        };
        self.trainable(view, city, Duty::Soldier)
            .max_by_key(|&(id, unit)| merit(id, unit))
            .map(|(id, _)| Order::Unit(id))
    }

    /// With no soldier in it, or too few for the army at its gates.
    pub(crate) fn is_undefended(&self, view: View, city: &City) -> bool {
        let soldiers = view
            .units_at(city.tile)
            .filter(|unit| unit.owner == city.owner && self.catalog.duties[unit.kind] == Duty::Soldier);
        let mut mights = soldiers.map(|unit| crate::strength::toughness(view.rules(), unit));
        match self.survey.menace(view.grid(), city.tile) {
            0 => mights.next().is_none() && self.survey.count(Duty::Soldier) < view.me().cities.len() as i32,
            menace => 3 * mights.sum::<i64>() < 2 * menace,
        }
    }

    pub(crate) fn first_defender(&self, view: View, city: &City, dice: &mut Dice) -> Option<Order> {
        self.is_undefended(view, city).then(|| self.soldier(view, city, Purpose::DefendCities, dice))?
    }

    /// Each city's guards, and an escort for each settler.
    pub(crate) fn more_defenders(&self, view: View, city: &City, dice: &mut Dice) -> Option<Order> {
        let wanted = self.survey.guards_wanted + self.planned(view, Duty::Settler);
        let is_short = self.planned(view, Duty::Soldier) < wanted && self.survey.strain < 90;
        is_short.then(|| self.soldier(view, city, Purpose::DefendCities, dice))?
    }

    /// A worker, if its landmass has under this percent of those that its jobs call for.
    pub(crate) fn worker(&self, view: View, city: &City, share: i32) -> Option<Order> {
        let home = area_of(view, city.tile);
        let is_here = |tile| area_of(view, tile) == home;
        let cities = view.cities().filter(|other| is_here(other.tile));
        let jobs = cities
            .clone()
            .flat_map(|other| self.works.jobs(other.id))
            .filter(|job| job.worth >= PRESSING && is_here(job.tile))
            .count() as i32;
        let workers = view.units().filter(|unit| self.catalog.duties[unit.kind] == Duty::Worker && is_here(unit.tile));
        let is_busy = |unit| matches!(self.errands.task(unit), Some(Task::Work(..)));
        let (trained, busy) = workers.fold((0, 0), |(all, busy), unit| (all + 1, busy + i32::from(is_busy(unit))));
        let have = trained + cities.clone().filter(|other| self.is_training(other, Duty::Worker)).count() as i32;
        // A Civ3 worker takes a citizen.
        let halves_per_city = if view.rules().systems.growth == GrowthSystem::FoodBox { 2 } else { 3 };
        let wanted = ((jobs + 2 * busy + 2) / 3).min(halves_per_city * cities.count() as i32 / 2);
        let can_spare_food = city.population > 1 || view.me().capital == Some(city.id);
        (100 * have < wanted * share && can_spare_food).then(|| self.best_of(view, city, Duty::Worker))?
    }

    pub(crate) fn work_boat(&self, view: View, city: &City) -> Option<Order> {
        let at_sea = |city: &City| {
            self.works.jobs(city.id).iter().filter(|job| view.land(job.tile).is_some_and(Land::is_water)).count() as i32
        };
        let is_near = |unit: &&Unit| {
            self.catalog.duties[unit.kind] == Duty::WorkBoat
                && self.errands.task(unit).is_none_or(|task| task == Task::Free)
        };
        let is_safe = || {
            self.survey
                .threats
                .iter()
                .all(|threat| !threat.at_sea || view.grid().step_distance(threat.tile, city.tile) > 3)
        };
        let idle = view.units().filter(is_near).filter(|boat| view.grid().step_distance(boat.tile, city.tile) <= 5);
        (at_sea(city) > idle.count() as i32 && is_safe()).then(|| self.best_of(view, city, Duty::WorkBoat))?
    }

    pub(crate) fn settler(&self, view: View, city: &City) -> Option<Order> {
        let by_land =
            self.sites.best.iter().filter(|site| area_of(view, site.tile) == area_of(view, city.tile)).count() as i32;
        let by_sea = i32::from(self.overseas_site(view).is_some() && self.has_ships(view));

        let at_once = if self.survey.at_war {
            i32::from(self.is_overwhelming(view))
        } else {
            1 + i32::from(self.survey.strain < 55)
        };
        let best_food =
            city.tiles(view.grid()).filter(|&(_, worked, _)| !worked).map(|(.., yields)| yields[Yield::Food]).max();
        let is_stunted = city.output.happiness <= 0
            || best_food.unwrap_or(0) + city.output.food_surplus < view.rules().defines.food_per_population;
        // In Civ3 a settler takes people, not food, and `best_of` sees that there are enough.
        let is_grown = view.rules().systems.growth == GrowthSystem::FoodBox
            || city.population >= 4
            || (city.population >= 2 && is_stunted);
        if self.planned(view, Duty::Settler) >= (by_land + by_sea).min(at_once)
            || !is_grown
            || view.me().accounts.in_trouble
        {
            return None;
        }
        self.best_of(view, city, Duty::Settler)
            .filter(|&order| turns_to_build(view, city, order) <= scaled_turns(view, 20))
    }

    pub(crate) fn has_ships(&self, view: View) -> bool {
        view.me().unlocked_units().iter().any(|&unit| self.catalog.duties[unit] == Duty::Transport)
    }

    /// Transports for the crossing under way, and a few warships to explore and to guard the coast.
    pub(crate) fn ship(&self, view: View, city: &City) -> Option<Order> {
        if !view.is_coastal(city.tile) || city.population < 3 || self.survey.strain > 80 {
            return None;
        }
        let ports = port_count(view);
        let warships = 1 + ports / 4 + i32::from(self.survey.threats.iter().any(|threat| threat.at_sea));
        let transport = (self.planned(view, Duty::Transport) < self.transports_wanted(view, city))
            .then(|| self.best_of(view, city, Duty::Transport));
        let lacks_seagoer = || {
            !view.units().any(|unit| {
                self.catalog.duties[unit.kind] == Duty::Warship
                    && view.rules().units[unit.kind].barred_terrains.is_empty()
            })
        };
        let is_seagoer =
            |order| matches!(order, Order::Unit(kind) if view.rules().units[kind].barred_terrains.is_empty());
        let is_wanted = |&order: &Order| {
            let none_ordered = self.planned(view, Duty::Warship) == self.survey.count(Duty::Warship);
            self.planned(view, Duty::Warship) < warships || (is_seagoer(order) && none_ordered && lacks_seagoer())
        };
        let is_quick = |&order: &Order| turns_to_build(view, city, order) <= scaled_turns(view, 15);
        transport.flatten().or_else(|| self.best_of(view, city, Duty::Warship).filter(is_wanted)).filter(is_quick)
    }
}
