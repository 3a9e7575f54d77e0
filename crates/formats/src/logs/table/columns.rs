//! What the headings of a table of games mean.

use crate::typed::simplified;
use std::collections::BTreeMap;

/// What only the rules can tell of a heading.
pub trait Vocabulary {
    /// Whether it names a value of the rules, as a key for `--set` or a define does.
    fn is_key(&self, heading: &str) -> bool;

    fn is_era(&self, heading: &str) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Game,
    Round,
    Player,
    Role,
    /// A seat's number, or its role.
    Seat,
    Human,
    Ai,
    Era,
    Turn,
    Year,
    Share,
    Techs,
    Eliminated,
    LastTurn,
    Level,
    Speed,
    World,
    Length,
    /// `KEY=VALUE`, any number of times.
    Values,
    /// The turns of one milestone.
    Milestone(String),
    /// The value of one key of the rules.
    Key(String),
    Note(String),
}

/// Each column's headings, without case or punctuation. Where a table has several, the earlier here counts.
pub(super) const HEADINGS: [(Column, &[&str]); 19] = [
    (Column::Game, &["game", "gameid", "gameno", "gamenumber", "gamename", "seed", "run"]),
    (Column::Round, &["round"]),
    (Column::Player, &["player", "playername", "leader", "civ", "civilization", "civilisation", "start", "name"]),
    (Column::Role, &["role"]),
    (Column::Seat, &["slot", "seat"]),
    (Column::Human, &["human", "ishuman"]),
    (Column::Ai, &["ai", "isai"]),
    (Column::Era, &["era", "erareached", "milestone"]),
    (Column::Turn, &["turn", "arrival", "arrivalturn", "turnreached"]),
    (Column::Year, &["year", "date"]),
    (Column::Share, &["share", "sharepct", "observedsharepct"]),
    (Column::Techs, &["techs", "techsresearched", "route"]),
    (Column::Eliminated, &["eliminated"]),
    (Column::LastTurn, &["lastturn"]),
    (Column::Level, &["level", "handicap", "difficulty"]),
    (Column::Speed, &["speed", "gamespeed"]),
    (Column::World, &["world"]),
    (Column::Length, &["gameturns", "length"]),
    (Column::Values, &["values", "set"]),
];

impl Column {
    /// Whether its values make another game of one that has the same name.
    pub(super) fn is_setting(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Level | Self::Speed | Self::World | Self::Values)
    }

    /// Whether two such columns may differ, as a leader and a civilization do.
    pub(super) fn may_differ(&self) -> bool {
        matches!(self, Self::Game | Self::Player | Self::Seat | Self::Year | Self::Values | Self::Note(_))
    }
}

pub(super) fn columns(headings: &[String], vocabulary: &dyn Vocabulary) -> Vec<Column> {
    let known = |heading: &str| {
        let word = simplified(heading);
        HEADINGS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|(column, _)| column.clone())
    };
    let is_long = headings.iter().any(|heading| known(heading) == Some(Column::Era));
    let column = |heading: &String| {
        let lower = heading.to_lowercase();
        let word = simplified(heading);
        let count =
            word.strip_prefix("turn").and_then(|rest| rest.strip_suffix("techs")).or(lower.strip_prefix("techs:"));
        match (known(heading), count) {
            (Some(Column::Turn), _) if heading.contains('%') => Column::Share,
            (Some(column), _) => column,
            (None, Some(count)) => Column::Milestone(format!("techs:{count}")),
            _ if vocabulary.is_key(heading) => Column::Key(heading.clone()),
            _ if !is_long && (vocabulary.is_era(heading) || (lower.starts_with("era_") && !heading.contains('.'))) => {
                Column::Milestone(heading.clone())
            }
            _ => Column::Note(heading.clone()),
        }
    };
    headings.iter().map(column).collect()
}

pub(super) fn is_header(columns: &[Column]) -> bool {
    let has = |column| columns.contains(&column);
    let named = columns.iter().filter(|column| !matches!(column, Column::Note(_))).count();
    // Two are needed, or a row such as `Siam,classical,70` would pass for headings.
    let is_wide = named > 1 && columns.iter().any(|column| matches!(column, Column::Milestone(_)));
    let has_typed_era = |column: &Column| matches!(column, Column::Milestone(name) if name.contains(['_', ':']));
    let is_wide = is_wide || (columns.len() > 1 && columns.iter().any(has_typed_era));
    is_wide || (has(Column::Era) && (has(Column::Turn) || has(Column::Share) || has(Column::Year)))
}

pub(super) type Row = BTreeMap<Column, String>;
