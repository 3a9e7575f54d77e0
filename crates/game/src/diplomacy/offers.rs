//! Deals that wait for an answer, and what an answer leaves behind.

use crate::diplomacy::deals;
use crate::opinion::{attitude, greeting};
use crate::refusal::{Check, Refusal, require};
use crate::relations::{memories, standing_deals};
use crate::teams;
use crate::treaties::{agreements, war};
use regent_rules::formula::Role;
use regent_rules::{Attitude, Contact, Memory};
use regent_world::{Deal, Decision, Greeting, Offer, PlayerId, Reason, World};

const MOST_OPEN_OFFERS: usize = 16;

const MOST_DEMANDS_REMEMBERED: i32 = 10;

/// What an AI remembers of a human's yes, and of its no.
fn memories_of(contact: Contact) -> Option<[Memory; 2]> {
    Some(match contact {
        Contact::ReligionPressure => [Memory::AcceptedReligion, Memory::DeniedReligion],
        Contact::CivicPressure => [Memory::AcceptedCivic, Memory::DeniedCivic],
        Contact::JoinWar => [Memory::AcceptedJoinWar, Memory::DeniedJoinWar],
        Contact::StopTrading => [Memory::AcceptedEmbargo, Memory::DeniedEmbargo],
        Contact::AskForHelp => [Memory::GaveHelp, Memory::RefusedHelp],
        Contact::DemandTribute => [Memory::AcceptedDemand, Memory::RejectedDemand],
        _ => return None,
    })
}

pub fn check_proposal(world: &World, from: PlayerId, to: PlayerId, deal: &Deal) -> Check {
    deals::check_deal(world, from, to, deal)?;
    let mut open = world.offers.iter().filter(|offer| (offer.from, offer.to) == (from, to));
    require(open.clone().count() < MOST_OPEN_OFFERS, "too many offers are open")?;
    require(open.all(|offer| offer.deal != *deal), "that offer is already open")
}

pub fn propose(world: &mut World, from: PlayerId, to: PlayerId, deal: Deal, contact: Option<Contact>) {
    let to_human = world.players[from].role == Role::Ai && world.players[to].role == Role::Human;
    let greeting = if to_human { greeting::greeting(world, from, to) } else { Greeting::Plain };
    let offer = Offer { serial: agreements::next_serial(world), from, to, deal, contact, greeting };
    world.offers.push(offer);
}

pub fn check_answer(world: &World, player: PlayerId, serial: u32, accept: bool) -> Check {
    let offer = world.offers.iter().find(|offer| offer.serial == serial && offer.to == player);
    let offer = offer.ok_or(Refusal("there is no such offer"))?;
    if accept { deals::check_deal(world, offer.from, offer.to, &offer.deal) } else { Ok(()) }
}

pub fn answer(world: &mut World, serial: u32, accept: bool) {
    let Some(offer) = world.offers.iter().position(|it| it.serial == serial).map(|place| world.offers.remove(place))
    else {
        return;
    };
    // Nobody is blamed for an offer that events have overtaken.
    if deals::check_deal(world, offer.from, offer.to, &offer.deal).is_err() {
        return;
    }
    let is_plea = attitude::team_attitude(world, offer.to, offer.from) >= Attitude::Pleased;
    if accept {
        deals::close_deal(world, offer.from, offer.to, &offer.deal);
        world.note(offer.from, || (Decision::Deal(offer.clone()), Reason::new("the offer was accepted")));
    }
    match (world.players[offer.from].role, world.players[offer.to].role) {
        _ if !offer.deal.is_request() => {}
        (Role::Ai, Role::Human) => answer_contact(world, &offer, accept),
        (Role::Human, Role::Ai) => answer_request(world, &offer, accept, is_plea),
        _ => {}
    }
}

fn answer_contact(world: &mut World, &Offer { from, to, contact, .. }: &Offer, accept: bool) {
    if let Some(memories) = contact.and_then(memories_of) {
        memories::remember(&mut world.players, from, to, memories[usize::from(!accept)]);
    }
    match (contact, accept) {
        (Some(Contact::AskForHelp | Contact::DemandTribute), true) => war::sign_treaty(world, from, to),
        (Some(Contact::DemandTribute), false) => world.players[from].relations[to].rebuked_on = Some(world.turn),
        _ => {}
    }
}

fn answer_request(world: &mut World, offer: &Offer, accept: bool, is_plea: bool) {
    let Offer { from, to, .. } = *offer;
    let memories = &mut world.players[to].relations[from].memories;
    memories[Memory::AskedRecently] += 1;
    memories[Memory::MadeDemand] += i32::from(!is_plea && memories[Memory::MadeDemand] < MOST_DEMANDS_REMEMBERED);
    if accept && !teams::is_vassal_of(&world.players, to, from) {
        war::sign_treaty(world, from, to);
    }
    if !accept && standing_deals::is_tribute(&world.players, from, to, &offer.deal) && world.settings.allows_wars() {
        agreements::free_vassal(world, to);
        war::declare_war(world, from, to, Reason::new("its vassal refused it a resource"));
    }
}

pub fn let_offers_lapse(world: &mut World, player: PlayerId) {
    while let Some(offer) = world.offers.iter().find(|offer| offer.to == player) {
        answer(world, offer.serial, false);
    }
}
