//! The `regent` command.

use clap::Parser;
use regent_game::Settings;
use regent_rules::Fault;
use regent_study::{Engine, Regent, Stop};
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "regent", version, about)]
enum Command {
    /// Plays a batch of games
    Simulate {
        #[arg(long, default_value = regent_formats::DEFAULT_RULES)]
        rules: String,
        #[arg(long, default_value_t = 1)]
        games: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn run(Command::Simulate { rules, games, seed }: Command) -> Result<(), Vec<Fault>> {
    let source = regent_formats::load(&rules, &[]).map_err(|fault| vec![fault])?;
    let rules = regent_rules::compile(&source)?.rules;
    for game in 0..games {
        let record = Regent
            .play(&rules, &Settings::standard(&rules), seed.wrapping_add(game), Stop::default())
            .map_err(|fault| vec![fault])?;
        println!("{}", serde_json::json!(record));
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            faults.iter().for_each(|fault| eprintln!("error: {fault}"));
            ExitCode::from(2)
        }
    }
}
