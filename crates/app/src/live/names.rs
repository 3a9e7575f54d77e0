//! What things are called on the screen.

use super::rules::Rules;
use crate::explain::in_words;
use crate::wording::Names;
use regent_game::{CityId, Game, Order, PlayerId, Resolution};
use regent_rules::formula::Role;
use regent_rules::{Id, ProcessId, RecordId, ReligionId, Ruleset, TechId, UnitTypeId, Yield, Yields};
use regent_study::text::words::{capitalised, listed, title};
use serde::Serialize;
use serde_json::json;

impl Rules {
    /// For a record whose table keeps no name.
    pub fn label<I: RecordId>(&self, id: I) -> String {
        let record = self.source.table(I::KIND).get(id.index());
        record.map_or_else(|| format!("{} {}", capitalised(&I::KIND.noun()), id.index() + 1), |it| title(&it.name))
    }

    pub fn order(&self, order: Order) -> String {
        match order {
            Order::Unit(unit) => self.unit(unit),
            Order::Building(building) => title(&self.tables.buildings[building].name),
            Order::Project(project) => title(&self.tables.projects[project].name),
            Order::Process(process) => self.process(process),
        }
    }

    /// One that has no record of its own goes by what it makes.
    fn process(&self, id: ProcessId) -> String {
        let made = self.tables.processes[id].percents.iter().find(|made| made.1 != 0);
        match made.filter(|_| Names(&self.source).type_of(id).is_none()) {
            Some((Yield::Gold, _)) => "Wealth".into(),
            Some((kind, _)) => capitalised(&words(kind)),
            None => self.label(id),
        }
    }

    /// What a unit, building, project, tech, civic, promotion or policy does, in the words of `explain record`.
    pub fn about<I: RecordId>(&self, id: I) -> Vec<String> {
        let mut known = self.descriptions.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        known
            .entry((I::KIND, id.index()))
            .or_insert_with(|| in_words(&self.tables, &self.source, I::KIND, id.index()))
            .clone()
    }

    pub fn about_order(&self, order: Order) -> Vec<String> {
        match order {
            Order::Unit(id) => self.about(id),
            Order::Building(id) => self.about(id),
            Order::Project(id) => self.about(id),
            Order::Process(id) => {
                let made = self.tables.processes[id].percents.iter().filter(|made| made.1 != 0);
                let shares =
                    listed(made.map(|(kind, percent)| format!("{percent}% of production into {}", words(kind))));
                vec![format!("turns {shares}")]
            }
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

/// As the routes give a tile's or a city's yields: food, production, and commerce or gold; then research, culture and
/// faith, as far as the last that there is any of.
pub fn tile_yields(yields: Yields) -> Vec<i32> {
    let further = [Yield::Research, Yield::Culture, Yield::Faith].map(|kind| yields[kind]);
    let count = further.iter().rposition(|&amount| amount != 0).map_or(0, |last| last + 1);
    let usual = [yields[Yield::Food], yields[Yield::Production], yields[Yield::Commerce] + yields[Yield::Gold]];
    [&usual, &further[..count]].concat()
}
