//! Offering to ally or to serve, a master's gifts and dues, and setting a colony free.

use super::bargain::{pick, pick_tech};
use super::{Approach, trades};
use crate::Roll;
use crate::prelude::*;

impl Mind {
    /// It offers to serve, with no roll, whenever it would and has offered no alliance.
    pub(super) fn offer_union(&mut self, seat: &mut Seat, other: PlayerId) {
        let contact = Contact::PermanentAlliance;
        self.roll_contact(seat, other, contact, |_, rival, _| trades::treaty(rival, Treaty::Alliance));
        if seat.view().me().role == Role::Ai && !seat.view().awaits(other) {
            self.open_talks(seat, other, Some(contact), |_, rival| submission(rival));
        }
    }

    pub(super) fn deal_as_master(&mut self, seat: &mut Seat, other: PlayerId) {
        let view = seat.view();
        let me = seat.view().me();
        if me.role != Role::Ai || !me.vassals.contains(other) {
            return;
        }
        let mut dice = Roll::Mastery.dice(view, other.index());
        let offer = |deal: Option<Deal>| deal.map_or(Approach::Nothing, Approach::Offer);
        self.open_talks(seat, other, None, |_, vassal| {
            offer(pick_tech(vassal.us(), vassal.them(), &mut dice).map(|tech| Deal::swap([tech], [])))
        });
        self.open_talks(seat, other, None, |_, vassal| {
            let us = vassal.us();
            let them = vassal.them();
            let spare = us.resources(1).map(Item::Resource).filter(|&item| them.values(item) > us.values(item));
            offer(pick(us, them, spare, &mut dice).and_then(Result::ok).map(|resource| Deal::swap([resource], [])))
        });
        self.open_talks(seat, other, None, |_, vassal| {
            let dues = vassal.them().resources(0).map(Item::Resource).filter(|&item| vassal.us().values(item) > 0);
            offer(dues.max_by_key(|&item| vassal.us().values(item)).map(|resource| Deal::swap([], [resource])))
        });
    }

    /// Frees a landmass that costs more in colonial maintenance than a third of what it makes, unless there is a war on it.
    pub(super) fn free_colonies(&self, seat: &mut Seat) {
        let view = seat.view();
        let me = seat.view().me();
        let balance = |city: &City| {
            let commerce = city.output.commerce(me.sliders);
            let made = commerce[Yield::Gold] + commerce[Yield::Research] + 100 * city.output.yields[Yield::Production];
            i64::from(made) - 3 * i64::from(view.colonial_maintenance(city))
        };
        let home = view.capital().and_then(|capital| area_of(view, capital.tile));
        let is_a_burden = |&area: &AreaId| {
            let cities = view.cities().filter(|city| area_of(view, city.tile) == Some(area));
            let is_contested = self.war.fronts.iter().any(|front| front.area == area && front.target.is_some());
            !is_contested && cities.clone().all(|city| city.resistance == 0) && cities.map(balance).sum::<i64>() < 0
        };
        let mut overseas = view.cities().filter_map(|city| area_of(view, city.tile)).filter(|&area| Some(area) != home);
        if let Some(area) = (me.role == Role::Ai && me.anarchy_turns == 0).then(|| overseas.find(is_a_burden)).flatten()
        {
            drop(overseas);
            _ = seat.send(&Command::FreeColony(area));
        }
    }
}

fn submission(rival: &Rival) -> Approach {
    match rival.us().can_give(Item::Vassalage) && rival.us().would_give(Item::Vassalage).is_ok() {
        true => Approach::trying(rival, Deal::swap([Item::Vassalage], [])),
        false => Approach::Nothing,
    }
}
