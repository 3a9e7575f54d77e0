//! A made-up real engine, whose arrivals follow its knobs by a known formula.

use rand_distr::{Distribution, Exp, Normal, Poisson, StandardUniform};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_formats::Recipe;
use regent_formats::knobs::KnobFile;
use regent_rules::Fault;
use regent_study::engine::{Engine, Setup, Stop};
use regent_study::experiment::{Job, KnobStudy};
use regent_study::record::{GameRecord, History, PlayerRecord, WarRecord};

pub const AGES: [(&str, f64); 3] = [("bronze", 60.0), ("iron", 120.0), ("steam", 180.0)];
pub const EXPONENT: f64 = 0.65;

/// Games of one seed and `stream` have the same luck. With another stream they share `kinship` of its variance.
pub struct MadeUp {
    pub kinship: f64,
}

pub fn knob_study(settings: &[&str], seed: u64, job: Job) -> KnobStudy {
    let overrides = ["cost=100", "stream=0"].iter().chain(settings).map(|&setting| setting.into()).collect();
    KnobStudy::new(Recipe { overrides, ..Recipe::new("made up") }, KnobFile::empty(), seed, job).unwrap()
}

pub fn true_arrival(turn: f64, cost: f64) -> f64 {
    turn * (cost / 100.0).powf(EXPONENT)
}

impl Engine for MadeUp {
    fn signature(&self) -> String {
        "made up".into()
    }

    fn play(&self, setup: Setup, seed: u64, _: Stop) -> Result<GameRecord, Fault> {
        let knob = |key| setup.knobs().unwrap().get(key).unwrap().parse::<u64>().unwrap();
        let cost = knob("cost") as f64;
        let shared = &mut Random::seed_from_u64(seed);
        let own = &mut Random::seed_from_u64(seed ^ ((1 + knob("stream")) << 48));
        let fate = &mut Random::seed_from_u64(seed ^ ((1 + knob("stream")) << 56));
        let mut noise = |spread: f64| {
            let normal = Normal::new(0.0, spread).unwrap();
            self.kinship.sqrt() * normal.sample(shared) + (1.0 - self.kinship).sqrt() * normal.sample(own)
        };
        // The games end soon enough to censor a good share of the players.
        let luck = noise(0.12);
        let turns = (true_arrival(225.0, cost) * noise(0.05).exp()) as i32;
        let player = |_| {
            let pace = (luck + noise(0.15)).exp();
            let death = Exp::new(0.001).unwrap().sample(fate) as i32;
            let arrivals = AGES.map(|(age, turn)| (age.to_owned(), (pace * true_arrival(turn, cost)).round() as i32));
            PlayerRecord {
                eliminated: (death < turns).then_some(death),
                era_turns: arrivals.into_iter().filter(|&(_, turn)| turn < turns && turn <= death).collect(),
                history: History { turn: vec![0], score: vec![(1000.0 / pace) as i32], ..History::default() },
                ..PlayerRecord::default()
            }
        };
        let players = (0..6).map(player).collect();
        let victory = match StandardUniform.sample(fate) {
            ..0.5_f64 => "space",
            ..0.95 => "culture",
            _ => "conquest",
        };
        Ok(GameRecord {
            format: GameRecord::FORMAT,
            seed,
            rules_hash: setup.rules_hash(),
            engine: self.signature(),
            turns,
            victory: Some(victory.into()),
            wars: vec![WarRecord::default(); Poisson::new(3.0).unwrap().sample(fate) as usize],
            players,
            ..GameRecord::default()
        })
    }
}
