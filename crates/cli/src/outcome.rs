//! How a command ends.

use regent_app::problem::Problem;

pub const BAD_INPUT: u8 = 2;

pub type Outcome = Result<Verdict, Problem>;

/// The end of a command that ran. Its number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Done = 0,
    /// A target was missed, a check failed or there is no forecast.
    Missed = 1,
}

impl Verdict {
    pub fn of(is_success: bool) -> Self {
        if is_success { Self::Done } else { Self::Missed }
    }
}
