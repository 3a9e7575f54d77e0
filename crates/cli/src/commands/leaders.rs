//! `regent leaders`.

use crate::console::Console;
use crate::flags::{BatchFlags, EngineFlags};
use crate::outcome::{Outcome, Verdict};
use crate::print::print_played;
use crate::text::{bullet, columns, findings, grid};
use clap::{Args, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::leaders::{
    LeaderChoice, LeadersAnswer, LeadersRequest, Listing, Portrait, Section, TournamentRequest, leaders,
    play_tournament,
};
use regent_study::text::words::{capitalised, formulas, title};

#[derive(Args)]
#[command(mut_arg("leaders", |arg| arg.help("The leaders to list or to measure [default: all that can play]")))]
#[command(mut_arg("human_seats", |arg| arg.help("How many players, from the first, get a human's handicaps [default: 0]")))]
pub struct Leaders {
    /// A leader, whose numbers are put into words
    #[arg(value_name = "LEADER", conflicts_with_all = ["measure", "sort", "leaders"])]
    leader: Option<String>,
    /// The column to sort by, highest first, or a field such as iMaxWarRand
    #[arg(long, value_name = "COLUMN")]
    sort: Option<String>,
    /// Turn the order round
    #[arg(long)]
    reverse: bool,
    /// Play a tournament in which the leaders take turns at each start
    #[arg(long)]
    measure: bool,
    /// How many games the tournament plays [default: whole rounds, of at least 500 games, or 50 of the real Civ4]
    #[arg(long, value_name = "N", requires = "measure", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Leaders {
    pub fn run(self, console: &Console) -> Outcome {
        let mut batch = self.batch.request();
        let engine = self.engine.request();
        // Elsewhere the flag fills seats. Here it may list more leaders than a game holds.
        let names = std::mem::take(&mut batch.setup.leaders);
        let choice = LeaderChoice { names, sort: self.sort, reverse: self.reverse };
        if self.measure {
            let request = TournamentRequest { choice, games: self.games, batch, engine };
            return print_played(console, &play_tournament(request, console)?, findings);
        }
        batch.check_unused(&engine)?;
        let request = LeadersRequest { leader: self.leader, choice, rules: batch.rules, setup: batch.setup };
        let answer = leaders(&request, console)?;
        console.answer(&answer, || text(&answer))?;
        Ok(Verdict::Done)
    }
}

fn text(answer: &LeadersAnswer) -> String {
    let LeadersAnswer { kind, profile, level, left_out, built_in, .. } = answer;
    if !answer.are_played {
        let heading = "Exact: the leaders as the files have them. Regent's games are played by the built-in vp's.";
        return format!("{heading}\n\n{}", listing_text(&answer.listing, "gives all of one leader's fields"));
    }
    let option = if answer.aggressive_ai { ", with Aggressive AI" } else { "" };
    let listing = || listing_text(&answer.listing, "puts one leader into words");
    let body = answer.portrait.as_ref().map_or_else(listing, portrait_text);
    let note = left_out.note() + &built_in.note();
    let formulas = formulas(profile);
    format!("{}, by {formulas}, on {}{option}.{note}\n\n{body}", capitalised(kind), title(level))
}

/// `of_one_leader` says what the command does when it is given a name.
fn listing_text(listing: &Listing, of_one_leader: &str) -> String {
    match listing {
        Listing::Fields { leader, fields } => format!("{leader}\n{}", columns(fields.clone(), &[])),
        Listing::Table { rows, numeric, legend } => format!(
            "{}\n\n{}\n\n`regent leaders NAME` {of_one_leader}, and --sort takes any column or field.",
            grid(rows.clone(), numeric),
            columns(legend.clone(), &[])
        ),
    }
}

fn portrait_text(portrait: &Portrait) -> String {
    let section = |Section { topic, sentences }: &Section| {
        format!("\n\n{topic}\n{}", sentences.iter().map(|it| bullet(it)).collect::<Vec<_>>().join("\n"))
    };
    portrait.summary.clone() + &portrait.sections.iter().map(section).collect::<String>()
}
