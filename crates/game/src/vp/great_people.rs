//! Great people, for each kind of whom a city gathers points apart, and what any new unit starts with.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn raise_great_people(&mut self, id: CityId) {
        let rules = self.rules;
        let city = &self.cities[id];
        let owner = city.owner;
        let tile = city.tile;
        if city.output.great_people_points <= 0 || !self.living.contains(owner) {
            return;
        }
        let mut progress = std::mem::take(&mut self.cities[id].great_people_by_kind);
        let city = &self.cities[id];
        let formulas = self.formulas(owner);
        for (class, points) in city.great_people_sources(rules) {
            let total = tally(&mut progress, class);
            *total = total.saturating_add(raised(points.saturating_mul(100), city.effects()[Stat::GreatPeopleRate]));
        }
        for (class, hundredths) in &mut progress {
            let earlier = tally(&mut self.players[owner].great_people_by_kind, *class);
            let threshold = formulas.kind_threshold(*earlier);
            if *hundredths / 100 >= threshold {
                *hundredths -= 100 * threshold;
                *earlier += 1;
                self.players[owner].great_people_born += 1;
                self.create_of_class(owner, *class, tile);
            }
        }
        self.cities[id].great_people_by_kind = progress;
    }
}
