//! Whom to fight, when, and where.

mod fronts;
mod plans;

pub(crate) use fronts::{Front, Target};

use crate::prelude::*;

/// The work toward the war that the player's intent names.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Preparation {
    pub victim: PlayerId,
    pub kind: WarKind,
    since: i32,
    /// The turn from which war may be declared.
    pub ready_since: Option<i32>,
}

/// How the home landmass stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Posture {
    #[default]
    Peace,
    Massing,
    Attack,
    Defence,
    /// Every foe is overseas.
    Invasion,
}

/// A voyage with passengers, from its gathering to its landing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Crossing {
    pub port: TileId,
    /// A site, or an enemy's city, on the far coast.
    pub shore: TileId,
    /// For an invasion, whose city it is and the might that it takes.
    pub foe: Option<(PlayerId, i64)>,
    pub has_sailed: bool,
    /// It is called off if it has not sailed by this turn.
    pub expires: i32,
}

impl Crossing {
    pub fn is_invading(self) -> bool {
        self.has_sailed && self.foe.is_some()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct WarRoom {
    pub plan: Option<Preparation>,
    pub posture: Posture,
    pub fronts: Vec<Front>,
    /// Each enemy city's defence, as last seen.
    intelligence: Vec<(TileId, i64)>,
    /// Cities that could not be reached, each with the turn on which to try again.
    out_of_reach: Vec<(TileId, i32)>,
    /// The turns for which no army has stood before a foe's city, or been at sea toward one.
    idle_turns: i32,
    pub crossing: Option<Crossing>,
}

impl WarRoom {
    pub fn is_foe(&self, view: View, player: PlayerId) -> bool {
        self.foes(view).contains(player)
    }

    /// Its enemies, the barbarians among them, and whoever it plans to attack.
    pub fn foes(&self, view: View) -> PlayerSet {
        self.plan.map_or(view.me().enemies, |plan| view.me().enemies.with(plan.victim))
    }

    /// It has a war, or plans one.
    pub fn is_arming(&self) -> bool {
        self.posture != Posture::Peace
    }

    pub fn is_land_war(&self) -> bool {
        matches!(self.posture, Posture::Massing | Posture::Attack | Posture::Defence)
    }
}

impl Mind {
    pub(crate) fn consider_war(&mut self, seat: &mut Seat) {
        self.answer_rebukes(seat);
        self.review_plan(seat);
        self.follow_wars(seat.view());
        self.end_stalemate(seat);
    }

    /// Disposes the army for the wars that there are, and neither starts nor ends one.
    pub(crate) fn follow_wars(&mut self, view: View) {
        let posture = self.posture(view);
        let before = std::mem::replace(&mut self.war.posture, posture);
        self.review_fronts(view, posture != before);
    }

    /// A war that its armies cannot carry on would bar every other for ever, so it offers peace and asks nothing.
    fn end_stalemate(&mut self, seat: &mut Seat) {
        const PATIENCE: i32 = 25;
        let is_busy = self.war.fronts.iter().filter_map(|front| front.target).any(|target| target.besiegers > 0)
            || self.war.crossing.is_some_and(|it| it.is_invading());
        self.war.idle_turns = if self.survey.at_war && !is_busy { self.war.idle_turns + 1 } else { 0 };
        if self.war.idle_turns > scaled_turns(seat.view(), PATIENCE)
            && self.is_due(seat.view(), 5)
            && self.war.posture != Posture::Defence
        {
            for foe in seat.view().foes().iter() {
                _ = seat.send(&Command::Propose { to: foe, deal: Deal::treaty(Treaty::Peace), contact: None });
            }
        }
    }

    fn posture(&self, view: View) -> Posture {
        let foes = view.rivals().filter(|rival| self.war.is_foe(view, rival.id));
        let relations = &view.me().relations;
        let is_hard_pressed =
            |foe: &Rival| relations[foe.id].chosen_war.is_none() && foe.own_power() > view.power() / 2;
        let mut near = foes.clone().filter(|foe| foe.frontier.on_homeland);
        match (foes.clone().next(), near.clone().next(), self.war.plan) {
            (None, ..) => Posture::Peace,
            (_, None, _) => Posture::Invasion,
            (.., Some(_)) if !self.survey.at_war => Posture::Massing,
            _ if near.any(|foe| is_hard_pressed(&foe)) => Posture::Defence,
            _ => Posture::Attack,
        }
    }
}
