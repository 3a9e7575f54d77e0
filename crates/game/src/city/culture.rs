//! A city's own culture, its defence, and revolts.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn add_city_culture(&mut self, id: CityId) {
        let city = &self.cities[id];
        let hundredths = city.output.commerce(self.players[city.owner].sliders)[Commerce::Culture];
        let reach = city.reach;
        self.gain_culture(id, hundredths);
        self.radiate_culture(id, hundredths / 100);
        // An expansion cancels an order for culture, and the hammer step then runs on the next order.
        let city = &mut self.cities[id];
        if city.reach > reach
            && matches!(city.order(), Some(Order::Process(it)) if self.rules.processes[it].percents[Commerce::Culture] > 0)
        {
            city.queue.remove(0);
        }
    }

    pub(crate) fn gain_culture(&mut self, id: CityId, hundredths: i32) {
        let city = &mut self.cities[id];
        let culture = &mut city.culture[city.owner.index()];
        *culture = culture.saturating_add(hundredths).max(0);
        self.update_reach(id);
    }

    pub(super) fn update_reach(&mut self, id: CityId) {
        let (city, speed) = (&self.cities[id], self.settings.scale.speed);
        let culture = city.culture[city.owner.index()] / 100;
        let level = self.rules.culture_levels.values().rposition(|level| level.thresholds[speed] <= culture);
        let reach = if city.resistance > 0 { 0 } else { level.unwrap_or(0).max(1) as i32 };
        if reach != city.reach {
            self.cities[id].stale = true;
            self.set_reach(id, reach);
        }
    }

    /// The city's percent on its defenders, after bombardment.
    pub(crate) fn city_defense(&self, city: &City, ignores_walls: bool) -> i32 {
        if city.resistance > 0 {
            return 0;
        }
        let most = self.rules.defines.max_defense_damage;
        (i64::from(self.whole_defense(city, ignores_walls)) * i64::from(most - city.defense_damage) / i64::from(most))
            as i32
    }

    pub(crate) fn whole_defense(&self, city: &City, ignores_walls: bool) -> i32 {
        if let Some(civ3) = self.civ3() {
            return Self::civ3_defense(city, civ3);
        }
        let effects = &city.standing.effects;
        let culture =
            self.rules.culture_levels.get(CultureLevelId::new(city.reach as usize)).map_or(0, |level| level.defense);
        culture.max(if ignores_walls { 0 } else { effects[Stat::BuildingDefense] }) + effects[Stat::ExtraDefense]
    }

    pub(crate) fn test_revolts(&mut self) {
        for id in self.cities.ids() {
            let city = &self.cities[id];
            let culture = self.map.culture(city.tile);
            let leads = |&rival: &PlayerId| {
                culture[rival.index()] > culture[city.owner.index()] && self.map.claims(city.tile, rival) > 0
            };
            let rival = self.living.iter().filter(leads).max_by_key(|rival| culture[rival.index()]);
            let Some(rival) = rival.filter(|_| city.alive && city.resistance == 0) else { continue };
            let mut dice = self.dice(Draw::Revolt, city.tile.index());
            if dice.chance(self.rules.defines.revolt_test_percent) {
                let strength = self.revolt_strength(city, rival);
                let garrison: i32 =
                    self.units_at(city.tile).map(|unit| self.rules.units[unit.kind].culture_garrison).sum();
                let garrison = (1 + garrison) * if self.at_war(city.owner, rival) { 2 } else { 1 };
                if city.owner == self.barbarians() || dice.below(strength) > garrison {
                    self.revolt(id, rival, strength);
                }
            }
        }
    }

    fn revolt_strength(&self, city: &City, rival: PlayerId) -> i32 {
        let (defines, culture) = (&self.rules.defines, self.map.culture(city.tile));
        let [own, theirs] = [city.owner, rival].map(|side| i64::from(culture[side.index()]));
        let pressing =
            self.map.grid.neighbours(city.tile).filter(|&tile| self.map.surface[tile].owner == Some(rival)).count();
        let base = 1 + 2 * city.highest_population + ((self.era().index() + 1) * pressing) as i32;
        let lead = (i64::from(defines.revolt_culture_modifier) * (theirs - own + 1) / (theirs + 1)) as i32;
        let faiths =
            [(rival, defines.revolt_rival_religion_modifier), (city.owner, defines.revolt_own_religion_modifier)];
        let present = faiths
            .into_iter()
            .filter(|&(side, _)| self.players[side].state_religion().is_some_and(|it| city.religions.contains(it)));
        present.fold(raised(base, lead), |strength, (_, modifier)| raised(strength, modifier))
    }

    fn revolt(&mut self, id: CityId, rival: PlayerId, strength: i32) {
        let (city, defines) = (&self.cities[id], &self.rules.defines);
        let warned =
            city.stores.revolts.iter().filter(|&&earlier| earlier == rival).count() as i32 >= defines.warning_revolts;
        let may_flip = !self.settings.has(GameOption::NoCityFlipping)
            && (!city.past_owners.contains(rival) || self.settings.has(GameOption::FlippingAfterConquest));
        if city.owner == self.barbarians() || (warned && may_flip) {
            let (tile, volunteers) = (
                city.tile,
                defines.revolt_free_units + percent(city.highest_population, defines.revolt_free_units_percent),
            );
            self.hand_over(id, rival);
            let defender = self.best_starting_unit(rival, Purpose::DefendCities);
            for kind in (0..volunteers).filter_map(|_| defender) {
                self.create_unit(rival, kind, tile);
            }
        } else {
            let city = &mut self.cities[id];
            city.stores.revolts.push(rival);
            city.resistance =
                defines.revolt_base_turns.saturating_add(percent(strength, defines.revolt_turns_percent)).max(0);
            self.update_reach(id);
        }
    }
}
