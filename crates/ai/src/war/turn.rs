//! The turn's review of wars: plans, posture, fronts and stalemates.

use super::fronts::review_fronts;
use super::plans::{react_to_refused_demands, review_plan};
use crate::facts::scaled_turns;
use crate::state::ai::AiState;
use crate::state::war::Posture;
use regent_game::{Command, Deal, Rival, Seat, Treaty, View};

pub(crate) fn consider_war(ai: &mut AiState, seat: &mut Seat) {
    react_to_refused_demands(ai, seat);
    review_plan(ai, seat);
    follow_wars(ai, seat.view());
    end_stalemate(ai, seat);
}

/// Updates the posture and the fronts for the present wars, and neither starts nor ends one.
pub(crate) fn follow_wars(ai: &mut AiState, view: View) {
    let posture = choose_posture(ai, view);
    let before = std::mem::replace(&mut ai.war.posture, posture);
    review_fronts(ai, view, posture != before);
}

/// A war that its armies cannot carry on would keep it from ever starting another, so it offers peace for nothing.
fn end_stalemate(ai: &mut AiState, seat: &mut Seat) {
    let is_busy = ai.war.fronts.iter().filter_map(|front| front.target).any(|target| target.besiegers > 0)
        || ai.war.voyage.is_some_and(|it| it.is_invading());
    ai.war.idle_turns = if ai.survey.at_war && !is_busy { ai.war.idle_turns + 1 } else { 0 };
    if ai.war.idle_turns > scaled_turns(seat.view(), ai.weights.war.stalemate_turns)
        && ai.is_due(seat.view(), ai.weights.war.stalemate_offer_turns)
        && ai.war.posture != Posture::Defence
    {
        for foe in seat.view().foes().iter() {
            _ = seat.send(&Command::Propose { to: foe, deal: Deal::treaty(Treaty::Peace), contact: None });
        }
    }
}

fn choose_posture(ai: &AiState, view: View) -> Posture {
    let foes = view.rivals().filter(|rival| ai.war.is_foe(view, rival.id));
    let relations = &view.me().relations;
    let is_hard_pressed = |foe: &Rival| {
        relations[foe.id].chosen_war.is_none() && foe.own_power() > view.power() / ai.weights.war.defence_power_divisor
    };
    let mut near = foes.clone().filter(|foe| foe.frontier.on_homeland);
    match (foes.clone().next(), near.clone().next(), ai.war.plan) {
        (None, ..) => Posture::Peace,
        (_, None, _) => Posture::Invasion,
        (.., Some(_)) if !ai.survey.at_war => Posture::Massing,
        _ if near.any(|foe| is_hard_pressed(&foe)) => Posture::Defence,
        _ => Posture::Attack,
    }
}
