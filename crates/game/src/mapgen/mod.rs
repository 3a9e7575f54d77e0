//! Makes a map from a seed: relief, climate, rivers, features, resources, fair starts and huts, in that order.

mod bonuses;
mod cover;
mod landscape;
mod noise;
mod relief;
mod rivers;
mod sketch;
mod starts;

pub use sketch::Sketch;

use regent_rules::{Fault, Ruleset};
use regent_world::{Dice, Draw, GameOption, Grid, Settings};

pub(crate) fn generate(rules: &Ruleset, settings: &Settings, seed: u64) -> Result<Sketch, Fault> {
    const ATTEMPTS: i32 = 40;
    (0..ATTEMPTS).find_map(|attempt| attempt_map(rules, settings, |draw| Dice::new(seed, draw, attempt))).ok_or_else(
        || {
            let players = settings.players;
            Fault::new(format!("no map with room for {players} players came of {ATTEMPTS} tries"))
                .hint("try a larger world")
        },
    )
}

fn attempt_map(rules: &Ruleset, settings: &Settings, dice: impl Fn(Draw) -> Dice) -> Option<Sketch> {
    let world = &rules.worlds[settings.scale.world];
    let grid = Grid::new(4 * world.grid_width, 4 * world.grid_height);
    let relief = relief::raise_unit(rules, &grid, settings.map, &mut dice(Draw::Land));
    let mut sketch = Sketch::new(rules, grid, &relief);
    relief::is_true_to_kind(&sketch, settings.map).then_some(())?;
    let mut cover_dice = dice(Draw::Cover);
    cover::lay_terrain(rules, &mut sketch, &mut cover_dice);
    let mut rivers = rivers::Rivers::new(&sketch, dice(Draw::Rivers));
    rivers.spring_all(rules, &mut sketch);
    cover::lay_features(rules, &mut sketch, &mut cover_dice);
    if let Some(landscape) = rules.systems.landscape() {
        landscape::lay(&rules.geography, landscape, &mut sketch, &mut cover_dice);
    }
    sketch.update_fresh_water(rules);
    bonuses::scatter(rules, &mut sketch, settings.players, &dice(Draw::Bonuses));
    sketch.starts = starts::choose(rules, &sketch, settings.players)?;
    if rules.systems.landscape().is_none() {
        starts::even_out(rules, &mut sketch, &mut rivers, &mut dice(Draw::Starts));
    }
    sketch.update_fresh_water(rules);
    if !settings.has(GameOption::NoGoodyHuts) && !rules.eras[settings.scale.start_era].no_huts {
        bonuses::scatter_huts(rules, &mut sketch, &mut dice(Draw::Huts));
    }
    Some(sketch)
}
