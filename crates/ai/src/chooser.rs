//! The one way in which the AI chooses: each option is scored by named considerations, and the highest score wins.
//!
//! The names and amounts are kept only for a game that has a journal, where they become the decision's reason.

use regent_game::{Decision, Dice, Reason, Seat, TileId, View};
use regent_rules::formula::{Role, narrow};
use regent_rules::{HandicapField, Ruleset};
use std::cmp::Reverse;

/// An option's score. Each step applies to the total so far.
#[derive(Clone)]
pub(crate) struct Score {
    total: i64,
    /// Boxed, so that a score fits in two registers.
    terms: Option<Box<Terms>>,
}

#[derive(Clone, Default)]
struct Terms(Vec<(&'static str, i32)>);

impl Terms {
    #[cold]
    fn start() -> Box<Self> {
        Box::default()
    }

    #[cold]
    fn add(&mut self, name: &'static str, shown: i64) {
        self.0.push((name, narrow(shown)));
    }
}

impl Score {
    #[inline]
    pub fn new(view: View) -> Self {
        Self { total: 0, terms: view.keeps_journal().then(Terms::start) }
    }

    #[inline]
    pub fn total(&self) -> i64 {
        self.total
    }

    #[inline]
    pub fn plus(self, name: &'static str, amount: impl Into<i64>) -> Self {
        let amount = amount.into();
        let total = self.total.saturating_add(amount);
        self.step(name, amount, total)
    }

    #[inline]
    pub fn percent(self, name: &'static str, percent: impl Into<i64>) -> Self {
        let percent = percent.into();
        let total = self.total.saturating_mul(percent) / 100;
        self.step(name, percent, total)
    }

    /// The score in hundredths for each of something, such as turns.
    #[inline]
    pub fn per(self, name: &'static str, count: impl Into<i64>) -> Self {
        let count = count.into().max(1);
        let total = self.total.saturating_mul(100) / count;
        self.step(name, count, total)
    }

    /// A step that one of the game's own formulas has worked out.
    #[inline]
    pub fn step(mut self, name: &'static str, shown: i64, total: i64) -> Self {
        if let Some(terms) = &mut self.terms
            && total != self.total
        {
            terms.add(name, shown);
        }
        Self { total, ..self }
    }
}

/// An option, with why it was taken.
pub(crate) struct Chosen<T> {
    pub option: T,
    why: &'static str,
    score: Option<Score>,
    runner_up: i64,
}

impl<T> Chosen<T> {
    /// An option that had no rival.
    pub fn only(option: T) -> Self {
        Self { option, why: "nothing else would do", score: None, runner_up: 0 }
    }

    pub fn because(self, why: &'static str) -> Self {
        Self { why, ..self }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Chosen<U> {
        Chosen { option: change(self.option), why: self.why, score: self.score, runner_up: self.runner_up }
    }

    pub fn total(&self) -> i64 {
        self.score.as_ref().map_or(0, Score::total)
    }

    pub fn reason(&self) -> Reason {
        let Some(score) = &self.score else { return Reason::new(self.why) };
        let reason = Reason { text: self.why, terms: score.terms.clone().unwrap_or_default().0 };
        reason.with("score", narrow(score.total)).with("the next best score", narrow(self.runner_up))
    }

    /// Puts the choice in the game's journal, if it keeps one.
    pub fn note(
        &self,
        seat: &mut Seat,
        topic: &'static str,
        tile: Option<TileId>,
        name: impl FnOnce(&Ruleset) -> &str,
    ) {
        seat.note(|view| (Decision::Choice { topic, chosen: name(view.rules()).into(), tile }, self.reason()));
    }
}

/// The option with the highest score above zero, and of equals the first.
#[inline]
pub(crate) fn choose<T>(options: impl IntoIterator<Item = (T, Score)>) -> Option<Chosen<T>> {
    let mut best: Option<(T, Score)> = None;
    let mut runner_up = 0;
    for (option, score) in options {
        let leading = best.as_ref().map_or(0, |(_, score)| score.total);
        runner_up = runner_up.max(leading.min(score.total));
        if score.total > leading {
            best = Some((option, score));
        }
    }
    best.map(|(option, score)| Chosen { option, why: "it scored highest", score: Some(score), runner_up })
}

/// The choices in which a difficulty level may make an AI draw from its best few.
#[derive(Clone, Copy)]
pub(crate) enum Leeway {
    Production,
    Tech,
    Policy,
}

/// The AI in a human's seat always takes the best.
pub(crate) fn choose_by_level<T>(
    view: View,
    leeway: Leeway,
    mut options: Vec<(T, Score)>,
    dice: &mut Dice,
) -> Option<Chosen<T>> {
    if view.formulas().game.roles.is_none() || view.me().role == Role::Human {
        return choose(options);
    }
    let (count, cutoff) = match leeway {
        Leeway::Production => (HandicapField::ProductionChoices, HandicapField::ProductionCutoff),
        Leeway::Tech => (HandicapField::TechChoices, HandicapField::TechCutoff),
        Leeway::Policy => (HandicapField::PolicyChoices, HandicapField::PolicyCutoff),
    };
    options.sort_by_key(|(_, score)| Reverse(score.total));
    let scores: Vec<i64> = options.iter().map(|(_, score)| i64::from(narrow(score.total))).collect();
    let kept = match view.formulas().has_later_model() {
        true => near_the_best(&scores, view.formulas().handicap(cutoff)),
        false => top(&scores, view.formulas().handicap(count)),
    };
    let place = draw(kept, dice);
    let chosen = choose(options.into_iter().skip(place))?;
    Some(if place > 0 { chosen.because("it was drawn from among the best") } else { chosen })
}

/// The best `count`, up to the first that scores less than half of the one above it.
fn top(scores: &[i64], count: i32) -> &[i64] {
    let close = 1 + scores.windows(2).take_while(|pair| 2 * pair[1] >= pair[0]).count();
    &scores[..close.min(count.max(1) as usize).min(scores.len())]
}

fn near_the_best(scores: &[i64], percent: i32) -> &[i64] {
    &scores[..scores.partition_point(|&weight| 100 * weight >= i64::from(percent) * scores[0])]
}

fn draw(scores: &[i64], dice: &mut Dice) -> usize {
    const SIDES: i32 = 1 << 16;
    let mut roll = scores.iter().sum::<i64>().max(0) * i64::from(dice.below(SIDES)) / i64::from(SIDES);
    let passes = |weight: &i64| {
        roll -= weight;
        roll < 0
    };
    scores.iter().position(passes).unwrap_or(0)
}
