//! Mods that write unit upkeep in hundredths of gold stay solvent.

use crate::games::play_out;
use crate::reference::shared;
use regent_game::Settings;
use regent_rules::compile;

/// The turns on strike in some games, and the turns that players played in them.
fn strikes(name: &str, overrides: &[&str], games: u64) -> (i32, i32) {
    let [rules, base] = [name, "civ4-bts"].map(|folder| shared(&format!("corpus/{folder}")));
    let overrides = overrides.iter().map(|&setting| setting.into()).collect();
    let recipe = regent_formats::Recipe { bases: vec![base], overrides, ..regent_formats::Recipe::new(rules) };
    let rules = compile(&recipe.load().unwrap()).unwrap().rules;
    let mut on_strike = 0;
    let mut played = 0;
    for seed in 0..games {
        let autoplay = play_out(&rules, &Settings::standard(&rules), seed, |game| {
            played += game.seats().filter(|player| player.alive).count() as i32;
        });
        on_strike += autoplay.game().seats().map(|player| player.strikes).sum::<i32>();
    }
    println!("{name} {:?}: {on_strike} of {played} turns on strike", recipe.overrides);
    (on_strike, played)
}

#[test]
#[ignore = "needs the reference material"]
fn k_mod_and_advciv_strike_only_if_their_upkeep_is_misread() {
    for name in ["civ4-kmod", "civ4-advciv"] {
        let (on_strike, played) = strikes(name, &[], 4);
        assert!(200 * on_strike < played, "{name}");
    }
    let (on_strike, played) = strikes("civ4-kmod", &["define.UPKEEP_IN_HUNDREDTHS=0"], 1);
    assert!(200 * on_strike > played);
}
