//! What a rule is, and the inputs that rules of several groups share.

use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::formula::{Formulas, Log};
use regent_rules::{Fault, Leader, RecordId, TechId, Threshold};
use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;

pub type Values = Vec<(&'static str, Value)>;

#[derive(Serialize)]
pub struct Rule {
    pub name: &'static str,
    pub about: &'static str,
    pub inputs: &'static [Input],
    #[serde(skip)]
    pub answer: fn(&Question) -> Result<Values, Fault>,
}

/// The answer of a rule that gives one number.
pub fn value(number: i32) -> Result<Values, Fault> {
    Ok(vec![("value", number.into())])
}

pub fn flag(holds: bool) -> Value {
    i32::from(holds).into()
}

/// To four places.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

/// To two places.
pub fn in_percent(share: f64) -> Value {
    ((10_000.0 * share).round() / 100.0).into()
}

/// The least number of which something holds, where it then holds of all greater ones too.
pub fn first_where(range: RangeInclusive<i32>, holds: impl Fn(i32) -> bool) -> Option<i32> {
    let (mut low, mut high) = range.into_inner();
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    holds(low).then_some(low)
}

impl<'a> Question<'a> {
    /// For a record whose table keeps no name.
    pub(super) fn type_of<I: RecordId>(&self, id: I) -> &'a str {
        self.loaded.source.table(I::KIND).get(id.index()).map_or("", |record| &record.name)
    }

    pub(super) fn all_leaders(&self) -> impl Iterator<Item = &'a Leader> {
        let barbarian = self.rules.standard.barbarian_leader;
        self.rules.leaders.iter().filter(move |&(id, _)| id != barbarian).map(|(_, leader)| leader)
    }

    pub(super) fn cite_threshold(&self, leader: &Leader, threshold: Threshold, what: &'static str) {
        let bar = leader.thresholds[threshold].map_or(-1, |bar| bar as i32);
        self.log.cite(what, bar, format!("{}.{}", leader.name, threshold.word()));
    }

    pub(super) fn leader(&self) -> Result<&'a Leader, Fault> {
        Ok(&self.rules.leaders[self.inputs.record(&LEADER, &self.rules.leaders)?])
    }

    pub(super) fn tech_to_research(&self) -> Result<TechId, Fault> {
        let id = self.inputs.record(&TECH, &self.rules.techs)?;
        let tech = &self.rules.techs[id];
        if tech.disabled {
            let cause = format!("{} cannot be researched: it is disabled, or needs an option that is off", tech.name);
            return Err(Fault::new(cause));
        }
        Ok(id)
    }

    pub(super) fn tech_to_trade(&self) -> Result<TechId, Fault> {
        let id = self.inputs.record(&TECH, &self.rules.techs)?;
        let tech = &self.rules.techs[id];
        if !tech.tradable {
            return Err(Fault::new(format!("{} cannot be traded: its bTrade is off", tech.name)));
        }
        Ok(id)
    }

    /// The formulas for the player who gets a tech.
    pub(super) fn buyer(&self) -> Result<Formulas<'a, &'a Log>, Fault> {
        let levels = &self.rules.levels;
        let mut buyer = self.formulas;
        buyer.own = &levels[self.inputs.record_or_usual(&BUYER, levels, levels.find(&buyer.own.name)?)?];
        Ok(buyer)
    }
}

pub const LEADER: Input = Input::name("leader", "the leader");
pub const ATTITUDE: Input = Input::name("attitude", "its attitude to the other, from furious to friendly");
pub const TECH: Input = Input::name("tech", "the tech");
pub const BUYER: Input = Input::name("buyer_handicap", "the buyer's own level").or("level, for a human");
pub const POWER: Input = Input::count("power", "its power, with its vassals'");
pub const SUCCESS: Input = Input::tally("success", "its war success against the enemy");
pub const MET_TURNS: Input = Input::tally("met_turns", "the turns since they met");
pub const AGGRESSIVE_AI: Input = Input::switch("aggressive_ai", "the Aggressive AI option is on");
pub const DAGGER: Input = Input::switch("dagger", "it follows the strategy of an early rush");
pub const TROUBLE: Input = Input::switch("trouble", "it is in financial trouble");
pub const WAR_PLAN: Input = Input::switch("war_plan", "it has a war, or plans one");
pub const POP: Input = Input::positive("pop", "the city's population");
pub const CITIES: Input = Input::count("cities", "the player's cities");
pub const TURN: Input = Input::count("turn", "the turn, counted from 0");
