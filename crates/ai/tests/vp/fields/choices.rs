//! The columns that say how many of its best options an AI draws from.

use crate::play::roles::LevelField;
use crate::setup::*;
use regent_ai::Autoplay;

/// Each player's first pick in a few games, where all else is as yet the same.
fn picks<T>(field: LevelField, count: i32, pick: fn(View) -> T) -> Vec<(bool, T)> {
    // With guards and workers at hand, no settler to train and every building open, no first order is foregone.
    let start = "level.StartingPolicyPoints=50 ERA_ANCIENT.StartingDefenseUnits=3 ERA_ANCIENT.StartingWorkerUnits=2";
    let options = "UNIT_SETTLER.PrereqTech=TECH_WRITING building.PrereqTech=NONE";
    let rules = builtin(&format!("HANDICAP_PRINCE.{}={count} {start} {options}", field.name));
    let mut settings = Settings { players: 6, human_seats: 2, ..Settings::standard(&rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    let in_game = |seed| {
        let mut autoplay = Autoplay::new(&rules, &settings, seed).unwrap();
        autoplay.play_turn();
        let game = autoplay.game();
        game.seats().map(|player| (player.id.index() < 2, pick(game.view(player.id)))).collect::<Vec<_>>()
    };
    (0..12).flat_map(in_game).collect()
}

/// With more to draw from an AI strays from its best pick more often, and a stand-in never does.
fn check<T: PartialEq>(field: LevelField, pick: fn(View) -> T) {
    let best = picks(field, 1, pick);
    let [of_two, of_three] = [2, 3].map(|count| {
        let strayed = picks(field, count, pick).into_iter().zip(&best).filter(|(pick, best)| pick != *best);
        let (of_humans, of_ais): (Vec<_>, Vec<_>) = strayed.partition(|((is_human, _), _)| *is_human);
        assert_eq!(of_humans.len(), 0);
        of_ais.len()
    });
    assert!(0 < of_two && of_two < of_three, "{of_two} {of_three}");
}

columns! {
    CityProductionNumOptionsConsidered(field) {
        check(field, |view| view.capital().unwrap().order());
    }
    TechNumOptionsConsidered(field) {
        check(field, |view| view.me().research);
    }
    PolicyNumOptionsConsidered(field) {
        check(field, |view| view.me().policies.clone());
    }
}
