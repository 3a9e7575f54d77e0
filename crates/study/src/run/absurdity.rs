//! Games that are no game at all, and so no forecast of anything.

use crate::record::{GameRecord, PlayerRecord};
use crate::setup::dates::opening_formulas;
use regent_game::Settings;
use regent_rules::Ruleset;
use serde::{Deserialize, Serialize};

/// By this turn a player who has a settler has founded a city.
const FOUNDING_TURNS: i32 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absurdity {
    pub sign: Sign,
    pub likely_cause: String,
    /// In a comparison, 0 for the baseline and then each variant's number.
    pub side: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    DeadAtOnce,
    NoCities,
    NoResearch,
    ErasAtOnce,
}

impl Sign {
    const ALL: [Self; 4] = [Self::DeadAtOnce, Self::NoCities, Self::NoResearch, Self::ErasAtOnce];

    fn shows_in(self, player: &PlayerRecord, research_turns: i32) -> bool {
        let history = &player.history;
        let lasted = |turns: i32| history.turn.last().is_some_and(|&last| last >= turns);
        match self {
            Self::DeadAtOnce => player.eliminated.is_some_and(|turn| turn < FOUNDING_TURNS),
            Self::NoCities => lasted(FOUNDING_TURNS) && history.cities.iter().all(|&cities| cities == 0),
            Self::NoResearch => lasted(research_turns) && player.tech_turns.values().all(|&turn| turn <= 0),
            Self::ErasAtOnce => {
                let first = history.turn.first().copied().unwrap_or(0);
                let is_early = |turn: &&i32| (first + 1..first + FOUNDING_TURNS).contains(turn);
                player.era_turns.values().filter(is_early).count() >= 2
            }
        }
    }

    fn describe(self) -> &'static str {
        match self {
            Self::DeadAtOnce => "most players are eliminated in the first turns",
            Self::NoCities => "most players never have a city",
            Self::NoResearch => "most players never discover a tech",
            Self::ErasAtOnce => "most players pass through two eras in the first turns",
        }
    }
}

/// How many of some games' starting players show each sign.
pub(super) struct Symptoms {
    research_turns: i32,
    players: usize,
    showing: [usize; Sign::ALL.len()],
}

impl Symptoms {
    pub fn new(rules: &Ruleset, settings: &Settings) -> Self {
        // A first tech takes at most a tenth of a game.
        let research_turns = (opening_formulas(rules, settings.scale).game_length() / 10).max(50);
        Self { research_turns, players: 0, showing: Default::default() }
    }

    pub fn add(&mut self, game: &GameRecord) {
        for player in game.players.iter().filter(|player| player.colony_of.is_none()) {
            self.players += 1;
            for sign in Sign::ALL {
                self.showing[sign as usize] += usize::from(sign.shows_in(player, self.research_turns));
            }
        }
    }
}

impl Absurdity {
    /// The first sign that more than half of all the starting players show.
    pub(super) fn find(symptoms: &Symptoms, side: usize, rules: &Ruleset, settings: &Settings) -> Option<Self> {
        let is_common = |&sign: &Sign| 2 * symptoms.showing[sign as usize] > symptoms.players;
        // With techs that have a price, a quick game is what the rules ask for.
        let has_free_techs =
            rules.techs.values().any(|tech| !tech.disabled && tech.cost <= 0 && tech.era > settings.scale.start_era);
        let sign = Sign::ALL.into_iter().filter(|&sign| sign != Sign::ErasAtOnce || has_free_techs).find(is_common)?;
        let likely_cause = match sign {
            Sign::DeadAtOnce | Sign::NoCities => why_no_cities(rules),
            Sign::NoResearch => why_no_research(rules, settings),
            Sign::ErasAtOnce => "techs of later eras cost nothing, as in a mod whose DLL prices them in its own way",
        };
        Some(Self { sign, likely_cause: likely_cause.into(), side })
    }

    pub fn describe(&self) -> String {
        format!("These games are absurd: {}. The likely cause: {}.", self.sign.describe(), self.likely_cause)
    }
}

fn why_no_cities(rules: &Ruleset) -> &'static str {
    let starts_with_a_settler = rules.civs.values().any(|civ| {
        let units = civ.free_units.iter().filter(|&&(_, count)| count > 0);
        units.filter_map(|&(class, _)| civ.units[class]).any(|unit| rules.units[unit].founds)
    });
    if !rules.units.values().any(|unit| unit.founds) {
        "no unit can found a city, as in a scenario, whose own cities Regent does not read"
    } else if !starts_with_a_settler {
        "no player starts with a unit that can found a city, as in a scenario, whose own units Regent does not read"
    } else {
        "the terrain allows no city where the players start, or their settlers cannot move"
    }
}

fn why_no_research(rules: &Ruleset, settings: &Settings) -> &'static str {
    let start_era = settings.scale.start_era;
    let is_known = |&tech: &_| rules.techs[tech].era < start_era;
    let is_open = rules.techs.values().filter(|tech| !tech.disabled && tech.era >= start_era).any(|tech| {
        tech.needs_all.iter().all(is_known) && (tech.needs_one.is_empty() || tech.needs_one.iter().any(is_known))
    });
    match is_open {
        true => "the first techs cost far more than a city makes, or cities make no research",
        false => "every tech is disabled, or needs one that nobody can get",
    }
}
