//! A [`Study`] as an experiment, which Regent's own engine or the real Civ4 plays.

use super::goal::Goal;
use super::interface::{Experiment, Reliability};
use super::job::Job;
use super::left_out::LeftOut;
use super::levers::Levers;
use super::model_error::ModelError;
use super::study::Study;
use super::unplayed::Unplayed;
use crate::engine::{OwnedSetup, Setup, recompile};
use crate::record::{Games, files};
use crate::setup::{SetupNames, dates};
use regent_formats::edit::{self, Proposal};
use regent_formats::{Recipe, snapshot, store};
use regent_rules::source::Edit;
use regent_rules::trust::Trust;
use regent_rules::{Fault, Source};
use std::path::Path;

impl Experiment for Study {
    fn job(&self) -> &Job {
        &self.job
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn rules_hash(&self) -> String {
        match &self.mod_copy {
            Some(copy) => Setup::Mod(&self.compiled.rules, &self.settings, copy).rules_hash(),
            None => Setup::Tables(&self.compiled.rules, &self.settings).rules_hash(),
        }
    }

    fn setup(&self) -> Option<SetupNames> {
        Some(SetupNames::new(&self.compiled.rules, &self.settings))
    }

    fn reliability(&self) -> Reliability {
        if self.mod_copy.is_some() {
            let profile = self.source.profile.name();
            return Reliability {
                kind: "observed",
                profile,
                not_simulated: Vec::new(),
                trust: None,
                model_error: None,
            };
        }
        let last_target = self.job.goal().and_then(|goal| goal.targets.last());
        let trust = match last_target.and_then(|target| self.compiled.rules.eras.find(&target.era).ok()) {
            Some(era) => Trust::of_pace(&self.source, &self.compiled, self.settings.scale, era),
            None => Trust::of(&self.source, &self.compiled),
        };
        Reliability {
            kind: "simulated",
            profile: self.source.profile.name(),
            not_simulated: LeftOut::list(&self.compiled.coverage),
            trust: Some(trust),
            model_error: Some(ModelError::of(self.source.profile)),
        }
    }

    fn unplayed_overrides(&self) -> Vec<Unplayed> {
        if self.mod_copy.is_some() { Vec::new() } else { Unplayed::among_overrides(self) }
    }

    fn milestones(&self, _: &Games, until: Option<&str>) -> Vec<String> {
        let eras = &self.compiled.rules.eras;
        let last = until.and_then(|era| eras.find(era).ok());
        // Games that stop at one era say nothing fair about later ones.
        let is_told = |&era: &_| era > self.settings.scale.start_era && last.is_none_or(|last| era <= last);
        eras.ids().filter(is_told).map(|era| eras[era].name.clone()).collect()
    }

    fn victories(&self, _: &Games) -> Vec<String> {
        self.settings.victories.iter().map(|kind| kind.name().into()).collect()
    }

    fn tells_wars(&self, _: &Games) -> bool {
        true
    }

    fn date(&self, turn: f64) -> Option<String> {
        dates::fixed_step(&self.source).is_none().then(|| dates::date(&self.compiled.rules, &self.settings, turn))
    }

    fn last_turn(&self) -> Option<i32> {
        let length = || dates::opening_formulas(&self.compiled.rules, self.settings.scale).game_length();
        Some(self.settings.last_turn.unwrap_or_else(length))
    }

    fn research_percent(&self) -> Option<(String, i32)> {
        let speed = &self.compiled.rules.speeds[self.settings.scale.speed].name;
        let world = &self.compiled.rules.worlds[self.settings.scale.world].name;
        let fields =
            [(speed, "iResearchPercent"), (speed, "iSpeedPercent"), (speed, "ResearchPercent"), (world, "tech_rate")];
        let mut keys = fields.into_iter().map(|(record, field)| format!("{record}.{field}"));
        keys.find_map(|key| Some((key.clone(), self.source.get(&key).ok()?.text.parse().ok()?)))
    }

    fn levers(&self, goal: &Goal) -> Result<Levers, Fault> {
        let eras = goal.targets.iter().map(|target| self.compiled.rules.eras.find(&target.era));
        Levers::new(
            &self.compiled.rules,
            &self.source,
            self.settings.scale.speed,
            goal,
            &eras.collect::<Result<Vec<_>, _>>()?,
        )
    }

    fn source(&self) -> Result<&Source, Fault> {
        Ok(&self.source)
    }

    fn edited(&self, edits: &[Edit]) -> Result<OwnedSetup, Fault> {
        let rules = match edits {
            [] => self.compiled.rules.clone(),
            _ => recompile(&self.source.edited(edits)?)?.rules,
        };
        let mut copy = self.mod_copy.clone();
        if let Some(copy) = &mut copy {
            copy.overrides.extend(edits.iter().map(|edit| format!("{}={}", edit.key, edit.new)));
        }
        Ok(OwnedSetup::of_rules(rules, self.settings.clone(), copy))
    }

    fn keep(&self, folder: &Path, side: usize) -> Result<(), Fault> {
        let path = folder.join(files::of_side(files::RULES, side));
        if path.exists() { Ok(()) } else { snapshot::write(&path, &self.source) }
    }

    fn propose(&self, path: &Path, edits: &[Edit], confirmed: bool) -> Result<Vec<u8>, Fault> {
        store::write_json(path, &Proposal::new(&self.recipe, &self.source, edits.into(), confirmed))?;
        Ok(edit::unified_diff(&self.source, &edit::plan(&self.source, edits)?))
    }
}
