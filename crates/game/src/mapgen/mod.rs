//! Makes a map from a seed: relief, climate, rivers, lakes, features, resources, fair starts and huts, in that order.
//!
//! The constants in these modules are fitted to the means of maps that the real scripts made; `docs/engine.md` has them.

mod bonuses;
mod cover;
mod fairness;
mod hex_rivers;
mod landscape;
mod noise;
mod relief;
mod rivers;
mod sketch;
mod starts;
mod wonders;

pub use sketch::Sketch;

use regent_rules::{Fault, Ruleset};
use regent_world::{Dice, Draw, GameOption, Settings};

/// A map with a start for each player, and one more where the rules keep a start vacant and there is room for it.
pub(crate) fn generate(rules: &Ruleset, settings: &Settings, seed: u64) -> Result<Sketch, Fault> {
    const ATTEMPTS: i32 = 40;
    let players = settings.players;
    let vacant = usize::from(rules.systems.vacant_start && settings.human_seats == 0);
    let with_starts = |starts| {
        (0..ATTEMPTS).find_map(|attempt| attempt_map(rules, settings, starts, |draw| Dice::new(seed, draw, attempt)))
    };
    (players..=players + vacant).rev().find_map(with_starts).ok_or_else(|| {
        Fault::new(format!("no map with room for {players} players came of {ATTEMPTS} tries"))
            .hint("try a larger world")
    })
}

fn attempt_map(rules: &Ruleset, settings: &Settings, starts: usize, dice: impl Fn(Draw) -> Dice) -> Option<Sketch> {
    let grid = relief::grid(rules, settings);
    let mut land_dice = dice(Draw::Land);
    let relief = relief::raise(&rules.geography, &grid, settings.map, &mut land_dice);
    let mut sketch = Sketch::new(rules, grid, &relief);
    relief::is_true_to_kind(&sketch, settings.map).then_some(())?;
    let mut cover_dice = dice(Draw::Cover);
    let [terrain_swells, feature_swells] = cover::swells(rules, settings);
    cover::lay_terrain(rules, &mut sketch, terrain_swells, &mut cover_dice);
    let mut rivers = rivers::Rivers::new(&sketch, dice(Draw::Rivers));
    rivers.spring_all(rules, &mut sketch);
    relief::scatter_lakes(rules, &mut sketch, &mut land_dice);
    cover::lay_features(rules, &mut sketch, feature_swells, &mut cover_dice);
    if let Some(landscape) = rules.systems.landscape() {
        landscape::lay(&rules.geography, landscape, &mut sketch, &mut cover_dice);
    }
    wonders::place(rules, &mut sketch, rules.worlds[settings.scale.world].natural_wonders, &mut dice(Draw::Wonders));
    sketch.update_fresh_water(rules);
    bonuses::scatter(rules, &mut sketch, starts, &dice(Draw::Bonuses));
    sketch.starts = starts::choose(rules, &sketch, settings.map, starts)?;
    bonuses::deal_regions(rules, &mut sketch, &mut dice(Draw::Bonuses));
    if rules.systems.landscape().is_none() {
        fairness::even_out(rules, settings.scale.start_era, &mut sketch, &mut rivers, &mut dice(Draw::Starts));
    }
    sketch.update_fresh_water(rules);
    if !settings.has(GameOption::NoGoodyHuts) && !rules.eras[settings.scale.start_era].no_huts {
        bonuses::scatter_huts(rules, &mut sketch, &mut dice(Draw::Huts));
    }
    Some(sketch)
}
