//! The rules that can be explained. Each reads its inputs and calls the game's formula; none does arithmetic itself.

mod attitude;
mod calendar;
mod catch_up;
mod choice;
mod city;
mod civ3;
mod combat;
mod common;
mod conquest;
mod contact;
mod empire;
mod hurry;
mod peace;
mod production;
mod purse;
mod record;
mod research;
mod resource;
mod secrets;
mod strike;
mod taste;
mod trade;
mod tribute;
mod turn;
mod union;
mod vassal;
mod vp;
mod vp_later;
mod war;

pub use combat::{Matchup, MatchupTable};
pub use common::{Rule, Values};
pub use record::{Fact, RecordSheet, in_words};

use regent_rules::source::Profile;
use regent_rules::{CombatSystem, Fault, Ruleset, Source};
use regent_study::text::words::formulas;

/// The rules that every game has. Their formulas follow the profile.
const OF_EVERY_GAME: [&str; 8] = [
    "record",
    "unit_cost",
    "project_cost",
    "upgrade_price",
    "growth_threshold",
    "year_at_turn",
    "month_at_turn",
    "game_length",
];

impl Rule {
    /// The rules that hold under a profile.
    pub fn of(profile: Profile) -> Vec<&'static Self> {
        let (own, shared): (&[Self], &[&str]) = match profile {
            Profile::Civ3 => (civ3::RULES, &[]),
            Profile::Vp2020 | Profile::Vp5 => (vp::RULES, &["tech_cost", "building_cost", "combat"]),
            _ => return Self::of_civ4().collect(),
        };
        let is_shared = |rule: &&Self| OF_EVERY_GAME.contains(&rule.name) || shared.contains(&rule.name);
        let later = vp_later::RULES.iter().filter(|_| profile.is_vp());
        own.iter().chain(later).chain(Self::of_civ4().filter(is_shared)).collect()
    }

    /// The built-in of the first game that has a rule of this name.
    pub fn builtin_for(given: &str) -> Option<&'static str> {
        let builtins =
            [(Profile::Bts, regent_formats::DEFAULT_RULES), (Profile::Civ3, "civ3"), (Profile::Vp2020, "vp")];
        let has_rule = |profile| Self::of(profile).iter().any(|rule| rule.is_called(given));
        builtins.into_iter().find(|&(profile, _)| has_rule(profile)).map(|(_, name)| name)
    }

    /// Whether it answers by Regent's own model: a fit to players' tests, the engine's fights in place of
    /// Civilization V's, or the few columns that are read from that game's files.
    pub fn is_a_model(&self, source: &Source, rules: &Ruleset) -> bool {
        match self.name {
            "markup" => true,
            "combat" => source.profile.is_vp() && rules.systems.combat != CombatSystem::Damage,
            "record" => source.real.is_some(),
            _ => false,
        }
    }

    fn is_called(&self, given: &str) -> bool {
        self.name.eq_ignore_ascii_case(&given.replace('-', "_"))
    }

    fn of_civ4() -> impl Iterator<Item = &'static Self> {
        [
            research::RULES,
            catch_up::RULES,
            production::RULES,
            city::RULES,
            empire::RULES,
            calendar::RULES,
            combat::RULES,
            attitude::RULES,
            war::RULES,
            peace::RULES,
            taste::RULES,
            trade::RULES,
            secrets::RULES,
            purse::RULES,
            vassal::RULES,
            union::RULES,
            conquest::RULES,
            tribute::RULES,
            resource::RULES,
            choice::RULES,
            contact::RULES,
            turn::RULES,
            strike::RULES,
            hurry::RULES,
            record::RULES,
        ]
        .into_iter()
        .flatten()
    }

    pub fn find(given: &str, profile: Profile) -> Result<&'static Self, Fault> {
        Self::of(profile).into_iter().find(|rule| rule.is_called(given)).ok_or_else(|| {
            if Self::builtin_for(given).is_some() {
                let fault = Fault::new(format!("{given} is no rule among {}", formulas(profile.name())));
                return fault.hint("`regent explain` with the same --rules lists those that are");
            }
            Fault::new(format!("unknown rule \"{given}\""))
                .hint("`regent explain` lists the rules, and `regent explain WORD` searches them")
                .suggest(given, Self::of(profile).into_iter().map(|rule| rule.name))
        })
    }
}
