//! What things are called on the screen.

use super::rules::Rules;
use regent_game::{CityId, Game, Order, PlayerId, Resolution};
use regent_rules::formula::Role;
use regent_rules::{Change, Requirement, Yield, Yields};
use regent_rules::{Effect, Id, Keyed, RecordId, ReligionId, Ruleset, TechId, UnitTypeId, YieldStat};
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

/// A motion, with the player or the city that it concerns.
pub fn resolution(rules: &Ruleset, resolution: Resolution, name: impl Fn(PlayerId) -> String) -> String {
    let motion = title(&rules.motions[resolution.motion].name);
    match (resolution.city, resolution.player) {
        (Some(id), Some(player)) => format!("{motion} ({} to {})", city(id), name(player)),
        (None, Some(player)) => format!("{motion} ({})", name(player)),
        _ => motion,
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
pub fn effects(effects: &[Effect]) -> String {
    let phrase = |&Effect { change, amount, .. }: &Effect| match change {
        Change::Stat(stat) => Some(format!("{amount:+} {}", words(stat))),
        Change::Yield(YieldStat::Flat, kind) => Some(format!("{amount:+} {}", words(kind))),
        Change::Yield(YieldStat::Modifier, kind) => Some(format!("{amount:+}% {}", words(kind))),
        Change::Yield(YieldStat::PerSpecialist, kind) => Some(format!("{amount:+} {} a specialist", words(kind))),
        Change::Keyed(Keyed::AllowsHurry(_)) => Some("can hurry production".into()),
        _ => None,
    };
    let condition = |effect: &Effect| match effect.requires {
        _ if effect.per.is_some() => None,
        None => Some(""),
        Some(Requirement::Capital) => Some(" in the capital"),
        Some(Requirement::Coast) => Some(" on the coast"),
        Some(Requirement::Power) => Some(" with power"),
        Some(Requirement::StateReligion) => Some(" with the state religion"),
        Some(_) => None,
    };
    effects.iter().filter_map(|effect| Some(phrase(effect)? + condition(effect)?)).collect::<Vec<_>>().join(", ")
}

/// As the routes give a tile's or a city's yields.
pub fn tile_yields(yields: Yields) -> [i32; 3] {
    Yield::OF_TILES.map(|kind| yields[kind])
}
