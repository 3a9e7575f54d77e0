//! All that a player can do on its turn. A command is checked in full before any of it happens.

use crate::actions::flights::Flight;
use crate::actions::missions::Mission;
use crate::actions::spying::SpyOrder;
use crate::actions::{executives, flights, missions, movement, pillage, spying, training, work};
use crate::conquest::{annexing, capture};
use crate::diplomacy::assembly::voting;
use crate::diplomacy::{colony, offers};
use crate::map::contact;
use crate::refusal::{Check, Refusal, require};
use crate::relations::{hostility, memories};
use crate::systems::beliefs::choosing;
use crate::systems::city::placement;
use crate::systems::combat::{bombard, exchange, ranged};
use crate::systems::congress::sessions;
use crate::systems::espionage::points;
use crate::systems::government::{civics, policies};
use crate::systems::great_people::windfalls;
use crate::systems::production::{hurry, orders, planning, purchases};
use crate::systems::research::{techs, tree};
use crate::systems::trade::caravans;
use crate::systems::treasury::income;
use crate::systems::{archaeology, founding, influence, periodic_bonus, sites, spaceship, tile_borders};
use crate::treaties::{agreements, war};
use crate::units::roster;
use regent_rules::{
    AssemblyId, BeliefId, BuildId, CivicId, Contact, CorporationId, HurryId, PolicyId, PromotionId, ReligionId,
    ResolutionId, TechId, UnitTypeId, Yields,
};
use regent_world::{
    AreaId, Ballot, City, CityId, Deal, Focus, Intent, Order, PlayerId, Post, Resolution, TileId, Unit, UnitId, World,
};
use serde::{Deserialize, Serialize};

const LONGEST_QUEUE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Unit(UnitId, UnitCommand),
    City(CityId, CityCommand),
    Research(TechId),
    TakeFreeTech(TechId),
    SetSliders(Yields),
    Revolution(Vec<CivicId>),
    Convert(Option<ReligionId>),
    Launch,
    DeclareWar(PlayerId),
    /// `contact` says why an AI opens the talks.
    Propose {
        to: PlayerId,
        deal: Deal,
        contact: Option<Contact>,
    },
    /// Offers and agreements go by their serial numbers.
    Answer {
        offer: u32,
        accept: bool,
    },
    Cancel(u32),
    FreeColony(AreaId),
    Intend(Intent),
    AdoptPolicy(PolicyId),
    /// Sends a trade unit from the city that it stands in.
    StartRoute(UnitId, CityId),
    /// One turn's work on the site that the unit stands on.
    Dig(UnitId),
    /// Buys influence with a city-state.
    SendEnvoy(PlayerId),
    DeclareWarOnCityState(PlayerId),
    MakePeaceWithCityState(PlayerId),
    /// Sets a rival's share of new espionage points.
    SetSpyWeight(PlayerId, i32),
    /// The chair puts a resolution to the vote.
    PutResolution(AssemblyId, Resolution),
    Vote(AssemblyId, Ballot),
    ChooseBelief(BeliefId),
    /// One that a policy or a wonder lets the player pick.
    PickGreatPerson(UnitTypeId),
    ProposeToCongress(ResolutionId),
    /// Gives a proposal, by its place, some of the player's votes. Against it, they are below 0.
    GiveVotes(usize, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnitCommand {
    /// One step, which attacks, captures, boards or lands as the tile demands.
    Move(TileId),
    Found,
    /// The unit keeps at the job each turn until it is done or is given another order.
    Work(BuildId),
    Pillage,
    Bombard,
    Promote(PromotionId),
    Upgrade(UnitTypeId),
    /// Boards a ship in the same port.
    Board(UnitId),
    /// Leaves its ship in port.
    Unload,
    Spread(ReligionId),
    SpreadCorporation(CorporationId),
    Give(Mission),
    Spy(SpyOrder),
    Fly(Flight),
    /// A ranged attack.
    Shoot(TileId),
    Disband,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CityCommand {
    /// Replaces the order under way, which keeps its hammers.
    Produce(Order),
    Enqueue(Order),
    /// Takes out the order at that place in the queue. It keeps its hammers.
    Dequeue(usize),
    /// Moves the order at the first place to the second.
    Reorder(usize, usize),
    SetFocus(Focus),
    /// Keeps a citizen there, whatever the focus.
    Place(Post),
    /// Gives that citizen back to the governor.
    Release(Post),
    Hurry(HurryId),
    Draft,
    Raze,
    Annex,
    Shoot(TileId),
    /// A unit is bought outright, and a building invested in.
    Buy(Order),
    BuyWithFaith(Order),
    BuyTile(TileId),
}

pub fn check(world: &World, player: PlayerId, command: &Command) -> Check {
    require(world.outcome.is_none() && world.players[player].alive, "the game is over")?;
    let researchable = |tech| {
        require(
            world.rules.techs.get(tech).is_some() && tree::can_research(world, player, tech),
            "that tech cannot be researched",
        )
    };
    let own_unit = |id| world.own_unit(player, id).ok_or(Refusal("the player has no such unit"));
    let as_major = |check: &dyn Fn() -> Check| {
        require(world.living.contains(player), "only a civilization can do that").and_then(|()| check())
    };
    match *command {
        Command::Unit(id, command) => check_unit(world, own_unit(id)?, command),
        Command::City(id, command) => {
            check_city(world, world.own_city(player, id).ok_or(Refusal("the player has no such city"))?, command)
        }
        Command::Research(tech) => researchable(tech),
        Command::TakeFreeTech(tech) => {
            require(world.players[player].free_techs > 0, "no free tech is due").and(researchable(tech))
        }
        Command::SetSliders(sliders) => {
            income::check_sliders(world.rules, &world.settings, &world.players, player, sliders)
        }
        Command::Revolution(ref civics) => civics::check_revolution(world, player, civics),
        Command::Convert(religion) => civics::check_conversion(&world.players, player, religion),
        Command::Launch => require(
            spaceship::launchable(world.rules, &world.settings, &world.players, player).is_some(),
            "no ship is ready",
        ),
        Command::DeclareWar(target) => hostility::check_war(world, player, target),
        Command::Propose { to, ref deal, .. } => offers::check_proposal(world, player, to, deal),
        Command::Answer { offer, accept } => offers::check_answer(world, player, offer, accept),
        Command::Cancel(agreement) => agreements::check_cancel(world, player, agreement),
        Command::AdoptPolicy(policy) => as_major(&|| policies::check_adoption(world, player, policy)),
        Command::StartRoute(unit, to) => as_major(&|| caravans::route_for(world, own_unit(unit)?, to).map(drop)),
        Command::Dig(unit) => as_major(&|| archaeology::check_dig(world, own_unit(unit)?)),
        Command::SendEnvoy(other) => as_major(&|| influence::check_envoy(world, player, other)),
        Command::DeclareWarOnCityState(other) => as_major(&|| war::check_city_state_war(world, player, other, true)),
        Command::MakePeaceWithCityState(other) => as_major(&|| war::check_city_state_war(world, player, other, false)),
        Command::FreeColony(area) => colony::check_colony(world, player, area),
        Command::ChooseBelief(belief) => choosing::check_belief(world, player, belief),
        Command::PickGreatPerson(unit) => windfalls::check_pick(world, player, unit),
        Command::ProposeToCongress(resolution) => sessions::check_proposal(world, player, resolution),
        Command::GiveVotes(proposal, count) => sessions::check_votes(world, player, proposal, count),
        Command::SetSpyWeight(other, weight) => points::check_weight(&world.players, player, other, weight),
        Command::PutResolution(assembly, resolution) => voting::check_motion(world, player, assembly, resolution),
        Command::Vote(assembly, ballot) => voting::check_ballot(world, player, assembly, ballot),
        Command::Intend(ref intent) => {
            intent.plan.iter().try_for_each(|plan| contact::check_met(&world.players, player, plan.victim))
        }
    }
}

fn check_unit(world: &World, unit: &Unit, command: UnitCommand) -> Check {
    let is_free =
        matches!(command, UnitCommand::Promote(_) | UnitCommand::Board(_) | UnitCommand::Unload | UnitCommand::Disband);
    require(is_free || unit.moves > 0, "the unit has no moves left")?;
    match command {
        UnitCommand::Move(to) => movement::check_move(world, unit, to),
        UnitCommand::Found => require(world.rules.units[unit.kind].founds, "the unit cannot found a city")
            .and(sites::check_site(world, unit.owner, unit.tile)),
        UnitCommand::Work(build) => work::check_work(world, unit, build),
        UnitCommand::Pillage => pillage::check_pillage(world.rules, &world.map, &world.players, unit),
        UnitCommand::Bombard => require(bombard::bombard_target(world, unit).is_some(), "there is nothing to bombard"),
        UnitCommand::Promote(promotion) => training::check_promotion(world, unit, promotion),
        UnitCommand::Upgrade(into) => training::check_upgrade(world, unit, into),
        UnitCommand::Board(ship) => {
            let ship = world.own_unit(unit.owner, ship).filter(|ship| ship.tile == unit.tile);
            require(ship.is_some_and(|ship| movement::has_room(world.rules, ship, unit)), "no such ship here has room")
        }
        UnitCommand::Unload => require(
            unit.carrier.is_some() && roster::can_stand(world.rules, &world.map, unit.kind, unit.tile),
            "the unit is not aboard a ship in port",
        ),
        UnitCommand::Spread(religion) => missions::check_spread(world, unit, religion),
        UnitCommand::Give(mission) => missions::check_mission(world, unit, mission),
        UnitCommand::SpreadCorporation(corporation) => executives::check_spread(world, unit, corporation),
        UnitCommand::Spy(order) => spying::check_mission(world, unit, order).map(drop),
        UnitCommand::Fly(flight) => flights::check_flight(world, unit, flight),
        UnitCommand::Shoot(tile) if world.rules.systems.ranged_bombardment => {
            ranged::check_bombardment(world, unit, tile)
        }
        UnitCommand::Shoot(tile) => exchange::check_shot(world, unit, tile),
        UnitCommand::Disband => Ok(()),
    }
}

fn check_city(world: &World, city: &City, command: CityCommand) -> Check {
    match command {
        CityCommand::Enqueue(_) if city.queue.len() >= LONGEST_QUEUE => Err(Refusal("the queue is full")),
        CityCommand::Produce(order) => require(orders::can_order(world, city, order), "the city cannot build that"),
        CityCommand::Enqueue(order) => planning::check_enqueue(world, city, order),
        CityCommand::Dequeue(place) => planning::check_place(city, place),
        CityCommand::Reorder(from, to) => planning::check_place(city, from.max(to)),
        CityCommand::Place(post) => placement::check_place(world, city, post),
        CityCommand::Release(post) => require(city.placed.contains(&post), "no citizen was placed there"),
        CityCommand::SetFocus(focus) => require(focus.is_valid(), "a weight must be from 0 to 1000"),
        CityCommand::Hurry(hurry) => hurry::hurry_price(world, city, hurry).map(drop),
        CityCommand::Draft => hurry::draftee(world, city).map(drop),
        CityCommand::Raze => capture::check_razing(world, city),
        CityCommand::Annex => annexing::check(world, city),
        CityCommand::Shoot(tile) => exchange::check_city_shot(world, city, tile),
        CityCommand::Buy(order) => require(
            purchases::gold_price(world, city, order)? <= world.players[city.owner].gold,
            "there is too little gold",
        ),
        CityCommand::BuyWithFaith(order) => require(
            purchases::faith_price(world, city, order)? <= world.players[city.owner].piety.faith,
            "there is too little faith",
        ),
        CityCommand::BuyTile(tile) => tile_borders::check_tile(world, city, tile),
    }
}

pub fn obey(world: &mut World, player: PlayerId, command: &Command) -> Check {
    check(world, player, command)?;
    match *command {
        Command::Unit(id, command) => obey_unit(world, id, command),
        Command::City(id, command) => obey_city(world, id, command),
        Command::Research(tech) => world.players[player].research = Some(tech),
        Command::TakeFreeTech(tech) => {
            world.players[player].free_techs -= 1;
            techs::learn(world, player, tech);
        }
        Command::SetSliders(sliders) => world.players[player].sliders = sliders,
        Command::Revolution(ref civics) => civics::adopt_civics(world, player, civics),
        Command::Convert(religion) => civics::convert(world, player, religion),
        Command::Launch => spaceship::launch(world, player),
        Command::DeclareWar(target) => war::start_war(world, player, target),
        Command::Propose { to, ref deal, contact } => offers::propose(world, player, to, deal.clone(), contact),
        Command::Answer { offer, accept } => offers::answer(world, offer, accept),
        Command::Cancel(agreement) => agreements::cancel(world, agreement),
        Command::AdoptPolicy(policy) => policies::adopt_policy(world, player, policy),
        Command::StartRoute(unit, to) => caravans::start_route(world, unit, to),
        Command::Dig(unit) => archaeology::dig(world, unit),
        Command::SendEnvoy(other) => influence::send_envoy(world, player, other),
        Command::DeclareWarOnCityState(other) => war::set_city_state_war(world, player, other, true),
        Command::MakePeaceWithCityState(other) => war::set_city_state_war(world, player, other, false),
        Command::FreeColony(area) => colony::free_colony(world, player, area),
        Command::ChooseBelief(belief) => choosing::choose_belief(world, player, belief),
        Command::PickGreatPerson(unit) => windfalls::pick(world, player, unit),
        Command::ProposeToCongress(resolution) => sessions::propose(world, player, resolution),
        Command::GiveVotes(proposal, count) => sessions::give_votes(world, player, proposal, count),
        Command::SetSpyWeight(other, weight) => points::set_weight(&mut world.players, player, other, weight),
        Command::PutResolution(assembly, resolution) => voting::open_vote(world, assembly, resolution),
        Command::Vote(assembly, ballot) => voting::cast(world, player, assembly, ballot),
        Command::Intend(ref intent) => world.players[player].intent = intent.clone(),
    }
    periodic_bonus::pay_bonuses(world);
    Ok(())
}

fn obey_unit(world: &mut World, id: UnitId, command: UnitCommand) {
    match command {
        UnitCommand::Move(to) => movement::move_unit(world, id, to),
        UnitCommand::Found => {
            founding::settle(world, world.active, world.units[id].kind, world.units[id].tile);
            roster::kill_unit(world, id);
        }
        UnitCommand::Work(build) => work::work(world, id, build),
        UnitCommand::Pillage => pillage::pillage(world, id),
        UnitCommand::Bombard => bombard::bombard(world, id),
        UnitCommand::Promote(promotion) => training::promote(world, id, promotion),
        UnitCommand::Upgrade(into) => training::upgrade(world, id, into),
        UnitCommand::Board(ship) => roster::set_carrier(world, id, Some(ship)),
        UnitCommand::Unload => roster::set_carrier(world, id, None),
        UnitCommand::Spread(religion) => missions::spread(world, id, religion),
        UnitCommand::Give(mission) => missions::carry_out_mission(world, id, mission),
        UnitCommand::SpreadCorporation(corporation) => executives::spread(world, id, corporation),
        UnitCommand::Spy(order) => spying::run_mission(world, id, order),
        UnitCommand::Fly(flight) => flights::fly(world, id, flight),
        UnitCommand::Shoot(tile) if world.rules.systems.ranged_bombardment => ranged::bombard_units(world, id, tile),
        UnitCommand::Shoot(tile) => _ = exchange::attack(world, id, tile),
        UnitCommand::Disband => roster::kill_unit(world, id),
    }
}

fn obey_city(world: &mut World, id: CityId, command: CityCommand) {
    let city = &mut world.cities[id];
    match command {
        CityCommand::Produce(order) => planning::put_first(world.rules, city, order),
        CityCommand::Enqueue(order) => city.queue.push(order),
        CityCommand::Dequeue(place) => _ = city.queue.remove(place),
        CityCommand::Reorder(from, to) => planning::reorder(city, from, to),
        CityCommand::Place(post) => placement::place(city, post),
        CityCommand::Release(post) => placement::release(city, post),
        CityCommand::SetFocus(focus) => {
            city.focus = focus;
            city.reassign();
        }
        CityCommand::Hurry(hurry) => hurry::hurry(world, id, hurry),
        CityCommand::Draft => hurry::draft(world, id),
        CityCommand::Annex => annexing::annex(world, id),
        CityCommand::Shoot(tile) => exchange::city_shot(world, id, tile),
        CityCommand::Buy(order) => purchases::buy_with_gold(world, id, order),
        CityCommand::BuyWithFaith(order) => purchases::buy_with_faith(world, id, order),
        CityCommand::BuyTile(tile) => tile_borders::buy_tile(world, id, tile),
        CityCommand::Raze => {
            memories::resent_razing(world, id, world.active);
            capture::raze(world, id);
        }
    }
}
