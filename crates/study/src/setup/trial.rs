//! The design that measures many things' worth in one batch.
//!
//! Each seed is played twice, on sides 0 and 1, with the same map and leaders. Every seat is dealt a few of the things
//! at random, and has each of them on one side and not on the other. All the deals are independent, so whatever else
//! differs between the two games averages out of a thing's difference.

use super::subject::{Holder, Subject, SubjectKind};
use regent_game::{Dice, Draw, Settings, draw_leaders};
use regent_rules::Ruleset;

/// Of n things a seat is dealt so many times the root of n. More would give more readings, but of a stranger game.
const DEALT: f64 = 1.2;
/// So that most of a seat's rivals play by the rules as they are.
const MOST_DEALT: f64 = 0.5;
/// A seat with no settler or worker upsets the whole game, and its loss is plain in a few.
const ESSENTIAL_DEALT: f64 = 0.01;
const DICE_SIDES: i32 = 1 << 20;

pub struct Trial<'r> {
    rules: &'r Ruleset,
    pub subjects: Vec<Subject>,
    /// Whether they are all the leaders or all the civilizations, of which each is then held against another.
    is_swap: bool,
}

/// One of a trial's things, by its place among them, and the side on which the seat has it.
pub type Dealt = (usize, usize);

impl<'r> Trial<'r> {
    pub fn new(rules: &'r Ruleset, types: &[String]) -> Self {
        let subjects = Subject::named(rules, types);
        let kinds = [SubjectKind::Leaders, SubjectKind::Civilizations];
        let is_swap = subjects.len() > 1 && kinds.iter().any(|kind| kind.subjects(rules) == subjects);
        Self { rules, subjects, is_swap }
    }

    pub fn deal(&self, seed: u64, seat: usize) -> Vec<Dealt> {
        let mut dice = Dice::new(seed, Draw::Leaders, 3).about(seat);
        let mut places: Vec<usize> = (0..self.subjects.len()).collect();
        dice.shuffle(&mut places);
        if self.is_swap {
            return vec![(places[0], 0), (places[1], 1)];
        }
        let share = (DEALT / (places.len() as f64).sqrt()).min(MOST_DEALT);
        let mut dealt: Vec<Dealt> = Vec::new();
        for place in places {
            let is_rare = self.subjects.len() > 2 && self.subjects[place].is_essential(self.rules);
            let share = if is_rare { ESSENTIAL_DEALT } else { share };
            let is_drawn = f64::from(dice.below(DICE_SIDES)) < share * f64::from(DICE_SIDES);
            if is_drawn && dealt.iter().all(|&(other, _)| !self.exclude_each_other(place, other)) {
                dealt.push((place, dice.below(2) as usize));
            }
        }
        dealt
    }

    /// A player has one leader, one civilization, and one unit or building of a class.
    fn exclude_each_other(&self, one: usize, other: usize) -> bool {
        let usual = |place: usize| self.subjects[place].replaced(self.rules).unwrap_or(self.subjects[place]);
        match (usual(one), usual(other)) {
            (Subject::Leader(_), Subject::Leader(_)) | (Subject::Civ(_), Subject::Civ(_)) => true,
            (Subject::Unit(one), Subject::Unit(other)) => self.rules.units[one].class == self.rules.units[other].class,
            (Subject::Building(one), Subject::Building(other)) => {
                self.rules.buildings[one].class == self.rules.buildings[other].class
            }
            _ => false,
        }
    }

    /// The rules and the settings of one side's game.
    pub fn game(&self, settings: &Settings, seed: u64, side: usize) -> (Ruleset, Settings) {
        let mut rules = self.rules.clone();
        let seat = |(seat, drawn)| {
            let mut holder = Holder::new(self.rules, drawn);
            // A trait that a leader kept would dilute that trait's readings, and not those of a new one.
            let traits = self.subjects.iter().filter(|subject| subject.kind() == SubjectKind::Traits);
            traits.for_each(|&subject| holder.deny(self.rules, subject));
            for (place, side_with) in self.deal(seed, seat) {
                match side_with == side {
                    true => holder.give(self.rules, self.subjects[place]),
                    false => holder.deny(self.rules, self.subjects[place]),
                }
            }
            holder.enter(&mut rules)
        };
        let leaders = draw_leaders(self.rules, settings, seed).into_iter().enumerate().map(seat).collect();
        (rules, Settings { leaders, ..settings.clone() })
    }
}
