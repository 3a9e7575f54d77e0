//! Great people's points and births.

use crate::prelude::*;

impl City {
    /// The points of each specialist and building, with the kind that they are toward.
    pub(crate) fn great_people_sources(&self, rules: &Ruleset) -> impl Iterator<Item = (UnitClassId, i32)> {
        let from_specialists = self.all_specialists().filter_map(|(id, count)| {
            Some((rules.specialists[id].great_person?, rules.specialists[id].great_people_points * count))
        });
        from_specialists.chain(self.derived.great_people.iter().copied())
    }
}

impl Game<'_> {
    pub(crate) fn add_great_people_points(&mut self, id: CityId) {
        let city = &self.cities[id];
        if city.output.great_people_points <= 0 {
            return;
        }
        let rules = self.rules;
        let owner = city.owner;
        let tile = city.tile;
        let golden = if self.players[owner].golden_turns > 0 { rules.defines.golden_age_great_people } else { 0 };
        let points =
            raised(city.output.great_people_points, city.derived.effects[Stat::GreatPeopleRate].saturating_add(golden));
        let threshold = self.formulas(owner).great_person_threshold(self.players[owner].great_people_born);
        let mut by_class = std::mem::take(&mut self.cities[id].stores.great_people_tally);
        for (class, points) in self.cities[id].great_people_sources(rules) {
            *tally(&mut by_class, class) += points;
        }
        let mut dice = self.dice(Draw::GreatPerson, tile.index());
        let stores = &mut self.cities[id].stores;
        stores.great_people_points = stores.great_people_points.saturating_add(points);
        if stores.great_people_points < threshold {
            stores.great_people_tally = by_class;
            return;
        }
        stores.great_people_points -= threshold;
        let mut roll = dice.below(by_class.iter().map(|(_, points)| points).sum());
        let drawn = by_class.into_iter().find(|&(_, points)| {
            roll -= points;
            roll < 0
        });
        if let Some((class, _)) = drawn {
            self.players[owner].great_people_born += 1;
            self.create_of_class(owner, class, tile);
        }
    }

    /// Experience won against other civilizations brings great generals.
    pub(crate) fn add_combat_experience(&mut self, id: PlayerId, experience: i32, at_home: bool) {
        let threshold = self.formulas(id).great_general_threshold(self.players[id].generals_born);
        let player = &mut self.players[id];
        let effects = &player.empire.effects;
        let modifier =
            effects[Stat::GreatGeneralRate] + if at_home { effects[Stat::DomesticGreatGeneralRate] } else { 0 };
        player.combat_experience = player.combat_experience.saturating_add(raised(experience, modifier));
        if player.combat_experience >= threshold
            && let Some(capital) = player.capital
            && let Some(&general) = self.rules.civs[player.civ]
                .units
                .values()
                .flatten()
                .find(|&&unit| self.rules.units[unit].great_person.leads())
        {
            player.combat_experience -= threshold;
            player.generals_born += 1;
            self.create_unit(id, general, self.cities[capital].tile);
        }
    }
}
