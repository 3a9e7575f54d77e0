//! Deals that run on from turn to turn, until one side cancels them or can no longer keep them.

use crate::empire::effects;
use crate::map::contact;
use crate::opinion::value;
use crate::refusal::{Check, Refusal, require};
use crate::relations::{memories, standing_deals};
use crate::systems::borders;
use crate::teams;
use crate::units::eviction;
use regent_rules::Memory;
use regent_rules::formula::VassalShares;
use regent_world::{Agreement, Item, PlayerId, PlayerSet, Players, Tie, Vassalage, World};

/// Makes an agreement, unless it is a treaty that they have.
pub fn tie(world: &mut World, one: PlayerId, other: PlayerId, tie: Tie) {
    if matches!(tie, Tie::Trade(_)) || !world.agreements.iter().any(|it| it.tie == tie && it.is_between(one, other)) {
        let mut agreement =
            Agreement { serial: next_serial(world), parties: [one, other], since: world.turn, tie, values: [0; 2] };
        agreement.values = [(one, other), (other, one)]
            .map(|(from, to)| value::value_of_all(world, to, from, agreement.given_by(from)));
        enact(&mut world.players, &agreement, 1);
        world.agreements.push(agreement);
    }
}

pub fn next_serial(world: &mut World) -> u32 {
    world.serials += 1;
    world.serials
}

/// Brings an agreement into force, or with -1 out of it.
fn enact(players: &mut Players, agreement: &Agreement, sign: i32) {
    let [one, other] = agreement.parties;
    match agreement.tie {
        Tie::OpenBorders => {
            contact::for_both(players, one, other, |side, other| side.open_borders.set(other, sign > 0))
        }
        Tie::Pact => contact::for_both(players, one, other, |side, other| side.pacts.set(other, sign > 0)),
        Tie::Vassalage | Tie::Trade(_) => {}
    }
    for (from, to) in [(one, other), (other, one)] {
        for &item in agreement.given_by(from) {
            for (side, sign) in [(from, -sign), (to, sign)] {
                match item {
                    Item::GoldPerTurn(gold) => players[side].deal_gold += sign * gold,
                    Item::Resource(bonus) => players[side].net_imports[bonus] += sign,
                    _ => {}
                }
            }
        }
    }
}

fn end_agreements(world: &mut World, ends: impl Fn(&World, &Agreement) -> bool) {
    while let Some(place) = world.agreements.iter().position(|agreement| ends(world, agreement)) {
        let agreement = world.agreements.remove(place);
        let [one, other] = agreement.parties;
        enact(&mut world.players, &agreement, -1);
        match agreement.tie {
            Tie::OpenBorders => eviction::evict_all(world, one, other),
            Tie::Vassalage => free_vassal(world, one),
            _ => {}
        }
    }
}

pub fn untie(world: &mut World, one: PlayerId, other: PlayerId, tie: Tie) {
    end_agreements(world, |_, it| it.tie == tie && it.is_between(one, other));
}

pub fn cut_ties(world: &mut World, one: PlayerId, other: PlayerId) {
    end_agreements(world, |_, it| it.is_between(one, other));
}

pub fn check_cancel(world: &World, player: PlayerId, serial: u32) -> Check {
    let found = standing_deals::agreement(&world.agreements, serial).and_then(|it| Some((it, it.partner_of(player)?)));
    let (agreement, partner) = found.ok_or(Refusal("the player has no such agreement"))?;
    require(world.turn - agreement.since >= world.rules.defines.peace_treaty_length, "it is too soon to cancel")?;
    match agreement.tie {
        Tie::Vassalage => check_revolt(world, player, partner),
        Tie::OpenBorders => {
            require(!teams::bloc(&world.players, player).contains(partner), "a bloc's borders stay open")
        }
        _ => Ok(()),
    }
}

pub fn cancel(world: &mut World, serial: u32) {
    if let Some(&Agreement { parties: [one, other], tie: Tie::OpenBorders, .. }) =
        standing_deals::agreement(&world.agreements, serial)
    {
        memories::remember(&mut world.players, one, other, Memory::CancelledOpenBorders);
        memories::remember(&mut world.players, other, one, Memory::CancelledOpenBorders);
    }
    end_agreements(world, |_, agreement| agreement.serial == serial);
}

pub fn can_stop_trading(world: &World, player: PlayerId, with: PlayerId) -> bool {
    world.agreements.iter().any(|it| it.is_between(player, with) && is_free_to_cancel(world, player, it))
}

fn is_free_to_cancel(world: &World, player: PlayerId, agreement: &Agreement) -> bool {
    agreement.tie != Tie::Vassalage && check_cancel(world, player, agreement.serial).is_ok()
}

pub fn stop_trading(world: &mut World, player: PlayerId, with: PlayerId) {
    end_agreements(world, |world, it| it.is_between(player, with) && is_free_to_cancel(world, player, it));
    memories::remember(&mut world.players, with, player, Memory::StoppedTrading);
    memories::remember(&mut world.players, with, player, Memory::StoppedTradingRecently);
}

/// Ends the exports that a player can no longer make, and credits it with a turn's worth of the rest.
pub fn keep_agreements(world: &mut World, player: PlayerId) {
    end_agreements(world, |world, agreement| {
        let has_failed = |item: &Item| match (*item, agreement.partner_of(player)) {
            (Item::Resource(bonus), Some(partner)) => {
                world.players[player].exportable(bonus) < 0 || !standing_deals::is_linked(world, player, partner)
            }
            _ => false,
        };
        agreement.given_by(player).iter().any(has_failed)
    });
    for place in 0..world.agreements.len() {
        let agreement = &world.agreements[place];
        let Some(partner) = agreement.partner_of(player).filter(|_| !agreement.given_by(player).is_empty()) else {
            continue;
        };
        let value = agreement.values[usize::from(agreement.parties[1] == player)];
        let is_gift = agreement.given_by(partner).is_empty();
        memories::credit(
            &mut world.players,
            player,
            partner,
            value / world.rules.defines.peace_treaty_length.max(1),
            is_gift,
        );
    }
}

fn check_revolt(world: &World, player: PlayerId, master: PlayerId) -> Check {
    let vassal = &world.players[player];
    let lord = &world.players[master];
    let bond = vassal.vassalage.filter(|it| it.master == master).ok_or(Refusal("a master cannot free its vassal"))?;
    let shares = VassalShares {
        land: vassal.land,
        land_at_signing: bond.land_at_signing,
        population: vassal.population,
        master_land: lord.land,
        master_land_at_signing: bond.master_land_at_signing,
        master_population: lord.population,
    };
    require(!bond.capitulated || world.formulas(player).can_revolt(&shares), "it is too weak to break free")
}

pub fn free_vassal(world: &mut World, vassal: PlayerId) {
    if let Some(Vassalage { master, .. }) = world.players[vassal].vassalage.take() {
        world.players[master].vassals.set(vassal, false);
        world.agreements.retain(|it| !(it.tie == Tie::Vassalage && it.is_between(vassal, master)));
        world.players.team(master).with(vassal).iter().for_each(|side| effects::refresh_empire(world, side));
        borders::redraw_holdings(world, PlayerSet::of(master));
    }
}
