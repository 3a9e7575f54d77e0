//! What the sliders make of the cities' commerce.

use crate::refusal::{Check, require};
use regent_rules::{Ruleset, Yield, YieldStat, Yields};
use regent_world::{PlayerId, Players, Settings, World};

/// What the cities would bring in each turn with these sliders.
pub fn income(world: &World, player: PlayerId, sliders: Yields) -> Yields {
    let hundredths = world.cities_of(player).fold(Yields::default(), |sum, city| sum + city.output.commerce(sliders));
    hundredths.map(|amount| amount / 100)
}

pub fn check_sliders(
    rules: &Ruleset,
    settings: &Settings,
    players: &Players,
    player: PlayerId,
    sliders: Yields,
) -> Check {
    let player = &players[player];
    let step = rules.defines.slider_step;
    let mut unlocked = player.empire.effects[YieldStat::SliderUnlocked];
    if settings.turns_espionage_to_culture(rules) {
        unlocked[Yield::Espionage] = 0;
    }
    let shown = Yields::from_fn(rules.sliders.kinds, |kind| sliders[kind]);
    require(
        sliders.iter().all(|(_, share)| (0..=100).contains(&share)) && sliders.sum() == 100 && shown.sum() == 100,
        "the sliders must add up to 100",
    )?;
    Yield::OF_COMMERCE[1..].iter().try_for_each(|&kind| {
        require(sliders[kind] % step == 0 || sliders[kind] == player.sliders[kind], "a slider moves in whole steps")?;
        require(unlocked[kind] > 0 || sliders[kind] <= player.sliders[kind], "that slider is locked")
    })
}
