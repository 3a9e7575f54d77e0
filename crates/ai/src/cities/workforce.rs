//! The workers on a city's landmass, and how many its jobs call for.

use crate::catalog::UnitCategory;
use crate::facts::area_of;
use crate::forces::is_training;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use regent_game::{AreaId, City, View};
use regent_rules::GrowthSystem;
use std::cell::OnceCell;

pub(super) struct Workforce {
    home: Option<AreaId>,
    /// With those in training.
    have: i32,
    busy: i32,
    cities: i32,
    /// All that its cities could keep.
    most: i32,
    /// It takes a look at every tile, which most questions can do without.
    wanted: OnceCell<i32>,
}

impl Workforce {
    pub fn of(ai: &AiState, view: View, city: &City) -> Self {
        let w = &ai.weights.workers;
        let home = area_of(view, city.tile);
        let is_here = |tile| area_of(view, tile) == home;
        let workers =
            view.units().filter(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Worker && is_here(unit.tile));
        let is_busy = |unit| matches!(ai.assignments.task(unit), Some(Task::Work(..)));
        let (trained, busy) = workers.fold((0, 0), |(all, busy), unit| (all + 1, busy + i32::from(is_busy(unit))));
        let cities = view.cities().filter(|other| is_here(other.tile));
        let in_training = cities.clone().filter(|other| is_training(&ai.catalog, other, UnitCategory::Worker)).count();
        let cities = cities.count() as i32;
        // With a food box, a worker costs its city a citizen.
        let halves_per_city = match view.rules().systems.growth {
            GrowthSystem::FoodBox => w.halves_per_city_costing_citizens,
            GrowthSystem::Granary => w.halves_per_city,
        };
        let most = (halves_per_city * cities / 2).min((view.me().population + 1) / w.citizens_per_worker);
        Self { home, have: trained + in_training as i32, busy, cities, most, wanted: OnceCell::new() }
    }

    /// Whether it has under this percent of those that it wants.
    pub fn is_under(&self, ai: &AiState, view: View, share: i32) -> bool {
        100 * self.have < self.most.max(1) * share && 100 * self.have < self.wanted(ai, view) * share
    }

    pub fn wanted(&self, ai: &AiState, view: View) -> i32 {
        *self.wanted.get_or_init(|| {
            let w = &ai.weights.workers;
            let is_here = |tile| area_of(view, tile) == self.home;
            let (mut jobs, mut resources) = (0, 0);
            for city in view.cities().filter(|city| is_here(city.tile)) {
                let planned = ai.worker_jobs.jobs(city.id).iter();
                jobs += planned.filter(|job| job.worth >= ai.weights.jobs.urgent && is_here(job.tile)).count() as i32;
                let is_untapped = |tile| view.bonus(tile).is_some() && view.surface(tile).improvement.is_none();
                let outer_tiles = city.tiles(view.grid()).skip(1);
                resources += outer_tiles.filter(|&(tile, ..)| is_untapped(tile) && is_here(tile)).count() as i32;
            }
            let hundredths = w.per_job * jobs
                + w.per_resource * resources
                + w.per_busy_worker * self.busy
                + w.per_city * self.cities;
            let has_work = jobs + self.busy > 0 || resources >= w.first_worker_resources;
            if has_work { (hundredths / 100).min(self.most).max(1) } else { 0 }
        })
    }
}
