//! `regent calendar`: era counts, checkpoints and dates, and rows that fit them.

mod text;

use crate::console::Console;
use crate::flags::RulesFlags;
use crate::lab::folder;
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use regent_game::GameOption;
use regent_rules::source::{Kind, StandIns};
use regent_rules::{Fault, Ruleset, Source, SpeedId, pacing};
use regent_study::calendar::{
    CalendarOptions, Checkpoint, EraRow, Fit, HistoricalEra, Plan, RouteToTech, Schedule, Steps, count_warnings,
};
use serde::Serialize;
use std::path::PathBuf;

#[derive(Args)]
pub struct Calendar {
    /// Only this speed [default: all, with turns and years taken from the ruleset's standard]
    #[arg(long, value_name = "NAME")]
    speed: Option<String>,
    /// Give the least route to this tech; repeatable
    #[arg(long = "route", visible_alias = "tech", value_name = "TECH")]
    routes: Vec<String>,
    /// Give this turn's date on each speed; repeatable
    #[arg(long = "turn", value_name = "N", value_parser = value_parser!(i32).range(0..=100_000_000))]
    turns: Vec<i32>,
    /// A CSV or .xlsx file of checkpoints, the folder of a simulation, the built-in c2c, or computed [default: computed]
    #[arg(long, value_name = "FILE")]
    checkpoints: Option<String>,
    /// The year in which an era, or the game, should end, such as ancient=1000BC or game=2050; repeatable
    #[arg(long = "end-year", value_name = "ERA=YEAR")]
    end_years: Vec<String>,
    /// One more checkpoint, part of the way through an era, such as ancient=80:10000BC; repeatable
    #[arg(long = "split", value_name = "ERA=PERCENT:YEAR")]
    splits: Vec<String>,
    /// Propose calendar rows that meet the checkpoints, as a patch
    #[arg(long, help_heading = "Fit")]
    fit: bool,
    /// A new game length: N, which the other speeds follow in proportion, SPEED=N, or the built-in c2c; repeatable
    #[arg(long = "length", value_name = "N", requires = "fit", help_heading = "Fit")]
    lengths: Vec<String>,
    /// Make every step a whole number of years
    #[arg(long, requires = "fit", help_heading = "Fit")]
    whole_years: bool,
    /// Land on each year exactly, with two rows where one would miss
    #[arg(long, requires = "fit", help_heading = "Fit")]
    exact: bool,
    /// The folder for the patch [default: regent-run, from which an older run moves aside]
    #[arg(long, value_name = "DIR", requires = "fit", help_heading = "Fit")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Serialize)]
struct Answer<'a> {
    format: u32,
    kind: &'static str,
    profile: &'static str,
    rules: &'a str,
    eras: Vec<EraRow>,
    checkpoints: &'a [Checkpoint],
    speeds: Vec<Schedule>,
    routes: Vec<RouteToTech>,
    #[serde(skip_serializing_if = "Option::is_none")]
    historical: Option<Vec<HistoricalEra>>,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    built_in: StandIns,
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<&'a Fit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    folder: Option<PathBuf>,
}

impl Calendar {
    pub fn run(self, console: Console) -> Outcome {
        let loaded = self.rules.load_exact(console)?;
        let rules = &loaded.compiled.rules;
        let only = self.speed.as_deref().map(|name| rules.speeds.find(name)).transpose()?;
        let speeds: Vec<SpeedId> = rules.speeds.ids().filter(|&speed| only.is_none_or(|only| only == speed)).collect();
        let counts = pacing::count_eras(rules);
        let historical = self.is_historical(rules)?.then(|| HistoricalEra::list(rules, &counts)).transpose()?;
        let options = CalendarOptions {
            checkpoints: self.checkpoints.as_deref(),
            end_years: &self.end_years,
            splits: &self.splits,
            lengths: &self.lengths,
            speed: only.unwrap_or(rules.standard.speed),
        };
        let plan = Plan::new(rules, &counts, &options)?;
        if self.checkpoints.is_some() || !self.splits.is_empty() {
            plan.check_shares()?;
        }
        let steps = Steps { whole_years: self.whole_years, exact: self.exact };
        let other_calendar = other_calendar(&loaded.source);
        let speeds = if other_calendar.is_some() { Vec::new() } else { speeds };
        let obstacle =
            other_calendar.or_else(|| plan.obstacle_to_a_fit(rules).filter(|_| self.fit && rules.civ3.is_none()));
        let built_in = loaded.source.stand_ins(&[Kind::Tech, Kind::Era, Kind::Speed]);
        let has_own_techs = !built_in.0.contains(&Kind::Tech);
        let obstacle = (self.fit && plan.rests_on_counts() && !has_own_techs).then(no_techs).or(obstacle);
        let fit = (self.fit && obstacle.is_none()).then(|| Fit::new(rules, &plan, &speeds, steps)).transpose()?;
        let mut warnings = if plan.rests_on_counts() { count_warnings(rules, &counts) } else { Vec::new() };
        warnings.extend(fit.iter().flat_map(Fit::warnings));
        let mut answer = Answer {
            format: Fit::FORMAT,
            kind: if has_own_techs { "exact" } else { "approximate" },
            profile: rules.profile.name(),
            rules: &self.rules.rules,
            eras: EraRow::list(rules, &counts),
            checkpoints: &plan.checkpoints,
            speeds: speeds.iter().map(|&speed| Schedule::new(rules, speed, &plan, &self.turns)).collect(),
            routes: self.routes.iter().map(|tech| RouteToTech::find(rules, tech)).collect::<Result<_, _>>()?,
            historical,
            warnings: warnings.iter().chain(&obstacle).map(|warning| warning.cause.clone()).collect(),
            built_in,
            fit: fit.as_ref(),
            folder: None,
        };
        let mut has_patch = false;
        if let Some(fit) = &fit {
            let report = regent_report::render_fit(fit, answer.rules, answer.profile);
            let written = fit.write(&folder(self.out), &self.rules.recipe(), &loaded.source, &answer, &report)?;
            answer.folder = Some(written.0);
            has_patch = written.1;
        }
        console.warnings(&warnings);
        console.answer(&answer, || answer.text(has_patch))?;
        console.errors(obstacle.as_slice());
        Ok(if obstacle.is_some() { Verdict::Missed } else { Verdict::Done })
    }

    fn is_historical(&self, rules: &Ruleset) -> Result<bool, Fault> {
        let options = self.rules.options.for_the_engine(&rules.pacing.deciding_options)?;
        let is_on = options.contains(&GameOption::HistoricalCalendar);
        if is_on && (self.fit || !self.turns.is_empty()) {
            let fault = Fault::new("under historical-calendar the date follows research, so no turn has one");
            return Err(fault.hint("leave out --fit and --turn, or the option"));
        }
        Ok(is_on)
    }
}

fn no_techs() -> Fault {
    Fault::new("no rows are fitted: the files have no techs, and the counts are those of the built-in vp")
        .hint("give the game's cache/Civ5DebugDatabase.db as --base, or type the checkpoints")
}

/// A calendar with a fixed step, whose dates do not follow the speeds' rows.
pub fn other_calendar(source: &Source) -> Option<Fault> {
    let kind = regent_study::setup::dates::fixed_step(source)?;
    let cause = format!("no dates are given: the game uses {}, and Regent knows only CALENDAR_DEFAULT", kind.text);
    let hint = "--set define.STANDARD_CALENDAR=CALENDAR_DEFAULT gives the dates of the speeds' rows";
    Some(Fault::new(cause).hint(hint).at(source.place(kind)))
}
