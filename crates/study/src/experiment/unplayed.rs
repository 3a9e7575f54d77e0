//! Edits that Regent's games cannot show, and why.

use super::job::Job;
use super::study::Study;
use crate::setup::Subject;
use crate::text::words::{counted, title};
use regent_formats::typed::key_and_value;
use regent_rules::coverage::{FieldCoverage, Status};
use regent_rules::source::Kind;
use regent_rules::{Domain, Id, UnitClassId, UnitType, UnitTypeId};
use serde::{Deserialize, Serialize};

/// An era's fields that count only in a game that starts in it. Civ5's columns lack the `i`.
const OF_THE_STARTING_ERA: [&str; 13] = [
    "GrowthPercent",
    "BuildPercent",
    "ImprovementPercent",
    "GreatPeoplePercent",
    "AnarchyPercent",
    "StartingUnitMultiplier",
    "StartingDefenseUnits",
    "StartingWorkerUnits",
    "StartingExploreUnits",
    "StartingGold",
    "FreePopulation",
    "StartPercent",
    "bNoGoodies",
];
/// These too count only in the starting era, except in Caveman2Cosmos, which reads them from the era of the thing bought.
const ERA_COSTS: [&str; 4] = ["ResearchPercent", "TrainPercent", "ConstructPercent", "CreatePercent"];
/// These fields decide whether a record is played at all, so an edit to one may well show.
const DECIDING: [&str; 3] = ["Domain", "domain", "Class"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unplayed {
    pub key: String,
    /// The field's status, or `idle in these games`.
    pub status: String,
    pub why: String,
}

impl Unplayed {
    pub const IDLE: &str = "idle in these games";

    /// Why an edit cannot show, if the rules and the setup tell that without a game being played.
    pub fn of(study: &Study, key: &str) -> Option<Self> {
        let mut parts = key.trim().split('.');
        let record = parts.next()?;
        let field = parts.next()?;
        let unplayed = |status: &str, why| Self { key: key.trim().into(), status: status.into(), why };
        if study.source.real.is_some() && study.source.get(key).is_err() && study.source.real_value(key).is_ok() {
            let why = "it counts in exact answers only, and games are played on the built-in content";
            return Some(unplayed(Status::ExactOnly.name(), why.into()));
        }
        let coverage = coverage(study, record, field)?;
        let why = match (coverage.status, coverage.reason) {
            (Status::Simulated | Status::Declared, _) => {
                let (kind, index) = study.source.position(record)?;
                return why_idle(study, kind, index, field).map(|why| unplayed(Self::IDLE, why));
            }
            (Status::Optional, Some(switch)) => format!("it counts only under {switch}, which is off"),
            (Status::ExactOnly, Some(system)) => format!("Regent's games leave out {system}"),
            (Status::Unknown, _) => "Regent does not know what the field does".into(),
            (Status::Presentation, _) => "it is text, art or sound".into(),
            (status, _) => status.meaning().into(),
        };
        Some(unplayed(coverage.status.name(), why))
    }

    /// The fields that make a thing what it is, and that the games leave out. One that most of its kind have is none.
    pub(crate) fn fields_of(study: &Study, subject: Subject) -> Vec<String> {
        let rules = &study.compiled.rules;
        let name = subject.name(rules);
        let Some(record) = study.source.record(name) else { return Vec::new() };
        let is_own = |field: &FieldCoverage| 2 * field.records <= study.source.table(field.table).len().max(2);
        let counts = |field: &FieldCoverage| field.is_left_out() && field.is_an_effect() && is_own(field);
        let given = record.children.iter().filter(|field| !field.is_blank()).map(|field| field.name.to_string());
        let is_left_out = matches!(subject, Subject::Unit(id) if rules.units[id].needs.left_out);
        let fields = given.filter(|field| coverage(study, name, field).is_some_and(counts));
        is_left_out.then(|| "kind of unit".into()).into_iter().chain(fields).collect()
    }

    /// Whether any record of the same kind as `record` has the field.
    pub(crate) fn knows(study: &Study, record: &str, field: &str) -> bool {
        coverage(study, record, field).is_some()
    }

    pub fn among_overrides(study: &Study) -> Vec<Self> {
        study.recipe.overrides.iter().filter_map(|setting| Self::of(study, key_of(setting))).collect()
    }

    /// For an edit with which so many games went as they do without it.
    pub(crate) fn unmet(key: &str, games: usize, are_the_first: bool) -> Self {
        let which = if are_the_first { "the first " } else { "" };
        let why = format!(
            "{which}{} went exactly the same without it. Either it changes nothing, or they ended before they met it",
            counted(games, "game")
        );
        Self { key: key.into(), status: Self::IDLE.into(), why }
    }

    /// What an answer says before its figures.
    pub fn sentences(all: &[Self]) -> Vec<String> {
        const MOST_TOLD: usize = 6;
        let told = all.iter().take(MOST_TOLD).map(|it| format!("The edit to {} cannot show here: {}.", it.key, it.why));
        let more = all.len().saturating_sub(MOST_TOLD);
        told.chain((more > 0).then(|| format!("Nor can {more} more, which result.json lists as unplayed_edits.")))
            .collect()
    }
}

fn coverage<'s>(study: &'s Study, record: &str, field: &str) -> Option<&'s FieldCoverage> {
    let replacement = || study.source.replacements.iter().find(|it| it.id == record).map(|it| it.kind);
    let kind = study.source.position(record).map(|(kind, _)| kind).or_else(replacement)?;
    study.compiled.coverage.iter().find(|known| known.table == kind && known.field == field)
}

pub(crate) fn key_of(setting: &str) -> &str {
    key_and_value(setting).map_or(setting, |(key, _)| key.trim())
}

/// Why a field that the engine plays does nothing in this record, with this setup.
fn why_idle(study: &Study, kind: Kind, index: usize, field: &str) -> Option<String> {
    let rules = &study.compiled.rules;
    let scale = study.settings.scale;
    let field = field.strip_prefix('i').filter(|rest| rest.starts_with(char::is_uppercase)).unwrap_or(field);
    let name = &study.source.table(kind)[index].name;
    let other = |own: &str, noun: &str| format!("these games are at the {noun} {}; give --{noun} {name}", title(own));
    let is_start_only = OF_THE_STARTING_ERA.contains(&field) || (ERA_COSTS.contains(&field) && !rules.profile.is_c2c());
    match kind {
        _ if DECIDING.contains(&field) => None,
        Kind::Level if !is_level_played(study, index) => Some(other(&rules.levels[scale.level].name, "level")),
        Kind::Speed if index != scale.speed.index() => Some(other(&rules.speeds[scale.speed].name, "speed")),
        Kind::World if index != scale.world.index() => Some(other(&rules.worlds[scale.world].name, "world")),
        Kind::Era if is_start_only && index != scale.start_era.index() => Some(format!(
            "the field counts only in a game that starts in its era, and these start in the {} era",
            title(&rules.eras[scale.start_era].name)
        )),
        Kind::Unit => why_never_trained(rules.units.get(UnitTypeId::new(index))?),
        Kind::UnitClass => {
            let members = rules.units.values().filter(|unit| unit.class == UnitClassId::new(index));
            members.map(why_never_trained).collect::<Option<Vec<_>>>()?.pop()
        }
        _ => None,
    }
}

fn is_level_played(study: &Study, index: usize) -> bool {
    let rules = &study.compiled.rules;
    let city_states = rules.systems.city_states.then_some(rules.standard.city_state_level);
    let levels = [study.settings.scale.level, rules.standard.ai_level, rules.standard.barbarian_level];
    let plays_all = matches!(study.job, Job::Levels { .. } | Job::Ladder(_));
    plays_all || levels.into_iter().chain(city_states).any(|level| level.index() == index)
}

fn why_never_trained(unit: &UnitType) -> Option<String> {
    let what = if unit.domain == Domain::Air { "these rules' aircraft and missiles" } else { "units of this kind" };
    unit.needs.left_out.then(|| format!("Regent's games leave out {what}, so nobody trains {}", unit.name))
}
