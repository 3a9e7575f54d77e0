//! What things are called on the screen.

use super::rules::Rules;
use regent_game::{CityId, Game, Order, PlayerId};
use regent_rules::formula::Role;
use regent_rules::{CommerceStat, Effect, Effects, Id, Keyed, RecordId, ReligionId, TechId, UnitTypeId, YieldStat};
use regent_study::text::words::title;
use serde::Serialize;
use serde_json::json;

impl Rules {
    /// For a record whose table keeps no name.
    pub fn label<I: RecordId>(&self, id: I) -> String {
        let record = self.source.table(I::KIND).get(id.index());
        record.map_or_else(
            || format!("{} {}", regent_study::text::words::capitalised(&I::KIND.noun()), id.index() + 1),
            |it| title(&it.name),
        )
    }

    pub fn order(&self, order: Order) -> String {
        match order {
            Order::Unit(unit) => self.unit(unit),
            Order::Building(building) => title(&self.tables.buildings[building].name),
            Order::Project(project) => title(&self.tables.projects[project].name),
            Order::Process(process) => self.label(process),
        }
    }

    pub fn unit(&self, unit: UnitTypeId) -> String {
        title(&self.tables.units[unit].name)
    }

    pub fn tech(&self, tech: TechId) -> String {
        title(&self.tables.techs[tech].name)
    }

    pub fn religion(&self, religion: ReligionId) -> String {
        title(&self.tables.religions[religion].name)
    }
}

pub fn player(game: &Game, id: PlayerId) -> String {
    let player = &game.players()[id];
    match player.role {
        Role::Barbarian => "Barbarians".into(),
        Role::CityState => player.capital.map_or("A city-state".into(), city),
        _ => title(&game.rules().leaders[player.leader].name),
    }
}

/// The engine has no names for cities, so each gets a made-up one.
pub fn city(id: CityId) -> String {
    const STARTS: [&str; 37] = [
        "Al", "Bren", "Cor", "Dun", "El", "Fal", "Gar", "Hal", "Is", "Jor", "Kel", "Lin", "Mar", "Nor", "Or", "Pel",
        "Quen", "Ros", "Sel", "Tor", "Ul", "Val", "Wen", "Yar", "Zan", "Ash", "Bel", "Cal", "Dor", "Es", "Fen", "Glen",
        "Har", "Il", "Kar", "Lor", "Mer",
    ];
    const ENDS: [&str; 23] = [
        "ford", "ora", "wick", "essa", "mont", "ia", "haven", "um", "dale", "anth", "gate", "ara", "mere", "os",
        "holm", "ena", "stead", "ica", "march", "oon", "crest", "ava", "bury",
    ];
    // The lengths share no factor, so no name repeats before all have been used.
    let index = id.index();
    let name = format!("{}{}", STARTS[index * 11 % STARTS.len()], ENDS[index % ENDS.len()]);
    match index / (STARTS.len() * ENDS.len()) {
        0 => name,
        round => format!("{name} {}", round + 1),
    }
}

pub fn year(year: i32) -> String {
    if year < 0 { format!("{} BC", year.unsigned_abs()) } else { format!("{year} AD") }
}

/// The variant's name as JSON has it: `open borders` for `Treaty::OpenBorders`.
pub fn words(variant: impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().replace('_', " ")
}

/// The plainer of a building's, a civic's or a policy's effects.
pub fn effects(effects: &Effects) -> String {
    let phrase = |(effect, amount): (Effect, i32)| match effect {
        Effect::Stat(stat) => Some(format!("{amount:+} {}", words(stat))),
        Effect::Yield(YieldStat::Flat, kind) => Some(format!("{amount:+} {}", words(kind))),
        Effect::Yield(YieldStat::Modifier, kind) => Some(format!("{amount:+}% {}", words(kind))),
        Effect::Yield(YieldStat::CapitalModifier, kind) => Some(format!("{amount:+}% {} in the capital", words(kind))),
        Effect::Commerce(CommerceStat::Flat, kind) => Some(format!("{amount:+} {}", words(kind))),
        Effect::Commerce(CommerceStat::Modifier, kind) => Some(format!("{amount:+}% {}", words(kind))),
        Effect::Commerce(CommerceStat::PerSpecialist, kind) => Some(format!("{amount:+} {} a specialist", words(kind))),
        Effect::Keyed(Keyed::AllowsHurry(_)) => Some("can hurry production".into()),
        _ => None,
    };
    effects.iter().filter_map(phrase).collect::<Vec<_>>().join(", ")
}
