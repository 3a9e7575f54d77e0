//! The player's beliefs, the great people that it may pick, and the influence of cultures on each other.

use super::choice::{Choice, Group};
use super::request::{Request, VpOrder};
use super::session::{Session, person};
use crate::live::names;
use regent_game::{Command, View};
use regent_rules::{BeliefId, UnitTypeId};
use regent_study::text::words::{capitalised, counted};

pub fn has_faith(view: View) -> bool {
    !view.rules().beliefs.is_empty()
}

/// Empty unless one is due and can be taken now.
pub fn beliefs_to_choose(view: View) -> Vec<BeliefId> {
    view.open_beliefs().filter(|&id| view.check(&Command::ChooseBelief(id)).is_ok()).collect()
}

pub fn people_to_pick(view: View) -> Vec<UnitTypeId> {
    let kinds = view.rules().units.ids().take_while(|_| view.me().heritage.free_great_people > 0);
    kinds.filter(|&id| view.check(&Command::PickGreatPerson(id)).is_ok()).collect()
}

pub fn faith(session: &Session) -> Vec<Group> {
    let (view, rules) = (session.view(), session.board.rules());
    let piety = &view.me().piety;
    let kind_of = |id: BeliefId| format!("{:?}", rules.tables.beliefs[id].kind).to_lowercase();
    let open = beliefs_to_choose(view);
    let choose = |&id: &BeliefId| {
        let choice = Choice::new(view, "belief", rules.label(id), Request::Vp(VpOrder::Belief(id)));
        choice.with(capitalised(&rules.about(id).join("; ")))
    };
    let due = open.first().map(|&first| Group {
        choices: open.iter().map(choose).collect(),
        ..Group::new(
            format!("Choose your {} belief", kind_of(first)),
            "It cannot be changed, and no rival can then take it.",
        )
    });
    let (name, held, next) = match (view.me().faith, piety.pantheon) {
        (Some(religion), _) => {
            (rules.religion(religion), view.beliefs_of(religion), "A city's panel has what it buys.")
        }
        (None, Some(_)) => {
            ("Your pantheon".into(), piety.pantheon.as_slice(), "A prophet can found a religion, while any is left.")
        }
        (None, None) => ("No beliefs yet".into(), &[][..], "Enough of it brings a pantheon."),
    };
    let line = |&id: &BeliefId| format!("{} ({}): {}", rules.label(id), kind_of(id), rules.about(id).join("; "));
    let own = Group {
        lines: held.iter().map(line).collect(),
        ..Group::new(name, format!("You have {} faith. {next}", piety.faith))
    };
    due.into_iter().chain([own]).take_while(|_| has_faith(view)).collect()
}

pub fn culture(session: &Session) -> Vec<Group> {
    let (view, rules) = (session.view(), session.board.rules());
    let heritage = &view.me().heritage;
    let pick = |id| Choice::new(view, "great_person", rules.unit(id), Request::Vp(VpOrder::GreatPerson(id)));
    let people = Some(Group {
        choices: people_to_pick(view).into_iter().map(pick).collect(),
        ..Group::new(
            "Choose a great person",
            format!("You may take {} for nothing, in your capital.", heritage.free_great_people),
        )
    });
    let sway = |other| {
        let (ours, theirs) = (view.cultural_influence(person(), other), view.cultural_influence(other, person()));
        let ideology = view.ideology_of(other).map(|it| format!(" Its ideology is {}.", rules.label(it)));
        let name = names::player(session.board.game(), other);
        format!("{name}: yours over it is {ours}%, and its over you {theirs}%.{}", ideology.unwrap_or_default())
    };
    let about = format!(
        "You have {}, and make {} tourism a turn. Influence is the tourism that a civilization has had from another, in percent of its own culture. At {}% it is influential.",
        counted(view.cities().map(|city| city.works.len()).sum(), "great work"),
        heritage.tourism,
        rules.tables.defines.tourism.influential,
    );
    let influence = rules.tables.systems.tourism.then(|| Group {
        lines: view.rivals().map(|rival| sway(rival.id)).collect(),
        ..Group::new("Cultural influence", about)
    });
    people.filter(|it| !it.choices.is_empty()).into_iter().chain(influence).collect()
}
