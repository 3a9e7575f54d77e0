//! The levels of Civilization III.

use super::reading::{Figure, Reading, amount, huts, percent_of};
use crate::text::words::{listed, title};
use regent_rules::formula::{ANARCHY_ROLL, CityLocation, CorruptionFactors, Formulas, Role, Scale};
use regent_rules::{CivicId, Id, LevelId, Ruleset, Tech, TechId, UnitType, UnitTypeId};

pub const OWN_ROW: &str = "content_citizens quelled_citizens barbarian_bonus_pct optimal_cities_pct corruption_pct";

/// So large a cost that truncation does not show in its percentages.
const SAMPLE: i32 = 10_000;
const EVEN_COST_FACTOR: i32 = 10;
const TOWNS: i32 = 10;

/// The rules with a tech and a unit of a large cost, and the same with the even cost factor on every level.
pub struct Civ3Reading {
    rules: Ruleset,
    plain: Ruleset,
    tech: TechId,
    unit: UnitTypeId,
}

impl Civ3Reading {
    pub fn new(rules: &Ruleset) -> Self {
        let mut rules = rules.clone();
        let tech = rules.techs.push(Tech { cost: SAMPLE, ..Tech::default() });
        let unit = rules.units.push(UnitType { cost: SAMPLE, ..UnitType::default() });
        let mut plain = rules.clone();
        plain.levels.values_mut().for_each(|level| level.cost_factor = EVEN_COST_FACTOR);
        Self { plain, rules, tech, unit }
    }

    /// An empire under the first government that is no anarchy and charges for units.
    fn empire_factors(&self) -> Option<CorruptionFactors> {
        let is_usual = |&id: &CivicId| self.rules.civics[id].government.free_units.is_some();
        let government = self.rules.civics.ids().find(is_usual)?;
        Some(CorruptionFactors { government, cities: TOWNS, second_palaces: 0, commercial: false })
    }

    fn empire(&self, formulas: &Formulas) -> [Option<f64>; 4] {
        let Some(empire_factors) = self.empire_factors() else { return [None; 4] };
        let loss =
            formulas.corruption(&empire_factors, &CityLocation { distance: 8, rank: 6, connected: true, order: 0 });
        [
            amount(formulas.optimal_cities(&empire_factors)),
            percent_of(loss.of(SAMPLE), SAMPLE),
            amount(formulas.unit_support(empire_factors.government, 15 * TOWNS, [TOWNS, 0, 0])),
            amount(formulas.anarchy_length(&empire_factors, false, ANARCHY_ROLL - 1)),
        ]
    }
}

impl Reading for Civ3Reading {
    fn rules(&self) -> &Ruleset {
        &self.rules
    }

    fn figures(&self, formulas: Formulas, scale: Scale) -> Vec<Figure> {
        let plain = Formulas::new(&self.plain, scale, Role::Human, formulas.era);
        let is_ai = formulas.role == Role::Ai;
        let share = |cost: &dyn Fn(&Formulas) -> i32| percent_of(cost(&formulas), cost(&plain));
        let [defenders, attackers, settlers, workers] = formulas.game.ai.first_city_units;
        let gift = |count| amount(if is_ai { count } else { 0 });
        let of_ai = |value| amount(value).filter(|_| is_ai);
        let [optimal, corruption, support, anarchy] = self.empire(&formulas);
        vec![
            ("research", "Tech cost, %", share(&|it| it.tech_cost(self.tech, 1))),
            ("units", "Shield costs, %", share(&|it| it.unit_cost(self.unit, 0, 0))),
            ("growth", "Food to grow, %", share(&|it| it.growth_threshold(1))),
            ("content_citizens", "Citizens born content", amount(formulas.own.own.content_citizens)),
            ("optimal_cities", "Optimal cities", optimal),
            ("corruption", "A town's corruption, %", corruption),
            ("unit_upkeep", "150 units in 10 towns, gold", support),
            ("anarchy", "Longest anarchy, turns", anarchy),
            ("start_defenders", "Free defenders", gift(defenders)),
            ("start_attackers", "Free attackers", gift(attackers)),
            ("start_settlers", "Free settlers", gift(settlers)),
            ("start_workers", "Free workers", gift(workers)),
            ("barbarian_bonus", "Against barbarians, %", amount(formulas.barbarian_bonus())),
            ("hut_techs", "Huts with a tech, %", huts(&formulas, |goody| goody.tech)),
            ("hut_barbarians", "Huts with barbarians, %", huts(&formulas, |goody| goody.bad)),
            ("trade_floor", "Least price between AIs, %", of_ai(formulas.trade_floor(100))),
            ("markup", "AIs' mark-up to it, %", amount(if is_ai { 0 } else { formulas.markup(0) })),
            ("aggression", "Aggression, -2 to 2", of_ai(formulas.aggression(0))),
        ]
    }

    fn unlisted(&self) -> Vec<String> {
        let rules = &self.rules;
        let standard = Scale::standard(&self.rules);
        let optimal = |level| {
            let formulas = Formulas::new(rules, Scale { level, ..standard }, Role::Ai, standard.start_era);
            self.empire(&formulas)[0]
        };
        let helped = rules.levels.iter().filter(|&(level, _)| optimal(level) > optimal(LevelId::new(0)));
        let helped = listed(helped.map(|(_, level)| title(&level.name)));
        let own_row = format!(
            "An AI takes its content citizens, optimal cities, corruption and bonus against barbarians from {} on \
             every level.",
            title(&rules.levels[rules.standard.ai_level].name)
        );
        let bonus = format!("An AI has more optimal cities on {helped}, by the level's place among the levels.");
        let others = [
            "A cost_factor below 10 leaves the AI's techs at the even price, and makes the human's dearer.",
            "A level's place also raises the AIs' aggression and their prices to a human, and worsens the human's huts.",
        ];
        [own_row].into_iter().chain((!helped.is_empty()).then_some(bonus)).chain(others.map(String::from)).collect()
    }
}
