//! Civilization V's own tables, which answer questions while games are played on the built-in content.

use super::{DEFINES, Kind, Node, Origin, Source};
use crate::fault::Fault;
use std::sync::Arc;

/// A column or list of the files, and the field that the compiler reads it as.
type Renamed = (&'static str, &'static str);

const COST: Renamed = ("Cost", "iCost");
const WORLD_LIMIT: Renamed = ("MaxGlobalInstances", "iMaxGlobalInstances");
const TEAM_LIMIT: Renamed = ("MaxTeamInstances", "iMaxTeamInstances");
const PLAYER_LIMIT: Renamed = ("MaxPlayerInstances", "iMaxPlayerInstances");

/// For each table, what is renamed, and what keeps its name. The last are columns that move a cost and that no formula
/// reads: they are kept so that an answer can name them.
const TRANSLATED: &[(Kind, &[Renamed], &str)] = &[
    (
        Kind::Tech,
        &[
            COST,
            ("Repeat", "bRepeat"),
            ("Disable", "bDisable"),
            ("PrereqTechs", "AndPreReqs"),
            ("ORPrereqTechs", "OrPreReqs"),
        ],
        "Era Cost",
    ),
    (Kind::UnitClass, &[WORLD_LIMIT, TEAM_LIMIT, PLAYER_LIMIT], "DefaultUnit InstanceCostModifier"),
    (
        Kind::Unit,
        &[
            COST,
            ("Combat", "iCombat"),
            ("RangedCombat", "iCombat"),
            ("Found", "bFound"),
            ("ClassUpgrades", "UnitClassUpgrades"),
        ],
        "Class Domain PrereqTech Cost CostScalerNumRepeats ProductionCostAddedPerEra",
    ),
    (Kind::BuildingClass, &[WORLD_LIMIT, TEAM_LIMIT, PLAYER_LIMIT], "DefaultBuilding"),
    (Kind::Building, &[COST], "BuildingClass PrereqTech Cost NumCityCostMod"),
    (Kind::Project, &[COST, WORLD_LIMIT, TEAM_LIMIT], "TechPrereq Cost CostScalerEra CostScalerNumRepeats"),
    (Kind::Leader, &[], ""),
    (Kind::Civilization, &[("AIPlayable", "bAIPlayable")], "Leaders FreeTechs DisableTechs"),
];

/// The tables of an answer that are the built-in's, although the user gave Civilization V's files.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct StandIns(pub Vec<Kind>);

impl StandIns {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A line that names them, after a line break. It is empty if there are none.
    pub fn note(&self) -> String {
        let tables: Vec<String> = self.0.iter().map(|kind| kind.noun()).collect();
        match tables.join(", ") {
            names if names.is_empty() => names,
            names => format!("\nThese tables are the built-in vp's, since the files lack them: {names}."),
        }
    }
}

impl Source {
    /// The records of a table in Civilization V's files. Other rules, and files that lack the table, have none.
    pub fn unplayed_table(&self, kind: Kind) -> &[Node] {
        self.real.as_ref().map_or(&[], |real| real.table(kind))
    }

    /// The records of a table as the user's files have them, whether or not they are played.
    pub fn real_table(&self, kind: Kind) -> &[Node] {
        Some(self.unplayed_table(kind)).filter(|records| !records.is_empty()).unwrap_or(self.table(kind))
    }

    /// Whether a value is the built-in's, where the user gave Civilization V's files.
    pub fn is_stand_in(&self, node: &Node) -> bool {
        let file = self.files.get(node.loc.file as usize);
        self.real.is_some()
            && node.origin == Origin::File
            && file.is_some_and(|file| self.layers[file.layer].root.is_none())
    }

    /// Those of some tables that Civilization V's files lack, so that the built-in's stand in.
    pub fn stand_ins(&self, kinds: &[Kind]) -> StandIns {
        let stands_in = |&kind: &Kind| {
            let records = self.real_table(kind);
            let is_own =
                |record: &Node| !self.is_stand_in(record) || record.children.iter().any(|it| !self.is_stand_in(it));
            !records.is_empty() && !records.iter().any(is_own)
        };
        StandIns(kinds.iter().copied().filter(stands_in).collect())
    }

    /// As [`Self::get`], among the records of [`Self::real_table`]. A define that the files lack is the built-in's.
    pub fn real_value(&self, key: &str) -> Result<&Node, Fault> {
        let Some(real) = &self.real else { return self.get(key) };
        let name = key.trim().split('.').next().unwrap_or_default();
        match self.position(name) {
            Some((Kind::Define, _)) => real.get(key).or_else(|_| self.get(key)),
            Some((kind, _)) if real.table(kind).is_empty() => self.get(key),
            None if real.record(name).is_none() => {
                let names = Kind::ALL.iter().flat_map(|&kind| self.real_table(kind)).map(|it| it.name.as_str());
                Err(Fault::new(format!("{key}: the files have no {name}")).suggest(name, names))
            }
            _ => real.get(key),
        }
    }

    /// Overrides a value wherever it is: in what is played, in the user's real tables, or in both.
    pub fn set_everywhere(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let is_played = self.get(key).is_ok();
        let cause = match self.real.as_mut().filter(|real| real.get(key).is_ok()) {
            Some(real) => {
                Arc::make_mut(real).set(key, value)?;
                if is_played {
                    return self.set(key, value);
                }
                format!("{key} counts in exact answers only: games are played on the built-in content")
            }
            None => {
                self.set(key, value)?;
                if self.real.is_none() || self.real_value(key).is_ok() {
                    return Ok(());
                }
                format!("{key} is of the built-in content and counts in games only: exact answers come from the files")
            }
        };
        self.warnings.push(Fault::new(cause).in_file("--set", None));
        Ok(())
    }

    /// The rules with the real tables in place of the built-in's. Formulas can be asked of them; no game can be played.
    pub fn with_real_tables(&self) -> Option<Self> {
        let real = self.real.as_ref()?;
        let mut view = self.clone();
        let has = |kind| !real.table(kind).is_empty();
        // The built-in's units and buildings cannot do without their classes.
        let replaces = |kind| match kind {
            Kind::UnitClass => has(kind) && has(Kind::Unit),
            Kind::BuildingClass => has(kind) && has(Kind::Building),
            _ => has(kind),
        };
        for kind in [Kind::Era, Kind::World].into_iter().filter(|&kind| replaces(kind)) {
            view.replace_table(kind, real.table(kind).iter().cloned());
        }
        for &(kind, renamed, kept) in TRANSLATED.iter().filter(|(kind, ..)| replaces(*kind)) {
            view.replace_table(kind, real.table(kind).iter().map(|record| translated(record, renamed, kept)));
        }
        let is_number = |field: &Node| field.text.parse::<f64>().is_ok();
        let is_shared = |field: &&Node| {
            is_number(field) && self.record(DEFINES).and_then(|own| own.child(&field.name)).is_some_and(is_number)
        };
        let defines = real.record(DEFINES).into_iter().flat_map(|it| &it.children).filter(is_shared);
        view.merge(Kind::Define, Node::list(DEFINES, defines.cloned().collect(), Default::default()));
        // The defines name records that must be there. Without its era, a game starts in the first.
        for name in self.record(DEFINES).into_iter().flat_map(|it| &it.children).map(|field| &field.text) {
            let gone = self.position(name).filter(|&(kind, _)| kind != Kind::Era && view.position(name).is_none());
            if let Some((kind, index)) = gone {
                view.insert(kind, self.table(kind)[index].clone());
            }
        }
        view.forget_gone(self);
        Some(view)
    }

    fn replace_table(&mut self, kind: Kind, records: impl Iterator<Item = Node>) {
        self.clear(kind);
        records.for_each(|record| drop(self.insert(kind, record)));
    }

    /// Drops each field of the built-in that names a record which only `played` has.
    fn forget_gone(&mut self, played: &Self) {
        fn names(node: &Node, is_gone: &impl Fn(&str) -> bool) -> bool {
            is_gone(&node.text) || node.children.iter().any(|child| names(child, is_gone))
        }
        let first_era = self.table(Kind::Era).first().map(|era| era.name.clone()).unwrap_or_default();
        let is_gone = |name: &str| played.position(name).is_some() && !self.positions.contains_key(name);
        for record in self.tables.values_mut().flatten() {
            record.children.retain_mut(|field| {
                let is_stale = played.is_stand_in(field) && names(field, &is_gone);
                // A tech must have an era.
                if is_stale && field.name == "Era" {
                    field.text = first_era.clone();
                }
                !is_stale || field.name == "Era"
            });
        }
    }
}

fn translated(record: &Node, renamed: &[Renamed], kept: &str) -> Node {
    let kept = kept.split_whitespace().filter_map(|column| record.child(column));
    let mut fields = Node::list(&*record.name, kept.cloned().collect(), record.loc);
    for (column, field) in renamed {
        let value = record.child(column).filter(|value| !value.is_blank() || fields.child(field).is_none());
        value.into_iter().for_each(|value| fields.put(Node { name: (*field).into(), ..value.clone() }));
    }
    fields
}
