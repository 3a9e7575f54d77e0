//! Which beliefs to choose, and which great people to take when some are free.

use crate::chooser::{Score, choose};
use crate::facts::ambition;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::effects::empire_worth;
use regent_game::{Command, Seat, View};
use regent_rules::{Ambition, Id, UnitType, Yield};

pub(crate) fn choose_beliefs(ai: &AiState, seat: &mut Seat) {
    loop {
        let view = seat.view();
        let scored = view.open_beliefs().map(|id| {
            let score = Score::new(view)
                .plus("its effects", empire_worth(ai, view, view.rules().beliefs[id].effects.all()).max(0))
                .plus("any belief", ai.weights.needs.switch.max(1))
                .percent(
                    "a roll, in percent",
                    100 + Roll::Belief.dice(view, id.index()).below(ai.weights.faith.belief_roll),
                );
            (id, score)
        });
        let Some(chosen) = choose(scored).filter(|it| seat.send(&Command::ChooseBelief(it.option)).is_ok()) else {
            return;
        };
        chosen.note(seat, "belief", None, |rules| &rules.beliefs[chosen.option].name);
    }
}

/// Those that further its victory come first, and a prophet while it has a religion to found or enhance.
pub(crate) fn great_person_score(view: View, unit: &UnitType) -> Score {
    let actions = &unit.great_person;
    let brings = |kind| actions.windfall.as_ref().is_some_and(|it| it.kind == kind);
    let furthers = match ambition(view) {
        Ambition::Culture => actions.work.is_some(),
        Ambition::Diplomacy => actions.influence_per_era > 0,
        Ambition::Science | Ambition::Conquest => brings(Yield::Research),
    };
    Score::new(view)
        .plus(
            "it has a use",
            i32::from(actions.windfall.is_some() || !actions.joins_as.is_empty() || !unit.builds.is_empty()),
        )
        .plus("it furthers the leader's victory", 2 * i32::from(furthers))
        .plus("a religion needs it", 4 * i32::from(unit.faith.is_prophet && view.needs_prophet()))
}

pub(crate) fn pick_great_people(seat: &mut Seat) {
    while seat.view().me().heritage.free_great_people > 0 {
        let view = seat.view();
        let open = view.rules().units.iter().filter(|&(id, _)| view.check(&Command::PickGreatPerson(id)).is_ok());
        let chosen = choose(open.map(|(id, unit)| (id, great_person_score(view, unit))));
        if chosen.is_none_or(|it| seat.send(&Command::PickGreatPerson(it.option)).is_err()) {
            return;
        }
    }
}
