//! What the rules allow in a deal, and the handing over.

use crate::conquest::capture;
use crate::diplomacy::unit_trade;
use crate::map::{contact, sight};
use crate::opinion::value;
use crate::refusal::{Check, Refusal, require};
use crate::relations::{hostility, memories, standing_deals};
use crate::systems::government::civics;
use crate::systems::research::techs;
use crate::systems::sites;
use crate::treaties::{agreements, unions, war};
use crate::{events, teams};
use regent_rules::{Id, Memory, Stat, TechId};
use regent_world::{Deal, Event, Item, PlayerId, Reason, Tie, Treaty, World};

const MOST_ITEMS: usize = 32;

const MOST_GOLD_PER_TURN: i32 = 100_000;

pub fn check_deal(world: &World, from: PlayerId, to: PlayerId, deal: &Deal) -> Check {
    contact::check_met(&world.players, from, to)?;
    require(world.players.at_war(from, to) == deal.ends_war(), "enemies can only make peace, and only enemies can")?;
    require(deal.treaty.is_some() || deal.items().next().is_some(), "the deal is empty")?;
    require(deal.items().count() <= MOST_ITEMS, "the deal is too long")?;
    let upheavals = deal.items().filter(|item| item.is_upheaval()).count();
    let allowed = usize::from(!matches!(deal.treaty, Some(Treaty::Pact | Treaty::Alliance)));
    require(upheavals <= allowed, "a deal can hold only one change of war, allegiance or government")?;
    deal.treaty.iter().try_for_each(|&treaty| check_treaty(world, from, to, treaty))?;
    for (giver, receiver, items) in [(from, to, &deal.give), (to, from, &deal.get)] {
        for (place, &item) in items.iter().enumerate() {
            // Two sums of one kind could each pass a limit that their total exceeds.
            let is_like_sum =
                |other: &Item| item.is_gold() && other.is_gold() && item.is_running() == other.is_running();
            let repeats = |other: &Item| *other == item || is_like_sum(other);
            require(!items[..place].iter().any(repeats), "an item is in the deal twice")?;
            check_item(world, giver, receiver, item)?;
        }
    }
    Ok(())
}

pub fn check_treaty(world: &World, one: PlayerId, other: PlayerId, treaty: Treaty) -> Check {
    match treaty {
        Treaty::Peace | Treaty::Ceasefire => hostility::check_peace(&world.settings, &world.players, one, other),
        Treaty::OpenBorders => {
            require(
                standing_deals::either_has(&world.players, one, other, Stat::OpenBorders),
                "neither has the tech for open borders",
            )?;
            require(!world.players[one].open_borders.contains(other), "the borders are already open")
        }
        Treaty::Pact => {
            let is_free = |side: PlayerId| world.players[side].vassalage.is_none() && world.foes(side).is_empty();
            require(
                standing_deals::either_has(&world.players, one, other, Stat::Pacts),
                "neither has the tech for a pact",
            )?;
            require(is_free(one) && is_free(other), "a pact needs two free players at peace")?;
            require(!teams::protectors(&world.players, one).contains(other), "they already defend each other")
        }
        Treaty::Alliance => unions::check_alliance(&world.settings, &world.players, one, other),
    }
}

/// Whether the rules let one player give an item to another. Whether its leader would is another matter.
pub fn check_item(world: &World, from: PlayerId, to: PlayerId, item: Item) -> Check {
    let rules = world.rules;
    let giver = &world.players[from];
    let needs = |stat, otherwise| require(standing_deals::either_has(&world.players, from, to, stat), otherwise);
    let third =
        |third| contact::check_met(&world.players, from, third).and(contact::check_met(&world.players, to, third));
    match item {
        Item::Tech(tech) => require(
            rules.techs.get(tech).is_some() && standing_deals::can_pass_tech(world, from, to, tech),
            "that tech cannot be traded",
        ),
        Item::Gold(gold) | Item::GoldPerTurn(gold) => {
            let most = if item.is_running() { MOST_GOLD_PER_TURN - giver.deal_gold.abs() } else { giver.gold };
            needs(Stat::GoldTrading, "neither has the tech to trade gold")?;
            require((1..=most).contains(&gold), "the player has no such sum to give")
        }
        Item::Resource(bonus) => {
            let obsolete_tech = rules.bonuses.get(bonus).ok_or(Refusal::UNKNOWN)?.obsolete_tech;
            require(giver.exportable(bonus) > 0, "the player has none of that resource to give")?;
            require(!obsolete_tech.is_some_and(|tech| world.players[to].techs.contains(tech)), "it is obsolete")?;
            require(standing_deals::is_linked(world, from, to), "no route joins the two capitals")
        }
        Item::Map => needs(Stat::MapTrading, "neither has the tech to trade maps"),
        Item::City(city) => require(
            world.own_city(from, city).is_some() && giver.capital.is_some_and(|capital| capital != city),
            "only a city other than the capital can be given",
        )
        .and(require(
            !sites::has_its_one_city(&world.settings, &world.players, to),
            "the other may have only one city",
        )),
        Item::Unit(unit) => unit_trade::check_sale(world, from, to, unit),
        Item::Vassalage => unions::check_vassalage(world, from, to),
        Item::WarOn(target) => {
            third(target).and(hostility::check_war(world, from, target))?;
            require(
                !teams::protectors(&world.players, target).contains(to),
                "the payer would have to defend the target",
            )
        }
        Item::PeaceWith(enemy) => {
            third(enemy)?;
            require(!teams::bloc(&world.players, to).contains(enemy), "that is a peace of their own")
                .and(hostility::check_peace(&world.settings, &world.players, from, enemy))
        }
        Item::Embargo(partner) => third(partner)
            .and(require(agreements::can_stop_trading(world, from, partner), "they have nothing to cancel")),
        Item::Civic(civic) => {
            civics::check_revolution(world, from, &[civic])?;
            require(world.players[to].civics[rules.civics[civic].category] == Some(civic), "the asker must run it")
        }
        Item::Religion(religion) => {
            civics::check_conversion(&world.players, from, Some(religion))?;
            require(world.players[to].state_religion() == Some(religion), "it must be the asker's state religion")
        }
    }
}

pub fn close_deal(world: &mut World, from: PlayerId, to: PlayerId, deal: &Deal) {
    let sides = [(from, to, &deal.give, &deal.get), (to, from, &deal.get, &deal.give)];
    for (giver, receiver, items, back) in sides.into_iter().filter(|_| !deal.ends_war()) {
        let at_once = items.iter().filter(|item| !item.is_running());
        let value = at_once.map(|&item| value::value(world, receiver, giver, item)).fold(0, i32::saturating_add);
        memories::credit(&mut world.players, giver, receiver, value, back.is_empty() && deal.treaty.is_none());
    }
    match deal.treaty {
        Some(Treaty::Peace | Treaty::Ceasefire) => war::make_peace(world, from, to),
        Some(Treaty::OpenBorders) => agreements::tie(world, from, to, Tie::OpenBorders),
        Some(Treaty::Pact) => agreements::tie(world, from, to, Tie::Pact),
        Some(Treaty::Alliance) | None => {}
    }
    if deal.treaty == Some(Treaty::Peace) {
        war::sign_treaty(world, from, to);
    }
    for (giver, receiver, items, _) in sides {
        items.iter().for_each(|&item| hand(world, giver, receiver, item, deal.ends_war()));
    }
    if deal.items().any(Item::is_running) {
        let running = |items: &[Item]| items.iter().copied().filter(Item::is_running).collect();
        agreements::tie(world, from, to, Tie::Trade([running(&deal.give), running(&deal.get)]));
    }
    if deal.treaty == Some(Treaty::Alliance) {
        unions::ally(world, from, to);
    }
}

fn hand(world: &mut World, from: PlayerId, to: PlayerId, item: Item, ends_war: bool) {
    match item {
        Item::Tech(tech) => pass_tech(world, from, to, tech),
        Item::Gold(gold) => {
            world.players[from].add_gold(-gold);
            world.players[to].add_gold(gold);
            let paid = &mut world.players[from].relations[to].gold_paid;
            *paid = paid.saturating_add(gold);
        }
        Item::GoldPerTurn(_) | Item::Resource(_) => {}
        Item::Map => sight::share_map(world.rules, &world.map, &mut world.players, from, to),
        Item::City(city) => {
            let culture = &world.cities[city].culture;
            if !ends_war && culture.iter().all(|&other| other <= culture[to.index()]) && culture[to.index()] > 0 {
                memories::remember(&mut world.players, to, from, Memory::LiberatedCity);
            }
            capture::hand_over(world, city, to);
        }
        Item::Unit(unit) => unit_trade::hand_over(world, unit, to),
        Item::Vassalage => unions::submit(world, from, to, ends_war),
        Item::WarOn(target) => {
            let reason = Reason::new("it was hired").with("the payer's number", to.index() as i32);
            war::declare_war(world, from, target, reason.with("its price", value::value(world, to, from, item)));
            memories::remember(&mut world.players, target, to, Memory::HiredWarAlly);
        }
        Item::PeaceWith(enemy) => {
            war::make_peace(world, from, enemy);
            war::sign_treaty(world, from, enemy);
        }
        Item::Embargo(partner) => {
            agreements::stop_trading(world, from, partner);
            memories::remember(&mut world.players, partner, to, Memory::HiredEmbargo);
        }
        Item::Civic(civic) => civics::adopt_civics(world, from, &[civic]),
        Item::Religion(religion) => civics::convert(world, from, Some(religion)),
    }
}

fn pass_tech(world: &mut World, from: PlayerId, to: PlayerId, tech: TechId) {
    techs::borrow_tech(world, to, tech);
    memories::remember(&mut world.players, to, from, Memory::TradedTechToUs);
    world.players[to]
        .met
        .iter()
        .for_each(|watcher| memories::remember(&mut world.players, watcher, to, Memory::ReceivedTech));
    events::emit(world, Event::TechTraded { from, to, tech });
}
