//! What a chair puts to an assembly, and how a member votes. In an election the game counts a leader's own favourite.

use crate::chooser::{Chosen, Score, choose};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::civics::{best_civic, civic_score};
use regent_game::{Ballot, Command, Dice, Resolution, Rival, Seat, Treaty, View};
use regent_rules::formula::percent;
use regent_rules::{AssemblyId, Attitude, CivicId, Id, Motion, MotionKind, Scope, Stat};

pub(crate) fn attend_assemblies(ai: &AiState, seat: &mut Seat) {
    for assembly in seat.view().assemblies().collect::<Vec<_>>() {
        if let Some(chosen) = choose_resolution(ai, seat.view(), assembly) {
            _ = seat.send(&Command::PutResolution(assembly, chosen.option));
            chosen.note(seat, "resolution", None, |rules| &rules.motions[chosen.option.motion].name);
        }
        let view = seat.view();
        let Some((resolution, None)) = view.vote(assembly) else { continue };
        if view.rules().motions[resolution.motion].kind.is_election() {
            continue;
        }
        let stance = stance(ai, view, assembly, resolution);
        let ballot = if view.ballots(assembly).contains(&stance.option) { stance.option } else { Ballot::No };
        let word = match ballot {
            Ballot::Yes => "yes",
            Ballot::Defy => "defy",
            _ => "no",
        };
        if seat.send(&Command::Vote(assembly, ballot)).is_ok() {
            stance.note(seat, "vote", None, |_| word);
        }
    }
}

/// It draws evenly among those that it would vote for. A law in force is put again only by one who wants it gone.
fn choose_resolution(ai: &AiState, view: View, assembly: AssemblyId) -> Option<Chosen<Resolution>> {
    let mut dice = Roll::Vote.dice(view, assembly.index());
    let is_wanted = |it: &Resolution| {
        view.rules().motions[it.motion].kind == MotionKind::Victory
            || (stance(ai, view, assembly, *it).option == Ballot::Yes) != view.laws(assembly).contains(&it.motion)
    };
    choose(
        view.agenda(assembly)
            .into_iter()
            .filter(is_wanted)
            .map(|it| (it, Score::new(view).plus("a roll", 1 + dice.below(1000)))),
    )
}

fn stance(ai: &AiState, view: View, assembly: AssemblyId, resolution: Resolution) -> Chosen<Ballot> {
    let w = &ai.weights.votes;
    let me = view.me();
    let motion = &view.rules().motions[resolution.motion];
    let mut dice = Roll::Vote.dice(view, assembly.index()).about(resolution.motion.index());
    let answer = |is_for: bool, why| Chosen::only(if is_for { Ballot::Yes } else { Ballot::No }).because(why);
    let resist = |dice: &mut Dice| {
        Chosen::only(if dice.chance(w.defiance_chance) { Ballot::Defy } else { Ballot::No })
            .because("it is aimed at the player")
    };
    let mut members = view.voting_members(assembly).iter().filter_map(|member| view.rival(member));
    let target = resolution.player.and_then(|target| view.rival(target));
    let attitude = target.map_or(Attitude::Cautious, |target| target.us().attitude());
    let is_own = resolution.player.is_some_and(|target| me.teammates.with(me.id).contains(target));
    match motion.kind {
        MotionKind::Law => law_stance(ai, view, motion, &mut dice),
        MotionKind::OpenBorders => answer(
            members.all(|it| it.us().would_sign(Treaty::OpenBorders).is_ok()),
            "by whether it would sign with every member",
        ),
        MotionKind::Pact => answer(
            members.all(|it| it.us().would_sign(Treaty::Pact).is_ok()),
            "by whether it would sign with every member",
        ),
        MotionKind::Peace => {
            let mut foes =
                view.rivals().filter(|it| it.foes.contains(me.id) && (is_own || Some(it.id) == resolution.player));
            let is_winning =
                |foe: Rival| percent(foe.success_against_viewer(), w.winning_percent) < me.relations[foe.id].success;
            match foes.next() {
                Some(foe) => answer(!is_winning(foe), "by whether it is winning the war"),
                None => answer(attitude >= Attitude::Cautious, "by its attitude to the one who fights"),
            }
        }
        MotionKind::Embargo | MotionKind::War if is_own => resist(&mut dice),
        MotionKind::Embargo => answer(attitude <= Attitude::Annoyed, "by its attitude to the target"),
        MotionKind::War => answer(
            me.enemies.holds(resolution.player) || (attitude <= Attitude::Annoyed && !ai.war.is_arming()),
            "by its attitude to the target",
        ),
        _ if resolution.city.is_some_and(|city| view.city(city).is_some()) => resist(&mut dice),
        _ => answer(is_own || attitude >= Attitude::Pleased, "by its attitude to the one who would gain"),
    }
}

fn law_stance(ai: &AiState, view: View, law: &Motion, dice: &mut Dice) -> Chosen<Ballot> {
    let w = &ai.weights.votes;
    let me = view.me();
    let shortfall = |&civic: &CivicId| {
        let imposed = civic_score(ai, view, civic).total().max(1);
        let own = best_civic(ai, view, view.rules().civics[civic].category).filter(|best| best.option != civic);
        own.map_or(0, |best| 100 * (best.total() - imposed) / imposed)
    };
    let shortfall = law.civics.iter().map(shortfall).max().unwrap_or(0);
    let has = |stat| law.effects.amount(Scope::Player, stat) > 0;
    let has_most_cities = me.cities.len() as i32 * (view.living().len() as i32 + 1) > 2 * view.civilized_cities();
    let (ballot, why) = match () {
        _ if shortfall > w.civic_defiance_percent + i64::from(dice.below(w.civic_defiance_roll)) => {
            (Ballot::Defy, "its own civic is far better")
        }
        _ if shortfall > w.civic_margin_percent => (Ballot::No, "its own civic is better"),
        _ if has(Stat::NoNukes)
            && !dice.chance(w.nuke_ban_chance - view.personality().build_unit_percent.clamp(0, 100)) =>
        {
            (Ballot::No, "it wants nukes")
        }
        _ if has(Stat::FreeTrade) && me.effects().has(Stat::NoForeignTrade) => {
            (Ballot::No, "it has no use for foreign trade")
        }
        _ if has(Stat::TradeRoutes) && has_most_cities => (Ballot::No, "its rivals need it more"),
        _ => (Ballot::Yes, "it loses nothing by it"),
    };
    Chosen::only(ballot).because(why)
}
