//! Happiness from needs: each city against the world's median.

use crate::prelude::*;
use regent_rules::HandicapField;
use regent_rules::formula::{Need, NeedModifiers, approval};

/// Happy and unhappy citizens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Approval {
    pub happy: i32,
    pub unhappy: i32,
}

impl Approval {
    pub fn percent(self) -> i32 {
        approval(self.happy, self.unhappy)
    }

    pub fn surplus(self) -> i32 {
        self.happy - self.unhappy
    }
}

/// What each need measures, in hundredths for each citizen.
fn supplied(city: &City, sliders: Yields) -> [i32; 4] {
    let yields = city.output.yields;
    let commerce = city.output.commerce(sliders);
    let basics = yields[Yield::Food].saturating_add(yields[Yield::Production]).saturating_mul(50);
    [basics, commerce[Yield::Gold], commerce[Yield::Research], commerce[Yield::Culture]]
        .map(|hundredths| hundredths / city.population)
}

impl Game<'_> {
    pub(crate) fn find_medians(&mut self) {
        if self.rules.systems.mood != MoodSystem::Needs {
            return;
        }
        let defines = &self.rules.defines;
        let counts = |city: &&City| city.population >= defines.needs.need_min_population && city.resistance == 0;
        let cities = self.living.iter().flat_map(|player| self.cities_of(player)).filter(counts);
        let mut all: Vec<[i32; 4]> = cities.map(|city| city.need_yields).collect();
        let place =
            (all.len() * defines.needs.need_percentile.clamp(0, 100) as usize / 100).min(all.len().saturating_sub(1));
        self.need_medians = std::array::from_fn(|need| match all.is_empty() {
            true => 0,
            false => all.select_nth_unstable_by_key(place, |city| city[need]).1[need],
        });
        let surface = &self.map.surface;
        self.pillaged.retain(|&(tile, left)| surface[tile].improvement == left && surface[tile].city.is_none());
    }

    /// A tile counts as pillaged until something new stands on it.
    pub(crate) fn note_pillage(&mut self, tile: TileId) {
        if self.rules.systems.mood != MoodSystem::Needs {
            return;
        }
        self.pillaged.retain(|&(listed, _)| listed != tile);
        self.pillaged.push((tile, self.map.surface[tile].improvement));
    }

    fn empire_happiness(&self, player: &Player, formulas: &Formulas) -> i32 {
        let luxuries = self.rules.bonuses.iter().filter(|&(id, bonus)| bonus.happiness > 0 && player.available(id) > 0);
        let each = luxuries
            .map(|(_, luxury)| luxury.happiness.saturating_add(formulas.handicap(HandicapField::LuxuryHappiness)));
        each.fold(formulas.handicap(HandicapField::Happiness), i32::saturating_add)
    }

    pub(crate) fn measure_needs(&mut self, id: PlayerId) {
        if self.rules.systems.mood != MoodSystem::Needs || !self.living.contains(id) {
            return;
        }
        let player = &self.players[id];
        let formulas = self.formulas(id);
        let cities = self.ruled_cities(id).count() as i32;
        let tech_percent = self.tech_percent(id);
        let weary = self.war_weariness(id) / formulas.rules.defines.needs.weariness_per_unhappy.max(1);
        let happiness = self.empire_happiness(player, &formulas);
        let sliders = player.sliders;
        let capital = player.capital;
        let mut total = Approval::default();
        let mut place = 0;
        self.for_each_city(id, |game, id| {
            game.cities[id].need_yields = supplied(&game.cities[id], sliders);
            let city = &game.cities[id];
            let population = city.population;
            let is_capital = capital == Some(id);
            let (mood, needy) = if city.resistance > 0 {
                (Approval { happy: 0, unhappy: population }, [0; 4])
            } else if city.is_puppet {
                (
                    Approval { happy: 0, unhappy: population / formulas.rules.defines.needs.puppet_citizens.max(1) },
                    [0; 4],
                )
            } else {
                let modifier = formulas.need_modifier(&NeedModifiers { is_capital, cities, population, tech_percent });
                let (unhappy, needy) = game.unhappiness(city, &formulas, modifier, dealt(weary.max(0), cities, place));
                let local = city.effects()[Stat::LocalHappiness]
                    + i32::from(is_capital) * formulas.handicap(HandicapField::CapitalHappiness);
                let happy = local.saturating_add(dealt(happiness.max(0), cities, place)).clamp(0, population);
                place += 1;
                (Approval { happy, unhappy }, needy)
            };
            total = Approval { happy: total.happy + mood.happy, unhappy: total.unhappy + mood.unhappy };
            game.cities[id].approval = mood;
            game.cities[id].needy = needy;
        });
        self.players[id].approval = total;
    }

    /// The city's unhappy citizens, and those of each need. Each cause takes only citizens that the earlier ones left.
    fn unhappiness(&self, city: &City, formulas: &Formulas, modifier: i32, from_empire: i32) -> (i32, [i32; 4]) {
        let defines = &formulas.rules.defines;
        let mut left = city.population;
        let mut take = |citizens: i32| {
            let taken = citizens.clamp(0, left);
            left -= taken;
            taken
        };
        let wanting = |need: Need| {
            let median = self.need_medians[need as usize];
            let supplied = city.need_yields[need as usize];
            formulas.unhappy_from(need, median, modifier + city.effects()[need.stat()], supplied)
        };
        let pillaged = self.pillaged.iter().filter(|(tile, _)| self.map.tiles[*tile].assigned == Some(city.id));
        let isolated = if self.is_linked_to_capital(city.owner, city.tile) { 0 } else { city.population };
        take(from_empire);
        take(percent(-city.output.food_surplus, defines.needs.famine_unhappiness));
        take(percent(pillaged.count() as i32, defines.needs.pillage_unhappiness));
        let distress = take(wanting(Need::Distress));
        let poverty = take(wanting(Need::Poverty));
        take(percent(isolated, defines.needs.isolation_unhappiness));
        let needy = [distress, poverty, take(wanting(Need::Illiteracy)), take(wanting(Need::Boredom))];
        let is_specialist = |(id, _): &(SpecialistId, &i32)| self.rules.standard.default_specialist != Some(*id);
        let specialists = city.specialists.iter().filter(is_specialist).map(|(_, count)| count).sum();
        take(percent(specialists, defines.needs.specialist_unhappiness));
        (city.population - left, needy)
    }
}
