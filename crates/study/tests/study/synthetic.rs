//! An engine whose arrivals follow a formula, so that any ruleset's true answer is known.

use crate::support::study_of;
use rand_distr::{Distribution, Exp, Normal};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_formats::Recipe;
use regent_rules::{EraId, Fault, Id, Ruleset};
use regent_study::engine::{Engine, Setup, Stop};
use regent_study::experiment::{Job, Study};
use regent_study::record::{GameRecord, PlayerRecord, SeatRole};
use std::sync::atomic::{AtomicUsize, Ordering};

const LAST_TURN: i32 = 500;
const TURNS_AN_ERA: f64 = 60.0;

pub struct Synthetic {
    unchanged: Ruleset,
    /// Arrival grows as the cost of the earlier techs to this power.
    pub exponent: f64,
    pub crashes_on: fn(u64) -> bool,
    played: AtomicUsize,
}

pub fn study(job: Job) -> Study {
    study_of(Recipe::new("civ4"), 1, job)
}

impl Synthetic {
    pub fn new(study: &Study) -> Self {
        Self { unchanged: study.compiled.rules.clone(), exponent: 0.6, crashes_on: |_| false, played: 0.into() }
    }

    pub fn true_arrival(&self, rules: &Ruleset, era: EraId) -> f64 {
        let cost = |rules: &Ruleset| -> f64 {
            rules.techs.values().filter(|tech| tech.era < era).map(|tech| f64::from(tech.cost)).sum()
        };
        TURNS_AN_ERA * era.index() as f64 * (cost(rules) / cost(&self.unchanged)).powf(self.exponent)
    }

    /// The games played since this was last asked.
    pub fn take_played(&self) -> usize {
        self.played.swap(0, Ordering::Relaxed)
    }
}

impl Engine for Synthetic {
    fn signature(&self) -> String {
        "synthetic".into()
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let (rules, settings) = setup.tables()?;
        self.played.fetch_add(1, Ordering::Relaxed);
        assert!(!(self.crashes_on)(seed), "a made-up bug");
        let random = &mut Random::seed_from_u64(seed);
        let turns = stop.turn.unwrap_or(LAST_TURN).min(settings.last_turn.unwrap_or(LAST_TURN));
        let luck = Normal::new(0.0, 0.08).unwrap().sample(random);
        let player = |seat| {
            let pace = f64::exp(Normal::new(luck, 0.12).unwrap().sample(random));
            let death = Exp::new(0.0005).unwrap().sample(random) as i32;
            let arrival = |era| (rules.eras[era].name.clone(), (pace * self.true_arrival(rules, era)).round() as i32);
            let arrivals = rules.eras.ids().skip(1).take(3).map(arrival);
            PlayerRecord {
                role: if seat < settings.human_seats { SeatRole::Human } else { SeatRole::Ai },
                eliminated: (death < turns).then_some(death),
                era_turns: arrivals.filter(|&(_, turn)| turn < turns && turn <= death).collect(),
                ..PlayerRecord::default()
            }
        };
        Ok(GameRecord {
            format: GameRecord::FORMAT,
            seed,
            rules_hash: format!("{:016x}", rules.fingerprint()),
            engine: self.signature(),
            turns,
            players: (0..settings.players).map(player).collect(),
            ..GameRecord::default()
        })
    }
}
