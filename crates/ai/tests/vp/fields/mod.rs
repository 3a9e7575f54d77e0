//! Each column of a 2020 level changes play for the role that it belongs to, and for no other.
//!
//! Each test is named after its column.

/// Declares a test for each column, and lists the columns.
macro_rules! columns {
    ($($column:ident($field:ident) $body:block)*) => {
        pub const TESTED: &[&str] = &[$(stringify!($column)),*];

        $(
            #[test]
            #[allow(non_snake_case)]
            fn $column() {
                let $field = super::column(stringify!($column));
                $body
            }
        )*
    };
}

mod choices;
mod economy;
mod war;

use crate::play::roles::{LevelField, Measure};
use crate::setup::*;
use regent_rules::coverage::Status;
use regent_rules::source::Kind;
use std::collections::BTreeSet;

/// The columns that do nothing in the real game, with part of the reason that `inspect` gives.
const DEAD: [(&str, &str); 1] = [("AIUnhappinessPercent", "the AI's own row")];

fn column(name: &'static str) -> LevelField<'static> {
    LevelField { name, game_row: "HANDICAP_KING", ai_row: "HANDICAP_AI_DEFAULT" }
}

pub fn at_start(figure: impl Fn(View) -> i32) -> impl Measure {
    move |rules: &str, player| figure(game(rules).view(player))
}

/// Once both majors have capitals, and that many turns have passed.
pub fn after(turns: i32, figure: impl Fn(&mut Play, PlayerId) -> i32) -> impl Measure {
    move |rules: &str, player| {
        let (mut play, _) = settled(rules);
        play.pass(turns);
        figure(&mut play, player)
    }
}

#[test]
fn every_column_has_a_test_or_is_dead_with_a_reason() {
    // The game's own file has these too, at 0 on every level.
    let rules = "level.StartingDefenseUnits=0 level.StartingWorkerUnits=0 level.StartingExploreUnits=0";
    let coverage = compile(&overridden(regent_formats::load("vp", &[]).unwrap(), rules)).unwrap().coverage;
    let tested: BTreeSet<&str> = [choices::TESTED, economy::TESTED, war::TESTED].concat().into_iter().collect();
    let columns: Vec<_> = coverage.iter().filter(|field| field.table == Kind::Level).collect();
    for column in &columns {
        match lookup(&DEAD, &column.field) {
            Some(why) => assert!(column.status == Status::Dead && column.reason.unwrap().contains(why), "{column:?}"),
            None => assert!(column.status == Status::Simulated && tested.contains(&*column.field), "{column:?}"),
        }
    }
    assert_eq!(columns.len(), tested.len() + DEAD.len());
}

#[test]
fn the_ais_unhappiness_percent_counts_only_on_its_own_row() {
    let unhappy = |rules: &str| economy::unhappy()(&format!("{} {rules}", economy::NEEDY), ai());
    assert_eq!([unhappy(""), unhappy("HANDICAP_KING.AIUnhappinessPercent=100")], [1, 1]);
    assert_eq!(unhappy("HANDICAP_AI_DEFAULT.AIUnhappinessPercent=100"), 6);
}
