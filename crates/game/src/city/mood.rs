//! Happiness and health, each as the good less the bad.

use super::output::bounded;
use crate::prelude::*;
use regent_rules::formula::Grievances;

impl Game<'_> {
    pub(crate) fn happiness(&self, city: &City) -> i32 {
        // Under needs an unhappy citizen still works, and a city always has room to grow.
        if self.rules.systems.mood == MoodSystem::Needs {
            return 1;
        }
        let owner = &self.players[city.owner];
        let effects = &city.derived.effects;
        let formulas = self.formulas(city.owner);
        let garrison = self.garrison(city.tile, city.owner);
        let from_sliders = Yields::from_fn(Yield::OF_COMMERCE, |kind| {
            effects[YieldStat::SliderHappiness][kind] * owner.sliders[kind] / 100
        });
        let is_large = || {
            let larger =
                self.cities_of(city.owner).filter(|other| (other.population, city.id) > (city.population, other.id));
            (larger.count() as i32) < formulas.world.largest_cities
        };
        let for_size = Some(effects[Stat::LargestCityHappiness]).filter(|&faces| faces != 0 && is_large()).unwrap_or(0);
        let happy =
            effects[Stat::Happiness] + effects[Stat::HappinessPerGarrison] * garrison + from_sliders.sum() + for_size;
        if effects.has(Stat::NoUnhappiness) {
            return happy.max(0);
        }
        let unhappy = formulas.unhappy_faces(&Grievances {
            population: city.population,
            garrisoned: garrison > 0,
            foreign_culture: self.culture_anger(city),
            war_on_faith: self.faith_anger(city),
            whip_and_draft: self.hurry_anger(city),
            civic_envy: owner.civic_anger,
            war_weariness: raised(owner.war_anger, effects[Stat::WarWeariness]),
        });
        happy - bounded(unhappy) - effects[Stat::Unhappiness]
    }

    fn culture_anger(&self, city: &City) -> i32 {
        let defines = &self.rules.defines;
        let culture = self.map.culture(city.tile);
        let all: i64 = culture.iter().map(|&amount| i64::from(amount)).sum();
        if all == culture[city.owner.index()].into() {
            return 0;
        }
        let weight = |other| if self.at_war(city.owner, other) { defines.enemy_culture_anger_modifier } else { 0 };
        let foreign: i64 = self
            .living
            .without(city.owner)
            .iter()
            .map(|other| i64::from(raised(culture[other.index()], weight(other))))
            .sum();
        (foreign * i64::from(defines.culture_anger) / all) as i32
    }

    fn faith_anger(&self, city: &City) -> i32 {
        let enemies = self.foes(city.owner).iter().map(|enemy| &self.players[enemy]);
        let faithful = |enemy: &Player| {
            enemy.state_religion().filter(|&it| city.religions.contains(it)).map(|it| enemy.religion_counts[it])
        };
        let cities: i32 = enemies.filter_map(faithful).sum();
        if cities == 0 {
            return 0;
        }
        let world: usize = self.players.values().map(|player| player.cities.len()).sum();
        self.rules.defines.religion_anger.saturating_mul(cities) / world as i32 / city.religions.len() as i32
    }

    fn hurry_anger(&self, city: &City) -> i32 {
        let defines = &self.rules.defines;
        let formulas = self.formulas(city.owner);
        let stores = &city.stores;
        if city.anger_turns() == 0 {
            return 0;
        }
        formulas.timer_anger(stores.whip_timer, self.whip_anger_turns(city), defines.whip_faces, city.population)
            + formulas.timer_anger(
                stores.draft_timer,
                formulas.draft_anger_turns(),
                defines.draft_faces,
                city.population,
            )
    }

    pub(crate) fn whip_anger_turns(&self, city: &City) -> i32 {
        raised(self.formulas(city.owner).whip_anger_turns(), city.derived.effects[Stat::HurryAnger]).max(1)
    }
}

impl City {
    /// With `population` counted as its people.
    pub(crate) fn health(&self, population: i32) -> i32 {
        let effects = &self.derived.effects;
        let unless = |stat, amount| if effects.has(stat) { 0 } else { amount };
        effects[Stat::Health]
            - effects[Stat::Unhealth]
            - unless(Stat::NoPopulationUnhealth, population)
            - unless(Stat::NoBuildingUnhealth, effects[Stat::BuildingUnhealth])
    }
}
