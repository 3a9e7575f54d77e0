//! The jobs that wait for workers, by city.

use regent_game::{CityId, TileId};
use regent_rules::{BuildId, Table};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Job {
    pub tile: TileId,
    pub build: BuildId,
    pub worth: i32,
}

#[derive(Clone, Default)]
pub(crate) struct CityJobs {
    pub expires: i32,
    pub jobs: Vec<Job>,
}

#[derive(Clone, Default)]
pub(crate) struct WorkerJobs {
    pub plans: Table<CityId, CityJobs>,
    /// The jobs that the player has the techs for.
    pub known: Vec<BuildId>,
}

impl WorkerJobs {
    pub fn jobs(&self, city: CityId) -> &[Job] {
        self.plans.get(city).map_or(&[], |plan| &plan.jobs)
    }

    pub fn expire(&mut self, city: CityId) {
        if self.plans.get(city).is_some() {
            self.plans[city].expires = 0;
        }
    }

    pub fn take(&mut self, tile: TileId, build: BuildId) {
        self.plans.values_mut().for_each(|plan| plan.jobs.retain(|job| (job.tile, job.build) != (tile, build)));
    }
}
