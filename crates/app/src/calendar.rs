//! Era counts, checkpoints and dates, and calendar rows that fit them.

use crate::batch::{Reports, run_folder};
use crate::input::{Loaded, engine_options};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_game::GameOption;
use regent_rules::source::{Kind, Profile, StandIns};
use regent_rules::{Fault, Ruleset, Source, SpeedId, pacing};
use regent_study::calendar::{
    CalendarOptions, Checkpoint, EraRow, Fit, HistoricalEra, Plan, RouteToTech, Schedule, Steps, count_warnings,
};
use serde::Serialize;
use std::path::PathBuf;

#[derive(Default)]
pub struct CalendarRequest {
    /// Without one, every speed.
    pub speed: Option<String>,
    /// The techs to give the least route to.
    pub routes: Vec<String>,
    /// The turns to give the date of.
    pub turns: Vec<i32>,
    /// These three are as in [`CalendarOptions`].
    pub checkpoints: Option<String>,
    pub end_years: Vec<String>,
    pub splits: Vec<String>,
    pub fit: Option<FitRequest>,
    pub rules: Recipe,
}

/// Asks for calendar rows that meet the checkpoints, as a patch.
pub struct FitRequest {
    /// New game lengths, each `N`, `SPEED=N` or `c2c`.
    pub lengths: Vec<String>,
    pub steps: Steps,
    pub out: Option<PathBuf>,
    pub reports: Reports,
}

#[derive(Serialize)]
pub struct CalendarAnswer {
    pub format: u32,
    pub kind: &'static str,
    pub profile: &'static str,
    pub rules: String,
    pub eras: Vec<EraRow>,
    pub checkpoints: Vec<Checkpoint>,
    pub speeds: Vec<Schedule>,
    pub routes: Vec<RouteToTech>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub historical: Option<Vec<HistoricalEra>>,
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    pub built_in: StandIns,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit: Option<Fit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<PathBuf>,
    /// Whether the fit changes any file.
    #[serde(skip)]
    pub has_patch: bool,
    /// Why no dates are given or no rows fitted. It is the last of the `warnings` too.
    #[serde(skip)]
    pub obstacle: Option<Fault>,
}

pub fn calendar(request: &CalendarRequest, progress: &dyn ProgressSink) -> Result<CalendarAnswer, Problem> {
    calendar_of(request, &Loaded::load_exact(&request.rules, progress)?, progress)
}

/// The same for a caller that has loaded the request's rules, with the files' own tables.
pub fn calendar_of(
    request: &CalendarRequest,
    loaded: &Loaded,
    progress: &dyn ProgressSink,
) -> Result<CalendarAnswer, Problem> {
    let rules = &loaded.compiled.rules;
    let only = request.speed.as_deref().map(|name| rules.speeds.find(name)).transpose()?;
    let speeds: Vec<SpeedId> = rules.speeds.ids().filter(|&speed| only.is_none_or(|only| only == speed)).collect();
    let counts = pacing::count_eras(rules);
    let historical = is_historical(request, rules)?.then(|| HistoricalEra::list(rules, &counts)).transpose()?;
    let options = CalendarOptions {
        checkpoints: request.checkpoints.as_deref(),
        end_years: &request.end_years,
        splits: &request.splits,
        lengths: request.fit.as_ref().map_or(&[], |fit| &fit.lengths),
        speed: only.unwrap_or(rules.standard.speed),
    };
    let plan = Plan::new(rules, &counts, &options)?;
    if request.checkpoints.is_some() || !request.splits.is_empty() {
        plan.check_shares()?;
    }

    let other_calendar = other_calendar(&loaded.source);
    let speeds = if other_calendar.is_some() { Vec::new() } else { speeds };
    let obstacle = other_calendar
        .or_else(|| plan.obstacle_to_a_fit(rules).filter(|_| request.fit.is_some() && rules.profile != Profile::Civ3));
    let built_in = loaded.source.stand_ins(&[Kind::Tech, Kind::Era, Kind::Speed]);
    let has_own_techs = !built_in.0.contains(&Kind::Tech);
    let obstacle = (request.fit.is_some() && plan.rests_on_counts() && !has_own_techs).then(no_techs).or(obstacle);
    let fit = request.fit.as_ref().filter(|_| obstacle.is_none());
    let fit = fit.map(|fit| Fit::new(rules, &plan, &speeds, fit.steps)).transpose()?;
    let mut warnings = if plan.rests_on_counts() { count_warnings(rules, &counts) } else { Vec::new() };
    warnings.extend(fit.iter().flat_map(Fit::warnings));
    let mut answer = CalendarAnswer {
        format: Fit::FORMAT,
        kind: if has_own_techs { "exact" } else { "approximate" },
        profile: rules.profile.name(),
        rules: request.rules.rules.clone(),
        eras: EraRow::list(rules, &counts),
        checkpoints: plan.checkpoints.clone(),
        speeds: speeds.iter().map(|&speed| Schedule::new(rules, speed, &plan, &request.turns)).collect(),
        routes: request.routes.iter().map(|tech| RouteToTech::find(rules, tech)).collect::<Result<_, _>>()?,
        historical,
        warnings: warnings.iter().chain(&obstacle).map(|warning| warning.cause.clone()).collect(),
        built_in,
        fit,
        folder: None,
        has_patch: false,
        obstacle,
    };
    if let Some((fit, wanted)) = answer.fit.as_ref().zip(request.fit.as_ref()) {
        let report = (wanted.reports.calendar)(fit, &answer.rules, answer.profile);
        let (folder, has_patch) =
            fit.write(&run_folder(wanted.out.clone()), &request.rules, &loaded.source, &answer, &report)?;
        answer.folder = Some(folder);
        answer.has_patch = has_patch;
    }
    progress.warnings(&warnings);
    Ok(answer)
}

fn is_historical(request: &CalendarRequest, rules: &Ruleset) -> Result<bool, Fault> {
    let options = engine_options(&request.rules.options, &rules.pacing.deciding_options)?;
    let is_on = options.contains(&GameOption::HistoricalCalendar);
    if is_on && (request.fit.is_some() || !request.turns.is_empty()) {
        let fault = Fault::new("under historical-calendar the date follows research, so no turn has one");
        return Err(fault.hint("leave out --fit and --turn, or the option"));
    }
    Ok(is_on)
}

fn no_techs() -> Fault {
    Fault::new("no rows are fitted: the files have no techs, and the counts are those of the built-in vp")
        .hint("give the game's cache/Civ5DebugDatabase.db as --base, or type the checkpoints")
}

/// A calendar with a fixed step, whose dates do not follow the speeds' rows.
pub(crate) fn other_calendar(source: &Source) -> Option<Fault> {
    let kind = regent_study::setup::dates::fixed_step(source)?;
    let cause = format!("no dates are given: the game uses {}, and Regent knows only CALENDAR_DEFAULT", kind.text);
    let hint = "--set define.STANDARD_CALENDAR=CALENDAR_DEFAULT gives the dates of the speeds' rows";
    Some(Fault::new(cause).hint(hint).at(source.place(kind)))
}
