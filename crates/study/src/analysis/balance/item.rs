//! One thing of a ranking.

use super::verdict::{Band, Verdict};
use crate::analysis::usage::{Holding, Obstacle, Usages};
use crate::experiment::{Study, Unplayed};
use crate::setup::Subject;
use crate::setup::dates::opening_formulas;
use crate::stats::Estimate;
use crate::text::words::{listed, percent, title};
use regent_rules::{Id, Ruleset};
use serde::{Deserialize, Serialize};

/// Of the players who could have it: under the first it is unused, and under the second its use limits its worth.
const LEAST_USED: f64 = 2.0;
const SELDOM_USED: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(rename = "type")]
    pub name: String,
    /// What a player has without it, if it is a unique unit or building.
    pub replaces: Option<String>,
    /// That of its last tech, and that era's place from 0.
    pub era: Option<String>,
    pub era_number: Option<usize>,
    pub cost: Option<i32>,
    pub used_percent: Option<f64>,
    pub worth: Estimate,
    /// `None` if Regent does not play all that it does.
    pub verdict: Option<Verdict>,
    /// False where the games cannot tell, and it is `ordinary` only for want of proof.
    pub settled: bool,
    pub games_needed: Option<u64>,
    /// Why it is unused, or seldom used.
    pub reason: Option<Reason>,
    pub outscored_by: Option<String>,
    /// Its fields that the games leave out.
    pub unplayed: Vec<String>,
    /// Whether it is the usual settler or worker, which is not held against the others.
    pub essential: bool,
    /// What limits the answer, in words.
    pub note: Option<String>,
    pub holding: Holding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NeverAvailable,
    ObsoleteFirst,
    Outscored,
}

impl Item {
    /// With a verdict only if it is unused.
    pub(super) fn new(study: &Study, subject: Subject, worth: Estimate, usages: &Usages) -> Self {
        let rules = &study.compiled.rules;
        let name = subject.name(rules);
        let usage = usages.total(name);
        let used = usage.used_percent();
        // Only one player of a game can have a world wonder.
        let sharing = if subject.is_one_in_the_world(rules) { study.settings.players as f64 } else { 1.0 };
        let is_under = |least: f64| used.is_some_and(|used| used * sharing < least);
        let obstacle = is_under(SELDOM_USED).then(|| Obstacle::commonest(&usage));
        let unplayed = Unplayed::fields_of(study, subject);
        let essential = subject.is_essential(rules);
        let note = match (obstacle, used) {
            _ if !unplayed.is_empty() => Some(format!("Regent does not play its {}", listed(unplayed.clone()))),
            (Some(obstacle), _) if is_under(LEAST_USED) => {
                Some(in_words(obstacle, subject, rules, ["never", "always"]))
            }
            (Some(obstacle), Some(used)) => {
                let why = in_words(obstacle, subject, rules, ["seldom", "mostly"]);
                Some(format!("used by only {}: {why}", percent(used / 100.0)))
            }
            _ => essential.then(|| "no empire does without it".into()),
        };
        Self {
            name: name.into(),
            replaces: subject.replaced(rules).map(|usual| usual.name(rules).into()),
            era: subject.era(rules).map(|era| rules.eras[era].name.clone()),
            era_number: subject.era(rules).map(Id::index),
            cost: subject.cost(rules),
            used_percent: used,
            worth: worth.rounded(),
            verdict: is_under(LEAST_USED).then_some(Verdict::Unused),
            settled: true,
            games_needed: None,
            reason: obstacle.map(|obstacle| match obstacle {
                Obstacle::Unreached | Obstacle::Blocked => Reason::NeverAvailable,
                Obstacle::Obsolete => Reason::ObsoleteFirst,
                Obstacle::PassedOver(_) => Reason::Outscored,
            }),
            outscored_by: if let Some(Obstacle::PassedOver(by)) = obstacle { by.map(Into::into) } else { None },
            unplayed,
            essential,
            note,
            holding: Holding::new(&usage, opening_formulas(rules, study.settings.scale).start_turn()),
        }
    }

    /// Whether its worth says what is typical of its kind.
    pub(super) fn is_comparable(&self) -> bool {
        self.verdict != Some(Verdict::Unused) && self.unplayed.is_empty() && !self.essential
    }

    pub(super) fn judge(&mut self, band: Band, games: usize) {
        let shown = band.judge(self.worth).filter(|_| self.verdict.is_none());
        self.verdict = match shown {
            _ if self.essential => self.verdict.or(Some(Verdict::Ordinary)),
            // What is played of it is enough.
            Some(Verdict::Strong) => shown,
            _ if !self.unplayed.is_empty() => None,
            Some(_) => shown,
            None if self.verdict.is_some() => self.verdict,
            None => {
                self.settled = false;
                self.games_needed = band.games_needed(self.worth, games);
                Some(Verdict::Ordinary)
            }
        };
    }

    pub fn label(&self) -> String {
        self.replaces
            .as_ref()
            .map_or_else(|| title(&self.name), |usual| format!("{} (over {})", title(&self.name), title(usual)))
    }

    pub fn verdict_in_words(&self) -> String {
        match (self.verdict, self.settled, self.games_needed) {
            (None, ..) => "no verdict".into(),
            (Some(verdict), true, _) => verdict.name().into(),
            (_, false, Some(games)) => format!("cannot tell; needs about {games} games"),
            (_, false, None) => "cannot tell".into(),
        }
    }

    pub const HEADINGS: [&str; 4] = ["", "Used by", "Worth, % of score", "Verdict"];

    pub fn cells(&self) -> [String; 4] {
        let used = self.used_percent.map_or("-".into(), |used| percent(used / 100.0));
        [self.label(), used, self.worth.signed(), self.verdict_in_words()]
    }
}

fn in_words(obstacle: Obstacle, subject: Subject, rules: &Ruleset, [never, always]: [&str; 2]) -> String {
    let techs = listed(subject.techs(rules).into_iter().map(|tech| title(&rules.techs[tech].name)));
    match obstacle {
        Obstacle::Unreached if !techs.is_empty() => format!("{never} available, as the games end before {techs}"),
        Obstacle::Unreached => format!("{never} available, as the games end before it"),
        Obstacle::Blocked => format!("{never} available, as players have its techs and lack its other needs"),
        Obstacle::Obsolete => format!("{always} obsolete before it is available"),
        Obstacle::PassedOver(Some(other)) => format!("{always} outscored, chiefly by {}", title(other)),
        Obstacle::PassedOver(None) => format!("available, but the AI {never} has a use for it"),
    }
}
