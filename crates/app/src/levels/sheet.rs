//! What each level gives the human and the AI, exactly.

use crate::input::{Loaded, ScaleRequest, load_against};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_rules::omissions::Omissions;
use regent_rules::source::{Kind, StandIns};
use regent_rules::{Fault, LevelId, Ruleset};
use regent_study::analysis::ladder::{Contrast, Sheet};
use regent_study::setup::{find_playable_level, playable_levels};
use serde::Serialize;

#[derive(Default)]
pub struct LevelsRequest {
    /// With none, all of them.
    pub levels: Vec<String>,
    /// Two levels to give the differences of, in place of `levels`.
    pub diff: Vec<String>,
    /// Another version of the rules to give the differences from: a path, a built-in or a git revision.
    pub against: Option<String>,
    /// Whether the files' own fields are wanted in place of their effects. Nothing is then left out.
    pub fields: bool,
    pub rules: Recipe,
    pub scale: ScaleRequest,
}

#[derive(Serialize)]
pub struct LevelsAnswer {
    pub kind: &'static str,
    pub profile: &'static str,
    pub rules: String,
    pub speed: String,
    pub world: String,
    #[serde(flatten)]
    pub sheet: Sheet,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differences: Option<Vec<Contrast>>,
    pub left_out: Omissions,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    pub built_in: StandIns,
}

pub fn levels(request: &LevelsRequest, progress: &dyn ProgressSink) -> Result<LevelsAnswer, Problem> {
    levels_of(request, &Loaded::load_exact(&request.rules, progress)?)
}

/// The same for a caller that has loaded the request's rules, with the files' own tables.
pub fn levels_of(request: &LevelsRequest, loaded: &Loaded) -> Result<LevelsAnswer, Problem> {
    let rules = &loaded.compiled.rules;
    let scale = request.scale.scale(rules)?;
    let in_order = chosen_levels(rules, &request.levels)?;
    let chosen = match &request.diff[..] {
        [] => in_order,
        [from, to] => vec![find_playable_level(rules, from)?, find_playable_level(rules, to)?],
        _ => return Err(Fault::new("--diff takes two levels").hint("write --diff A,B").into()),
    };
    let sheet = request.sheet(loaded, &chosen)?;
    let speed = rules.speeds[scale.speed].name.clone();
    let world = rules.worlds[scale.world].name.clone();
    let shown = sheet.levels.iter().map(|level| &level.row.name).chain([&sheet.ai_level.name]);
    let chain = shown.chain([&speed, &world]).chain(&sheet.era_names).filter(|_| !request.fields);
    let left_out = Omissions::in_records(&loaded.source, &loaded.compiled, chain.map(String::as_str));
    Ok(LevelsAnswer {
        kind: left_out.kind(),
        profile: loaded.source.profile.name(),
        rules: request.rules.rules.clone(),
        speed,
        world,
        differences: request.differences(loaded, &sheet)?,
        sheet,
        left_out,
        built_in: loaded.source.stand_ins(&[Kind::Level, Kind::Speed, Kind::Era, Kind::World]),
    })
}

/// The named levels, or else all of them, easiest first.
pub(super) fn chosen_levels(rules: &Ruleset, names: &[String]) -> Result<Vec<LevelId>, Fault> {
    let named = names.iter().map(|name| find_playable_level(rules, name)).collect::<Result<Vec<_>, _>>()?;
    Ok(playable_levels(rules).into_iter().filter(|level| named.is_empty() || named.contains(level)).collect())
}

impl LevelsRequest {
    fn sheet(&self, Loaded { source, compiled }: &Loaded, levels: &[LevelId]) -> Result<Sheet, Fault> {
        Ok(Sheet::new(source, compiled, self.scale.scale(&compiled.rules)?, levels))
    }

    fn differences(&self, own: &Loaded, sheet: &Sheet) -> Result<Option<Vec<Contrast>>, Problem> {
        let Some(against) = &self.against else {
            return Ok((!self.diff.is_empty()).then(|| vec![Contrast::of_levels(&sheet.levels[0], &sheet.levels[1])]));
        };
        let other = Loaded::exact(load_against(&self.rules, &own.source, against)?)?;
        let mut earlier = self.sheet(&other, &playable_levels(&other.compiled.rules))?;
        earlier
            .levels
            .retain(|it| self.levels.is_empty() || sheet.levels.iter().any(|own| own.row.name == it.row.name));
        Ok(Some(Contrast::of_versions(&earlier, sheet)))
    }
}
