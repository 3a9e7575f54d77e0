//! The rolls for a war, the choice of its victim, and the wait until the army is ready.

use super::Preparation;
use crate::Roll;
use crate::prelude::*;
use regent_rules::formula::{Prey, WarFactors, WarRolls};

/// In turns at the standard speed.
const LIMITED_PREPARATION: i32 = 5;
const TOTAL_PREPARATION: i32 = 10;
const LONGEST_PREPARATION: i32 = 20;
/// A ready plan that no army has acted on in this long is dropped.
const LONGEST_WAIT: i32 = 25;

/// Whom a kind of war may fall on, and how strong that one may be. A later pass runs only if the earlier found nobody.
#[derive(Clone, Copy)]
enum Pass {
    LongBorder,
    Nearby,
    Distant,
    Limited,
    Dogpile,
}

impl Pass {
    fn of(kind: WarKind) -> &'static [Self] {
        match kind {
            WarKind::Total => &[Self::LongBorder, Self::Nearby, Self::Distant],
            WarKind::Limited => &[Self::Limited],
            WarKind::Dogpile => &[Self::Dogpile],
        }
    }

    fn text(self) -> &'static str {
        match self {
            Self::LongBorder => "it rolled a total war, and a neighbour with a long border was weak enough",
            Self::Nearby => "it rolled a total war, and a neighbour was weak enough",
            Self::Distant => "it rolled a total war, no neighbour would do, and a distant rival was weak enough",
            Self::Limited => "it rolled a limited war, and a neighbour was weak enough",
            Self::Dogpile => "it rolled a dogpile, and a neighbour was already at war",
        }
    }

    /// The most defensive power that the rival may have, if it lies where this pass looks.
    fn limit(self, view: View, rival: &Rival) -> Option<i32> {
        let formulas = view.formulas();
        let leader = view.personality();
        let is_alone = view.is_alone();
        let power = formulas.bold_power(view.power(), view.settings().has(GameOption::AggressiveAi));
        let limits = formulas.power_limits(leader, power);
        let is_neighbour = rival.frontier.is_land_target();
        let is_long = rival.frontier.border_tiles >= percent(view.me().land, leader.war.min_border_percent);
        match self {
            Self::LongBorder => limits.total_nearby.filter(|_| (is_neighbour || is_alone) && is_long),
            Self::Nearby => limits.total_nearby.filter(|_| is_neighbour || is_alone),
            Self::Distant => limits.total_distant,
            Self::Limited => limits.limited.filter(|_| is_neighbour || (is_alone && rival.is_alone())),
            Self::Dogpile => {
                formulas.dogpile_limit(power, rival.enemies_power()).filter(|_| is_neighbour && !rival.foes.is_empty())
            }
        }
    }
}

impl Mind {
    pub(super) fn review_plan(&mut self, seat: &mut Seat) {
        let view = seat.view();
        let intent = &seat.view().me().intent;
        let standing = self.war.plan.filter(|plan| intent.plan.as_ref().is_some_and(|it| it.victim == plan.victim));
        self.war.plan = standing.and_then(|plan| self.prepared(view, plan));
        if self.war.plan.is_some() {
            return;
        }
        match self.roll_for_war(view) {
            Some(plan) => self.adopt_plan(seat, plan),
            None if intent.plan.is_some() => _ = seat.send(&Command::Intend(Intent { plan: None, ..intent.clone() })),
            None => {}
        }
    }

    pub(crate) fn adopt_plan(&mut self, seat: &mut Seat, plan: WarPlan) {
        let view = seat.view();
        let WarPlan { victim, kind, .. } = &plan;
        let is_ready = *kind == WarKind::Dogpile || self.strategy.dagger;
        let since = view.turn();
        let intent = Intent { plan: Some(plan.clone()), ..view.me().intent.clone() };
        self.war.plan =
            Some(Preparation { victim: *victim, kind: *kind, since, ready_since: is_ready.then_some(since) });
        _ = seat.send(&Command::Intend(intent));
        seat.note(|_| (Decision::WarPlan(plan.victim, plan.kind), plan.reason));
    }

    /// The plan a turn on, or `None` if it is dropped. Attitude and power are not checked again.
    fn prepared(&self, view: View, plan: Preparation) -> Option<Preparation> {
        let has_waited = |since: i32, turns| view.turn() - since > view.formulas().preparation_turns(turns);
        if let Some(since) = plan.ready_since {
            return (!has_waited(since, LONGEST_WAIT)).then_some(plan);
        }
        let is_ready = match plan.kind {
            WarKind::Total => has_waited(plan.since, TOTAL_PREPARATION) && self.has_mustered(view, plan.victim),
            _ => has_waited(plan.since, LIMITED_PREPARATION),
        };
        (is_ready || !has_waited(plan.since, LONGEST_PREPARATION))
            .then_some(Preparation { ready_since: is_ready.then_some(view.turn()), ..plan })
    }

    fn has_mustered(&self, view: View, victim: PlayerId) -> bool {
        let home = view.capital().and_then(|capital| area_of(view, capital.tile));
        let size: i32 =
            view.cities().filter(|city| area_of(view, city.tile) == home).map(|city| city.population + 1).sum();
        let is_attacker = |unit: &&Unit| {
            self.catalog.duties[unit.kind] == Duty::Soldier && !matches!(self.errands.task(unit), Some(Task::Guard(_)))
        };
        let attackers = view.units().filter(is_attacker).filter(|unit| area_of(view, unit.tile) == home).count() as i32;
        !view.me().relations[victim].frontier.on_homeland
            || attackers > (size + 1) / 4 + 1
            || self.spare_supply(view).is_some_and(|spare| spare <= 1)
    }

    fn roll_for_war(&self, view: View) -> Option<WarPlan> {
        let me = view.me();
        let leader = view.personality();
        let mut dice = Roll::War.dice(view, 0);
        if self.survey.at_war || me.vassalage.is_some() || !view.settings().allows_wars() {
            return None;
        }
        let factors = WarFactors {
            aggressive_ai: view.settings().has(GameOption::AggressiveAi),
            dagger: self.strategy.dagger,
            final_war: self.strategy.final_war,
            in_trouble: me.accounts.in_trouble,
            teammates: me.ally.is_some().into(),
            vassals: me.vassals.len() as i32,
            unit_cost_percent: me.accounts.unit_cost_percent,
        };
        let rolls = view.formulas().war_rolls(leader, &factors);
        let looks = crate::civ3::may_plot(view, &mut dice)
            && dice.chance(rolls.level_percent)
            && dice.chance(rolls.mood_percent);
        let mut comes_up =
            |&kind: &WarKind| rolls.dice[kind].is_some_and(|(sides, margin)| dice.below(sides) <= margin);
        let kind = WarKind::ALL.into_iter().find(&mut comes_up).filter(|_| looks && self.has_army_to_raise(view))?;
        self.choose_victim(view, kind, &rolls, dice.below(100))
    }

    /// Its capital must be able to train two kinds of attacker, or one of its very own.
    fn has_army_to_raise(&self, view: View) -> bool {
        let rules = view.rules();
        let can_train =
            |&&id: &&UnitTypeId| view.capital().is_some_and(|capital| view.can_order(capital, Order::Unit(id)));
        let is_attacker =
            |&&id: &&UnitTypeId| self.catalog.duties[id] == Duty::Soldier && rules.units[id].is_offensive();
        let attackers = view.me().unlocked_units().iter().filter(is_attacker).filter(can_train);
        attackers.map(|&id| if rules.is_unique(id) { 2 } else { 1 }).sum::<i32>() > 1
    }

    fn choose_victim(&self, view: View, kind: WarKind, rolls: &WarRolls, nerve: i32) -> Option<WarPlan> {
        let leader = view.personality();
        let is_fair_game = |rival: &Rival| {
            view.check(&Command::DeclareWar(rival.id)).is_ok()
                && rolls.overcomes(leader, kind, nerve, rival.us().attitude())
                && self.can_get_at(view, rival)
        };
        let eligible: Vec<Rival> = view.rivals().filter(is_fair_game).collect();
        Pass::of(kind).iter().find_map(|&pass| {
            let limit = |rival: &Rival| pass.limit(view, rival).filter(|&limit| rival.defensive_power() <= limit);
            let weak = eligible.iter().filter_map(|rival| Some((rival, limit(rival)?, self.prey_score(view, rival))));
            let (rival, limit, score) = weak.filter(|&(.., score)| score > 0).max_by_key(|&(.., score)| score)?;
            let (sides, margin) = rolls.dice[kind].unwrap_or_default();
            let mut reason = Reason::new(pass.text())
                .with("sides of the war roll", sides)
                .with("sides that mean war", margin + 1)
                .with("the roll against its veto", nerve + rolls.nerve[kind])
                .with("its veto at this attitude", leader.war.veto_percents[rival.us().attitude()])
                .with("its power", view.power())
                .with("the target's defensive power", rival.defensive_power())
                .with("the most that it would take on", limit)
                .with("the target's score", score);
            reason.terms.extend(rival.us().feelings());
            Some(WarPlan { victim: rival.id, kind, reason })
        })
    }

    fn prey_score(&self, view: View, rival: &Rival) -> i32 {
        let prey = Prey {
            border_tiles: rival.frontier.border_tiles,
            objectives: rival.objectives(),
            nearness: rival.nearness(),
            closeness: rival.closeness(),
            is_about_to_win: rival.arrival().is_some_and(|theirs| view.me().arrival().is_none_or(|ours| theirs < ours)),
            near_domination: view.nears_domination(),
            attitude: rival.us().attitude(),
            culture_stage: self.strategy.culture_stage,
        };
        view.formulas().prey_score(&prey, view.settings().has(GameOption::AggressiveAi))
    }

    /// Whether it knows a city of the rival's that an army could reach, on foot or by ship.
    fn can_get_at(&self, view: View, rival: &Rival) -> bool {
        let has_way = |theirs: TileId, own: &City| {
            area_of(view, theirs) == area_of(view, own.tile)
                || (view.is_coastal(theirs) && view.is_coastal(own.tile) && self.has_ships(view))
        };
        let mut cities = view.foreign_cities_of(PlayerSet::of(rival.id)).filter(|city| self.war.can_reach(city.tile));
        cities.any(|city| view.cities().any(|own| has_way(city.tile, own)))
    }
}
