//! Cities that rise for a rival's culture.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn test_revolts(&mut self) {
        for id in self.cities.ids() {
            let city = &self.cities[id];
            let mut dice = self.dice(Draw::Revolt, city.tile.index());
            if !city.alive || city.resistance != 0 || !dice.chance(self.rules.defines.revolt_test_percent) {
                continue;
            }
            let culture = self.map.culture(city.tile);
            let leads = |&rival: &PlayerId| {
                culture[rival.index()] > culture[city.owner.index()] && self.map.claims(city.tile, rival) > 0
            };
            let rival = self.living.iter().filter(leads).max_by_key(|rival| culture[rival.index()]);
            if let Some(rival) = rival {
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
        let defines = &self.rules.defines;
        let culture = self.map.culture(city.tile);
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
        let city = &self.cities[id];
        let defines = &self.rules.defines;
        let warned =
            city.stores.revolts.iter().filter(|&&earlier| earlier == rival).count() as i32 >= defines.warning_revolts;
        let may_flip = !self.settings.has(GameOption::NoCityFlipping)
            && (!city.past_owners.contains(rival) || self.settings.has(GameOption::FlippingAfterConquest));
        if city.owner == self.barbarians() || (warned && may_flip) {
            let tile = city.tile;
            let volunteers =
                defines.revolt_free_units + percent(city.highest_population, defines.revolt_free_units_percent);
            self.hand_over(id, rival);
            let defender = self.best_starting_unit(rival, Purpose::DefendCities).filter(|_| self.cities[id].alive);
            self.create_units(rival, defender, volunteers, tile);
        } else {
            let city = &mut self.cities[id];
            city.stores.revolts.push(rival);
            city.resistance =
                defines.revolt_base_turns.saturating_add(percent(strength, defines.revolt_turns_percent)).max(0);
            self.update_reach(id);
        }
    }
}
