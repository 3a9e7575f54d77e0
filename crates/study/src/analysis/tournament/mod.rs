//! Leaders played against one another, and which of their differences are beyond noise.

mod stat;

pub use stat::LeaderStat;

use super::result::StudyResult;
use super::simulate::simulate;
use crate::record::Games;
use crate::run::Run;
use crate::setup::MeasuredSeats;
use crate::stats::{Estimate, Tally, holm_bar};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// The chance of calling any difference falsely, over all pairs and measures together.
const RISK: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub leaders: Vec<Entrant>,
    /// The games after which each leader has taken each seat once.
    pub round: u64,
    /// How many pairs were compared, summed over the measures.
    pub comparisons: usize,
    pub differences: Vec<LeaderDifference>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub games: usize,
    #[serde(flatten)]
    pub stats: BTreeMap<LeaderStat, Estimate>,
}

impl Entrant {
    pub fn stat(&self, stat: LeaderStat) -> Estimate {
        self.stats.get(&stat).copied().unwrap_or_default()
    }

    /// The higher comes first, and one that has not played last.
    pub fn rank_against(&self, other: &Self, stat: LeaderStat) -> Ordering {
        let figure = |entrant: &Self| entrant.stat(stat).estimate.unwrap_or(f64::NEG_INFINITY);
        figure(other).total_cmp(&figure(self)).then_with(|| self.name.cmp(&other.name))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeaderDifference {
    pub measure: LeaderStat,
    pub higher: String,
    pub lower: String,
    /// Before allowing for the other comparisons.
    pub p_value: f64,
}

pub fn tournament(
    run: &mut Run,
    entrants: &[String],
    games: u64,
    who: MeasuredSeats,
) -> Result<StudyResult<Tournament>, Fault> {
    let summary = simulate(run, games, who, None)?.summary;
    let round = entrants.len().max(run.experiment().setup().map_or(1, |setup| setup.players)) as u64;
    Ok(StudyResult::new(Tournament::new(entrants, &run.games(0..games), round), who, summary.sample, summary))
}

impl Tournament {
    pub fn new(entrants: &[String], games: &Games, round: u64) -> Self {
        let mut tallies = vec![LeaderStat::ALL.map(|_| Tally::default()); entrants.len()];
        for (number, game) in games.iter().enumerate() {
            for (name, tallies) in entrants.iter().zip(&mut tallies) {
                LeaderStat::ALL.iter().zip(tallies).for_each(|(stat, tally)| tally.add(number, stat.of(name, &game)));
            }
        }
        let entrant = |(name, tallies): (&String, &[Tally; LeaderStat::ALL.len()])| Entrant {
            name: name.clone(),
            games: tallies[0].games(),
            stats: LeaderStat::ALL.into_iter().zip(tallies).map(|(stat, tally)| (stat, stat.estimate(tally))).collect(),
        };
        let leaders: Vec<Entrant> = entrants.iter().zip(&tallies).map(entrant).collect();
        let pairs = || (0..leaders.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let compare = |measure: LeaderStat, (one, other): (usize, usize)| {
            let p_value = tallies[one][measure as usize].p_value(&tallies[other][measure as usize])?;
            let one = &leaders[one];
            let other = &leaders[other];
            let is_higher = one.stat(measure).estimate > other.stat(measure).estimate;
            let (higher, lower) = if is_higher { (one, other) } else { (other, one) };
            Some(LeaderDifference { measure, higher: higher.name.clone(), lower: lower.name.clone(), p_value })
        };
        let mut differences: Vec<LeaderDifference> =
            LeaderStat::ALL.into_iter().flat_map(|stat| pairs().filter_map(move |pair| compare(stat, pair))).collect();
        let comparisons = differences.len();
        let bar = holm_bar(differences.iter().map(|pair| pair.p_value), RISK);
        differences.retain(|pair| bar.is_some_and(|bar| pair.p_value <= bar));
        Self { leaders, round, comparisons, differences }
    }

    /// The leaders, highest first.
    pub fn ranked(&self, stat: LeaderStat) -> Vec<&Entrant> {
        let mut ranked: Vec<&Entrant> = self.leaders.iter().collect();
        ranked.sort_by(|one, other| one.rank_against(other, stat));
        ranked
    }

    /// Those whom a leader is above beyond noise, lowest first.
    pub fn outdone(&self, stat: LeaderStat, leader: &str) -> Vec<&str> {
        let own = self.differences.iter().filter(|pair| pair.measure == stat && pair.higher == leader);
        let lower: Vec<&str> = own.map(|pair| pair.lower.as_str()).collect();
        let names = self.ranked(stat).into_iter().rev().map(|entrant| entrant.name.as_str());
        names.filter(|name| lower.contains(name)).collect()
    }

    pub fn verdict(&self) -> String {
        let found = self.differences.len();
        let all = self.comparisons;
        match found {
            _ if all == 0 => "There is no pair of leaders to compare.".into(),
            0 => {
                format!(
                    "Luck could explain each of the {all} differences between two leaders. More games may find some."
                )
            }
            _ => format!(
                "{found} of the {all} differences between two leaders {} more than luck. The chance that luck alone \
                 would put any on that list is at most {:.0}%.",
                if found == 1 { "is" } else { "are" },
                100.0 * RISK
            ),
        }
    }
}
