//! `regent levels`: the difficulty ladder, human against AI.

mod play;

use crate::console::Console;
use crate::flags::Loaded;
use crate::lab::{BatchFlags, Layout, MOST_GAMES, load_against};
use crate::outcome::{Failure, Outcome, Verdict};
use clap::{Args, value_parser};
use regent_rules::omissions::Omissions;
use regent_rules::source::{Kind, StandIns};
use regent_rules::{Fault, LevelId, Ruleset};
use regent_study::analysis::ladder::{Contrast, Sheet, pages};
use regent_study::setup::{find_playable_level, playable_levels};
use regent_study::text::markdown::plain;
use regent_study::text::words::title;
use serde::Serialize;

#[derive(Args)]
#[command(mut_arg("level", |arg| arg.help("One level, in every era [default: all]")))]
#[command(group(clap::ArgGroup::new("plays").multiple(true)))]
#[command(mut_arg("who", |arg| arg.hide(true)))]
pub struct Levels {
    /// The levels to show or to play [default: all]
    #[arg(value_name = "LEVEL", value_delimiter = ',')]
    levels: Vec<String>,
    /// Show what changes from one level to another
    #[arg(long, value_name = "A,B", value_delimiter = ',', num_args = 1..=2, conflicts_with_all = ["levels", "level", "against", "plays"])]
    diff: Vec<String>,
    /// Show what changes from another version of the rules: a folder, file, built-in or git revision
    #[arg(long, value_name = "PATH|REVISION", conflicts_with = "plays")]
    against: Option<String>,
    /// Show the files' own fields in place of their effects
    #[arg(long, conflicts_with_all = ["diff", "against", "plays"])]
    fields: bool,
    /// Let the stand-in play each level on the same seeds
    #[arg(long, group = "plays")]
    measure: bool,
    /// Rank what each field of one level is worth
    #[arg(long, value_name = "LEVEL", group = "plays", num_args = 0..=1)]
    ablate: Option<Option<String>>,
    /// With --ablate: the level whose value each field is set to [default: the standard one]
    #[arg(long, value_name = "LEVEL", requires = "ablate")]
    to: Option<String>,
    /// With --ablate: only these fields
    #[arg(long = "field", value_name = "A,B", value_delimiter = ',', requires = "ablate")]
    only: Vec<String>,
    /// How many games to play on each level, or with each field changed [default: 100]
    #[arg(long, value_name = "N", requires = "plays", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    batch: BatchFlags,
}

#[derive(Serialize)]
struct Answer<'a> {
    kind: &'static str,
    profile: &'static str,
    rules: &'a str,
    speed: &'a str,
    world: &'a str,
    #[serde(flatten)]
    sheet: &'a Sheet,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Vec<Contrast>>,
    left_out: Omissions,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    built_in: StandIns,
}

impl Levels {
    pub fn run(mut self, console: Console) -> Outcome {
        self.layout.check(console)?;
        // Elsewhere the flag names the table's level. Here the table is played at several.
        self.levels.extend(self.batch.table.scale.level.take().into_iter().chain(self.ablate.clone().flatten()));
        if self.measure || self.ablate.is_some() {
            return self.play(console);
        }
        self.batch.check_unused()?;
        let loaded = self.batch.rules.load_exact(console)?;
        let rules = &loaded.compiled.rules;
        let scale = self.batch.table.scale.scale(rules)?;
        let sheet = self.sheet(&loaded, &self.chosen(rules)?)?;
        let shown = sheet.levels.iter().map(|level| &level.row.name).chain([&sheet.ai_level.name]);
        let setting = [&rules.speeds[scale.speed].name, &rules.worlds[scale.world].name];
        // The fields themselves are shown whole.
        let chain = shown.chain(setting).chain(&sheet.era_names).filter(|_| !self.fields);
        let left_out = Omissions::in_records(&loaded.source, &loaded.compiled, chain.map(String::as_str));
        let answer = Answer {
            kind: left_out.kind(),
            profile: loaded.source.profile.name(),
            rules: &self.batch.rules.rules,
            speed: &rules.speeds[scale.speed].name,
            world: &rules.worlds[scale.world].name,
            differences: self.differences(&loaded, &sheet)?,
            sheet: &sheet,
            left_out,
            built_in: loaded.source.stand_ins(&[Kind::Level, Kind::Speed, Kind::Era, Kind::World]),
        };
        if self.layout.csv && !answer.left_out.is_empty() {
            console.note(format!("{}.{}", answer.left_out.heading(), answer.left_out.note()));
        }
        console.answer(&answer, || self.text(&answer))?;
        Ok(Verdict::Done)
    }

    /// In the order of the ladder, or of `--diff`.
    fn chosen(&self, rules: &Ruleset) -> Result<Vec<LevelId>, Fault> {
        let find =
            |names: &[String]| names.iter().map(|name| find_playable_level(rules, name)).collect::<Result<Vec<_>, _>>();
        let named = find(&self.levels)?;
        match self.diff.len() {
            0 => Ok(playable_levels(rules)
                .into_iter()
                .filter(|level| named.is_empty() || named.contains(level))
                .collect()),
            2 => find(&self.diff),
            _ => Err(Fault::new("--diff takes two levels").hint("write --diff A,B")),
        }
    }

    fn sheet(&self, Loaded { source, compiled }: &Loaded, levels: &[LevelId]) -> Result<Sheet, Fault> {
        Ok(Sheet::new(source, compiled, self.batch.table.scale.scale(&compiled.rules)?, levels))
    }

    fn differences(&self, own: &Loaded, sheet: &Sheet) -> Result<Option<Vec<Contrast>>, Failure> {
        let Some(against) = &self.against else {
            return Ok((!self.diff.is_empty()).then(|| vec![Contrast::of_levels(&sheet.levels[0], &sheet.levels[1])]));
        };
        let other = Loaded::exact(load_against(&self.batch.rules.recipe(), &own.source, against)?)?;
        let mut earlier = self.sheet(&other, &playable_levels(&other.compiled.rules))?;
        earlier
            .levels
            .retain(|it| self.levels.is_empty() || sheet.levels.iter().any(|own| own.row.name == it.row.name));
        Ok(Some(Contrast::of_versions(&earlier, sheet)))
    }

    fn text(&self, answer: &Answer) -> String {
        let Answer { profile, rules, sheet, differences, left_out, .. } = answer;
        let parts = match differences {
            Some(differences) if self.layout.csv => return pages::contrasts_csv(differences, &sheet.era_names),
            None if self.layout.csv => return pages::sheet_csv(sheet, self.fields),
            Some(differences) => pages::contrasts(differences, self.against.as_deref().map(|against| [against, rules])),
            None if self.fields => vec![pages::fields(sheet)],
            None => pages::sheet(sheet, self.layout.markdown),
        };
        let speed = title(answer.speed);
        let world = title(answer.world);
        let heading = format!(
            "{}: the levels of {rules}, under the profile {profile}. {speed} speed, {world} world.{}{}",
            left_out.heading(),
            left_out.note(),
            answer.built_in.note()
        );
        let heading = if self.layout.markdown { plain(&heading) } else { heading };
        format!("{heading}\n\n{}", self.layout.parts(&parts))
    }
}
