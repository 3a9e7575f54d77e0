//! How far a run has come, on standard error if that is a terminal.

use crate::console::Console;
use indicatif::{ProgressBar, ProgressStyle};
use regent_study::experiment::Job;
use regent_study::run::{Progress, Round};
use regent_study::text::words::{change, counted, title};

/// A calibration cannot know how many games it will take, so it promises no time.
const SEARCH_BAR: &str = "{msg} [{bar:32}] {pos}/{len} games, {elapsed} so far";
const BATCH_BAR: &str = "{msg} [{bar:32}] {pos}/{len} games, {eta} left";

pub struct ProgressDisplay {
    console: Console,
    bar: ProgressBar,
    /// The eras that a calibration has targets for.
    eras: Vec<String>,
}

impl ProgressDisplay {
    pub fn new(console: Console, job: &Job) -> Self {
        match job {
            Job::Calibrate(goal) => {
                Self::styled(console, SEARCH_BAR, goal.targets.iter().map(|target| title(&target.era)).collect())
            }
            Job::Simulate { .. } | Job::Compare { .. } | Job::Leaders { .. } => Self::plain(console),
            Job::Levels { .. } | Job::Ladder(_) => Self::styled(console, SEARCH_BAR, Vec::new()),
        }
    }

    /// For batches whose size is known.
    pub fn plain(console: Console) -> Self {
        Self::styled(console, BATCH_BAR, Vec::new())
    }

    fn styled(console: Console, template: &str, eras: Vec<String>) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are valid").progress_chars("=> ");
        Self { console, bar: ProgressBar::no_length().with_style(style), eras }
    }

    pub fn show(&self, progress: Progress) {
        match progress {
            Progress::Batch { label, games, kept } => {
                self.bar.update(|state| {
                    state.set_len(games);
                    state.set_pos(kept);
                });
                self.bar.set_message(crate::diagnostic::printable(label));
                self.bar.reset_eta();
            }
            Progress::Game => self.bar.inc(1),
            Progress::Round(round) => self.bar.suspend(|| self.console.progress(self.describe(round))),
        }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn describe(&self, round: &Round) -> String {
        let eras = self.eras.iter().zip(&round.arrivals).zip(&round.factors).map(|((era, arrival), &factor)| {
            let turn = arrival.estimate.map_or("not reached".into(), |turn| format!("{turn:.1}"));
            if factor == 1.0 { format!("{era} {turn}") } else { format!("{era} {turn} at {}", change(factor)) }
        });
        let purpose = round.purpose.name();
        let games = counted(round.games as usize, "game");
        format!("  {purpose}, {games}: {}", eras.collect::<Vec<_>>().join(", "))
    }
}
