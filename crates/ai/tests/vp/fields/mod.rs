//! Each column of a 2020 level changes play for the role that it belongs to, and for no other.
//!
//! A check gives the game's row and the AI's own row opposite values, so that a column read from the wrong one gives the
//! wrong figure. Each test is named after its column.

/// Declares a test for each column, and lists the columns.
macro_rules! columns {
    ($($column:ident($field:ident) $body:block)*) => {
        pub const TESTED: &[&str] = &[$(stringify!($column)),*];

        $(
            #[test]
            #[allow(non_snake_case)]
            fn $column() {
                let $field = super::Column(stringify!($column));
                $body
            }
        )*
    };
}

mod choices;
mod economy;
mod war;

use crate::table::*;
use regent_rules::coverage::Status;
use regent_rules::source::Kind;
use std::collections::BTreeSet;

/// The columns that do nothing in the real game, with part of the reason that `inspect` gives.
const DEAD: [(&str, &str); 1] = [("AIUnhappinessPercent", "the AI's own row")];

/// A figure for one player, in a game under these overrides.
pub trait Measure: Fn(&str, PlayerId) -> i32 {}

impl<F: Fn(&str, PlayerId) -> i32> Measure for F {}

#[derive(Clone, Copy)]
pub struct Column(&'static str);

impl Column {
    /// The player's figure with each of the two values on the game's row.
    pub fn of(self, player: PlayerId, [one, other]: [i32; 2], rules: &str, measure: impl Measure) -> [i32; 2] {
        let field = self.0;
        [(one, other), (other, one)].map(|(game, own)| {
            measure(&format!("{rules} HANDICAP_KING.{field}={game} HANDICAP_AI_DEFAULT.{field}={own}"), player)
        })
    }

    /// Each major takes it from its own row.
    #[track_caller]
    pub fn own(self, values: [i32; 2], rules: &str, measure: impl Measure) -> [i32; 2] {
        let [of_human, [second, first]] = [human(), ai()].map(|player| self.of(player, values, rules, &measure));
        assert_eq!(
            [first, second],
            of_human,
            "{}: an AI must take its own row's as the human takes the game's",
            self.0
        );
        of_human
    }

    /// Of the two majors only `player` feels it, and from the game's row.
    #[track_caller]
    pub fn only(self, player: PlayerId, values: [i32; 2], rules: &str, measure: impl Measure) -> [i32; 2] {
        let [first, second] = self.of(rival_of(player), values, rules, &measure);
        assert_eq!(first, second, "{} acts on the other role", self.0);
        self.of(player, values, rules, &measure)
    }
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
