//! A change to a game's setup, by the name of its flag.

use super::setup::SetupRequest;
use regent_game::GameOption;
use regent_rules::Fault;
use std::str::FromStr;

const KEYS: [&str; 11] = [
    "option",
    "level",
    "speed",
    "world",
    "start-era",
    "map",
    "players",
    "human-seats",
    "leaders",
    "teams",
    "victories",
];

impl SetupRequest {
    /// Makes the change and returns true, unless its key is one of the rules'.
    pub fn change(&mut self, options: &mut Vec<String>, key: &str, value: &str) -> Result<bool, Fault> {
        let list = || value.split(',').map(|item| item.trim().to_owned()).filter(|item| !item.is_empty());
        match key.to_lowercase().replace('_', "-").as_str() {
            "level" => self.scale.level = Some(value.into()),
            "speed" => self.scale.speed = Some(value.into()),
            "world" => self.scale.world = Some(value.into()),
            "start-era" => self.start_era = Some(value.into()),
            "teams" if value.eq_ignore_ascii_case("none") => self.teams.clear(),
            "teams" => self.teams = list().map(|size| number(&size)).collect::<Result<_, _>>()?,
            "map" => self.map = Some(value.into()),
            "players" => self.players = Some(number(value)?),
            "human-seats" => self.human_seats = Some(number(value)?),
            "turns" => self.turns = Some(number::<std::num::NonZeroU16>(value)?.get().into()),
            "leaders" => self.leaders = list().collect(),
            "victories" => self.victories = list().collect(),
            "option" | "options" => list().try_for_each(|name| switch(options, &name, "on"))?,
            other => match other.strip_prefix("option.") {
                Some(name) => switch(options, name, value)?,
                None if other.contains('.') => return Ok(false),
                None if GameOption::find(other).is_ok() => switch(options, other, value)?,
                None => {
                    let names = KEYS.into_iter().chain(GameOption::ALL.iter().map(|option| option.name()));
                    let unknown = Fault::new(format!("\"{key}\" is no key, game option or flag of the game setup"));
                    return Err(unknown
                        .hint("write TYPE.field, define.NAME, option.NAME or level")
                        .suggest(key, names));
                }
            },
        }
        Ok(true)
    }
}

fn number<T: FromStr>(value: &str) -> Result<T, Fault> {
    value.parse().map_err(|_| Fault::new(format!("\"{value}\" is not a count that fits here")))
}

fn switch(options: &mut Vec<String>, name: &str, state: &str) -> Result<(), Fault> {
    let is_on = match state.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => true,
        "off" | "false" | "no" | "0" => false,
        _ => return Err(Fault::new(format!("{name} is on or off, not \"{state}\""))),
    };
    // Of two switches for one option, the later counts.
    options.push(if is_on { name.into() } else { format!("{name}=off") });
    Ok(())
}
