//! The levels of Civilization III.

use super::reading::{Figure, Reading, amount, huts, percent_of};
use crate::text::words::{listed, title};
use regent_rules::formula::{ANARCHY_ROLL, Formulas, Outpost, Realm, Role, Scale};
use regent_rules::{Civ3, CivicId, Id, LevelId, Optional, Ruleset, Tech, TechId, UnitType, UnitTypeId};

pub const OWN_ROW: &str = "content_citizens quelled_citizens barbarian_bonus_pct optimal_cities_pct corruption_pct";

/// So large a cost that truncation does not show in its percentages.
const SAMPLE: i32 = 10_000;
const EVEN_COST_FACTOR: i32 = 10;
const TOWNS: i32 = 10;

/// The rules with a tech and a unit of a large cost, and the same with the even cost factor on every level.
pub struct Civ3Reading<'r> {
    civ3: &'r Civ3,
    rules: Ruleset,
    plain: Ruleset,
    tech: TechId,
    unit: UnitTypeId,
}

impl<'r> Civ3Reading<'r> {
    pub fn new(rules: &Ruleset, civ3: &'r Civ3) -> Self {
        let mut rules = rules.clone();
        let mut even = civ3.clone();
        let tech = rules.techs.push(Tech { cost: SAMPLE, ..Tech::default() });
        let unit = rules.units.push(UnitType { cost: SAMPLE, ..UnitType::default() });
        even.levels.values_mut().for_each(|level| level.cost_factor = EVEN_COST_FACTOR);
        Self { civ3, plain: Ruleset { civ3: Optional::some(even), ..rules.clone() }, rules, tech, unit }
    }

    /// An empire under the first government that is no anarchy and charges for units.
    fn realm(&self) -> Option<Realm> {
        let is_usual = |&id: &CivicId| self.civ3.governments[id].free_units.is_some();
        let government = self.civ3.governments.ids().find(is_usual)?;
        Some(Realm { government, cities: TOWNS, second_palaces: 0, commercial: false })
    }

    fn empire(&self, formulas: &Formulas) -> [Option<f64>; 4] {
        let Some((formulas, realm)) = formulas.civ3().zip(self.realm()) else { return [None; 4] };
        let loss = formulas.corruption(&realm, &Outpost { distance: 8, rank: 6, connected: true, order: 0 });
        [
            amount(formulas.optimal_cities(&realm)),
            percent_of(loss.of(SAMPLE), SAMPLE),
            amount(formulas.unit_support(realm.government, 15 * TOWNS, [TOWNS, 0, 0])),
            amount(formulas.anarchy_length(&realm, false, ANARCHY_ROLL - 1)),
        ]
    }
}

impl Reading for Civ3Reading<'_> {
    fn rules(&self) -> &Ruleset {
        &self.rules
    }

    fn figures(&self, formulas: Formulas, scale: Scale) -> Vec<Figure> {
        let Some(civ3) = formulas.civ3() else { return Vec::new() };
        let plain = Formulas::new(&self.plain, scale, Role::Human, formulas.era);
        let is_ai = formulas.role == Role::Ai;
        let share = |cost: &dyn Fn(&Formulas) -> i32| percent_of(cost(&formulas), cost(&plain));
        let game = &self.civ3.levels[scale.level];
        let own = if is_ai { &self.civ3.levels[self.rules.standard.ai_level] } else { game };
        let gift = |count| amount(if is_ai { count } else { 0 });
        let of_ai = |value| amount(value).filter(|_| is_ai);
        let [optimal, corruption, support, anarchy] = self.empire(&formulas);
        vec![
            ("research", "Tech cost, %", share(&|it| it.tech_cost(self.tech, 1))),
            ("units", "Shield costs, %", share(&|it| it.unit_cost(self.unit, 0, 0))),
            ("growth", "Food to grow, %", share(&|it| it.growth_threshold(1))),
            ("content_citizens", "Citizens born content", amount(own.content_citizens)),
            ("optimal_cities", "Optimal cities", optimal),
            ("corruption", "A town's corruption, %", corruption),
            ("unit_upkeep", "150 units in 10 towns, gold", support),
            ("anarchy", "Longest anarchy, turns", anarchy),
            ("start_defenders", "Free defenders", gift(game.ai_defenders)),
            ("start_attackers", "Free attackers", gift(game.ai_attackers)),
            ("start_settlers", "Free settlers", gift(game.ai_start_units[0])),
            ("start_workers", "Free workers", gift(game.ai_start_units[1])),
            ("barbarian_bonus", "Against barbarians, %", amount(civ3.barbarian_bonus())),
            ("hut_techs", "Huts with a tech, %", huts(&formulas, |goody| goody.tech)),
            ("hut_barbarians", "Huts with barbarians, %", huts(&formulas, |goody| goody.bad)),
            ("trade_floor", "Least price between AIs, %", of_ai(civ3.trade_floor(100))),
            ("markup", "AIs' mark-up to it, %", amount(if is_ai { 0 } else { civ3.markup(0) })),
            ("aggression", "Aggression, -2 to 2", of_ai(civ3.aggression(0))),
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
        let bonus = format!("An AI has more optimal cities on {helped}, by the level's place in the ladder.");
        let others = [
            "A cost_factor below 10 leaves the AI's techs at the even price, and makes the human's dearer.",
            "A level's place also raises the AIs' aggression and their prices to a human, and worsens the human's huts.",
        ];
        [own_row].into_iter().chain((!helped.is_empty()).then_some(bonus)).chain(others.map(String::from)).collect()
    }
}
