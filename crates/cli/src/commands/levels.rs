//! `regent levels`.

use crate::console::Console;
use crate::flags::{BatchFlags, EngineFlags};
use crate::outcome::{Outcome, Verdict};
use crate::print::print_played;
use crate::text::{Layout, findings};
use clap::{Args, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::levels::{AblationRequest, LevelsAnswer, LevelsRequest, PlayLevelsRequest, play_levels};
use regent_app::progress::ProgressSink;
use regent_study::analysis::ladder::pages;
use regent_study::findings::Findings;
use regent_study::text::markdown::plain;
use regent_study::text::words::{capitalised, counted, formulas, title};
use std::path::Path;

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
    /// Let Regent's AI play as the human on each level, on the same seeds
    #[arg(long, group = "plays")]
    measure: bool,
    /// Find which fields make one level hard
    #[arg(long, value_name = "LEVEL", group = "plays", num_args = 0..=1)]
    ablate: Option<Option<String>>,
    /// With --ablate: the level whose value each field is set to [default: the standard one]
    #[arg(long, value_name = "LEVEL", requires = "ablate")]
    to: Option<String>,
    /// With --ablate: only these fields
    #[arg(long = "field", value_name = "A,B", value_delimiter = ',', requires = "ablate")]
    only: Vec<String>,
    /// How many games to play on each level, or with each field changed [default: 100; 12 of the real Civ4]
    #[arg(long, value_name = "N", requires = "plays", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Levels {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { mut levels, diff, against, fields, measure, ablate, to, only, games, layout, batch, engine } = self;
        let engine = engine.request();
        layout.check(console.json)?;
        let mut batch = batch.request();
        // Elsewhere the flag names the one level that is played. Here it adds to the list.
        levels.extend(batch.setup.scale.level.take().into_iter().chain(ablate.clone().flatten()));
        if measure || ablate.is_some() {
            let ablation = ablate.map(|_| AblationRequest { reference: to, fields: only });
            let played = play_levels(&PlayLevelsRequest { levels, ablation, games, batch, engine }, console)?;
            return print_played(console, &played, |found, folder| played_text(found, folder, layout));
        }
        batch.check_unused(&engine)?;
        let request = LevelsRequest { levels, diff, against, fields, rules: batch.rules, scale: batch.setup.scale };
        let answer = regent_app::levels::levels(&request, console)?;
        if layout.csv && !answer.left_out.is_empty() {
            console.note(&format!("{}.{}", answer.left_out.heading(), answer.left_out.note()));
        }
        console.answer(&answer, || text(&answer, &request, layout))?;
        Ok(Verdict::Done)
    }
}

fn text(answer: &LevelsAnswer, request: &LevelsRequest, layout: Layout) -> String {
    let LevelsAnswer { profile, rules, sheet, differences, left_out, .. } = answer;
    let parts = match differences {
        Some(differences) if layout.csv => return pages::contrasts_csv(differences, &sheet.era_names),
        None if layout.csv => return pages::sheet_csv(sheet, request.fields),
        Some(differences) => pages::contrasts(differences, request.against.as_deref().map(|against| [against, rules])),
        None if request.fields => vec![pages::fields(sheet)],
        None => pages::sheet(sheet, layout.markdown),
    };
    let speed = title(&answer.speed);
    let world = title(&answer.world);
    let formulas = formulas(profile);
    let heading = format!(
        "{}: the levels of {rules}, by {formulas}. {speed} speed, {world} world.{}{}",
        left_out.heading(),
        left_out.note(),
        answer.built_in.note()
    );
    let heading = if layout.markdown { plain(&heading) } else { heading };
    format!("{heading}\n\n{}", layout.parts(&parts))
}

fn played_text(found: &Findings, folder: &Path, layout: Layout) -> String {
    match &found.ladder {
        Some(ladder) if layout.csv => String::from_utf8_lossy(&ladder.csv().unwrap_or_default()).into_owned(),
        Some(ladder) if layout.markdown => {
            let games = counted(found.games, "game");
            let rules = &found.recipe.rules;
            let kind = capitalised(&found.kind);
            let formulas = formulas(&found.profile);
            let heading = format!("{kind}: {games} of {rules}, by {formulas}. {}.", found.setting());
            let doubt = found.doubt().map_or(String::new(), |trust| format!(" {}", trust.verdict));
            format!("{}\n\n{}", plain(&(heading + &doubt)), layout.parts(&pages::played(ladder)))
        }
        _ => findings(found, folder),
    }
}
