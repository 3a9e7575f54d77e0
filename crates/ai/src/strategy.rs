//! Choosing among the real AI's strategies: an early rush (its "dagger"), spreading a religion, culture and a final
//! war.

use crate::facts::holy_cities;
use crate::state::ai::AiState;
use crate::state::strategy::Strategy;
use crate::state::strategy::culture_stage::{ALL_IN, BUILDING, LEANING};
use crate::victory::choose_goal;
use crate::weights::Weights;
use regent_game::{Command, GameOption, Intent, Order, Rival, Seat, VictoryKind, View};
use regent_rules::{Attitude, Change, FlavorId, Id, Keyed, Scope, Stat, Trait, UnitTypeId, WarKind, Yield, lookup};

/// The sum of the capital's coordinates, which the real AI uses as a roll that lasts the game.
fn capital_roll(view: View) -> i32 {
    view.capital().map_or(0, |capital| view.grid().position(capital.tile).0 + view.grid().position(capital.tile).1)
}

fn flavor(view: View, flavor: Option<FlavorId>) -> i32 {
    flavor.and_then(|flavor| lookup(&view.personality().flavors.0, flavor)).unwrap_or(0).clamp(-1000, 1000)
}

/// Whether its favourite civic keeps other religions out.
fn favors_theocracy(view: View) -> bool {
    let civic = view.personality().favorite_civic;
    civic.is_some_and(|civic| view.rules().civics[civic].effects.amount(Scope::Player, Stat::NoOtherReligionSpread) > 0)
}

pub(crate) fn choose_strategy(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    let me = seat.view().me();
    if !ai.is_due(view, ai.weights.turn.strategy_review_turns) {
        return;
    }
    ai.goal = choose_goal(ai, view, culture_leaning(&ai.weights, view));
    let missionary = is_missionary(&ai.weights, view);
    let culture_stage = ai.goal.culture_stage(culture_leaning(&ai.weights, view));
    let repeats = me.research.is_some_and(|tech| view.rules().techs[tech].repeats);
    ai.strategy = Strategy {
        dagger: !missionary && culture_stage < BUILDING && is_rush(ai, view),
        missionary,
        culture_stage,
        final_war: repeats && view.rivals().filter(|rival| rival.own_power() > view.power()).count() <= 1,
    };
    let dagger = ai.strategy.dagger;
    let avoids_science = culture_stage == ALL_IN;
    if (dagger, avoids_science) != (me.intent.dagger, me.intent.avoids_science) {
        _ = seat.send(&Command::Intend(Intent { dagger, avoids_science, ..me.intent.clone() }));
    }
}

fn is_rush(ai: &AiState, view: View) -> bool {
    let w = &ai.weights.strategy;
    let rules = view.rules();
    let me = view.me();
    let era = view.me().era.index() as i32;
    if era > w.rush_last_era + capital_roll(view) % 2 {
        return false;
    }
    let rolled = w.rush_points
        / view.personality().war.rands[WarKind::Total].saturating_add(w.rush_roll_offset).max(w.rush_min_roll)
        * (capital_roll(view) % 11)
        / 10;
    let own_attackers = ai.catalog.own_attackers.iter();
    let edge = |&id: &UnitTypeId| match view.capital().is_some_and(|capital| view.can_order(capital, Order::Unit(id))) {
        true => {
            w.rush_unique_unit
                + w.rush_fast_unit * i32::from(rules.units[id].moves > 1)
                + w.rush_resourceless_unit * i32::from(rules.units[id].needs.bonus.is_none())
        }
        false if rules.units[id].main_tech.is_some_and(|tech| view.can_research(tech) || me.techs.contains(tech)) => {
            w.rush_unique_unit_soon
        }
        false => 0,
    };
    let cheap_units = match view.settings().has(GameOption::AggressiveAi) {
        true => 0,
        false => 100i32.saturating_sub(view.formulas().game.ai.train_percent).clamp(0, w.rush_max_discount),
    };
    let points = rolled
        + w.rush_military_flavor * flavor(view, rules.standard.flavors.military).min(w.rush_max_flavor)
        + own_attackers.map(edge).max().unwrap_or(0)
        + cheap_units
        + if ai.survey.at_war && ai.war.is_land_war() { w.rush_land_war } else { 0 };
    let is_disliked = |rival: &Rival| {
        rival.frontier.on_homeland && rival.us().attitude() < Attitude::Pleased && rival.closeness() > 0
    };
    points >= w.rush_threshold
        && w.rush_per_target * view.rivals().filter(is_disliked).count() as i32 > w.rush_era_cost * era
}

fn is_missionary(weights: &Weights, view: View) -> bool {
    let w = &weights.strategy;
    let me = view.me();
    let flavors = &view.rules().standard.flavors;
    let Some(faith) = me.state_religion().filter(|&faith| view.holds_holy_city(faith)) else { return false };
    let from_rival = |rival: Rival| {
        let open = if rival.holds_any_holy_city() { w.missionary_open_holy_rival } else { w.missionary_open_rival };
        w.missionary_rival
            + open * i32::from(me.open_borders.contains(rival.id))
            + w.missionary_same_religion * i32::from(rival.state_religion() == Some(faith))
    };
    let points = w.missionary_religion_flavor * flavor(view, flavors.religion)
        + w.missionary_culture_flavor * flavor(view, flavors.culture)
        + w.missionary_growth_flavor * flavor(view, flavors.growth)
        + w.missionary_theocracy * i32::from(favors_theocracy(view))
        + w.missionary_holy_city * (holy_cities(view) - 1)
        + view.rivals().map(from_rival).sum::<i32>()
        + w.missionary_roll_step * (capital_roll(view) % w.missionary_roll);
    points > w.missionary_threshold
}

/// How far the eras let a leader with a taste for culture go: at most to `FOCUSED`, and 0 for any other leader.
fn culture_leaning(weights: &Weights, view: View) -> i32 {
    let w = &weights.strategy;
    let rules = view.rules();
    let me = view.me();
    let appeal = |effect| match effect {
        Change::Yield(_, Yield::Culture)
        | Change::Stat(Stat::GreatPeopleRate)
        | Change::Keyed(Keyed::ExtraYieldFrom(Yield::Commerce, _)) => w.culture_trait,
        Change::Stat(Stat::WorldWonderProduction) => w.culture_wonder_trait,
        _ => 0,
    };
    let of_trait = |it: &Trait| {
        it.effects
            .all()
            .iter()
            .map(|effect| appeal(effect.change))
            .chain(it.max_anarchy.map(|_| w.culture_anarchy_trait))
            .max()
            .unwrap_or(0)
    };
    let traits: i32 = me.traits(rules).map(|id| of_trait(&rules.traits[id])).sum();
    let doubts = i32::from(favors_theocracy(view)) + i32::from(view.settings().has(GameOption::AggressiveAi));
    let is_open = view.settings().victories.contains(&VictoryKind::Culture) && !me.has_lost_capital;
    if !is_open
        || traits + holy_cities(view) + capital_roll(view) % w.culture_roll - w.culture_doubt * doubts
            < w.culture_threshold
    {
        return 0;
    }
    let era = me.era.index() as i32;
    let eras = rules.eras.len() as i32;
    let odd = capital_roll(view) % 2;
    LEANING
        + i32::from(era >= eras / w.culture_start_divisor + odd)
        + i32::from(era >= (eras - w.culture_final_eras - odd).max(eras / w.culture_start_divisor + odd))
}
