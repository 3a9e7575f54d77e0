//! The sides of a ladder's run: each is one level of the run's rules, with some of their values changed.

use super::{Run, Variant};
use crate::subject::{Playable, recompile};
use crate::{Study, TableNames};
use regent_formats::edit::Insertion;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRung {
    pub table: TableNames,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub insertion: Option<Insertion>,
    /// Keys and values, as for `--set`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overrides: Vec<(String, String)>,
}

impl KeptRung {
    /// The study's table at a level.
    pub fn at(study: &Study, level: &str) -> Self {
        let table = TableNames { level: level.into(), ..TableNames::new(&study.compiled.rules, &study.settings) };
        Self { table, insertion: None, overrides: Vec::new() }
    }

    pub fn source(&self, base: &Source) -> Result<Source, Fault> {
        let mut source = base.clone();
        self.insertion.iter().try_for_each(|insertion| insertion.set(&mut source))?;
        self.overrides.iter().try_for_each(|(key, value)| source.set(key, value))?;
        Ok(source)
    }
}

impl Run<'_> {
    /// A rung keeps the side that it was first given, in whatever order a resumed run asks for it.
    pub(crate) fn rung(&mut self, study: &Study, rung: KeptRung) -> Result<Variant, Fault> {
        let rules = match rung.insertion.is_none() && rung.overrides.is_empty() {
            true => study.compiled.rules.clone(),
            false => recompile(&rung.source(&study.source)?)?.rules,
        };
        let settings = rung.table.settings(&rules)?;
        let kept = &mut self.manifest.rungs;
        let side = kept.iter().position(|earlier| *earlier == rung).unwrap_or(kept.len());
        if side == kept.len() {
            kept.push(rung);
            self.manifest.write(&self.claim.path)?;
        }
        self.register(Playable::Tables(rules.into(), settings), Vec::new(), side)
    }
}

impl Variant {
    pub(crate) fn side(&self) -> usize {
        self.side
    }
}
