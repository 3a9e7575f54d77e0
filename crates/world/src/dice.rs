//! Random draws, each keyed by seed, purpose, turn and subject, so that one extra fight does not shift every later
//! roll.

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    #[inline]
    pub fn new(seed: u64, draw: Draw, turn: i32) -> Self {
        Self(mix(seed)).about(draw as usize).about(turn as usize)
    }

    /// The stream for one subject within this one.
    #[inline]
    pub fn about(&self, subject: usize) -> Self {
        Self(mix(self.0 ^ (subject as u64).wrapping_add(1).wrapping_mul(GOLDEN_RATIO)))
    }

    /// Uniform on `0..sides`, and 0 if there are none.
    #[inline]
    pub fn below(&mut self, sides: i32) -> i32 {
        self.0 = self.0.wrapping_add(GOLDEN_RATIO);
        (((mix(self.0) >> 32) * sides.max(0) as u64) >> 32) as i32
    }

    pub fn one_in(&mut self, sides: i32) -> bool {
        self.below(sides) == 0
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as i32) as usize).copied()
    }

    /// One of the choices, each as likely as the next.
    pub fn choose<T>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        choices.max_by_key(|_| self.below(i32::MAX))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as i32 + 1) as usize);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Draw {
    Leaders,
    Land,
    Rivers,
    Cover,
    Bonuses,
    Starts,
    Huts,
    HutResult,
    Combat,
    Capture,
    Pillage,
    Strike,
    Celebration,
    GreatPerson,
    HolyCity,
    ReligionSpread,
    Missionary,
    Revolt,
    FeatureGrowth,
    Discovery,
    BarbarianUnit,
    BarbarianCity,
    Voyage,
    /// A controller's own rolls, which it keeps apart by subject.
    Controller,
    Personality,
    Forgetting,
    Greeting,
    Motion,
    Anarchy,
    Promotion,
    StartOrder,
    Camp,
    Dig,
    Executive,
    Spy,
    Interception,
    Bombing,
    Nuke,
    Meltdown,
    Warming,
    General,
    Spawn,
    Predation,
    Outcome,
    Festival,
    Wonders,
    Trait,
    Trap,
    Crime,
}

/// The finaliser of SplitMix64.
#[inline]
fn mix(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_rolls_of_neighbouring_subjects_are_even() {
        let dice = Dice::new(1, Draw::Combat, 0);
        let mut counts = [0; 6];
        (0..60_000).for_each(|subject| counts[dice.about(subject).below(6) as usize] += 1);
        assert!(counts.iter().all(|count| (9_700..10_300).contains(count)), "{counts:?}");
    }
}
