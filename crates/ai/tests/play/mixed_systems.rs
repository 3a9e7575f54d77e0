//! A native ruleset that takes its systems from two games.

use crate::games::{audit, play_out};
use regent_game::{Event, Game, MapKind, Outcome, Settings};
use regent_rules::{CombatSystem, EmpireCostSystem, Ruleset, Yield, compile};

fn mixed(overrides: &[(&str, &str)]) -> (Ruleset, Settings) {
    let mut source = regent_formats::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play/mixed.toml"), &[]).unwrap();
    overrides.iter().for_each(|(key, value)| source.set(key, value).unwrap());
    let compiled = compile(&source).unwrap();
    assert_eq!(compiled.warnings, []);
    let rules = compiled.rules;
    let mut settings = Settings { map: MapKind::Pangaea, players: 4, ..Settings::standard(&rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    (rules, settings)
}

#[test]
fn corruption_and_combat_by_strength_play_whole_games() {
    let (rules, settings) = mixed(&[]);
    assert_eq!(
        (rules.systems.empire_cost, rules.systems.combat),
        (EmpireCostSystem::Corruption, CombatSystem::Strength)
    );
    for seed in 0..3 {
        let mut lost = 0;
        let mut has_promotions = false;
        let autoplay = play_out(&rules, &settings, seed, |game| {
            game.keep_journal();
            audit(seed)(game);
            lost += game.world().cities.values().map(|city| city.output.lost[Yield::Commerce]).sum::<i32>();
            has_promotions |= game.world().units.values().any(|unit| unit.experience > 0 && unit.level > 1);
        });
        let game = autoplay.game();
        assert!(matches!(game.outcome(), Some(Outcome::Won(..))), "seed {seed}");
        assert!(lost > 0 && has_promotions, "seed {seed}");
        assert!(game.events().iter().any(|(_, event)| matches!(event, Event::UnitKilled { .. })), "seed {seed}");
        assert!(game.seats().any(|seat| seat.era >= rules.eras.find("medieval").unwrap()), "seed {seed}");
    }
}

#[test]
fn a_victory_condition_that_the_engine_lacks_is_refused_with_its_place() {
    let (rules, settings) = mixed(&[("VICTORY_DOMINATION.Condition", "share")]);
    let fault = Game::new(&rules, &settings, 0).err().unwrap();
    assert_eq!(fault.cause, "VICTORY_DOMINATION: unknown condition \"share\"");
    assert!(fault.place.is_some());
    let (rules, settings) = mixed(&[("VICTORY_DOMINATION.Condition", "domination")]);
    let fault = Game::new(&rules, &settings, 0).err().unwrap();
    assert_eq!(fault.cause, "VICTORY_DOMINATION: \"domination\" takes 3 ConditionValues, found 2");
}
