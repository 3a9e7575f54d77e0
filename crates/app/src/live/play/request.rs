//! A command as it comes over the wire, and what it comes to.

use super::battle::Clash;
use super::session::{Session, StandingOrder, person};
use super::{missions, speech};
use crate::live::names;
use crate::problem::{Answer, Problem};
use regent_ai::Help;
use regent_game::{
    AreaId, Ballot, CityCommand, CityId, Command, Deal, Decision, Intent, PlayerId, Reason, Resolution, UnitCommand,
    UnitId, View,
};
use regent_rules::saved::{Census, Limit};
use regent_rules::{AssemblyId, BeliefId, CivicId, PolicyId, ReligionId, ResolutionId, TechId, UnitTypeId, Yields};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Unit(UnitId, UnitCommand),
    Standing(UnitId, Option<StandingOrder>),
    /// The same for several units on one tile.
    Stack(Vec<UnitId>, Option<StandingOrder>),
    City(CityId, CityCommand),
    Research(TechId),
    /// A tech that may be several steps away.
    ResearchGoal(TechId),
    TakeFreeTech(TechId),
    Sliders([i32; 4]),
    Revolution(Vec<CivicId>),
    Convert(Option<ReligionId>),
    Launch,
    DeclareWar(PlayerId),
    Propose {
        to: PlayerId,
        deal: Deal,
    },
    Answer {
        offer: u32,
        accept: bool,
    },
    Cancel(u32),
    FreeColony(AreaId),
    /// Whom to back in any election in which no ballot is cast.
    Vote(Option<PlayerId>),
    Ballot(AssemblyId, Ballot),
    PutResolution(AssemblyId, Resolution),
    SpyWeight(PlayerId, i32),
    Vp(VpOrder),
    Help(Help),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VpOrder {
    Adopt(PolicyId),
    Trade(UnitId, CityId),
    Dig(UnitId),
    Envoy(PlayerId),
    DeclareWar(PlayerId),
    MakePeace(PlayerId),
    Belief(BeliefId),
    GreatPerson(UnitTypeId),
    Propose(ResolutionId),
    /// For a proposal, by its place. Against it, they are below 0.
    Votes(usize, i32),
}

impl Request {
    /// `None` for a request that the session handles itself, and the game never sees.
    pub fn command(&self, view: View) -> Option<Command> {
        Some(match self.clone() {
            Self::Unit(id, command) => Command::Unit(id, command),
            Self::City(id, command) => Command::City(id, command),
            Self::Research(tech) => Command::Research(tech),
            Self::TakeFreeTech(tech) => Command::TakeFreeTech(tech),
            Self::Sliders(sliders) => {
                let kinds = view.rules().sliders.kinds.into_iter().zip(sliders);
                Command::SetSliders(kinds.fold(Yields::default(), |all, (kind, share)| all.with(kind, share)))
            }
            Self::Revolution(civics) => Command::Revolution(civics),
            Self::Convert(religion) => Command::Convert(religion),
            Self::Launch => Command::Launch,
            Self::DeclareWar(target) => Command::DeclareWar(target),
            Self::Propose { to, deal } => Command::Propose { to, deal, contact: None },
            Self::Answer { offer, accept } => Command::Answer { offer, accept },
            Self::Cancel(agreement) => Command::Cancel(agreement),
            Self::FreeColony(area) => Command::FreeColony(area),
            Self::Vote(ballot) => Command::Intend(Intent { ballot, ..view.me().intent.clone() }),
            Self::Ballot(assembly, ballot) => Command::Vote(assembly, ballot),
            Self::PutResolution(assembly, resolution) => Command::PutResolution(assembly, resolution),
            Self::SpyWeight(rival, weight) => Command::SetSpyWeight(rival, weight),
            Self::Vp(VpOrder::Adopt(policy)) => Command::AdoptPolicy(policy),
            Self::Vp(VpOrder::Trade(unit, city)) => Command::StartRoute(unit, city),
            Self::Vp(VpOrder::Dig(unit)) => Command::Dig(unit),
            Self::Vp(VpOrder::Envoy(other)) => Command::SendEnvoy(other),
            Self::Vp(VpOrder::DeclareWar(other)) => Command::DeclareWarOnCityState(other),
            Self::Vp(VpOrder::MakePeace(other)) => Command::MakePeaceWithCityState(other),
            Self::Vp(VpOrder::Belief(belief)) => Command::ChooseBelief(belief),
            Self::Vp(VpOrder::GreatPerson(kind)) => Command::PickGreatPerson(kind),
            Self::Vp(VpOrder::Propose(resolution)) => Command::ProposeToCongress(resolution),
            Self::Vp(VpOrder::Votes(proposal, count)) => Command::GiveVotes(proposal, count),
            Self::Standing(..) | Self::Stack(..) | Self::ResearchGoal(_) | Self::Help(_) => return None,
        })
    }
}

impl Session {
    /// Reads a request's body, and refuses any id that the rules or the map do not have.
    pub fn read<T: serde::de::DeserializeOwned>(&self, body: &[u8]) -> Answer<T> {
        // How many units and cities there are is a secret, and the game itself looks for those that it is given.
        let unbounded = [Limit::exactly::<UnitId>(usize::MAX), Limit::exactly::<CityId>(usize::MAX)];
        let (request, census) = Census::take(|| serde_json::from_slice(body));
        let request = request?;
        census.check(&[&unbounded, &self.board.game().limits()[..]].concat()).map_err(Problem::bad)?;
        Ok(request)
    }

    /// Carries out the command or changes nothing. Returns what came of it, if it was a fight, a mission or an offer.
    pub fn obey(&mut self, body: &[u8]) -> Answer {
        let request: Request = self.read(body)?;
        self.check_running()?;
        let command = request.command(self.view());
        let clash = command.as_ref().and_then(|command| Clash::foreseen(self, command));
        let mut outcome = Value::Null;
        match (request, command) {
            (Request::Help(help), _) => self.desk.help = help,
            (Request::Standing(unit, order), _) => self.set_standing(&[unit], order)?,
            (Request::Stack(units, order), _) => self.set_standing(&units, order)?,
            (Request::ResearchGoal(goal), _) => self.set_goal(goal)?,
            (Request::Research(_), Some(command)) => self.send(&command).map(|()| self.desk.goal = None)?,
            (Request::Unit(unit, order), _) => outcome = self.command_unit(unit, order)?,
            (Request::Propose { to, .. }, Some(command)) => outcome = self.propose(to, &command)?,
            (_, command) => command.iter().try_for_each(|command| self.send(command))?,
        }
        let outcome = clash.map_or(outcome, |clash| clash.tell(self));
        self.pursue_goal();
        self.take_news();
        Ok(outcome)
    }

    fn command_unit(&mut self, id: UnitId, order: UnitCommand) -> Answer {
        let view = self.view();
        let unit = view.unit(id).cloned();
        let fight = unit.as_ref().zip(if let UnitCommand::Move(tile) = order { Some(tile) } else { None });
        let foe = fight.filter(|&(unit, tile)| view.forecast(unit, tile).is_none()).and_then(|(unit, tile)| {
            let defender = view.odds(unit, tile)?.defender;
            view.units_at(tile).find(|it| it.id == defender).cloned()
        });
        match order {
            UnitCommand::Move(tile) => self.step(id, tile)?,
            _ => self.send(&Command::Unit(id, order))?,
        }
        if !matches!(order, UnitCommand::Promote(_)) {
            unit.iter().for_each(|unit| _ = self.desk.standing.remove(&unit.serial));
        }
        if let Some(outcome) = unit.as_ref().and_then(|unit| missions::outcome(self, unit, order)) {
            return Ok(outcome);
        }
        let Some((unit, foe)) = unit.zip(foe) else { return Ok(Value::Null) };
        let game = self.board.game();
        let rules = self.board.rules();
        let own = rules.unit(unit.kind);
        let theirs = rules.unit(foe.kind);
        let foe_lives = game.view(foe.owner).unit(foe.id).is_some_and(|it| it.serial == foe.serial);
        let (fight, text) = match self.view().unit(id) {
            None => ("lost", format!("Your {own} falls to the {theirs}")),
            Some(_) if foe_lives => ("drawn", format!("Your {own} and the {theirs} both survive")),
            Some(_) => ("won", format!("Your {own} defeats the {theirs}")),
        };
        let event =
            crate::live::event::Event::new(game.turn(), "fight", text.clone(), &[person(), foe.owner]).at(foe.tile);
        self.desk.events.push(event);
        Ok(json!({ "fight": fight, "text": text }))
    }

    /// A leader answers at once.
    fn propose(&mut self, to: PlayerId, command: &Command) -> Answer {
        self.send(command)?;
        self.board.change(|table| table.answer_all_but(person()));
        let game = self.board.game();
        let name = names::player(self.board.game(), to);
        let accepted = game.journal().iter().any(|entry| matches!(entry.decision, Decision::Deal(_)));
        let refusal = game.journal().iter().find(|entry| matches!(entry.decision, Decision::Refusal { .. }));
        let mut answer = refusal.map_or(json!({ "speech": "We have a deal." }), |entry| grounds(&entry.reason));
        answer["text"] = format!("{name} {}", if accepted { "accepts" } else { "refuses" }).into();
        answer["accepted"] = accepted.into();
        Ok(answer)
    }
}

pub fn grounds(reason: &Reason) -> Value {
    json!({ "reason": reason.text, "speech": speech::refusal(reason), "terms": reason.terms })
}
