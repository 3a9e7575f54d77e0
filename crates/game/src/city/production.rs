//! Hammers going into orders, and what comes out.

use super::{Built, Stock};
use crate::prelude::*;

impl City {
    pub(crate) fn add_hammers(&mut self, order: Order, hammers: i32) {
        match self.stores.stock.iter_mut().find(|stock| stock.order == order) {
            Some(stock) => stock.hammers = stock.hammers.saturating_add(hammers),
            None => self.stores.stock.push(Stock { order, hammers, idle_turns: 0 }),
        }
    }

    fn take_hammers(&mut self, order: Order) -> i32 {
        let hammers = self.hammers_in(order);
        self.stores.stock.retain(|stock| stock.order != order);
        hammers
    }

    /// Chopped hammers are stored raw, and take the modifiers of the order that they are spent on.
    pub(crate) fn add_chopped(&mut self, hammers: i32) {
        self.stores.chopped = self.stores.chopped.saturating_add(hammers);
    }

    pub(crate) fn add_overflow(&mut self, hammers: i32) {
        self.stores.overflow = self.stores.overflow.saturating_add(hammers);
    }
}

impl Game<'_> {
    /// Pays for lost races, and drops or upgrades what can no longer be built.
    pub(crate) fn check_queue(&mut self, id: CityId) {
        let owner = self.cities[id].owner;
        while let Some((order, gold_percent)) =
            self.cities[id].stores.stock.iter().find_map(|stock| Some((stock.order, self.lost_race(stock.order)?)))
        {
            let hammers = self.cities[id].take_hammers(order);
            self.players[owner].add_gold(percent(hammers, gold_percent));
        }
        while let Some(order) = self.cities[id].order().filter(|&order| !self.can_order(&self.cities[id], order)) {
            let city = &self.cities[id];
            let heir = match order {
                Order::Unit(unit) => {
                    self.upgrades_in(city, unit).into_iter().map(Order::Unit).find(|&heir| self.can_order(city, heir))
                }
                _ => None,
            };
            let city = &mut self.cities[id];
            city.queue.remove(0);
            if let Some(heir) = heir {
                let hammers = city.take_hammers(order);
                city.add_hammers(heir, hammers);
                city.queue.insert(0, heir);
            }
            self.update_city(id);
        }
    }

    /// The percent of its hammers that comes back as gold, if the world has all that it may have of the order.
    fn lost_race(&self, order: Order) -> Option<i32> {
        let rules = self.rules;
        let (made, limits) = match order {
            Order::Unit(unit) => {
                (self.unit_classes_made[rules.units[unit].class], &rules.unit_classes[rules.units[unit].class].limits)
            }
            Order::Building(it) => (
                self.buildings_made[rules.buildings[it].class],
                &rules.building_classes[rules.buildings[it].class].limits,
            ),
            Order::Project(project) => (self.projects_made[project], &rules.projects[project].limits),
            Order::Process(_) => return None,
        };
        (made >= limits.world?).then(|| self.waste_gold_percent(order))
    }

    fn waste_gold_percent(&self, order: Order) -> i32 {
        match order {
            Order::Unit(_) => self.rules.defines.maxed_unit_gold_percent,
            Order::Building(_) => self.rules.defines.maxed_building_gold_percent,
            _ => self.rules.defines.maxed_project_gold_percent,
        }
    }

    pub(crate) fn produce(&mut self, id: CityId) {
        let city = &self.cities[id];
        let owner = city.owner;
        let base = city.output.base[Yield::Production];
        if self.in_disorder(city) {
            return;
        }
        let Some(order) = city.order() else { return self.cities[id].add_overflow(base) };
        let Some(cost) = self.order_cost(owner, order) else { return };
        let hammer_percent = self.hammer_percent(city, order);
        let rate = self.hammer_rate(city, order);
        let plain_rate = city.output.yields[Yield::Production];
        let food = rate - percent(base, hammer_percent);
        let city = &mut self.cities[id];
        let saved = std::mem::take(&mut city.stores.overflow).saturating_add(std::mem::take(&mut city.stores.chopped));
        city.add_hammers(order, percent(base.saturating_add(saved), hammer_percent).saturating_add(food));
        if city.hammers_in(order) < cost || self.lacks_people(&self.cities[id], order) {
            return;
        }
        let carries_over = self.rules.systems.production != ProductionSystem::NoOverflow;
        let city = &mut self.cities[id];
        let excess = (city.take_hammers(order) - cost) * i32::from(carries_over);
        city.queue.remove(0);
        let kept = self.formulas(owner).stored_overflow(excess.min(cost.max(rate)), hammer_percent);
        self.cities[id].add_overflow(kept);
        let gold = percent((excess.min(cost.max(rate)) - cost.max(plain_rate)).max(0), self.waste_gold_percent(order));
        self.players[owner].add_gold(gold);
        self.complete(id, order);
    }

    fn complete(&mut self, city: CityId, order: Order) {
        let owner = self.cities[city].owner;
        match order {
            Order::Unit(kind) => self.train(city, kind, 100),
            Order::Building(building) => self.construct(city, building),
            Order::Project(project) => {
                self.projects_made[project] += 1;
                self.players[owner].projects[project] += 1;
                self.refresh_empire(owner);
            }
            Order::Process(_) => {}
        }
    }

    /// Makes a unit with the city's free promotions and a share of its free experience.
    pub(crate) fn train(&mut self, id: CityId, kind: UnitTypeId, experience_percent: i32) {
        let rules = self.rules;
        let city = &self.cities[id];
        let unit_type = &rules.units[kind];
        let effects = &city.derived.effects;
        let from_specialists: i32 =
            city.all_specialists().map(|(id, count)| rules.specialists[id].experience * count).sum();
        let experience = unit_type.combat_class.map_or(0, |class| {
            let by_kind = effects.amount(Keyed::CombatClassExperience(class))
                + effects.amount(Keyed::DomainExperience(unit_type.domain));
            effects[Stat::Experience] + by_kind + from_specialists
        });
        let player = city.owner;
        let unit = self.create_unit(player, kind, city.tile);
        self.emit(Event::UnitTrained { player, city: id, unit: kind });
        self.units[unit].experience += percent(experience, experience_percent).max(0);
        for index in 0..self.cities[id].derived.effects.keyed.len() {
            if let (Keyed::FreePromotion(promotion), _) = self.cities[id].derived.effects.keyed[index]
                && unit_type
                    .combat_class
                    .is_some_and(|class| rules.promotions[promotion].combat_classes.contains(&class))
            {
                self.grant_promotion(unit, promotion);
            }
        }
        self.levy(id, unit);
    }

    /// Raises a new building, with all that happens once when it is finished.
    pub(crate) fn construct(&mut self, city: CityId, id: BuildingId) {
        let building = &self.rules.buildings[id];
        let owner = self.cities[city].owner;
        if building.capital {
            if let Some(old) = self.players[owner].capital.replace(city) {
                self.cities[old].buildings.retain(|built| self.rules.buildings[built.building].class != building.class);
                self.players[owner].building_counts[building.class] = self.count_built(owner, building.class);
            }
            self.mark_all_stale(owner);
        }
        self.cities[city].buildings.push(Built { building: id, builder: owner, year: self.year });
        self.players[owner].building_counts[building.class] += 1;
        self.buildings_made[building.class] += 1;
        self.emit(Event::BuildingBuilt { player: owner, city, building: id });
        self.open_assembly(city, id);
        self.players[owner].free_techs += building.free_techs.max(0);
        for effect in building.effects.within(Scope::City) {
            if let Change::Keyed(Keyed::ReligionInfluence(religion)) = effect.change {
                self.add_religion_source(religion, city);
            }
        }
        if building.capital {
            self.refresh_empire(owner)
        } else {
            self.refresh_after_building(city, id)
        }
        if building.population_everywhere != 0 {
            self.for_each_city(owner, |game, city| {
                game.set_population(city, game.cities[city].population + building.population_everywhere)
            });
        }
        if building.starts_golden_age {
            self.start_golden_age(owner, 1);
        }
        self.update_city(city);
    }

    /// Whether the world has room for another building of the class.
    pub(crate) fn is_unclaimed(&self, class: BuildingClassId) -> bool {
        self.rules.building_classes[class].limits.world.is_none_or(|limit| self.buildings_made[class] < limit)
    }

    pub(crate) fn count_built(&self, player: PlayerId, class: BuildingClassId) -> i32 {
        let built = self.cities_of(player).flat_map(|city| &city.buildings);
        built.filter(|built| self.rules.buildings[built.building].class == class).count() as i32
    }

    /// Only a human's shelved hammers decay.
    pub(crate) fn decay_stock(&mut self, id: CityId) {
        if self.rules.systems.production == ProductionSystem::Overflow {
            return;
        }
        let defines = &self.rules.defines;
        let formulas = self.formulas(self.cities[id].owner);
        let city = &mut self.cities[id];
        let current = city.order();
        for stock in
            city.stores.stock.iter_mut().filter(|stock| formulas.role == Role::Human && Some(stock.order) != current)
        {
            let (grace, kept_percent, speed) = match stock.order {
                Order::Unit(_) => (defines.unit_decay_time, defines.unit_decay_percent, formulas.speed.scales.train),
                Order::Building(_) => {
                    (defines.building_decay_time, defines.building_decay_percent, formulas.speed.scales.construct)
                }
                _ => continue,
            };
            stock.idle_turns += 1;
            if stock.idle_turns > percent(grace, speed) {
                let lost = u64::from(stock.hammers.unsigned_abs())
                    * u64::from((100 - kept_percent.clamp(0, 100)).unsigned_abs());
                stock.hammers -= lost.div_ceil(speed.max(1) as u64).min(stock.hammers.max(0) as u64) as i32;
            }
        }
    }
}
