//! Turns and dates.

use super::common::{Rule, TURN, Values, value};
use crate::explain::input::{Input, LEVEL, SPEED, START_ERA};
use crate::explain::question::Question;
use regent_rules::Fault;

pub const RULES: &[Rule] = &[
    Rule {
        name: "year_at_turn",
        about: "a turn's year; a negative one is BC",
        inputs: &[TURN, SPEED],
        answer: |&Question { inputs, formulas, .. }| value(formulas.year(inputs.number(&TURN)?)),
    },
    Rule {
        name: "month_at_turn",
        about: "a turn's year and month; month 0 is January",
        inputs: &[TURN, SPEED],
        answer: month_at_turn,
    },
    Rule {
        name: "game_length",
        about: "the turns in the calendar",
        inputs: &[SPEED],
        answer: |question| value(question.formulas.game_length()),
    },
    Rule {
        name: "route_share",
        about: "the share of the game, in hundredths of a percent, that a player who took some techs is judged against",
        inputs: &[SHARE, TECHS, FULL, LEAST],
        answer: route_share,
    },
    Rule {
        name: "historical_year",
        about: "the year under later C2C's historical calendar, which follows research",
        inputs: &[PROGRESS, PLAYERS],
        answer: historical_year,
    },
    Rule {
        name: "first_barbarian_turn",
        about: "the turns that pass before barbarian units may appear",
        inputs: &[LEVEL, SPEED, START_ERA],
        answer: |question| value(question.formulas.first_barbarian_turn()),
    },
];

fn month_at_turn(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let date = formulas.date(inputs.number(&TURN)?);
    Ok(vec![("year", date.year().into()), ("month", date.month().into())])
}

const SHARE: Input = Input::number("share", "the era's checkpoint, in hundredths of a percent", 1..=10_000);
const TECHS: Input = Input::positive("techs", "the techs that the player took");
const FULL: Input = Input::positive("full", "the era's full count");
const LEAST: Input = Input::positive("least", "its least count");

fn route_share(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let full = inputs.number(&FULL)?;
    value(formulas.route_share(
        inputs.number(&SHARE)?,
        inputs.number(&TECHS)?,
        full,
        inputs.part_of(&LEAST, &FULL, full)?,
    ))
}

const PROGRESS: Input =
    Input::name("progress", "ERA:PERCENT of an era's tech costs that a player has paid; once for each player and era");
const PLAYERS: Input = Input::positive("players", "the living players").or("1");

fn historical_year(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let progress = inputs.amounts(&PROGRESS, &rules.eras)?;
    let players = inputs.number(&PLAYERS)?;
    for &(era, percent) in &progress {
        let name = &rules.eras[era].name;
        let times = progress.iter().filter(|(other, _)| *other == era).count();
        if percent > 100 || times > players as usize {
            return Err(Fault::new(format!("{name} takes up to 100 percent, once for each of players={players}")));
        }
    }
    let no_years = || {
        Fault::new("an era in progress has no years").hint("define HISTORICAL_ACCURATE_ERA_RANGE_<ERA>_START and _END")
    };
    let shares: Vec<_> = progress.iter().map(|&(era, percent)| (era, f64::from(percent) / 100.0)).collect();
    value(formulas.historical_year(&shares, players).ok_or_else(no_years)?)
}
