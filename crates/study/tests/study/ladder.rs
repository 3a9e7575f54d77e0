//! Measuring, ablating and tuning a ladder, on games whose score ratio follows Civ3's level fields by a formula.

use crate::support::study_of;
use rand_distr::{Distribution, Normal};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_formats::Recipe;
use regent_formats::edit::Insertion;
use regent_rules::{Fault, Id, LevelId, Ruleset, compile};
use regent_study::analysis::StudyResult;
use regent_study::analysis::calibrate::Ending;
use regent_study::analysis::ladder::{self, Ablation, Ladder, Mark, Tuner, Tuning};
use regent_study::engine::{Engine, Setup, Stop};
use regent_study::experiment::{Job, LadderGoal, LevelTarget, Metric, Study};
use regent_study::record::{GameRecord, PlayerRecord, SeatRole};
use regent_study::run::{Folder, Run};
use regent_study::setup::playable_levels;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Default)]
struct Formula(AtomicUsize);

/// The logarithm of the mean score ratio. Three coarse fields carry most of it, and it is not a sum of their parts.
fn truth(rules: &Ruleset, level: LevelId) -> f64 {
    let levels = &rules.levels;
    let game = &levels[level];
    let own = &levels[rules.standard.ai_level];
    let sum = 1.1 * (f64::from(game.cost_factor) / 10.0).ln()
        + 0.25 * (f64::from(game.own.content_citizens) / f64::from(own.own.content_citizens)).ln()
        + 0.3 * (f64::from(game.own.optimal_cities_percent) / f64::from(own.own.optimal_cities_percent)).ln()
        - 0.22 * f64::from(game.ai.first_city_units[2])
        - 0.03 * f64::from(game.ai.first_city_units[3])
        - 0.015 * f64::from(game.ai.first_city_units[0] + game.ai.first_city_units[1])
        - 0.02 * f64::from(game.ai.free_support_per_city)
        - 0.02 * level.index() as f64;
    sum - 0.08 * sum.min(0.0).powi(2)
}

impl Engine for Formula {
    fn signature(&self) -> String {
        "formula".into()
    }

    /// Half of a game's luck comes with its seed. Games scatter more on harder levels.
    fn play(&self, setup: Setup, seed: u64, _: Stop) -> Result<GameRecord, Fault> {
        self.0.fetch_add(1, Ordering::Relaxed);
        let (rules, settings) = setup.tables()?;
        let height = truth(rules, settings.scale.level);
        let spread = 0.2 - 0.15 * height.min(0.0);
        let luck = |seed| Normal::new(0.0, spread / 2_f64.sqrt()).unwrap().sample(&mut Random::seed_from_u64(seed));
        let ratio = (height + luck(seed) + luck(seed ^ height.to_bits() ^ 1 << 60) - spread * spread / 2.0).exp();
        let player = |role, score: f64| PlayerRecord { role, score: Some(score as i32), ..PlayerRecord::default() };
        let players = vec![player(SeatRole::Human, 1e4 * ratio), player(SeatRole::Ai, 1e4)];
        let rules_hash = setup.rules_hash();
        let engine = self.signature();
        Ok(GameRecord {
            format: GameRecord::FORMAT,
            seed,
            rules_hash,
            engine,
            turns: 150,
            players,
            ..GameRecord::default()
        })
    }
}

fn study(overrides: &str, seed: u64, job: Job) -> Study {
    let recipe = Recipe { overrides: overrides.split_whitespace().map(String::from).collect(), ..Recipe::new("civ3") };
    study_of(recipe, seed, job)
}

fn played(study: &Study, play: impl Fn(&mut Run) -> Result<StudyResult<Ladder>, Fault>) -> (Ladder, usize) {
    let folder = tempfile::tempdir().unwrap();
    let engine = Formula::default();
    let result = play(&mut Run::open(study, &engine, &Folder::Exactly(folder.path().into()), 1).unwrap()).unwrap();
    assert_eq!(result.games, engine.0.into_inner());
    (result.found, result.games)
}

fn measured(overrides: &str, games: u64) -> (Study, Ladder) {
    let study = study(overrides, 1, Job::Levels { ablated: None });
    let (ladder, _) =
        played(&study, |run| ladder::measure(run, &study, &playable_levels(&study.compiled.rules), games));
    (study, ladder)
}

struct Tuned {
    tuning: Tuning,
    games: usize,
    rules: Ruleset,
}

fn tuned(goal: LadderGoal, seed: u64, budget: u64) -> Tuned {
    let study = study("", seed, Job::Ladder(goal.clone()));
    let (ladder, games) = played(&study, |run| Tuner::new(&study, budget)?.tune(run, budget));
    let tuning = ladder.tuning.unwrap();
    let mut source = study.source.clone();
    goal.insertion.iter().for_each(|level| level.set(&mut source).unwrap());
    assert!(games as u64 <= budget, "{games} games");
    Tuned { rules: compile(&source.edited(&tuning.edits).unwrap()).unwrap().rules, tuning, games }
}

impl Tuned {
    fn heights(&self) -> Vec<f64> {
        self.rules.levels.ids().map(|level| truth(&self.rules, level)).collect()
    }

    fn unevenness(&self) -> f64 {
        let steps: Vec<f64> = self.heights().windows(2).map(|pair| pair[0] - pair[1]).collect();
        steps.iter().copied().fold(f64::MIN, f64::max) / steps.iter().copied().fold(f64::MAX, f64::min)
    }

    fn edited_levels(&self) -> Vec<&str> {
        let mut levels: Vec<&str> = self.tuning.edits.iter().map(|edit| edit.key.split('.').next().unwrap()).collect();
        levels.dedup();
        levels
    }
}

fn even() -> LadderGoal {
    LadderGoal { tolerance: LadderGoal::STEP_TOLERANCE, ..LadderGoal::default() }
}

fn aimed(metric: Metric, targets: &[(&str, f64)]) -> LadderGoal {
    let targets = targets.iter().map(|&(level, value)| LevelTarget { level: level.into(), metric, value }).collect();
    LadderGoal { targets, tolerance: LadderGoal::TARGET_TOLERANCE, ..LadderGoal::default() }
}

#[test]
fn the_intervals_of_levels_and_steps_hold_the_truth() {
    let mut held = 0;
    let mut all = 0;
    for seed in 0..15 {
        let study = study("", 1000 * seed, Job::Levels { ablated: None });
        let rules = &study.compiled.rules;
        let levels = playable_levels(&study.compiled.rules);
        let (ladder, _) = played(&study, |run| ladder::measure(run, &study, &levels, 60));
        let ratios = ladder.sheet.levels.iter().map(|level| level.result.as_ref().unwrap().score_ratio);
        let ratios = ratios.zip(&levels).map(|(ratio, &level)| (ratio, truth(rules, level).exp()));
        let steps = ladder.steps.iter().zip(levels.windows(2));
        let steps = steps.map(|(step, pair)| (step.size, truth(rules, pair[0]) - truth(rules, pair[1])));
        for (figure, truth) in ratios.chain(steps) {
            held += usize::from((figure.low.unwrap()..=figure.high.unwrap()).contains(&truth));
            all += 1;
        }
    }
    assert!((0.9..0.99).contains(&(held as f64 / all as f64)), "{held} of {all}");
}

#[test]
fn a_flat_step_a_backward_one_and_a_cliff_are_marked() {
    let broken = "Chieftain.cost_factor=12 Chieftain.content_citizens=3 Emperor.cost_factor=12 Demigod.cost_factor=6";
    let marks: Vec<_> = measured(broken, 200).1.steps.iter().map(|step| step.mark).collect();
    assert_eq!(marks[..5], [Some(Mark::Flat), None, None, Some(Mark::Backwards), Some(Mark::Cliff)]);
    let (_, few) = measured("", 3);
    assert!(few.steps.iter().all(|step| step.mark != Some(Mark::Backwards)));
}

#[test]
fn an_ablation_ranks_the_fields_by_their_true_worth() {
    let study = study("", 1, Job::Levels { ablated: Some("Deity".into()) });
    let pair = ["deity", "regent"].map(|name| study.compiled.rules.levels.find(name).unwrap());
    let fields = Ablation::differing(&study, pair, &[]).unwrap();
    let ablation = played(&study, |run| ladder::ablate(run, &study, pair, &fields, 400)).0.ablation.unwrap();
    let names: Vec<&str> = ablation.fields.iter().map(|worth| worth.field.as_str()).collect();
    assert_eq!(names[..2], ["cost_factor", "ai_start_unit1"]);
    assert!(ablation.fields[0].clear && ablation.fields[0].shift.log_score_ratio.lies_within(0.55, 0.78));
    let idle = ablation.fields.iter().find(|worth| worth.field == "ai_trade_rate_pct").unwrap();
    assert_eq!((idle.clear, idle.shift.log_score_ratio.estimate), (false, Some(0.0)));
    assert!(!names.contains(&"corruption_pct"), "it is the same on both levels");
}

#[test]
fn even_steps_keep_the_ends_the_order_and_the_ais_own_row() {
    let before = study("", 1, Job::Ladder(even())).compiled.rules;
    for seed in [1, 100_000] {
        let tuned = tuned(even(), seed, 20_000);
        assert!(tuned.tuning.confirmed && tuned.unevenness() < 1.5, "{} in {} games", tuned.unevenness(), tuned.games);
        for end in [0, 7].map(LevelId::new) {
            assert_eq!(truth(&tuned.rules, end), truth(&before, end));
        }
        let levels = || tuned.rules.levels.values();
        assert!(levels().map(|level| -level.cost_factor).is_sorted());
        assert!(levels().map(|level| -level.own.content_citizens).is_sorted());
        assert!(levels().map(|level| level.ai.first_city_units[2]).is_sorted());
        assert!(levels().map(|level| level.ai.first_city_units[0]).is_sorted());
    }
}

#[test]
fn given_ratios_and_win_rates_are_hit_and_other_levels_left_alone() {
    let ratios = tuned(aimed(Metric::ScoreRatio, &[("Warlord", 1.6), ("Sid", 0.06)]), 1, 20_000);
    assert!(ratios.tuning.confirmed, "{:?}", ratios.tuning.aims);
    assert_eq!(ratios.edited_levels(), ["Warlord", "Sid"]);
    for (level, target) in [(1, 1.6), (7, 0.06)] {
        assert!((ratios.heights()[level].exp() / target - 1.0).abs() < 0.05, "{:?}", ratios.heights());
    }
    // The stand-in wins when its ratio passes 1, which is 30% of the time at a height of -0.09.
    let wins = tuned(aimed(Metric::WinRate, &[("Monarch", 0.3)]), 1, 20_000);
    assert!(wins.tuning.confirmed && (wins.heights()[3] + 0.09).abs() < 0.035, "{:?}", wins.heights());
}

#[test]
fn a_new_level_lands_halfway_and_no_other_is_edited() {
    let kept = study("", 1, Job::Ladder(even())).compiled.rules.levels.values().map(|it| it.name.clone()).collect();
    let insertion = Some(Insertion::new("Titan", "Deity"));
    let tuned = tuned(LadderGoal { insertion, kept, ..even() }, 1, 20_000);
    let [.., deity, titan, sid] = tuned.heights()[..] else { panic!() };
    assert!(tuned.tuning.confirmed && (0.4..0.6).contains(&((deity - titan) / (deity - sid))), "{:?}", tuned.heights());
    assert_eq!(tuned.edited_levels(), ["Titan"]);
}

#[test]
fn what_the_fields_cannot_do_or_the_games_cannot_show_is_not_confirmed() {
    let idle = tuned(LadderGoal { fields: vec!["ai_trade_rate_pct".into()], ..even() }, 1, 20_000);
    assert_eq!(idle.tuning.ending, Ending::Unreachable);
    assert!(idle.games < 10_000 && idle.tuning.edits.iter().all(|edit| edit.key.ends_with("ai_trade_rate_pct")));
    for budget in [32, 300] {
        assert!(!tuned(even(), 1, budget).tuning.confirmed, "{budget} games");
    }
}
