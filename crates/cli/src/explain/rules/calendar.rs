//! Turns and dates.

use super::{Rule, TURN, Values, value};
use crate::explain::input::{LEVEL, SPEED};
use crate::explain::question::Question;
use regent_rules::Fault;

pub const RULES: &[Rule] = &[
    Rule {
        name: "year_at_turn",
        about: "a turn's year; a negative one is BC",
        inputs: &[TURN, SPEED],
        answer: |&Question { inputs, terms, .. }| value(terms.year(inputs.number(&TURN)?)),
    },
    Rule {
        name: "month_at_turn",
        about: "a turn's year and month; month 0 is January",
        inputs: &[TURN, SPEED],
        answer: month_at_turn,
    },
    Rule {
        name: "game_length",
        about: "the turns in the calendar",
        inputs: &[SPEED],
        answer: |question| value(question.terms.game_length()),
    },
    Rule {
        name: "first_barbarian_turn",
        about: "the turns that pass before barbarian units may appear",
        inputs: &[LEVEL, SPEED],
        answer: |question| value(question.terms.first_barbarian_turn()),
    },
];

fn month_at_turn(&Question { inputs, terms, .. }: &Question) -> Result<Values, Fault> {
    let date = terms.date(inputs.number(&TURN)?);
    Ok(vec![("year", date.year().into()), ("month", date.month().into())])
}
