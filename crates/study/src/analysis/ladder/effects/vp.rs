//! The levels of Vox Populi, under either model.

use super::reading::{Figure, Reading, amount, percent_of};
use crate::text::words::title;
use regent_rules::formula::{BonusFactors, SupplyFactors};
use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::{Gain, HandicapField, Trigger};
use regent_rules::{Id, Ruleset};

/// So large an amount that truncation does not show in its percentages.
const SAMPLE: i32 = 100_000;

pub struct VpReading<'r> {
    pub rules: &'r Ruleset,
}

impl Reading for VpReading<'_> {
    fn rules(&self) -> &Ruleset {
        self.rules
    }

    fn figures(&self, formulas: Formulas, scale: Scale) -> Vec<Figure> {
        let wild = Formulas::new(self.rules, scale, Role::Barbarian, formulas.era);
        [costs(&formulas), bonus(&formulas), empire(&formulas), army(&formulas), leaders(&formulas), barbarians(wild)]
            .concat()
    }

    fn unlisted(&self) -> Vec<String> {
        let name = |level| title(&self.rules.levels[level].name);
        let own_rows = format!(
            "Whatever the level, an AI's own row is {}, a city-state's {} and the barbarians' {}.",
            self.rules.levels[self.rules.standard.ai_level].name,
            name(self.rules.standard.city_state_level),
            name(self.rules.standard.barbarian_level),
        );
        let of_2020 = [
            "The periodic bonus follows the world's mean era, not the AI's own. A new era pays three times the gold, \
             golden age points, science and culture, and an AI that does well sets the bonus off more often.",
            "The modifier for each era cuts an AI's upgrade prices too, on top of its cheaper units.",
            "The AI's free experience and sight go to city-states and barbarians as well.",
        ];
        let of_5 = ["The periodic bonus is in a table of its own, and an AI that does well sets it off more often."];
        let has_later_model = self.rules.profile == regent_rules::source::Profile::Vp5;
        let others = if has_later_model { &of_5[..] } else { &of_2020[..] };
        [own_rows].into_iter().chain(others.iter().map(|&line| line.into())).collect()
    }
}

fn costs(formulas: &Formulas) -> Vec<Figure> {
    let percent = |handicap, per_era| amount(formulas.effective_percent(handicap, per_era));
    vec![
        ("research", "Tech cost, %", percent(HandicapField::Research, None)),
        ("policies", "Policy cost, %", percent(HandicapField::Policy, None)),
        ("units", "Unit cost, %", percent(HandicapField::Train, Some(HandicapField::TrainPerEra))),
        ("civilians", "Civilian cost, %", percent(HandicapField::Civilian, None)),
        ("buildings", "Building cost, %", percent(HandicapField::Construct, Some(HandicapField::ConstructPerEra))),
        ("projects", "Project cost, %", percent(HandicapField::Create, Some(HandicapField::CreatePerEra))),
        ("wonders", "World wonder cost, %", percent(HandicapField::WorldConstruct, None)),
        ("growth", "Food to grow, %", percent(HandicapField::Growth, None)),
        ("upgrades", "Upgrade price, %", percent(HandicapField::Upgrade, Some(HandicapField::UpgradePerEra))),
        ("work_rate", "Worker speed, %", percent_of(formulas.work_rate(SAMPLE, 0), SAMPLE)),
        ("unit_upkeep", "Unit upkeep, %", percent(HandicapField::UnitUpkeep, None)),
        ("building_upkeep", "Building upkeep, %", percent(HandicapField::BuildingUpkeep, None)),
        ("route_upkeep", "Road upkeep, %", percent(HandicapField::RouteUpkeep, None)),
    ]
}

/// With the world in the player's era.
fn bonus(formulas: &Formulas) -> Vec<Figure> {
    let paid = |trigger, gain| {
        let factors = BonusFactors { trigger, world_era: formulas.era, cities: 1, speed_percent: None };
        Some(formulas.periodic_bonus(&factors).logged[gain] as f64)
    };
    vec![
        ("bonus_city", "Science for a new city", paid(Trigger::FoundCity, Gain::Science)),
        ("bonus_wonder", "Gold for a wonder", paid(Trigger::Wonder, Gain::Gold)),
        ("bonus_era", "Science for a new era", paid(Trigger::Era, Gain::Science)),
        ("bonus_tech", "Gold for a tech", paid(Trigger::Tech, Gain::Gold)),
    ]
}

fn empire(formulas: &Formulas) -> Vec<Figure> {
    let handicap = |handicap| amount(formulas.handicap(handicap));
    let start = formulas.start;
    let beyond = |given: i32, handicap| amount(given + formulas.handicap(handicap));
    vec![
        ("happiness", "Happiness", handicap(HandicapField::Happiness)),
        ("capital_happiness", "Happiness in the capital", handicap(HandicapField::CapitalHappiness)),
        ("luxury_happiness", "More for each luxury", handicap(HandicapField::LuxuryHappiness)),
        ("needs", "Cities' needs, points", handicap(HandicapField::Needs)),
        ("culture", "Free culture a turn", handicap(HandicapField::FreeCulture)),
        ("start_settlers", "Starting settlers", beyond(start.unit_multiplier.max(1), HandicapField::Settlers)),
        ("start_defenders", "Starting defenders", beyond(start.units.defenders, HandicapField::Defenders)),
        ("start_workers", "Starting workers", beyond(start.units.workers, HandicapField::Workers)),
        ("start_explorers", "Starting explorers", beyond(start.units.explorers, HandicapField::Explorers)),
        ("start_gold", "Starting gold", amount(formulas.starting_gold())),
        ("start_culture", "Starting culture", amount(formulas.starting_culture())),
        ("start_order", "Rank for a start", handicap(HandicapField::StartOrder)),
    ]
}

fn army(formulas: &Formulas) -> Vec<Figure> {
    let tech_percent = 100 * formulas.era.index() as i32 / formulas.rules.eras.len() as i32;
    let factors = SupplyFactors { cities: 5, population: 40, tech_percent, ..SupplyFactors::default() };
    vec![
        ("unit_supply", "Supply of 5 cities of 8", amount(formulas.supply_limit(&factors))),
        ("free_units", "Units free of upkeep", amount(formulas.handicap(HandicapField::FreeUnits))),
        ("experience", "A new unit's experience", amount(formulas.free_experience())),
        (
            "combat_experience",
            "Experience from a fight, %",
            amount(formulas.combat_experience(100, formulas.role == Role::Ai)),
        ),
        ("sight", "Further sight", amount(formulas.handicap(HandicapField::Sight))),
        ("resistance", "Most resistance to it, %", amount(formulas.handicap(HandicapField::ResistanceCap))),
        ("barbarian_bonus", "Against barbarians, %", amount(formulas.handicap(HandicapField::AgainstBarbarians))),
        ("camp_gold", "Gold from a camp", amount(formulas.camp_gold())),
    ]
}

fn leaders(formulas: &Formulas) -> Vec<Figure> {
    let read = |handicap| amount(formulas.handicap(handicap)).filter(|_| !formulas.columns(handicap).is_empty());
    vec![
        ("opinion", "AIs' dislike of it", read(HandicapField::Opinion)),
        ("victory_alarm", "Alarm at a human's lead, %", read(HandicapField::VictoryAlarm)),
        ("production_choices", "Orders drawn from the best", read(HandicapField::ProductionChoices)),
        ("tech_choices", "Techs drawn from the best", read(HandicapField::TechChoices)),
        ("policy_choices", "Policies drawn from the best", read(HandicapField::PolicyChoices)),
    ]
}

fn barbarians(wild: Formulas) -> Vec<Figure> {
    vec![
        ("barbarian_turn", "Barbarians' release turn", amount(wild.handicap(HandicapField::ReleaseTurn))),
        ("camp_timer", "A camp's shortest wait", amount(wild.camp_timer(0, 0))),
        ("barbarian_land_range", "Their range by land", amount(wild.handicap(HandicapField::LandRange))),
        ("barbarian_sea_range", "Their range by sea", amount(wild.handicap(HandicapField::SeaRange))),
    ]
}
