//! One leader in one kind of game, and what the game's formulas make of its numbers.

use regent_game::{GameOption, Settings};
use regent_rules::formula::{Defeat, Formulas, Submission, WarFactors, WarRolls};
use regent_rules::source::{Kind, Node, Profile};
use regent_rules::{Attitude, Civilization, Id, Leader, LeaderId, Ruleset, Source, WarKind};
use regent_study::setup::dates::opening_formulas;
use regent_study::text::words::title;

/// A power of which thirds and percentages lose nothing to truncation.
const POWER: i32 = 60_000;

pub struct LeaderFacts<'a> {
    pub leader: &'a Leader,
    pub source: &'a Source,
    /// For the human's role, since the reader wants to know how the leader treats a human.
    pub formulas: Formulas<'a>,
    pub aggressive_ai: bool,
    pub rolls: WarRolls,
}

/// The defensive power, in percent of the leader's own, from which each kind of war passes a target over.
pub struct Deterrents {
    pub total_nearby: f64,
    pub total_distant: f64,
    pub limited: f64,
}

impl Deterrents {
    /// A neighbour is also within reach of the pass for distant targets.
    pub fn near(&self) -> f64 {
        self.total_nearby.max(self.total_distant).max(self.limited)
    }
}

fn percent_of_power(power: f64) -> f64 {
    (1000.0 * power / f64::from(POWER)).round() / 10.0
}

impl<'a> LeaderFacts<'a> {
    pub fn new(rules: &'a Ruleset, source: &'a Source, settings: &Settings, id: LeaderId) -> Self {
        let leader = &rules.leaders[id];
        let aggressive_ai = settings.has(GameOption::AggressiveAi);
        let formulas = opening_formulas(rules, settings.scale);
        let rolls = formulas.war_rolls(leader, &WarFactors { aggressive_ai, ..WarFactors::default() });
        Self { leader, source, formulas, aggressive_ai, rolls }
    }

    /// Its civilization, under Civ3's rules.
    pub fn race(&self) -> Option<&'a Civilization> {
        let rules = self.formulas.rules;
        let (_, civ) = rules
            .civs
            .iter()
            .find(|(_, civ)| civ.leaders.iter().any(|&id| rules.leaders[id].name == self.leader.name))?;
        (rules.profile == Profile::Civ3).then_some(civ)
    }

    /// Its fields as the files state them.
    pub fn fields(&self) -> &'a [Node] {
        self.source.record(&self.leader.name).map_or(&[], |record| &record.children)
    }

    /// For the kinds of record whose compiled form has no name.
    pub fn title_of(&self, kind: Kind, id: impl Id) -> String {
        self.source.table(kind).get(id.index()).map(|record| title(&record.name)).unwrap_or_default()
    }

    /// Strongest first.
    pub fn flavors(&self) -> Vec<String> {
        let mut flavors: Vec<_> = self.leader.flavors.0.iter().filter(|&&(_, weight)| weight != 0).collect();
        flavors.sort_by_key(|&&(_, weight)| std::cmp::Reverse(weight));
        let named = |&(id, weight)| format!("{} {weight}", self.title_of(Kind::Flavor, id).to_lowercase());
        flavors.into_iter().map(named).collect()
    }

    pub fn deterrents(&self) -> Deterrents {
        let limits = self.formulas.power_limits(self.leader, self.formulas.bold_power(POWER, self.aggressive_ai));
        let first_safe = |limit: Option<i32>| percent_of_power(limit.map_or(0.0, |limit| f64::from(limit) + 1.0));
        Deterrents {
            total_nearby: first_safe(limits.total_nearby),
            total_distant: first_safe(limits.total_distant),
            limited: first_safe(limits.limited),
        }
    }

    /// The percent of turns on which it rolls each kind of war, when its army costs this share of its expenses.
    pub fn war_percents(&self, unit_cost_percent: i32) -> [f64; WarKind::COUNT] {
        let factors = WarFactors { aggressive_ai: self.aggressive_ai, unit_cost_percent, ..WarFactors::default() };
        self.formulas.war_rolls(self.leader, &factors).chances().map(|chance| 100.0 * chance.as_f64())
    }

    /// The attitude from which up every roll is vetoed, whatever else makes it bold.
    pub fn safe_from(&self) -> Option<Attitude> {
        let is_safe = |&attitude: &Attitude| !self.rolls.overcomes(self.leader, WarKind::Total, 1000, attitude);
        Attitude::ALL.into_iter().rev().take_while(is_safe).last()
    }

    /// The percent of its true power at which it counts itself when asked to submit.
    pub fn pride(&self, at_war: bool) -> f64 {
        let case = Submission { power: POWER, defeat: at_war.then(Defeat::default), ..Submission::default() };
        percent_of_power(self.formulas.weigh_submission(self.leader, &case).own.into())
    }
}
