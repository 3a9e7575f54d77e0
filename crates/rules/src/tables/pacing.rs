//! The global numbers behind Caveman2Cosmos's costs and behind the options that change a game's pace.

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
}

/// The names of the options that a new game starts with. A game keeps them in its settings, so they are no part of the
/// rules' fingerprint.
#[derive(Clone, Debug)]
pub struct DefaultOptions(pub Vec<String>);

impl std::hash::Hash for DefaultOptions {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}
