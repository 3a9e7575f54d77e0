//! One case for each field of a leader: the same game is played twice, and only that field differs.

mod attitude;
mod contacts;
mod memories;
mod refusals;
mod tastes;
mod wars;

use crate::prelude::*;
use regent_rules::coverage::Status;
use regent_rules::source::Kind;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

const NEVER: i32 = 1_000_000_000;

struct Case {
    record: &'static str,
    field: String,
    values: [String; 2],
    decision: Box<dyn Fn(Setup) -> i32>,
}

/// The AI must make the decision with the second value and not with the first, or make it more often.
fn case<T: Into<i32>>(field: impl Display, values: [impl Display; 2], decision: impl Fn(Setup) -> T + 'static) -> Case {
    let field = field.to_string();
    let values = values.map(|value| value.to_string());
    Case { record: "LEADER_AI", field, values, decision: Box::new(move |setup| decision(setup).into()) }
}

impl Case {
    /// For a field that is read from another record than the AI's leader.
    fn of(self, record: &'static str) -> Self {
        Self { record, ..self }
    }

    fn failure(&self) -> Option<String> {
        let [less, more] = self.values.each_ref().map(|value| {
            let mut setup = setup();
            setup.last_override = format!("{}.{}={value}", self.record, self.field);
            // A game that cannot be arranged fails its own case, and hides no other.
            catch_unwind(AssertUnwindSafe(|| (self.decision)(setup))).ok()
        });
        let holds = less.zip(more).is_some_and(|(less, more)| less < more);
        (!holds).then(|| format!("{} = {} gave {less:?} and {more:?}", self.field, self.values.join(" and ")))
    }
}

macro_rules! tables {
    ($($test:ident: $cases:path,)*) => {
        const TABLES: &[fn() -> Vec<Case>] = &[$($cases),*];
        $(
            #[test]
            fn $test() {
                let failures: Vec<String> = $cases().iter().filter_map(Case::failure).collect();
                assert!(failures.is_empty(), "{failures:#?}");
            }
        )*
    };
}

tables! {
    each_term_of_attitude_turns_an_answer: attitude::terms,
    each_bonds_step_divisor_and_limit_turn_an_answer: attitude::bonds,
    each_memorys_percent_and_decay_turn_an_answer: memories::cases,
    each_threshold_turns_its_own_answer: refusals::thresholds,
    each_limit_on_trade_turns_an_answer: refusals::limits,
    each_contacts_roll_and_delay_set_how_often_it_comes: contacts::cases,
    each_field_of_war_starts_or_turns_one: wars::starts,
    each_field_of_peace_ends_a_war: wars::ends,
    each_field_of_battle_changes_an_order: wars::battles,
    each_taste_changes_a_choice: tastes::cases,
}

#[test]
fn every_field_that_the_compiler_reads_has_a_case() {
    let coverage = compile(&CAST).unwrap().coverage;
    let read = coverage.into_iter().filter(|it| it.table == Kind::Leader && it.status == Status::Simulated);
    let mut fields: Vec<String> = read.map(|it| it.field).filter(|field| field != "Type").collect();
    assert!(fields.contains(&"iMaxWarRand".into()), "the coverage lists a leader's fields");
    let gained = Memory::ALL.into_iter().filter(|memory| !memories::NEVER_GAINED.contains(memory));
    for (lists, keys) in [
        (&["MemoryAttitudePercents", "MemoryDecays"][..], gained.map(Memory::word).collect()),
        (&["ContactRands", "ContactDelays"], Contact::ALL.map(Contact::word).to_vec()),
        (&["NoWarAttitudeProbs"], Attitude::ALL.map(Attitude::word).to_vec()),
    ] {
        fields.extend(lists.iter().flat_map(|list| keys.iter().map(move |key| format!("{list}.{key}"))));
    }
    let cases: Vec<Case> = TABLES.iter().flat_map(|table| table()).collect();
    fields.retain(|field| !cases.iter().any(|it| it.field == *field || it.field.starts_with(&format!("{field}."))));
    assert!(fields.is_empty(), "no case changes {fields:?}");
}
