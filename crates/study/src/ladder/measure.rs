//! The stand-in on each level, on the same seeds.

use super::Sheet;
use super::bench::Bench;
use super::outcome::Ladder;
use crate::{Run, Studied, Study};
use regent_rules::{Fault, Id, LevelId};

pub fn measure(run: &mut Run, study: &Study, levels: &[LevelId], games: u64) -> Result<Studied<Ladder>, Fault> {
    let mut bench = Bench::new(run, study);
    let played = levels.iter().map(|&level| Ok((level.index(), Some(bench.play_level(level, games)?))));
    let played = played.collect::<Result<Vec<_>, Fault>>()?;
    Ok(bench
        .studied(Ladder::new(Sheet::of_played(&study.source, &study.compiled, study.settings.scale, levels), &played)))
}
