//! What is kept of a game for its record.

use crate::event::{Event, War};
use crate::ids::PlayerId;
use regent_rules::{EraId, Id, Ruleset, Table, TechId};

#[derive(Clone, Debug)]
pub struct Chronicle {
    pub tech_turns: Table<PlayerId, Table<TechId, Option<i32>>>,
    /// The turn on which the player was first in each era or a later one.
    pub era_turns: Table<PlayerId, Table<EraId, Option<i32>>>,
    pub eliminated: Table<PlayerId, Option<i32>>,
    pub history: Table<PlayerId, Vec<Sample>>,
    pub deeds: Table<PlayerId, Deeds>,
    pub wars: Vec<War>,
    /// The living cities and units, the barbarians' too, summed over the turns.
    pub city_turns: u64,
    pub unit_turns: u64,
}

impl Chronicle {
    pub fn new(rules: &Ruleset, players: usize) -> Self {
        Self {
            tech_turns: Table::filled(players, Table::filled(rules.techs.len(), None)),
            era_turns: Table::filled(players, Table::filled(rules.eras.len(), None)),
            eliminated: Table::filled(players, None),
            history: Table::filled(players, Vec::new()),
            deeds: Table::filled(players, Deeds::default()),
            wars: Vec::new(),
            city_turns: 0,
            unit_turns: 0,
        }
    }

    pub fn record(&mut self, rules: &Ruleset, turn: i32, barbarians: PlayerId, event: &Event) {
        match *event {
            Event::TechLearned { player, tech, .. } if player != barbarians => {
                self.tech_turns[player][tech].get_or_insert(turn);
            }
            Event::EraEntered { player, era } if player != barbarians => {
                self.era_turns[player]
                    .values_mut()
                    .take(era.index() + 1)
                    .for_each(|first| *first = first.or(Some(turn)));
            }
            Event::BuildingBuilt { player, building, .. } => {
                self.deeds[player].wonders += i32::from(rules.is_world_wonder(building));
            }
            Event::UnitTrained { player, unit, .. } => {
                self.deeds[player].units += i32::from(rules.units[unit].fights())
            }
            Event::ReligionFounded { player, .. } => self.deeds[player].religions += 1,
            Event::TechTraded { from, to, .. } => {
                self.deeds[from].techs_given += 1;
                self.deeds[to].techs_received += 1;
            }
            Event::WarDeclared(ref war) => self.wars.push(war.clone()),
            Event::PeaceMade { one, other } => {
                let is_theirs = |war: &&mut War| [(one, other), (other, one)].contains(&(war.attacker, war.defender));
                self.wars.iter_mut().filter(is_theirs).for_each(|war| war.end = war.end.or(Some(turn)));
            }
            Event::PlayerEliminated { player } => self.eliminated[player] = Some(turn),
            _ => {}
        }
    }
}

/// One player at the end of one turn, in the terms of the real game's graphs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sample {
    pub turn: i32,
    pub cities: i32,
    pub population: i32,
    pub units: i32,
    pub techs: i32,
    pub score: i32,
    pub food: i32,
    pub production: i32,
    /// Net gold, net research, culture and espionage a turn.
    pub economy: i32,
    pub power: i32,
}

/// What a player has done in the whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// World wonders built.
    pub wonders: i32,
    /// Fighting units trained or drafted.
    pub units: i32,
    pub religions: i32,
    pub techs_given: i32,
    pub techs_received: i32,
}
