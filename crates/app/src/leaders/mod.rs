//! Leaders' personalities side by side, one of them in words, or all of them in a tournament.

mod choice;
mod civ5;
mod facts;
mod listing;
mod portrait;
mod sheet;
mod tournament;

pub use choice::LeaderChoice;
pub use listing::Listing;
pub use portrait::{Portrait, Section};
pub use tournament::{TournamentRequest, play_tournament};

use crate::input::{Loaded, SetupRequest};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use choice::chosen;
use facts::LeaderFacts;
use regent_formats::Recipe;
use regent_rules::omissions::Omissions;
use regent_rules::source::{Kind, Profile, StandIns};
use serde::Serialize;
use serde_json::Value;
use sheet::Sheet;

pub struct LeadersRequest {
    /// One leader, whose numbers are put into words, in place of those of `choice`.
    pub leader: Option<String>,
    pub choice: LeaderChoice,
    pub rules: Recipe,
    pub setup: SetupRequest,
}

#[derive(Serialize)]
pub struct LeadersAnswer {
    pub kind: &'static str,
    pub profile: &'static str,
    pub level: String,
    pub aggressive_ai: bool,
    pub leaders: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    pub left_out: Omissions,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    pub built_in: StandIns,
    #[serde(skip)]
    pub listing: Listing,
    /// Whether Regent's games are played by these leaders. Those of a part of Civilization V's files are only listed.
    #[serde(skip)]
    pub are_played: bool,
}

pub fn leaders(request: &LeadersRequest, progress: &dyn ProgressSink) -> Result<LeadersAnswer, Problem> {
    leaders_of(request, &Loaded::load_exact(&request.rules, progress)?)
}

/// The same for a caller that has loaded the request's rules, with the files' own tables.
pub fn leaders_of(request: &LeadersRequest, loaded: &Loaded) -> Result<LeadersAnswer, Problem> {
    let LeadersRequest { leader, choice, setup, .. } = request;
    let rules = &loaded.compiled.rules;
    let source = &loaded.source;
    let names = if leader.is_some() { leader.as_slice() } else { &choice.names };
    if !source.civ5_table(Kind::Leader).is_empty() {
        let sheet = civ5::Sheet::new(loaded, names, choice.sort.as_deref(), choice.reverse)?;
        return Ok(LeadersAnswer {
            kind: "exact",
            profile: rules.profile.name(),
            level: rules.levels[setup.scale.scale(rules)?.level].name.clone(),
            aggressive_ai: false,
            leaders: sheet.documents(),
            portrait: None,
            left_out: Omissions::default(),
            built_in: StandIns::default(),
            listing: sheet.listing(),
            are_played: source.has_civ5_tables(),
        });
    }
    let settings = setup.settings(rules, &request.rules.options)?;
    let level = &rules.levels[settings.scale.level].name;
    let ids = chosen(rules, names)?;
    let chain = ids.iter().map(|&id| &*rules.leaders[id].name).chain([level.as_str()]);
    let left_out = Omissions::in_records(source, &loaded.compiled, chain);
    let facts: Vec<LeaderFacts> = ids.into_iter().map(|id| LeaderFacts::new(rules, source, &settings, id)).collect();
    let sheet = Sheet::new(&facts, choice.sort.as_deref(), choice.reverse)?;
    let built_in = source.stand_ins(&[Kind::Leader]);
    Ok(LeadersAnswer {
        kind: if built_in.is_empty() { left_out.kind() } else { "approximate" },
        profile: source.profile.name(),
        level: level.clone(),
        aggressive_ai: facts[0].aggressive_ai,
        leaders: sheet.documents(),
        portrait: (leader.is_some() && rules.profile != Profile::Civ3).then(|| Portrait::new(&facts[0])),
        left_out,
        built_in,
        listing: sheet.listing(),
        are_played: true,
    })
}
