//! Apply and Undo, which write only in the opened mod and among the runs.

use super::workbench::Lab;
use crate::apply::{ApplyRequest, apply};
use crate::batch::EngineRequest;
use crate::explore::{Changes, checked_edits};
use crate::live::OfferedRules;
use crate::live::watch::runs;
use crate::problem::{Answer, Problem};
use crate::progress::Silent;
use crate::project::are_same_rules;
use crate::undo::{UndoRequest, undo};
use regent_formats::edit::{ApplyError, OVERLAY, Proposal, plan_with_rows, takes_sql};
use regent_formats::store::history::TakenBack;
use regent_formats::store::{refuse_link, unwritable};
use regent_rules::Source;
use regent_study::run::StoredRun;
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::Path;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum ApplyWhat {
    /// By its id.
    Run(String),
    Changes(Changes),
}

/// The edits to a built-in or to Civ5's files become rules of their own, and change no file.
fn takes_overlay(offered: &OfferedRules, source: &Source) -> bool {
    offered.recipe.is_builtin() || takes_sql(source)
}

impl Lab {
    /// A run's edits, the open mod that they are for, and whether they have been written. Null if it has none.
    pub fn edits(&self, run: &str) -> Answer {
        let folder = runs::folder(&self.runs, run)?;
        let Some(proposal) = StoredRun::proposal(&folder).ok().filter(Proposal::has_edits) else {
            return Ok(Value::Null);
        };
        let recent =
            self.settings.recent().into_iter().filter(|it| Path::new(&proposal.recipe.rules).starts_with(&it.path));
        let mods = self.rulesets.all().into_iter().chain(recent.filter_map(|it| self.reopen(&it.id).ok()));
        let mut mods: Vec<_> = mods.filter(|it| are_same_rules(&it.recipe.rules, &proposal.recipe.rules)).collect();
        mods.sort_by_key(|it| it.recipe.absolute() != proposal.recipe);
        let mut edits = json!({
            "about": proposal.describe(), "confirmed": proposal.confirmed, "edits": proposal.edits, "rules": proposal.recipe.rules,
        });
        let Some(offered) = mods.first() else { return Ok(edits) };
        let source = &offered.version()?.loaded.source;
        let overlay =
            [folder.join(OVERLAY), folder.join(OVERLAY).with_extension("")].into_iter().find(|path| path.exists());
        let holds_them =
            proposal.edits.iter().all(|edit| source.get(&edit.key).is_ok_and(|it| it.text.parse() == Ok(edit.new)))
                && (proposal.rows.is_empty()
                    || plan_with_rows(source, &[], &proposal.rows).is_ok_and(|left| left.is_empty()))
                && proposal.level.iter().all(|level| source.record(&level.name).is_some());
        edits["mod"] = json!({ "id": offered.id, "name": offered.name });
        edits["makes_new_rules"] = takes_overlay(offered, source).into();
        edits["applied"] = (holds_them || overlay.is_some()).into();
        edits["new_rules"] =
            json!(overlay.and_then(|path| std::path::absolute(path).ok()).map(|it| it.display().to_string()));
        Ok(edits)
    }

    /// The answer is that of `apply`.
    pub fn apply(&self, offered: &OfferedRules, what: ApplyWhat) -> Answer {
        let recipe = offered.recipe.absolute();
        let version = offered.version()?;
        let mut request = ApplyRequest {
            folder: None,
            overrides: Vec::new(),
            rules: Some(recipe.rules.clone()),
            bases: recipe.bases,
            profile: None,
            options: Vec::new(),
            to: None,
            search_in: vec![self.out.clone()],
            engine: EngineRequest::default(),
        };
        match what {
            ApplyWhat::Run(id) => {
                let folder = runs::folder(&self.runs, &id)?;
                if !are_same_rules(&StoredRun::proposal(&folder)?.recipe.rules, &recipe.rules) {
                    return Err(Problem::refused("that run is of other rules than this mod's")
                        .hint("open the mod that it was played on"));
                }
                // A run may have come with a mod, and a link in it would be followed.
                let overlay = folder.join(OVERLAY);
                [overlay.with_extension(""), overlay].iter().try_for_each(|it| refuse_link(it))?;
                request.folder = Some(std::path::absolute(&folder).unwrap_or(folder));
            }
            ApplyWhat::Changes(changes) => {
                let edits = checked_edits(&version.rules, &changes)?;
                request.overrides = edits.iter().map(|edit| format!("{}={}", edit.key, edit.new)).collect();
                (request.profile, request.options) = (recipe.profile, recipe.options);
                if takes_overlay(offered, &version.loaded.source) {
                    let folder = self.out.join(format!("edits-to-{}", offered.id));
                    let overlay = folder.join(OVERLAY);
                    [&folder, &overlay, &overlay.with_extension("")].iter().try_for_each(|it| refuse_link(it))?;
                    request.to = std::path::absolute(overlay).ok();
                }
            }
        }
        std::fs::create_dir_all(&self.out).map_err(|error| unwritable(&self.out, error))?;
        match apply(&request, &Silent) {
            Ok(applied) => Ok(serde_json::to_value(applied)?),
            Err(ApplyError::Refused(faults) | ApplyError::CheckFailed(faults)) => {
                Err(Problem { faults, ..Problem::refused("") })
            }
        }
    }

    /// Takes back the last apply to the mod. The answer is that of `undo`.
    pub fn undo(&self, offered: &OfferedRules) -> Answer {
        let search_in = Vec::from_iter(Some(self.out.clone()).filter(|out| out.is_dir()));
        let mut answer = Value::Null;
        let tell = |taken: &TakenBack| {
            answer = json!(taken);
            Ok(())
        };
        let request = UndoRequest { rules: Some(offered.recipe.absolute().rules), search_in };
        undo(request, tell).map_err(|problem| Problem { faults: problem.faults, ..Problem::refused("") })?;
        Ok(answer)
    }
}
