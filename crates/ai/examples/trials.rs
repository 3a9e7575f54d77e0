//! Plays games at given weights, for `tools/fit`. Each line of input is a [`Trial`], and each of output its game.

use regent_ai::{Autoplay, Weights};
use regent_formats::Recipe;
use regent_game::{Game, GameOption, Outcome, Player, Settings};
use regent_rules::{Ruleset, Yield, compile};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::error::Error;

type Failure = Box<dyn Error>;

#[derive(Deserialize)]
struct Trial {
    rules: String,
    edits: Vec<String>,
    level: String,
    world: String,
    players: usize,
    options: Vec<String>,
    seed: u64,
    last_turn: Option<i32>,
    /// The turns at whose end every player is counted.
    turns: Vec<i32>,
    weights: BTreeMap<String, i32>,
}

fn main() -> Result<(), Failure> {
    let weights = Weights::ALL.iter().map(|weight| (weight.name, [weight.default, weight.low, weight.high]));
    println!("{}", json!(weights.collect::<BTreeMap<_, _>>()));
    let mut rulesets = BTreeMap::new();
    for line in std::io::stdin().lines() {
        let trial: Trial = serde_json::from_str(&line?)?;
        let key = (trial.rules.clone(), trial.edits.clone());
        if !rulesets.contains_key(&key) {
            let source = Recipe { overrides: trial.edits.clone(), ..Recipe::new(&trial.rules) }.load()?;
            rulesets.insert(key.clone(), compile(&source).map_err(|mut faults| faults.swap_remove(0))?.rules);
        }
        println!("{}", play(&rulesets[&key], &trial)?);
    }
    Ok(())
}

fn play(rules: &Ruleset, trial: &Trial) -> Result<Value, Failure> {
    let mut settings = Settings { players: trial.players, human_seats: 0, ..Settings::standard(rules) };
    settings.scale.level = rules.levels.find(&trial.level)?;
    settings.scale.world = rules.worlds.find(&trial.world)?;
    for option in &trial.options {
        settings.options.push(GameOption::find(option)?);
    }
    let mut weights = Weights::default();
    for (name, &value) in &trial.weights {
        weights.set(name, value)?;
    }
    let mut autoplay = Autoplay::new(rules, &settings, trial.seed)?;
    for player in autoplay.game().players().ids().collect::<Vec<_>>() {
        autoplay.set_weights(player, weights.clone());
    }
    let mut counts = BTreeMap::new();
    while autoplay.game().outcome().is_none() && trial.last_turn.is_none_or(|last| autoplay.game().turn() < last) {
        let turn = autoplay.game().turn();
        autoplay.play_turn();
        let game = autoplay.game();
        if trial.turns.contains(&turn) {
            let living = game.seats().filter(|player| player.alive);
            counts.insert(turn, living.map(|player| count(game, player)).collect::<Vec<_>>());
        }
    }
    let game = autoplay.game();
    Ok(json!({
        "seed": trial.seed,
        "last_turn": game.turn(),
        "victory": if let Some(Outcome::Won(_, victory)) = game.outcome() { victory.name() } else { "" },
        "wars": game.chronicle().wars.len(),
        "arrivals": game.seats().filter(|it| it.parent.is_none()).map(|it| arrivals(game, it)).collect::<Vec<_>>(),
        "counts": counts,
    }))
}

/// The turn on which the player reached each era and tech, or was eliminated.
fn arrivals<'r>(game: &Game<'r>, player: &Player) -> BTreeMap<&'r str, i32> {
    let rules = game.rules();
    let chronicle = game.chronicle();
    let eras = chronicle.era_turns[player.id].iter().map(|(era, turn)| (rules.eras[era].name.as_str(), *turn));
    let techs = chronicle.tech_turns[player.id].iter().map(|(tech, turn)| (rules.techs[tech].name.as_str(), *turn));
    let all = eras.chain(techs).chain([("eliminated", chronicle.eliminated[player.id])]);
    all.filter_map(|(name, turn)| Some((name, turn?))).collect()
}

/// The player's figures, and how many it has of each type.
fn count<'r>(game: &Game<'r>, player: &Player) -> BTreeMap<&'r str, i32> {
    let rules = game.rules();
    let view = game.view(player.id);
    let sample = game.sample(player.id);
    let mut counts = BTreeMap::from([
        ("cities", sample.cities),
        ("population", sample.population),
        ("units", sample.units),
        ("techs", sample.techs),
        ("food", sample.food),
        ("production", sample.production),
        ("economy", sample.economy),
        ("power", sample.power),
        ("commerce", view.cities().map(|city| city.output.yields[Yield::Commerce]).sum()),
        ("research", view.income(player.sliders)[Yield::Research]),
        ("research_percent", player.sliders[Yield::Research]),
        ("espionage_percent", player.sliders[Yield::Espionage]),
        ("expenses", player.accounts.expenses),
        ("land", player.land),
    ]);
    let owned = view.grid().tiles().map(|tile| view.surface(tile)).filter(|it| it.owner == Some(player.id));
    let improvements = owned.filter_map(|surface| Some((rules.improvements[surface.improvement?].name.as_str(), 1)));
    let units = player.unit_counts.iter().map(|(class, &count)| (rules.unit_classes[class].name.as_str(), count));
    let buildings = (player.building_counts.iter()).filter_map(|(class, &count)| {
        Some((rules.buildings[rules.building_classes[class].default?].name.as_str(), count))
    });
    let civics = player.civics.values().flatten().map(|&civic| (rules.civics[civic].name.as_str(), 1));
    for (name, count) in improvements.chain(units).chain(buildings).chain(civics).filter(|&(_, count)| count > 0) {
        *counts.entry(name).or_default() += count;
    }
    counts
}
