//! The AI's random rolls.

use regent_game::{Dice, View};

/// What a roll is for. Each purpose has dice of its own, so that an extra roll for one does not shift the others.
#[derive(Clone, Copy)]
pub(crate) enum Roll {
    Seed,
    Research,
    Production,
    War,
    Contact,
    Hiring,
    Peace,
    Vassals,
    RefusedDemand,
    Unit,
    Razing,
    Policy,
    Spy,
    Vote,
    Belief,
}

impl Roll {
    pub fn dice(self, view: View, subject: usize) -> Dice {
        view.dice(self as usize).about(subject)
    }
}

/// The subjects of [`Roll::War`].
#[derive(Clone, Copy)]
pub(crate) enum WarRoll {
    Plan,
    Optimism,
    Lookout,
    CityState,
}

impl WarRoll {
    pub fn dice(self, view: View) -> Dice {
        Roll::War.dice(view, self as usize)
    }
}
