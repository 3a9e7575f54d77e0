//! Offering an alliance or vassalage, a master's gifts and demands, and setting a colony free.

use super::bargain::{pick, pick_tech};
use super::talks::{Proposal, open_talks, roll_contact};
use super::trades::offer_treaty;
use crate::facts::area_of;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::war::WarState;
use crate::weights::Weights;
use regent_game::{AreaId, City, Command, Deal, Item, PlayerId, Rival, Seat, Treaty};
use regent_rules::formula::{ColonyAccounts, ColonyWeights, Role};
use regent_rules::{Contact, Id, Yield};

/// Rolls to offer an alliance. If it offers none, it offers to become a vassal whenever it is willing to.
pub(super) fn offer_alliance_or_vassalage(ai: &mut AiState, seat: &mut Seat, other: PlayerId) {
    let contact = Contact::PermanentAlliance;
    roll_contact(ai, seat, other, contact, |_, _, rival, _| offer_treaty(rival, Treaty::Alliance));
    if seat.view().me().role == Role::Ai && !seat.view().awaits(other) {
        open_talks(ai, seat, other, Some(contact), |_, _, rival| submission(rival));
    }
}

pub(super) fn deal_as_master(ai: &mut AiState, seat: &mut Seat, other: PlayerId) {
    let view = seat.view();
    let me = seat.view().me();
    if me.role != Role::Ai || !me.vassals.contains(other) {
        return;
    }
    let mut dice = Roll::Vassals.dice(view, other.index());
    let offer = |deal: Option<Deal>| deal.map_or(Proposal::Nothing, Proposal::Offer);
    open_talks(ai, seat, other, None, |_, _, vassal| {
        offer(pick_tech(vassal.us(), vassal.them(), &mut dice).map(|tech| Deal::swap([tech], [])))
    });
    open_talks(ai, seat, other, None, |_, _, vassal| {
        let us = vassal.us();
        let them = vassal.them();
        let spare = us.resources(1).map(Item::Resource).filter(|&item| them.values(item) > us.values(item));
        offer(pick(us, them, spare, &mut dice).and_then(Result::ok).map(|resource| Deal::swap([resource], [])))
    });
    open_talks(ai, seat, other, None, |_, _, vassal| {
        let dues = vassal.them().resources(0).map(Item::Resource).filter(|&item| vassal.us().values(item) > 0);
        offer(dues.max_by_key(|&item| vassal.us().values(item)).map(|resource| Deal::swap([], [resource])))
    });
}

/// Frees a landmass whose colonial maintenance is too much for what it makes, unless there is a war on it.
pub(super) fn free_colonies(weights: &Weights, war: &WarState, seat: &mut Seat) {
    let view = seat.view();
    let me = seat.view().me();
    let w = &weights.diplomacy;
    let weights = ColonyWeights { hammer: w.colony_hammer, maintenance: w.colony_cost_factor };
    let balance = |city: &City| {
        let commerce = city.output.commerce(me.sliders);
        let accounts = ColonyAccounts {
            gold_and_research: i64::from(commerce[Yield::Gold]) + i64::from(commerce[Yield::Research]),
            hammers: city.output.yields[Yield::Production],
            maintenance: view.colonial_maintenance(city),
        };
        i64::from(view.formulas().colony_balance(&accounts, weights))
    };
    let home = view.capital().and_then(|capital| area_of(view, capital.tile));
    let is_a_burden = |&area: &AreaId| {
        let cities = view.cities().filter(|city| area_of(view, city.tile) == Some(area));
        let is_contested = war.fronts.iter().any(|front| front.area == area && front.target.is_some());
        !is_contested && cities.clone().all(|city| city.resistance == 0) && cities.map(balance).sum::<i64>() < 0
    };
    let mut overseas = view.cities().filter_map(|city| area_of(view, city.tile)).filter(|&area| Some(area) != home);
    if let Some(area) = (me.role == Role::Ai && me.anarchy_turns == 0).then(|| overseas.find(is_a_burden)).flatten() {
        drop(overseas);
        _ = seat.send(&Command::FreeColony(area));
    }
}

fn submission(rival: &Rival) -> Proposal {
    match rival.us().can_give(Item::Vassalage) && rival.us().would_give(Item::Vassalage).is_ok() {
        true => Proposal::trying(rival, Deal::swap([Item::Vassalage], [])),
        false => Proposal::Nothing,
    }
}
