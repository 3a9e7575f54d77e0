//! The one lever of files whose techs Regent does not edit: the speed's percentages, which serve the first target.

use super::cost::{Cost, Scaling};
use super::rounding::Rounding;
use super::set::Levers;
use regent_rules::Source;

pub fn levers(source: &Source, speed: &str, targets: usize) -> Levers {
    let percent = |field| Cost::at(source, format!("{speed}.{field}"), Rounding::Plain, Scaling::of_one_lever(0));
    let builds = ["TrainPercent", "ConstructPercent", "CreatePercent"].into_iter().filter_map(percent);
    Levers::of(targets, percent("ResearchPercent").into_iter().collect(), builds.collect())
}
