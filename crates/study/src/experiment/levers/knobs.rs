//! The levers of a real engine: the values that the user names for each target.

use super::cost::{Cost, Scaling};
use super::rounding::Rounding;
use super::set::Levers;
use crate::experiment::goal::Goal;
use regent_formats::knobs::{Dialect, KnobFile};
use regent_rules::Fault;

const SCIENCE_BOX: &str = "sciencebox";
const SHIELD_BOX: &str = "shieldbox";
/// Freeciv's percentages of cost, which stand at 100 unless a script says otherwise.
const BOXES: [&str; 3] = [SCIENCE_BOX, SHIELD_BOX, "foodbox"];

pub fn knob_levers(file: &KnobFile, goal: &Goal) -> Result<Levers, Fault> {
    let is_freeciv = file.dialect == Dialect::Freeciv;
    let named: Vec<&str> = match &goal.knobs[..] {
        [] if is_freeciv => vec![SCIENCE_BOX],
        [] => return Err(Fault::new("there is no value to calibrate").hint("name one with --knob KEY")),
        knobs if knobs.len() > goal.targets.len() => {
            return Err(
                Fault::new("there are more --knob flags than targets").hint("--knob A,B moves two values as one")
            );
        }
        knobs => knobs.iter().map(String::as_str).collect(),
    };
    let keys = named.iter().enumerate().flat_map(|(lever, keys)| keys.split(',').map(move |key| (lever, key.trim())));
    let techs = keys.map(|(lever, key)| cost(file, key, lever)).collect::<Result<Vec<_>, _>>()?;
    let builds = Vec::from_iter((is_freeciv && goal.build_share > 0.0).then(|| cost(file, SHIELD_BOX, 0)).transpose()?);
    let mut keys: Vec<&str> = techs.iter().chain(&builds).map(|cost| cost.key.as_str()).collect();
    keys.sort_unstable();
    match keys.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => {
            Err(Fault::new(format!("{} is to be moved twice", pair[0])).hint("give each value to one --knob"))
        }
        None => Ok(Levers::of(goal.targets.len(), techs, builds).with_goal(goal)),
    }
}

/// `1/KEY` names a value that brings its milestone sooner as it grows.
fn cost(file: &KnobFile, given: &str, lever: usize) -> Result<Cost, Fault> {
    let (key, power) = given.strip_prefix("1/").map_or((given, 1.0), |key| (key, -1.0));
    let default = (file.dialect == Dialect::Freeciv && BOXES.contains(&key)).then_some("100");
    let values = file.values();
    let unknown =
        || Fault::new(format!("the rules give {key} no value")).suggest(key, values.keys().map(String::as_str));
    let value = values.get(key).copied().or(default).ok_or_else(unknown)?;
    let old = value.parse().ok().filter(|&old| old > 0).ok_or_else(|| {
        Fault::new(format!("{key} is \"{value}\", and only a whole number above 0 can be calibrated"))
            .hint("give the game a percentage, such as 100")
    })?;
    Ok(Cost { power, ..Cost::new(key.into(), old, Rounding::Plain, Scaling::of_one_lever(lever)) })
}
