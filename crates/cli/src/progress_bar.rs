//! How far a run has come, on standard error if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use regent_study::experiment::Job;
use regent_study::run::{Progress, Round};
use regent_study::text::words::{change, counted, title};

/// A calibration cannot know how many games it will take, so it promises no time.
const SEARCH_BAR: &str = "{msg} [{bar:32}] {pos}/{len} games, {elapsed} so far";
const BATCH_BAR: &str = "{msg} [{bar:32}] {pos}/{len} games, {eta} left";

pub struct ProgressDisplay {
    bar: ProgressBar,
    /// The eras that a calibration has targets for.
    eras: Vec<String>,
}

impl ProgressDisplay {
    pub fn new(job: Option<&Job>) -> Self {
        let is_search = matches!(job, Some(Job::Calibrate(_) | Job::Levels { .. } | Job::Ladder(_) | Job::Tune(_)));
        let style = ProgressStyle::with_template(if is_search { SEARCH_BAR } else { BATCH_BAR });
        let style = style.expect("the templates are valid").progress_chars("=> ");
        let targets = job.and_then(Job::goal).into_iter().flat_map(|goal| &goal.targets);
        Self { bar: ProgressBar::no_length().with_style(style), eras: targets.map(|it| title(&it.era)).collect() }
    }

    /// `print` writes a line while the bar is out of its way.
    pub fn show(&self, progress: Progress, print: impl FnOnce(&str)) {
        match progress {
            Progress::Batch { label, games, kept } => {
                self.bar.update(|state| {
                    state.set_len(games);
                    state.set_pos(kept);
                });
                self.bar.set_message(regent_study::text::terminal::printable(label));
                self.bar.reset_eta();
            }
            Progress::Game => self.bar.inc(1),
            Progress::Round(round) => self.bar.suspend(|| print(&self.describe(round))),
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
