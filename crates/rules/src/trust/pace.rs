//! Whether the way to an era rests on fields that the engine does not know.

use crate::compile::Compiled;
use crate::coverage::Status;
use crate::formula::Scale;
use crate::ids::{EraId, Id, TechId};
use crate::source::{Kind, Node, Source};
use crate::tables::Ruleset;
use crate::titles::Titles;
use std::collections::{BTreeMap, BTreeSet};

/// Parts of the name of a field that scales research.
const RESEARCH_WORDS: [&str; 3] = ["research", "techcost", "beaker"];
/// A change to research of more percent than this moves an arrival by over a tenth.
const MOST_RESEARCH_CHANGE: f64 = 15.0;

/// One reason for doubt, and the fields behind it as `table.field`, the most used first.
pub struct Unplayed {
    pub reason: String,
    pub fields: Vec<String>,
}

/// Of the games on this scale, until they enter `era`.
pub fn unplayed(source: &Source, compiled: &Compiled, scale: Scale, era: EraId) -> Vec<Unplayed> {
    if source.real.is_some() {
        let reason = "The techs, buildings and units of these files are not played, only their levels and speeds";
        let tables = [Kind::Tech, Kind::Building, Kind::Unit].map(|table| format!("{}.*", table.name()));
        return vec![Unplayed { reason: reason.into(), fields: tables.into() }];
    }
    let rules = &compiled.rules;
    let unknown = compiled.coverage.iter().filter(|field| field.status == Status::Unknown);
    let unknown: BTreeSet<(Kind, &str)> = unknown.map(|field| (field.table, field.field.as_str())).collect();
    let own_fields = |name: &str| -> Vec<(Kind, &Node)> {
        let Some(((table, _), record)) = source.position(name).zip(source.record(name)) else { return Vec::new() };
        let set = record.children.iter().filter(|field| !field.is_blank());
        set.filter(|field| unknown.contains(&(table, field.name.as_str()))).map(|field| (table, field)).collect()
    };
    let before = Titles::in_use(&rules.eras[era].name).unwrap_or_else(|| rules.eras[era].name.clone());

    let mut found = Vec::new();
    for (table, names) in at_hand(rules, era) {
        let uses: Vec<_> = names.iter().map(|name| own_fields(name)).filter(|fields| !fields.is_empty()).collect();
        if 2 * uses.len() > names.len() {
            let share = format!("{} of the {} {}s before {before}", uses.len(), names.len(), table.noun());
            let reason = format!("{share} have fields that Regent does not play");
            found.push(Unplayed { reason, fields: by_use(uses.into_iter().flatten()) });
        }
    }
    let levels = [scale.level, rules.standard.ai_level].map(|level| &rules.levels[level].name);
    let eras = rules.eras.values().take(era.index()).skip(scale.start_era.index()).map(|era| &era.name);
    let settings = levels.into_iter().chain([&rules.speeds[scale.speed].name, &rules.worlds[scale.world].name]);
    let fields = by_use(settings.chain(eras).flat_map(|name| own_fields(name)).filter(|(_, it)| scales_research(it)));
    let reason =
        format!("Fields that Regent does not play change research before {before} by over {MOST_RESEARCH_CHANGE}%");
    found.extend((!fields.is_empty()).then_some(Unplayed { reason, fields }));
    found
}

/// The records from which an economy grows, of those that need no tech of the era or a later one.
fn at_hand(rules: &Ruleset, era: EraId) -> [(Kind, BTreeSet<&String>); 4] {
    let is_early = |techs: &[TechId]| techs.iter().all(|&tech| rules.techs[tech].era < era);
    let techs = rules.techs.values().filter(|tech| tech.era < era && !tech.disabled);
    let buildings = rules.buildings.values().filter(|building| is_early(&building.needs.techs));
    let civics = rules.civics.values().filter(|civic| is_early(civic.tech.as_slice()));
    let builds = rules.builds.values().filter(|build| is_early(build.tech.as_slice()));
    [
        (Kind::Tech, techs.map(|tech| &tech.name).collect()),
        (Kind::Building, buildings.map(|building| &building.name).collect()),
        (Kind::Civic, civics.map(|civic| &civic.name).collect()),
        (Kind::Improvement, builds.filter_map(|build| Some(&rules.improvements[build.improvement?].name)).collect()),
    ]
}

/// Whether it is named for research, and is far from both 0 and 100, which mean no change.
fn scales_research(field: &Node) -> bool {
    let name = field.name.to_lowercase();
    let is_far = |value: f64| [0.0, 100.0].iter().all(|neutral| (value - neutral).abs() > MOST_RESEARCH_CHANGE);
    RESEARCH_WORDS.iter().any(|word| name.contains(word)) && field.text.parse().is_ok_and(is_far)
}

fn by_use<'s>(uses: impl Iterator<Item = (Kind, &'s Node)>) -> Vec<String> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    uses.for_each(|(table, field)| *counts.entry(format!("{}.{}", table.name(), field.name)).or_default() += 1);
    let mut fields: Vec<_> = counts.into_iter().collect();
    fields.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    fields.into_iter().map(|(field, _)| field).collect()
}
