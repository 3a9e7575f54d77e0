//! What a patch does beyond its targets, measured in whole games on the rules before and after it.

use crate::engine::Stop;
use crate::experiment::Goal;
use crate::record::Games;
use crate::run::{Run, Variant};
use crate::stats::{self, Confidence, Estimate};
use crate::text::words::title;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const LENGTH: &str = "length";
/// The games that are added to each side at a time.
const BLOCK: u64 = 24;
const MOST_BLOCKS: usize = 10;
/// Each interval is to reach no further from its estimate than this share of the tolerance, or 2% if that is more.
const PRECISION: f64 = 0.4;
const FINEST_PRECISION: f64 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideEffect {
    /// An era without a target, for its arrival; or `length`, for the mean number of turns in a game.
    pub measure: String,
    pub before: Estimate,
    pub after: Estimate,
}

impl SideEffect {
    pub const HEADINGS: [&str; 4] = ["Measure", "Before", "After", "Change"];

    pub fn cells(&self) -> [String; 4] {
        let name = if self.measure == LENGTH { "Game's length".into() } else { title(&self.measure) };
        let both = self.before.estimate.zip(self.after.estimate);
        let change = both.map_or("-".into(), |(before, after)| match (after - before).round() as i64 {
            turns @ (-1 | 1) => format!("{turns:+} turn"),
            turns => format!("{turns:+} turns"),
        });
        [name, self.before.to_string(), self.after.to_string(), change]
    }

    /// An interval that is open at one end is of an era that the games barely reach. More games would not close it, and
    /// so would tell no more of the change.
    fn is_known_to(&self, precision: f64) -> bool {
        let half_width = |turn: Estimate| Some((turn.high? - turn.low?) / (2.0 * turn.estimate?));
        half_width(self.before).zip(half_width(self.after)).is_none_or(|(before, after)| before.max(after) <= precision)
    }
}

/// Plays some of the `unused` games. Returns the side effects, and the number after that of the last game played.
pub fn measure(
    run: &mut Run,
    goal: &Goal,
    variants: [&Variant; 2],
    mut unused: Range<u64>,
) -> Result<(Vec<SideEffect>, u64), Fault> {
    let precision = (PRECISION * goal.tolerance / 100.0).max(FINEST_PRECISION);
    let mut played: [Vec<Range<u64>>; 2] = Default::default();
    let mut effects = Vec::new();
    for _ in 0..MOST_BLOCKS {
        for (variant, blocks) in variants.into_iter().zip(&mut played) {
            let block = unused.start..unused.end.min(unused.start + BLOCK);
            run.play(variant, block.clone(), Stop::default(), "Side effects")?;
            unused.start = block.end;
            blocks.push(block);
        }
        let [before, after] = played.each_ref().map(|blocks| games(run, blocks));
        if before.is_empty() || after.is_empty() {
            break;
        }
        effects = compare(run, goal, &before, &after);
        if unused.is_empty() || effects.iter().all(|effect| effect.is_known_to(precision)) {
            break;
        }
    }
    Ok((effects, unused.start))
}

fn games<'r>(run: &'r Run, blocks: &[Range<u64>]) -> Games<'r> {
    let mut games = Games::default();
    blocks.iter().for_each(|block| games.append(run.games(block.clone())));
    games
}

fn compare(run: &Run, goal: &Goal, before: &Games, after: &Games) -> Vec<SideEffect> {
    let mut eras = run.experiment().milestones(before, None);
    eras.retain(|era| goal.targets.iter().all(|target| target.era != *era));
    let [before, after] = [before, after].map(|games| {
        let arrivals = goal.who.waits_in(games, &eras).into_iter().map(|it| it.survival().median(Confidence::FIXED));
        let lengths: Vec<f64> = games.iter().map(|game| game.turns.into()).collect();
        arrivals.chain([stats::mean(&lengths)]).map(Estimate::rounded)
    });
    let measures = eras.into_iter().chain([LENGTH.into()]);
    measures.zip(before.zip(after)).map(|(measure, (before, after))| SideEffect { measure, before, after }).collect()
}
