//! Counts how a game's starting players use some things, and what they choose in their place.

mod state;

use crate::record::Usage;
use crate::setup::Subject;
use regent_game::{Event, Game, PlayerId, View};
use regent_rules::{Id, Ruleset};
use state::{compete, has_techs, holds, is_obsolete, is_offered};
use std::collections::{BTreeMap, HashMap};

/// The turns between two looks at what each player could choose.
const LOOK_STEP: i32 = 5;

/// How near a player has ever come to a thing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Unreached,
    Obsolete,
    Blocked,
    Offered,
    Used,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    stage: Stage,
    is_offered: bool,
}

struct Counted {
    subject: Subject,
    /// By seat. `None` for a player who cannot have it.
    players: Vec<Option<Standing>>,
    held: Vec<u32>,
    chosen_instead: HashMap<Subject, u32>,
}

pub(super) struct UsageCounter {
    things: Vec<Counted>,
    turns: i32,
}

impl UsageCounter {
    pub fn new(game: &Game, types: &[String]) -> Self {
        let rules = game.rules();
        let counted = |subject: Subject| Counted {
            subject,
            players: game
                .seats()
                .map(|it| subject.is_open_to(rules, it.civ, it.leader).then(Standing::default))
                .collect(),
            held: Vec::new(),
            chosen_instead: HashMap::new(),
        };
        Self { things: Subject::named(rules, types).into_iter().map(counted).collect(), turns: 0 }
    }

    /// After each turn, with that turn's events in the game's journal.
    pub fn count_turn(&mut self, game: &Game) {
        for (player, chosen) in game.events().iter().filter_map(|(_, event)| choice(event)) {
            self.things.iter_mut().for_each(|thing| thing.note_choice(game.rules(), player, chosen));
        }
        for thing in self.things.iter_mut().filter(|_| self.turns % LOOK_STEP == 0) {
            let living = || game.seats().filter(|player| player.alive);
            living().for_each(|player| thing.look(game, game.view(player.id)));
            if self.turns % Usage::STEP == 0 {
                let could = living().filter(|player| matches!(thing.players.get(player.id.index()), Some(Some(_))));
                thing.held.push(could.filter(|player| holds(thing.subject, game, player)).count() as u32);
            }
        }
        self.turns += 1;
    }

    pub fn usage(&self, rules: &Ruleset) -> BTreeMap<String, Usage> {
        let in_play = self.things.iter().filter(|thing| thing.players.iter().any(Option::is_some));
        in_play.map(|thing| (thing.subject.name(rules).into(), thing.usage(rules))).collect()
    }
}

fn choice(event: &Event) -> Option<(PlayerId, Subject)> {
    Some(match *event {
        Event::UnitTrained { player, unit, .. } | Event::UnitUpgraded { player, unit } => (player, Subject::Unit(unit)),
        Event::BuildingBuilt { player, building, .. } => (player, Subject::Building(building)),
        Event::CivicAdopted { player, civic } => (player, Subject::Civic(civic)),
        Event::PolicyAdopted { player, policy } => (player, Subject::Policy(policy)),
        Event::TechLearned { player, tech, .. } => (player, Subject::Tech(tech)),
        Event::UnitPromoted { player, promotion } => (player, Subject::Promotion(promotion)),
        Event::ImprovementBuilt { player, improvement } => (player, Subject::Improvement(improvement)),
        _ => return None,
    })
}

impl Counted {
    fn note_choice(&mut self, rules: &Ruleset, player: PlayerId, chosen: Subject) {
        let Some(Some(standing)) = self.players.get_mut(player.index()) else { return };
        if chosen == self.subject {
            *standing = Standing { stage: Stage::Used, is_offered: false };
        } else if standing.is_offered && compete(rules, self.subject, chosen) {
            *self.chosen_instead.entry(chosen).or_default() += 1;
        }
    }

    fn look(&mut self, game: &Game, view: View) {
        let (subject, me) = (self.subject, view.me());
        let Some(Some(standing)) = self.players.get_mut(me.id.index()) else { return };
        if standing.stage == Stage::Used {
            return;
        }
        // A unit or a building can be found or captured, which is no choice of it.
        let is_had = subject.is_innate() || matches!(subject, Subject::Tech(_) | Subject::Civic(_));
        let stage = match () {
            _ if is_had && holds(subject, game, me) => Stage::Used,
            _ if is_offered(subject, game, view) => Stage::Offered,
            _ if !has_techs(subject, view) => Stage::Unreached,
            _ if is_obsolete(subject, view) => Stage::Obsolete,
            _ => Stage::Blocked,
        };
        *standing = Standing { stage: stage.max(standing.stage), is_offered: stage == Stage::Offered };
        // To keep a civic is to choose it again.
        if let Subject::Civic(_) = subject {
            me.civics.values().flatten().for_each(|&kept| self.note_choice(game.rules(), me.id, Subject::Civic(kept)));
        }
    }

    fn usage(&self, rules: &Ruleset) -> Usage {
        let count = |stage| self.players.iter().flatten().filter(|it| it.stage == stage).count() as u32;
        let commonest = self.chosen_instead.iter().map(|(chosen, times)| (times, chosen.name(rules))).max();
        Usage {
            used: count(Stage::Used),
            passed_over: count(Stage::Offered),
            obsolete: count(Stage::Obsolete),
            blocked: count(Stage::Blocked),
            unreached: count(Stage::Unreached),
            instead: commonest.map(|(_, name)| name.into()),
            held: self.held.clone(),
        }
    }
}
