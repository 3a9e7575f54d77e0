//! `regent leaders`: personalities side by side, one of them in words, or all of them played.

mod civ5;
mod facts;
mod measure;
mod portrait;
mod sheet;

use crate::console::Console;
use crate::flags::Loaded;
use crate::lab::{BatchFlags, MOST_GAMES};
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use facts::LeaderFacts;
use portrait::Portrait;
use regent_rules::omissions::Omissions;
use regent_rules::source::{Kind, StandIns};
use regent_rules::{Fault, LeaderId, Ruleset};
use regent_study::setup::playable_leaders;
use regent_study::text::words::{capitalised, title};
use serde::Serialize;
use serde_json::Value;
use sheet::Sheet;

#[derive(Args)]
#[command(mut_arg("leaders", |arg| arg.help("The leaders to list or to measure [default: all that can play]")))]
#[command(mut_arg("human_seats", |arg| arg.help("How many of the first seats have the human's handicaps [default: 0]")))]
pub struct Leaders {
    /// A leader, whose numbers are put into words
    #[arg(value_name = "LEADER", conflicts_with_all = ["measure", "sort", "leaders"])]
    leader: Option<String>,
    /// The column to sort by, highest first, or a field such as iMaxWarRand
    #[arg(long, value_name = "COLUMN")]
    sort: Option<String>,
    /// Turn the order round
    #[arg(long)]
    reverse: bool,
    /// Play a tournament with rotated seats
    #[arg(long)]
    measure: bool,
    /// How many games the tournament plays [default: whole rounds, of at least 500 games]
    #[arg(long, value_name = "N", requires = "measure", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    #[command(flatten)]
    batch: BatchFlags,
}

#[derive(Serialize)]
struct Answer {
    kind: &'static str,
    profile: &'static str,
    level: String,
    aggressive_ai: bool,
    leaders: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    portrait: Option<Portrait>,
    left_out: Omissions,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    built_in: StandIns,
}

impl Leaders {
    pub fn run(mut self, console: Console) -> Outcome {
        // The flag names seats elsewhere. Here it may list more leaders than a game holds.
        let listed = std::mem::take(&mut self.batch.table.leaders);
        if self.measure {
            return self.play(console, &listed);
        }
        self.batch.check_unused()?;
        let loaded = self.batch.rules.load_exact(console)?;
        let names = if self.leader.is_some() { self.leader.as_slice() } else { &listed };
        if !loaded.source.unplayed_table(Kind::Leader).is_empty() {
            return self.list_unplayed(console, &loaded, names);
        }
        let rules = &loaded.compiled.rules;
        let source = &loaded.source;
        let settings = self.batch.table.settings(rules)?;
        let ids = chosen(rules, names)?;
        let chain = ids.iter().map(|&id| &*rules.leaders[id].name).chain([&*rules.levels[settings.scale.level].name]);
        let left_out = Omissions::in_records(source, &loaded.compiled, chain);
        let all_facts: Vec<LeaderFacts> =
            ids.into_iter().map(|id| LeaderFacts::new(rules, source, &settings, id)).collect();
        let sheet = Sheet::new(&all_facts, self.sort.as_deref(), self.reverse)?;
        let built_in = source.stand_ins(&[Kind::Leader]);
        let answer = Answer {
            kind: if built_in.is_empty() { left_out.kind() } else { "approximate" },
            profile: source.profile.name(),
            level: rules.levels[settings.scale.level].name.clone(),
            aggressive_ai: all_facts[0].aggressive_ai,
            leaders: sheet.documents(),
            portrait: (self.leader.is_some() && rules.civ3.is_none()).then(|| Portrait::new(&all_facts[0])),
            left_out,
            built_in,
        };
        console.answer(&answer, || {
            let option = if answer.aggressive_ai { ", with Aggressive AI" } else { "" };
            let body = answer.portrait.as_ref().map_or_else(|| sheet.text(), Portrait::text);
            let Answer { profile, level, left_out, .. } = &answer;
            let heading = capitalised(answer.kind);
            let note = left_out.note() + &answer.built_in.note();
            format!("{heading}, under the profile {profile}, on {}{option}.{note}\n\n{body}", title(level))
        })?;
        Ok(Verdict::Done)
    }

    fn list_unplayed(&self, console: Console, loaded: &Loaded, names: &[String]) -> Outcome {
        let rules = &loaded.compiled.rules;
        let sheet = civ5::Sheet::new(loaded, names, self.sort.as_deref(), self.reverse)?;
        let answer = Answer {
            kind: "exact",
            profile: rules.profile.name(),
            level: rules.levels[self.batch.table.scale.scale(rules)?.level].name.clone(),
            aggressive_ai: false,
            leaders: sheet.documents(),
            portrait: None,
            left_out: Omissions::default(),
            built_in: StandIns::default(),
        };
        let heading = "Exact: the leaders as the files have them. Regent's games are played by the built-in vp's.";
        console.answer(&answer, || format!("{heading}\n\n{}", sheet.text()))?;
        Ok(Verdict::Done)
    }
}

/// The named leaders, or else all that a game may draw. There is at least one.
fn chosen(rules: &Ruleset, names: &[String]) -> Result<Vec<LeaderId>, Fault> {
    let mut ids = Vec::new();
    for name in names {
        let id = rules.leaders.find(name)?;
        if ids.contains(&id) {
            return Err(Fault::new(format!("{} is named twice", rules.leaders[id].name)));
        }
        ids.push(id);
    }
    let ids = if ids.is_empty() { playable_leaders(rules) } else { ids };
    if ids.is_empty() {
        Err(Fault::new("the rules have no civilization with bAIPlayable and a leader"))
    } else {
        Ok(ids)
    }
}
