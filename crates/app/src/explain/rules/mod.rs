//! The rules that can be explained. Each reads its inputs and calls the game's formula; none does arithmetic itself.

mod attitude;
mod calendar;
mod catch_up;
mod city;
mod civ3;
mod combat;
mod common;
mod empire;
mod peace;
mod production;
mod purse;
mod research;
mod secrets;
mod taste;
mod trade;
mod vassal;
mod vp;
mod war;

pub use common::{Rule, Values};

use regent_rules::Fault;
use regent_rules::source::Profile;

/// The rules that every game has. Their formulas follow the profile.
const OF_EVERY_GAME: [&str; 7] =
    ["unit_cost", "project_cost", "upgrade_price", "growth_threshold", "year_at_turn", "month_at_turn", "game_length"];

impl Rule {
    /// The rules that hold under a profile.
    pub fn of(profile: Profile) -> Vec<&'static Self> {
        let (own, shared): (&[Self], &[&str]) = match profile {
            Profile::Civ3 => (civ3::RULES, &[]),
            Profile::Vp2020 | Profile::Vp5 => (vp::RULES, &["tech_cost", "building_cost"]),
            _ => return Self::of_civ4().collect(),
        };
        let is_shared = |rule: &&Self| OF_EVERY_GAME.contains(&rule.name) || shared.contains(&rule.name);
        own.iter().chain(Self::of_civ4().filter(is_shared)).collect()
    }

    /// The built-in of the first game that has a rule of this name.
    pub fn builtin_for(given: &str) -> Option<&'static str> {
        let builtins =
            [(Profile::Bts, regent_formats::DEFAULT_RULES), (Profile::Civ3, "civ3"), (Profile::Vp2020, "vp")];
        let has_rule = |profile| Self::of(profile).iter().any(|rule| rule.is_called(given));
        builtins.into_iter().find(|&(profile, _)| has_rule(profile)).map(|(_, name)| name)
    }

    /// Whether its formula was fitted to players' tests, since the game's own is not known.
    pub fn is_a_fit(&self) -> bool {
        self.name == "markup"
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
        ]
        .into_iter()
        .flatten()
    }

    pub fn find(given: &str, profile: Profile) -> Result<&'static Self, Fault> {
        Self::of(profile).into_iter().find(|rule| rule.is_called(given)).ok_or_else(|| {
            if Self::builtin_for(given).is_some() {
                let fault = Fault::new(format!("{given} is no rule of the profile {}", profile.name()));
                return fault.hint("`regent explain` with the same --rules lists those that are");
            }
            Fault::new(format!("unknown rule \"{given}\""))
                .hint("`regent explain` lists the rules")
                .suggest(given, Self::of(profile).into_iter().map(|rule| rule.name))
        })
    }
}
