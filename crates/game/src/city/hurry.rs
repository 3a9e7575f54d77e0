//! Whipping, buying and drafting.

use crate::map::share;
use crate::prelude::*;
use regent_rules::formula::Hurrying;
use std::cmp::Reverse;

impl Game<'_> {
    /// What hurrying the city's order that way would take, if it can be done.
    pub(crate) fn hurry_price(&self, city: &City, hurry: HurryId) -> Result<Hurrying, Refusal> {
        let owner = &self.players[city.owner];
        require(owner.empire.effects.amount(Keyed::AllowsHurry(hurry)) > 0, "the civics do not allow that")?;
        require(!self.in_disorder(city), "the city is in disorder")?;
        let (order, modifier) = match city.order() {
            Some(order @ Order::Unit(unit)) => (order, self.rules.units[unit].hurry_modifier),
            Some(order @ Order::Building(building)) => (order, self.rules.buildings[building].hurry_modifier),
            _ => return Err(Refusal("only units and buildings can be hurried")),
        };
        let invested = city.hammers_in(order);
        let remaining = self.order_cost(city.owner, order).unwrap_or(0) - invested;
        require(remaining > 0, "the order is already paid for")?;
        let modifiers = [modifier, owner.empire.effects[Stat::HurryCost]];
        let price = self.formulas(city.owner).hurrying(
            hurry,
            remaining,
            invested == 0,
            modifiers,
            self.hammer_percent(city, order),
        );
        require(price.gold <= owner.gold, "there is too little gold")?;
        require(price.citizens <= city.population / 2, "the city is too small")?;
        Ok(price)
    }

    pub(crate) fn hurry(&mut self, id: CityId, hurry: HurryId) {
        let city = &self.cities[id];
        let (Ok(price), Some(order)) = (self.hurry_price(city, hurry), city.order()) else { return };
        let anger = if self.rules.hurries[hurry].angers { self.whip_anger_turns(city) } else { 0 };
        self.players[city.owner].add_gold(-price.gold);
        let city = &mut self.cities[id];
        city.add_hammers(order, price.hammers);
        city.stores.whip_timer = city.stores.whip_timer.saturating_add(anger);
        self.set_population(id, self.cities[id].population - price.citizens);
        self.update_city(id);
    }

    /// The unit that a draft would raise, if one is allowed now.
    pub(crate) fn draftee(&self, city: &City) -> Result<UnitTypeId, Refusal> {
        let owner = &self.players[city.owner];
        let formulas = self.formulas(city.owner);
        require(
            owner.drafts < formulas.drafts_per_turn(owner.empire.effects[Stat::Drafts]),
            "no drafts are left this turn",
        )?;
        require(!city.stores.drafted && !self.in_disorder(city), "the city cannot draft now")?;
        let loyal = share(self.map.culture(city.tile), city.owner) >= self.rules.defines.draft_min_culture_percent;
        require(loyal, "the city's people are too foreign")?;
        let rank = |unit: UnitTypeId| self.rules.units[unit].draft_rank;
        let trainable = owner
            .empire
            .units
            .iter()
            .copied()
            .filter(|&unit| rank(unit) > 0 && self.can_order(city, Order::Unit(unit)));
        let unit = trainable.min_by_key(|&unit| Reverse(rank(unit))).ok_or(Refusal("no unit can be drafted"))?;
        let draft = formulas.draft(unit);
        require(city.population >= draft.min_population && city.population > draft.citizens, "the city is too small")?;
        Ok(unit)
    }

    pub(crate) fn draft(&mut self, id: CityId) {
        let Ok(unit) = self.draftee(&self.cities[id]) else { return };
        let owner = self.cities[id].owner;
        let draft = self.formulas(owner).draft(unit);
        self.players[owner].drafts += 1;
        let stores = &mut self.cities[id].stores;
        stores.drafted = true;
        stores.draft_timer = stores.draft_timer.saturating_add(draft.anger_turns);
        self.set_population(id, self.cities[id].population - draft.citizens);
        self.train(id, unit, 50);
        self.update_city(id);
    }
}
