//! Prints the answers that several commands give, and picks their exit status.

use crate::console::Console;
use crate::outcome::Outcome;
use crate::outcome::Verdict;
use crate::text::observed;
use regent_app::batch::{Played, Written};
use regent_app::observe::RealGames;
use regent_study::analysis::calibrate::Advice;
use regent_study::findings::Findings;
use regent_study::text::words::counted;
use std::path::Path;

pub fn print_played(console: &Console, played: &Played, text: impl FnOnce(&Findings, &Path) -> String) -> Outcome {
    console.answer(played, || match played {
        Played::Run(run) => text(&run.result, &run.folder),
        Played::Shard { shard, games, .. } => format!("{shard} holds {}.", counted(*games, "game")),
    })?;
    Ok(Verdict::of(played.is_success()))
}

pub fn print_real_games(console: &Console, written: &Written<RealGames>) -> Outcome {
    let figures = &written.result.observed;
    console.answer(written, || observed(figures, &written.folder))?;
    Ok(Verdict::of(!figures.advice.as_ref().is_some_and(Advice::is_stuck)))
}
