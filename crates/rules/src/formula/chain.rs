//! A running integer that remembers, if asked, how it came about.

use crate::source::DEFINES;
use crate::tables::Leader;
use serde::Serialize;
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Start,
    /// Times the operand, then divided by 100.
    Percent,
    /// Times the operand, then divided by 2048 and rounded.
    Fraction,
    Plus,
    Minus,
    Times,
    Over,
    AtLeast,
    AtMost,
    /// Names the number so far, for a later step to use.
    Subtotal,
}

/// AdvCiv counts in so many parts of one.
pub(super) const FRACTION: i64 = 2048;

/// The nearest whole quotient, with halves away from 0. A divisor below 1 counts as 1.
#[inline]
pub(super) fn rounded(number: i64, divisor: i64) -> i64 {
    let divisor = divisor.max(1);
    number.saturating_add(number.signum() * (divisor / 2)) / divisor
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub what: &'static str,
    pub operation: Operation,
    pub operand: i64,
    pub result: i64,
    /// The value in the files that the operand comes from, as a key for [`Source::get`].
    pub key: Option<String>,
}

/// An operand, with what it is and the field that gave it.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    value: i64,
    what: &'static str,
    field: Option<(&'a str, &'static str)>,
    /// Which row of the field, if that is a list.
    row: Option<Row>,
}

#[derive(Clone, Copy)]
enum Row {
    At(usize),
    Under(&'static str),
}

impl Term<'_> {
    /// `part` in `whole` of it, truncated. A whole below 1 counts as 1.
    #[inline]
    pub(super) fn share(self, part: i32, whole: i32) -> Self {
        Self { value: self.value.saturating_mul(part.into()) / i64::from(whole.max(1)), ..self }
    }

    #[inline]
    pub(super) fn when(self, applies: bool) -> Self {
        Self { value: if applies { self.value } else { 0 }, ..self }
    }

    #[inline]
    pub(super) fn under(self, key: &'static str) -> Self {
        Self { row: Some(Row::Under(key)), ..self }
    }

    /// As a factor of 100 plus the value, never below 0.
    #[inline]
    pub(super) fn modifier(self) -> Self {
        Self { value: self.value.saturating_add(100).max(0), ..self }
    }

    /// With a modifier as later Caveman2Cosmos applies one: a negative one divides, so it never reaches 0.
    #[inline]
    pub(super) fn modified(self, modifier: i32) -> Self {
        let value = match i64::from(modifier) {
            more @ 0.. => self.value.saturating_mul(100 + more) / 100,
            less => self.value.saturating_mul(100) / (100 - less),
        };
        Self { value, ..self }
    }

    /// The field's value once for each of `count` things, which `what` names.
    #[inline]
    pub(super) fn each(self, what: &'static str, count: impl Into<i64>) -> Self {
        Self { value: self.value.saturating_mul(count.into()), what, ..self }
    }

    /// The field's value with an amount added. `what` names the sum, unless the amount is 0.
    #[inline]
    pub(super) fn more(self, what: &'static str, amount: i32) -> Self {
        if amount == 0 { self } else { Self { value: self.value.saturating_add(amount.into()), what, ..self } }
    }

    /// A percentage in 2048ths.
    #[inline]
    pub(super) fn in_fractions(self) -> Self {
        Self { value: rounded(self.value.saturating_mul(FRACTION), 100), ..self }
    }

    #[inline]
    pub(super) fn called(self, what: &'static str) -> Self {
        Self { what, ..self }
    }

    #[inline]
    pub(super) fn in_row(self, row: usize) -> Self {
        Self { row: Some(Row::At(row)), ..self }
    }

    #[inline]
    pub(super) fn value(self) -> i64 {
        self.value
    }
}

#[inline]
pub(super) fn given(what: &'static str, value: impl Into<i64>) -> Term<'static> {
    Term { value: value.into(), what, field: None, row: None }
}

#[inline]
pub(super) fn field<'a>(what: &'static str, value: i32, record: &'a str, tag: &'static str) -> Term<'a> {
    Term { value: value.into(), what, field: Some((record, tag)), row: None }
}

#[inline]
pub(super) fn define(value: i32, name: &'static str) -> Term<'static> {
    field("global define", value, DEFINES, name)
}

#[inline]
pub(super) fn of_leader<'a>(
    leader: &'a Leader,
    what: &'static str,
    value: impl Into<i64>,
    tag: &'static str,
) -> Term<'a> {
    Term { value: value.into(), what, field: Some((&leader.name, tag)), row: None }
}

pub trait Trace: Copy {
    fn record(self, operation: Operation, term: Term, result: i64);
}

#[derive(Clone, Copy)]
pub struct Silent;

impl Trace for Silent {
    #[inline]
    fn record(self, _: Operation, _: Term, _: i64) {}
}

#[derive(Default)]
pub struct Log(RefCell<Vec<Step>>);

impl Log {
    pub fn into_steps(self) -> Vec<Step> {
        self.0.into_inner()
    }

    /// Notes a number that is in no file and has no steps of its own.
    pub fn note(&self, what: &'static str, value: i32) -> i32 {
        Chain::start(self, given(what, value)).end()
    }

    /// Notes where a number that a formula is about to be given stands in the files.
    pub fn cite(&self, what: &'static str, value: i32, key: String) -> i32 {
        let operand = value.into();
        let result = value.into();
        self.0.borrow_mut().push(Step { what, operation: Operation::Start, operand, result, key: Some(key) });
        value
    }

    /// Adds to the number of the last step.
    pub fn add(&self, what: &'static str, amount: i32, key: Option<String>) {
        let operand = i64::from(amount);
        let result = self.last().saturating_add(operand);
        self.0.borrow_mut().push(Step { what, operation: Operation::Plus, operand, result, key });
    }

    /// Names the number of the last step.
    pub fn subtotal(&self, what: &'static str) {
        let result = self.last();
        self.record(Operation::Subtotal, given(what, result), result);
    }

    fn last(&self) -> i64 {
        self.0.borrow().last().map_or(0, |step| step.result)
    }
}

impl Trace for &Log {
    fn record(self, operation: Operation, term: Term, result: i64) {
        let row = match term.row {
            None => String::new(),
            Some(Row::At(place)) => format!(".{place}"),
            Some(Row::Under(key)) => format!(".{key}"),
        };
        let key = term.field.map(|(record, tag)| format!("{record}.{tag}{row}"));
        self.0.borrow_mut().push(Step { what: term.what, operation, operand: term.value, result, key });
    }
}

/// The nearest number that fits in 32 bits.
#[inline]
pub fn narrow(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// `value * percent / 100`, without overflow.
#[inline]
pub fn percent(value: i32, percent: i32) -> i32 {
    narrow(i64::from(value) * i64::from(percent) / 100)
}

/// `value` with a percentage added, which can take it to 0 but not past.
#[inline]
pub fn raised(value: i32, modifier: i32) -> i32 {
    percent(value, modifier.saturating_add(100).max(0))
}

/// What the one in `place` gets of an amount that is dealt out one at a time.
#[inline]
pub fn dealt(amount: i32, among: i32, place: i32) -> i32 {
    amount / among + i32::from(place < amount % among)
}

#[must_use]
#[derive(Clone, Copy)]
pub(super) struct Chain<T> {
    value: i64,
    trace: T,
}

impl<T: Trace> Chain<T> {
    #[inline]
    pub fn start(trace: T, term: Term) -> Self {
        Self { value: 0, trace }.step(Operation::Start, term, term.value)
    }

    #[inline]
    fn step(self, operation: Operation, term: Term, value: i64) -> Self {
        self.trace.record(operation, term, value);
        Self { value, ..self }
    }

    #[inline]
    pub fn pct(self, term: Term) -> Self {
        self.step(Operation::Percent, term, self.value.saturating_mul(term.value) / 100)
    }

    #[inline]
    pub fn pct_if(self, applies: bool, term: Term) -> Self {
        if applies { self.pct(term) } else { self }
    }

    #[inline]
    pub fn in_fractions(self) -> Self {
        self.times(given("in 2048ths", FRACTION))
    }

    #[inline]
    pub fn fraction(self, term: Term) -> Self {
        self.step(Operation::Fraction, term, rounded(self.value.saturating_mul(term.value), FRACTION))
    }

    /// From 2048ths to the nearest multiple of `step`.
    #[inline]
    pub fn nearest(self, step: i32) -> Self {
        self.nearest_of(FRACTION, step)
    }

    /// The same from any parts of one.
    #[inline]
    pub fn nearest_of(self, parts: i64, step: i32) -> Self {
        let divisor = parts * i64::from(step);
        let steps =
            self.plus(given("half the divisor, to round", divisor / 2)).over(given("back to whole steps", divisor));
        if step == 1 { steps } else { steps.times(given("the step", step)) }
    }

    #[inline]
    pub fn rounded_pct(self, term: Term) -> Self {
        self.times(term).nearest_of(100, 1)
    }

    /// Applies a modifier as [`Term::modified`] does.
    pub fn modified(self, modifier: Term) -> Self {
        match modifier.value {
            0 => self,
            1.. => self.pct(modifier.modifier()),
            less => self.times(given("percent", 100)).over(Term { value: 100_i64.saturating_sub(less), ..modifier }),
        }
    }

    #[inline]
    pub fn plus(self, term: Term) -> Self {
        self.step(Operation::Plus, term, self.value.saturating_add(term.value))
    }

    /// Adds a term, which shows as a step only if it is not 0.
    #[inline]
    pub fn and(self, term: Term) -> Self {
        if term.value == 0 { self } else { self.plus(term) }
    }

    /// Keeps the number from `-limit` to `limit`.
    #[inline]
    pub fn within(self, limit: i32) -> Self {
        if self.value > limit.into() { self.at_most(given("ceiling", limit)) } else { self.at_least(-limit) }
    }

    #[inline]
    pub fn minus(self, term: Term) -> Self {
        self.step(Operation::Minus, term, self.value.saturating_sub(term.value))
    }

    #[inline]
    pub fn times(self, term: Term) -> Self {
        self.step(Operation::Times, term, self.value.saturating_mul(term.value))
    }

    /// Divides, by 1 if the divisor is below that.
    #[inline]
    pub fn over(self, term: Term) -> Self {
        self.step(Operation::Over, term, self.value / term.value.max(1))
    }

    /// A floor, which shows as a step only when it binds.
    #[inline]
    pub fn at_least(self, floor: i32) -> Self {
        let floor = given("floor", floor);
        if self.value < floor.value { self.step(Operation::AtLeast, floor, floor.value) } else { self }
    }

    #[inline]
    pub fn at_most(self, term: Term) -> Self {
        self.step(Operation::AtMost, term, self.value.min(term.value))
    }

    #[inline]
    pub fn raised_to(self, term: Term) -> Self {
        self.step(Operation::AtLeast, term, self.value.max(term.value))
    }

    /// Ends a part of a formula, under the name by which a later step takes it up.
    #[inline]
    pub fn subtotal(self, what: &'static str) -> Term<'static> {
        let term = given(what, self.value);
        self.trace.record(Operation::Subtotal, term, self.value);
        term
    }

    #[inline]
    pub fn end_as(self, what: &'static str) -> i32 {
        narrow(self.subtotal(what).value)
    }

    #[inline]
    pub fn end(self) -> i32 {
        narrow(self.value)
    }
}
