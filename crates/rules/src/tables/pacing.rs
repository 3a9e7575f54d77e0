//! The global numbers behind the arithmetic of Caveman2Cosmos, K-Mod and AdvCiv, and behind the options that change a game's pace.

use crate::ids::{SeaLevelId, Table};

#[derive(Clone, Debug, Hash)]
pub struct Pacing {
    pub tech_cost_percent: i32,
    pub size_matters_unit_percent: i32,
    pub upscaled_research_modifier: i32,
    pub upscaled_production_modifier: i32,
    pub diffusion_modifier: i32,
    pub welfare_threshold: i32,
    pub welfare_modifier: i32,
    /// The names of the game options on which records of the files depend.
    pub deciding_options: Vec<String>,
    pub default_options: DefaultOptions,
    pub wastage: Option<Wastage>,
    pub kmod: KModDefines,
}

/// A city wastes more and more of a large surplus of food.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Wastage {
    /// The surplus that is safe, in percent of what the citizens eat.
    pub safe_percent: i32,
    /// In thousandths.
    pub growth_factor: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct KModDefines {
    pub first_prereq_modifier: i32,
    pub tech_cost_modifier: i32,
    /// This and the rest are AdvCiv's alone.
    pub teammate_research_modifier: i32,
    pub most_cities_counted: i32,
    pub delays_start: bool,
    pub sea_levels: Table<SeaLevelId, SeaLevel>,
    pub standard_sea_level: SeaLevelId,
}

#[derive(Clone, Debug, Hash)]
pub struct SeaLevel {
    pub name: String,
    pub research_percent: i32,
    pub change: i32,
}

/// The names of the options that a new game starts with. A game keeps them in its settings, so they are no part of the
/// rules' fingerprint.
#[derive(Clone, Debug)]
pub struct DefaultOptions(pub Vec<String>);

impl std::hash::Hash for DefaultOptions {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}
