//! The comparison with games of the real Civ4 code, whose summaries are built in.

use super::games::{Host, ParseFlags, Played, Prepared};
use crate::problem::Problem;
use regent_formats::Recipe;
use regent_rules::Fault;
use regent_study::analysis::agreement::{Figure, RealEdit, RealSet, Response, arrival_error};
use regent_study::engine::{LostGame, Regent, RegentWithHoldings};
use regent_study::experiment::ArrivalError;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// The set that every edit changes.
const BASE: &str = "base";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealCode {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    source: String,
    #[serde(rename = "set")]
    sets: Vec<RealSet>,
    #[serde(rename = "edit")]
    edits: Vec<RealEdit>,
}

/// The chosen sets and edits, ready to be played.
pub struct Plan<'r> {
    source: &'r str,
    sets: Vec<(&'r RealSet, Prepared)>,
    edits: Vec<(&'r RealEdit, Prepared)>,
}

#[derive(Serialize)]
pub struct Agreement {
    pub source: String,
    pub sets: Vec<Compared<SetFigures>>,
    pub edits: Vec<Compared<EditResponses>>,
    /// Of the first ten edits, and of the further ones.
    pub responses: Count,
    pub further_responses: Count,
    /// Over all the sets, and over those that the fit has not seen.
    pub arrival_error: Option<ArrivalError>,
    pub unseen_arrival_error: Option<ArrivalError>,
}

#[derive(Serialize)]
pub struct Compared<T> {
    pub name: String,
    pub fitted: bool,
    pub flags: String,
    pub real_games: usize,
    pub games: usize,
    pub lost: Vec<LostGame>,
    #[serde(flatten)]
    pub found: T,
}

#[derive(Serialize)]
pub struct SetFigures {
    pub figures: Vec<Figure>,
}

#[derive(Serialize)]
pub struct EditResponses {
    pub further: bool,
    pub responses: Vec<Response>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Count {
    pub agree: usize,
    pub of: usize,
}

impl Count {
    pub fn of(verdicts: impl Iterator<Item = bool> + Clone) -> Self {
        Self { agree: verdicts.clone().filter(|&agrees| agrees).count(), of: verdicts.count() }
    }
}

impl RealCode {
    pub const GROUPS: [&str; 5] = ["sets", "edits", "further", "fitted", "unseen"];

    pub fn built_in() -> Result<Self, Fault> {
        let text = include_str!("real-code.toml");
        toml_edit::de::from_str(text).map_err(|error| Fault::new(error.message()).in_file("real-code.toml", None))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.sets.iter().map(|set| set.name.as_str()).chain(self.edits.iter().map(|edit| edit.name.as_str()))
    }

    /// `wants` is asked about each name and each group. An edit brings the base with it.
    pub fn plan(&self, wants: impl Fn(&str) -> bool, rules: &Recipe, parse: ParseFlags) -> Result<Plan<'_>, Problem> {
        let is_chosen =
            |name, group, fitted| wants(name) || wants(group) || wants(if fitted { "fitted" } else { "unseen" });
        let mut plan = Plan { source: &self.source, sets: Vec::new(), edits: Vec::new() };
        for edit in &self.edits {
            if is_chosen(&edit.name, "edits", edit.fitted) || (edit.further && wants("further")) {
                plan.edits.push((edit, Prepared::new(&edit.name, &edit.flags, rules, parse)?));
            }
        }
        for set in &self.sets {
            if is_chosen(&set.name, "sets", set.fitted) || (set.name == BASE && !plan.edits.is_empty()) {
                plan.sets.push((set, Prepared::new(&set.name, &set.flags, rules, parse)?));
            }
        }
        Ok(plan)
    }
}

impl Plan<'_> {
    /// `None` if nothing was chosen.
    pub fn play(&self, host: &mut Host) -> Result<Option<Agreement>, Fault> {
        let mut sets = Vec::new();
        let mut edits = Vec::new();
        for (set, prepared) in &self.sets {
            let rules = &prepared.loaded.compiled.rules;
            let Played { games, lost } = host.play(prepared, &RegentWithHoldings)?;
            let RealSet { name, fitted, flags, games: real_games, .. } = set;
            let found = SetFigures { figures: set.figures(&games, &prepared.loaded.source, rules) };
            let (name, flags) = (name.clone(), flags.clone());
            sets.push(Compared {
                name,
                fitted: *fitted,
                flags,
                real_games: *real_games,
                games: games.len(),
                lost,
                found,
            });
            for (edit, prepared) in self.edits.iter().filter(|_| set.name == BASE) {
                let played = host.play(prepared, &Regent)?;
                edits.push(Compared {
                    name: edit.name.clone(),
                    fitted: edit.fitted,
                    flags: edit.flags.clone(),
                    real_games: edit.games,
                    games: played.games.len(),
                    found: EditResponses {
                        further: edit.further,
                        responses: edit.responses(&played.games, &games, rules),
                    },
                    lost: played.lost,
                });
            }
        }
        Ok((!sets.is_empty()).then(|| Agreement::new(self.source, sets, edits)))
    }
}

impl Agreement {
    fn new(source: &str, sets: Vec<Compared<SetFigures>>, edits: Vec<Compared<EditResponses>>) -> Self {
        let count = |further| {
            let chosen = edits.iter().filter(move |edit| edit.found.further == further);
            Count::of(chosen.flat_map(|edit| &edit.found.responses).map(|response| response.agrees))
        };
        let unseen = sets.iter().filter(|set| !set.fitted);
        Self {
            source: source.into(),
            responses: count(false),
            further_responses: count(true),
            arrival_error: arrival_error(sets.iter().flat_map(|set| &set.found.figures)),
            unseen_arrival_error: arrival_error(unseen.flat_map(|set| &set.found.figures)),
            sets,
            edits,
        }
    }

    pub fn lost(&self) -> impl Iterator<Item = &LostGame> {
        self.sets.iter().flat_map(|set| &set.lost).chain(self.edits.iter().flat_map(|edit| &edit.lost))
    }
}
