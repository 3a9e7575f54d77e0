//! Single units that a person has left to the AI.

use crate::prelude::*;

impl Mind {
    /// Workers improve the land, and all others explore. Returns the explorers that have nowhere left to go.
    pub(crate) fn automate(&mut self, seat: &mut Seat, units: &[UnitId]) -> Vec<UnitId> {
        self.plan_works(seat.view());
        let mut idle = Vec::new();
        for &id in units {
            match seat.view().unit(id).map(|unit| self.catalog.duties[unit.kind]) {
                Some(Duty::Worker | Duty::WorkBoat) => self.command_other(seat, id),
                Some(_) if !self.roam(seat, id) => idle.push(id),
                _ => {}
            }
        }
        idle
    }
}
