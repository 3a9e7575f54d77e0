//! The AI's weights can be listed, set and saved, and it plays on at any values within their bounds.

use crate::games::finish;
use crate::setups::{BRISK_CIV3, BRISK_RULES, BRISK_VP, random_settings};
use regent_ai::{Autoplay, SavedAutoplay, Weight, WeightError, Weights};
use regent_game::{Dice, Draw, PlayerId, Settings};
use regent_rules::saved::Census;
use regent_rules::{Id, Ruleset};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const CHANGED: &str = "yields.hammer";

fn start(rules: &Ruleset, seed: u64, last_turn: i32) -> Autoplay<'_> {
    let mut settings = Settings { players: 4, last_turn: Some(last_turn), ..Settings::standard(rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    Autoplay::new(rules, &settings, seed).unwrap()
}

fn with(name: &str, value: i32) -> Weights {
    let mut weights = Weights::default();
    weights.set(name, value).unwrap();
    weights
}

fn final_hash(autoplay: Autoplay) -> u64 {
    finish(autoplay, |_| {}).game().hash()
}

fn resume(save: &Value, settings: &Settings) -> Result<Autoplay<'static>, String> {
    let (saved, census) = Census::take(|| serde_json::from_str::<SavedAutoplay>(&save.to_string()));
    saved.unwrap().resume(&BRISK_VP, settings.clone(), &census)
}

#[test]
fn names_are_unique_and_defaults_lie_within_their_bounds() {
    let names: BTreeSet<&str> = Weights::ALL.iter().map(|weight| weight.name).collect();
    assert_eq!(names.len(), Weights::ALL.len());
    for (weight, value) in Weights::default().iter() {
        assert_eq!(value, weight.default, "{weight:?}");
        assert!(weight.low < weight.high && (weight.low..=weight.high).contains(&value), "{weight:?}");
        assert!(!weight.about.is_empty(), "{weight:?}");
    }
}

#[test]
fn setting_a_weight_changes_that_one_alone() {
    for weight in Weights::ALL {
        let value = if weight.default == weight.high { weight.low } else { weight.high };
        let weights = with(weight.name, value);
        assert_eq!(weights.get(weight.name), Ok(value));
        let changed: Vec<_> = weights.iter().filter(|(it, value)| *value != it.default).collect();
        assert_eq!(changed, [(weight, value)]);
    }
}

#[test]
fn an_unknown_name_or_a_value_out_of_bounds_is_refused() {
    let mut weights = Weights::default();
    let unknown = WeightError::Unknown { name: "combat.luck".into() };
    assert_eq!(weights.get("combat.luck"), Err(unknown.clone()));
    assert_eq!(weights.set("combat.luck", 1), Err(unknown));
    for value in [-1, 101] {
        let error = weights.set("combat.good_odds", value).unwrap_err();
        assert_eq!(error.to_string(), format!("the AI's weight combat.good_odds must be from 0 to 100, not {value}"));
    }
    assert_eq!(weights, Weights::default());
}

#[test]
fn one_seats_changed_weight_changes_the_game_and_the_defaults_do_not() {
    let play = |weights: Option<Weights>, from_turn| {
        let mut autoplay = start(&BRISK_RULES, 1, 100);
        (0..from_turn).for_each(|_| autoplay.play_turn());
        weights.into_iter().for_each(|weights| autoplay.set_weights(PlayerId::new(1), weights));
        final_hash(autoplay)
    };
    let usual = play(None, 0);
    assert_eq!(play(Some(Weights::default()), 0), usual);
    assert_ne!(play(Some(with(CHANGED, 0)), 0), usual);
    assert_ne!(play(Some(with(CHANGED, 0)), 3), usual);
}

#[test]
fn a_save_holds_only_changed_weights_and_plays_on_by_them() {
    let mut autoplay = start(&BRISK_VP, 2, 90);
    let settings = autoplay.game().settings().clone();
    autoplay.set_weights(PlayerId::new(0), Weights::default());
    (0..45).for_each(|_| autoplay.play_turn());
    let save = serde_json::to_value(autoplay.save()).unwrap();
    assert_eq!(save.as_object().unwrap().keys().collect::<Vec<_>>(), ["game", "minds"]);
    let unchanged = final_hash(resume(&save, &settings).unwrap());

    autoplay.set_weights(PlayerId::new(1), with(CHANGED, 0));
    let mut save = serde_json::to_value(autoplay.save()).unwrap();
    assert_eq!(save["weights"], json!([[1, { CHANGED: 0 }]]));
    let resumed = final_hash(resume(&save, &settings).unwrap());
    assert_eq!(resumed, final_hash(autoplay));
    assert_ne!(resumed, unchanged);

    save["weights"][0][1][CHANGED] = json!(-1);
    assert!(resume(&save, &settings).err().unwrap().contains(CHANGED));
    save["weights"] = json!([[99, {}]]);
    assert!(resume(&save, &settings).is_err());
}

/// A weight at one of its bounds is likelier to break a formula than one between them, so a third of them are.
fn random_weights(dice: &mut Dice) -> Weights {
    weights_by(|weight| match dice.below(6) {
        0 => weight.low,
        1 => weight.high,
        _ => weight.low + dice.below(weight.high - weight.low + 1),
    })
}

fn weights_by(mut value: impl FnMut(&Weight) -> i32) -> Weights {
    let mut weights = Weights::default();
    Weights::ALL.iter().for_each(|weight| weights.set(weight.name, value(weight)).unwrap());
    weights
}

/// In some games one seat has every weight at its low bound, and one at its high. `WEIGHT_GAMES=100` makes a longer study.
#[test]
fn games_finish_with_every_weight_anywhere_within_its_bounds() {
    let games = std::env::var("WEIGHT_GAMES").map_or(4, |games| games.parse().unwrap());
    for seed in 0..games {
        let varied = Settings { last_turn: Some(200), ..random_settings(&BRISK_RULES, seed) };
        let first = Autoplay::new(&BRISK_RULES, &varied, seed).unwrap();
        for mut autoplay in [first, start(&BRISK_CIV3, seed, 200), start(&BRISK_VP, seed, 200)] {
            let mut dice = Dice::new(seed, Draw::Controller, 0);
            for player in autoplay.game().players().ids() {
                let weights = match (seed % 4, player.index()) {
                    (0, 0) => weights_by(|weight| weight.low),
                    (0, 1) => weights_by(|weight| weight.high),
                    _ => random_weights(&mut dice),
                };
                autoplay.set_weights(player, weights);
            }
            assert_eq!(finish(autoplay, |_| {}).game().audit(), Ok(()), "seed {seed}");
        }
    }
}
