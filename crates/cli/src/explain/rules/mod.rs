//! The rules that can be explained. Each reads its inputs and calls the game's formula; none does arithmetic itself.

mod attitude;
mod calendar;
mod catch_up;
mod city;
mod civ3;
mod combat;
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

use super::input::Input;
use super::question::Question;
use regent_rules::formula::{Formulas, Log};
use regent_rules::source::Profile;
use regent_rules::{Fault, Leader, TechId};
use serde::Serialize;
use serde_json::Value;

pub type Values = Vec<(&'static str, Value)>;

/// Their formulas follow the profile.
const OF_EVERY_GAME: [&str; 7] =
    ["unit_cost", "project_cost", "upgrade_price", "growth_threshold", "year_at_turn", "month_at_turn", "game_length"];

#[derive(Serialize)]
pub struct Rule {
    pub name: &'static str,
    pub about: &'static str,
    pub inputs: &'static [Input],
    #[serde(skip)]
    pub answer: fn(&Question) -> Result<Values, Fault>,
}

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

/// The answer of a rule that gives one number.
fn value(number: i32) -> Result<Values, Fault> {
    Ok(vec![("value", number.into())])
}

fn flag(holds: bool) -> Value {
    i32::from(holds).into()
}

impl<'a> Question<'a> {
    fn leader(&self) -> Result<&'a Leader, Fault> {
        Ok(&self.rules.leaders[self.inputs.record(&LEADER, &self.rules.leaders)?])
    }

    fn tech_to_research(&self) -> Result<TechId, Fault> {
        let id = self.inputs.record(&TECH, &self.rules.techs)?;
        let tech = &self.rules.techs[id];
        if tech.disabled {
            let cause = format!("{} cannot be researched: it is disabled, or needs an option that is off", tech.name);
            return Err(Fault::new(cause));
        }
        Ok(id)
    }

    fn tech_to_trade(&self) -> Result<TechId, Fault> {
        let id = self.inputs.record(&TECH, &self.rules.techs)?;
        let tech = &self.rules.techs[id];
        if !tech.tradable {
            return Err(Fault::new(format!("{} cannot be traded: its bTrade is off", tech.name)));
        }
        Ok(id)
    }

    /// The terms of the player who gets a tech.
    fn buyer(&self) -> Result<Formulas<'a, &'a Log>, Fault> {
        let levels = &self.rules.levels;
        let mut buyer = self.formulas;
        buyer.own = &levels[self.inputs.record_or_usual(&BUYER, levels, levels.find(&buyer.own.name)?)?];
        Ok(buyer)
    }
}

const LEADER: Input = Input::name("leader", "the leader");
const TECH: Input = Input::name("tech", "the tech");
const BUYER: Input = Input::name("buyer_handicap", "the buyer's own level").or("level, for a human");
const POWER: Input = Input::count("power", "its power, with its vassals'");
const SUCCESS: Input = Input::tally("success", "its war success against the enemy");
const MET_TURNS: Input = Input::tally("met_turns", "the turns since they met");
const AGGRESSIVE_AI: Input = Input::switch("aggressive_ai", "the Aggressive AI option is on");
const DAGGER: Input = Input::switch("dagger", "it follows the strategy of an early rush");
const TROUBLE: Input = Input::switch("trouble", "it is in financial trouble");
const WAR_PLAN: Input = Input::switch("war_plan", "it has a war, or plans one");
const POP: Input = Input::positive("pop", "the city's population");
const CITIES: Input = Input::count("cities", "the player's cities");
const TURN: Input = Input::count("turn", "the turn, counted from 0");
