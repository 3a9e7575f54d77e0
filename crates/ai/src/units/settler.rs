//! Settlers and their escorts.

use crate::errand::order;
use crate::prelude::*;

/// A settler goes alone after waiting this long for an escort.
const PATIENCE: i32 = 6;

impl Mind {
    pub(super) fn settle(&mut self, seat: &mut Seat, id: UnitId) {
        let view = seat.view();
        let Some(settler) = view.unit(id) else { return };
        if view.me().cities.is_empty() && !self.has_nowhere_to_stand(view, settler) {
            order(seat, id, UnitCommand::Found);
            return;
        }
        let Some(site) = self.site_for(view, settler) else {
            self.go_home(seat, id, 3);
            return;
        };
        let escort = self.escort_for(view, settler);
        let in_city = view.surface(settler.tile).city.is_some();
        if in_city && escort.is_none() && self.errands[id].waited < PATIENCE {
            self.errands[id].waited += 1;
            return;
        }
        let party: Vec<UnitId> = [id].into_iter().chain(escort).collect();
        if self.fails_at(seat, &party, site, UnitCommand::Found) {
            self.sites.give_up(seat.view(), site);
            self.errands.assign(id, Task::Free);
        }
    }

    fn has_nowhere_to_stand(&self, view: View, settler: &Unit) -> bool {
        view.check(&Command::Unit(settler.id, UnitCommand::Found)).is_err()
    }

    /// Keeps to its site until a rival takes it.
    fn site_for(&mut self, view: View, settler: &Unit) -> Option<TileId> {
        let is_free = |tile| {
            view.surface(tile).owner.is_none_or(|owner| owner == settler.owner) && view.surface(tile).city.is_none()
        };
        if let Task::Settle(site) = self.errands[settler.id].task
            && is_free(site)
        {
            return Some(site);
        }
        let is_taken = |site: TileId| {
            view.units().any(|other| matches!(self.errands.task(other), Some(Task::Settle(it)) if other.id != settler.id && view.grid().distance(it, site) <= 3))
        };
        let sites = self.sites.best.iter().filter(|site| {
            area_of(view, site.tile) == area_of(view, settler.tile) && is_free(site.tile) && !is_taken(site.tile)
        });
        let best = sites
            .max_by_key(|site| site.worth - 8 * view.grid().step_distance(site.tile, settler.tile))
            .map(|site| site.tile);
        let can_stand = |tile| {
            tile != settler.tile
                && is_free(tile)
                && view.land(tile).is_some_and(|land| land.allows_city(view.rules(), view.surface(tile).feature))
        };
        let site =
            best.or_else(|| view.me().cities.is_empty().then(|| self.find_nearest(view, settler, 100, can_stand))?)?;
        self.errands.assign(settler.id, Task::Settle(site));
        Some(site)
    }

    /// A soldier on its tile that the city can spare.
    fn escort_for(&mut self, view: View, settler: &Unit) -> Option<UnitId> {
        let here = self.soldiers(view).filter(|(unit, _)| unit.tile == settler.tile);
        let guards = here.clone().filter(|(_, task)| matches!(task, Task::Guard(_))).count();
        let rank = |task| match task {
            Task::Escort(ward) if ward == settler.id => Some(0),
            Task::Free => Some(1),
            Task::Guard(_) if guards > 1 => Some(2),
            _ => None,
        };
        let (_, escort) = here.filter_map(|(unit, task)| Some((rank(task)?, unit.id))).min()?;
        self.errands.assign(escort, Task::Escort(settler.id));
        Some(escort)
    }

    /// The best site on a landmass where the player has no city, or none with a settler.
    pub(crate) fn overseas_site(&self, view: View) -> Option<TileId> {
        let home = area_of(view, view.capital()?.tile);
        self.sites.best.iter().map(|site| site.tile).find(|&site| area_of(view, site) != home && view.is_coastal(site))
    }
}
