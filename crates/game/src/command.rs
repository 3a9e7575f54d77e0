//! All that a player can do on its turn. A command is checked in full before any of it happens.

use crate::prelude::*;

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
    Give(Mission),
    Disband,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CityCommand {
    /// Replaces the order under way, which keeps its hammers.
    Produce(Order),
    Enqueue(Order),
    SetFocus(Focus),
    Hurry(HurryId),
    Draft,
    Raze,
}

impl Game<'_> {
    #[inline]
    pub(crate) fn own_unit(&self, player: PlayerId, id: UnitId) -> Option<&Unit> {
        self.units.get(id).filter(|unit| unit.alive && unit.owner == player)
    }

    #[inline]
    pub(crate) fn own_city(&self, player: PlayerId, id: CityId) -> Option<&City> {
        self.cities.get(id).filter(|city| city.alive && city.owner == player)
    }

    pub(crate) fn check(&self, player: PlayerId, command: &Command) -> Check {
        require(self.outcome.is_none() && self.players[player].alive, "the game is over")?;
        let researchable = |tech| {
            require(
                self.rules.techs.get(tech).is_some() && self.can_research(player, tech),
                "that tech cannot be researched",
            )
        };
        let own_unit = |id| self.own_unit(player, id).ok_or(Refusal("the player has no such unit"));
        let as_major = |check: &dyn Fn() -> Check| {
            require(self.living.contains(player), "only a civilization can do that").and_then(|()| check())
        };
        match *command {
            Command::Unit(id, command) => self.check_unit(own_unit(id)?, command),
            Command::City(id, command) => {
                self.check_city(self.own_city(player, id).ok_or(Refusal("the player has no such city"))?, command)
            }
            Command::Research(tech) => researchable(tech),
            Command::TakeFreeTech(tech) => {
                require(self.players[player].free_techs > 0, "no free tech is due").and(researchable(tech))
            }
            Command::SetSliders(sliders) => self.check_sliders(player, sliders),
            Command::Revolution(ref civics) => self.check_revolution(player, civics),
            Command::Convert(religion) => self.check_conversion(player, religion),
            Command::Launch => require(self.launchable(player).is_some(), "no ship is ready"),
            Command::DeclareWar(target) => self.check_war(player, target),
            Command::Propose { to, ref deal, .. } => self.check_proposal(player, to, deal),
            Command::Answer { offer, accept } => self.check_answer(player, offer, accept),
            Command::Cancel(agreement) => self.check_cancel(player, agreement),
            Command::AdoptPolicy(policy) => as_major(&|| self.check_adoption(player, policy)),
            Command::StartRoute(unit, to) => as_major(&|| self.route_for(own_unit(unit)?, to).map(drop)),
            Command::Dig(unit) => as_major(&|| self.check_dig(own_unit(unit)?)),
            Command::SendEnvoy(other) => as_major(&|| self.check_envoy(player, other)),
            Command::DeclareWarOnCityState(other) => as_major(&|| self.check_city_state_war(player, other, true)),
            Command::MakePeaceWithCityState(other) => as_major(&|| self.check_city_state_war(player, other, false)),
            Command::FreeColony(area) => self.check_colony(player, area),
            Command::Intend(ref intent) => intent.plan.iter().try_for_each(|plan| self.check_met(player, plan.victim)),
        }
    }

    fn check_unit(&self, unit: &Unit, command: UnitCommand) -> Check {
        let is_free = matches!(
            command,
            UnitCommand::Promote(_) | UnitCommand::Board(_) | UnitCommand::Unload | UnitCommand::Disband
        );
        require(is_free || unit.moves > 0, "the unit has no moves left")?;
        match command {
            UnitCommand::Move(to) => self.check_move(unit, to),
            UnitCommand::Found => require(self.rules.units[unit.kind].founds, "the unit cannot found a city")
                .and(self.check_site(unit.owner, unit.tile)),
            UnitCommand::Work(build) => self.check_work(unit, build),
            UnitCommand::Pillage => self.check_pillage(unit),
            UnitCommand::Bombard => require(self.bombard_target(unit).is_some(), "there is nothing to bombard"),
            UnitCommand::Promote(promotion) => self.check_promotion(unit, promotion),
            UnitCommand::Upgrade(into) => self.check_upgrade(unit, into),
            UnitCommand::Board(ship) => {
                let ship = self.own_unit(unit.owner, ship).filter(|ship| ship.tile == unit.tile);
                require(ship.is_some_and(|ship| self.has_room(ship, unit)), "no such ship here has room")
            }
            UnitCommand::Unload => require(
                unit.carrier.is_some() && self.can_stand(unit.kind, unit.tile),
                "the unit is not aboard a ship in port",
            ),
            UnitCommand::Spread(religion) => self.check_spread(unit, religion),
            UnitCommand::Give(mission) => self.check_mission(unit, mission),
            UnitCommand::Disband => Ok(()),
        }
    }

    fn check_city(&self, city: &City, command: CityCommand) -> Check {
        match command {
            CityCommand::Enqueue(_) if city.queue.len() >= LONGEST_QUEUE => Err(Refusal("the queue is full")),
            CityCommand::Produce(order) | CityCommand::Enqueue(order) => {
                require(self.can_order(city, order), "the city cannot build that")
            }
            CityCommand::SetFocus(focus) => require(focus.is_valid(), "a weight must be from 0 to 1000"),
            CityCommand::Hurry(hurry) => self.hurry_price(city, hurry).map(drop),
            CityCommand::Draft => self.draftee(city).map(drop),
            CityCommand::Raze => self.check_razing(city),
        }
    }

    pub(crate) fn obey(&mut self, player: PlayerId, command: &Command) -> Check {
        self.check(player, command)?;
        match *command {
            Command::Unit(id, command) => self.obey_unit(id, command),
            Command::City(id, command) => self.obey_city(id, command),
            Command::Research(tech) => self.players[player].research = Some(tech),
            Command::TakeFreeTech(tech) => {
                self.players[player].free_techs -= 1;
                self.learn(player, tech);
            }
            Command::SetSliders(sliders) => self.players[player].sliders = sliders,
            Command::Revolution(ref civics) => self.adopt_civics(player, civics),
            Command::Convert(religion) => self.convert(player, religion),
            Command::Launch => self.launch(player),
            Command::DeclareWar(target) => self.start_war(player, target),
            Command::Propose { to, ref deal, contact } => self.propose(player, to, deal.clone(), contact),
            Command::Answer { offer, accept } => self.answer(offer, accept),
            Command::Cancel(agreement) => self.cancel(agreement),
            Command::AdoptPolicy(policy) => self.adopt_policy(player, policy),
            Command::StartRoute(unit, to) => self.start_route(unit, to),
            Command::Dig(unit) => self.dig(unit),
            Command::SendEnvoy(other) => self.send_envoy(player, other),
            Command::DeclareWarOnCityState(other) => self.set_city_state_war(player, other, true),
            Command::MakePeaceWithCityState(other) => self.set_city_state_war(player, other, false),
            Command::FreeColony(area) => self.free_colony(player, area),
            Command::Intend(ref intent) => self.players[player].intent = intent.clone(),
        }
        self.pay_bonuses();
        Ok(())
    }

    fn obey_unit(&mut self, id: UnitId, command: UnitCommand) {
        match command {
            UnitCommand::Move(to) => self.move_unit(id, to),
            UnitCommand::Found => {
                self.found_city(self.active, self.units[id].tile);
                self.kill_unit(id);
            }
            UnitCommand::Work(build) => self.work(id, build),
            UnitCommand::Pillage => self.pillage(id),
            UnitCommand::Bombard => self.bombard(id),
            UnitCommand::Promote(promotion) => self.promote(id, promotion),
            UnitCommand::Upgrade(into) => self.upgrade(id, into),
            UnitCommand::Board(ship) => self.set_carrier(id, Some(ship)),
            UnitCommand::Unload => self.set_carrier(id, None),
            UnitCommand::Spread(religion) => self.spread(id, religion),
            UnitCommand::Give(mission) => self.carry_out_mission(id, mission),
            UnitCommand::Disband => self.kill_unit(id),
        }
    }

    fn obey_city(&mut self, id: CityId, command: CityCommand) {
        let city = &mut self.cities[id];
        match command {
            CityCommand::Produce(order) => _ = city.queue.splice(..city.queue.len().min(1), [order]),
            CityCommand::Enqueue(order) => city.queue.push(order),
            CityCommand::SetFocus(focus) => {
                city.focus = focus;
                city.stale = true;
            }
            CityCommand::Hurry(hurry) => self.hurry(id, hurry),
            CityCommand::Draft => self.draft(id),
            CityCommand::Raze => {
                self.resent_razing(id, self.active);
                self.raze(id);
            }
        }
    }
}
