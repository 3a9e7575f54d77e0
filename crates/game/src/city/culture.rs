//! A city's own culture, and how far it reaches.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn add_city_culture(&mut self, id: CityId) {
        let city = &self.cities[id];
        let hundredths = city.output.commerce(self.players[city.owner].sliders)[Yield::Culture];
        let reach = city.reach;
        self.gain_culture(id, hundredths);
        self.radiate_culture(id, hundredths / 100);
        // An expansion cancels an order for culture, and the hammer step then runs on the next order.
        let city = &mut self.cities[id];
        if city.reach > reach
            && matches!(city.order(), Some(Order::Process(it)) if self.rules.processes[it].percents[Yield::Culture] > 0)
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

    pub(crate) fn update_reach(&mut self, id: CityId) {
        let city = &self.cities[id];
        let culture = city.culture[city.owner.index()] / 100;
        let is_reached = |level| self.settings.culture_threshold(self.rules, level) <= culture;
        let level = self.rules.culture_levels.values().rposition(is_reached);
        let reach = if city.resistance > 0 { 0 } else { level.unwrap_or(0).max(1) as i32 };
        if reach != city.reach {
            self.cities[id].stale = true;
            self.set_reach(id, reach);
        }
    }
}
