//! Who sits in each game of a run, where the seed alone does not decide it.

use super::rotation::Rotation;
use super::trial::Trial;
use regent_game::{Dice, Draw, Settings, draw_leaders};
use regent_rules::{Fault, LeaderId, Ruleset};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// By names, so that it means the same on any side's rules and on any machine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineup {
    pub seating: Seating,
    pub first_seed: u64,
    pub side: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    /// The entrants of a tournament.
    Rotation(Vec<String>),
    /// For each edited thing, the leaders who can have it.
    Owners(Vec<Vec<String>>),
    /// The types whose worth is measured.
    Trial(Vec<String>),
}

impl Lineup {
    /// The rules and the settings of the game with that seed.
    pub fn game<'r>(
        &self,
        rules: &'r Ruleset,
        settings: &Settings,
        seed: u64,
    ) -> Result<(Cow<'r, Ruleset>, Settings), Fault> {
        let leaders = match &self.seating {
            Seating::Rotation(entrants) => Rotation::new(rules, settings, entrants, self.first_seed)?.leaders(seed),
            Seating::Owners(owners) => self.with_owners(rules, settings, owners, seed),
            Seating::Trial(types) => {
                let (rules, settings) = Trial::new(rules, types).game(settings, seed, self.side);
                return Ok((Cow::Owned(rules), settings));
            }
        };
        Ok((Cow::Borrowed(rules), Settings { leaders, ..settings.clone() }))
    }

    /// Seats one owner of each thing, a seat further on in each game. The named leaders stay, and so do at least
    /// half of the drawn ones: where there are more things than that, the games take turns among them.
    fn with_owners(&self, rules: &Ruleset, settings: &Settings, owners: &[Vec<String>], seed: u64) -> Vec<LeaderId> {
        let mut leaders: Vec<LeaderId> = draw_leaders(rules, settings, seed).into_iter().map(|it| it.1).collect();
        let (named, drawn) = leaders.split_at_mut(settings.leaders.len());
        let is_named = |name: &String| named.iter().any(|&leader| rules.leaders[leader].name == *name);
        let mut wanted: Vec<&Vec<String>> = owners.iter().filter(|owners| !owners.iter().any(is_named)).collect();
        let mut dice = Dice::new(seed, Draw::Leaders, 4);
        dice.shuffle(&mut wanted);
        wanted.truncate((drawn.len() / 2).max(1).min(drawn.len()));
        for (turn, owners) in (seed.wrapping_sub(self.first_seed)..).zip(wanted) {
            let seat = (turn % drawn.len() as u64) as usize;
            let name = dice.choose(owners.iter());
            // One side of a comparison may lack the leader.
            let Some((owner, _)) = rules.leaders.iter().find(|(_, leader)| Some(&leader.name) == name) else {
                continue;
            };
            let Some(civ) = rules.civ_of(owner) else { continue };
            let held = drawn.iter().position(|&leader| rules.civ_of(leader) == Some(civ));
            drawn.swap(seat, held.unwrap_or(seat));
            drawn[seat] = owner;
        }
        leaders
    }
}
