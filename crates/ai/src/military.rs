//! How large an army a leader wants, and of what kinds.

use crate::prelude::*;
use crate::war::Posture;

/// Until this turn, at the standard speed, a small empire trains a unit whenever it has nothing pressing to build.
const EARLY_TURNS: i32 = 60;

/// The points over its budget up to which it still trains units for its own defence.
const BUDGET_SLACK: i32 = 5;

/// Funded below this percent, it lets even veterans go.
const DESPERATE_FUNDING: i32 = 25;

impl Mind {
    /// The leader's taste for units, as a chance, in this city.
    pub(crate) fn unit_percent(&self, view: View, city: &City) -> i32 {
        let effects = city.effects();
        let experience = effects[Stat::Experience] + effects.amount(Keyed::DomainExperience(Domain::Sea));
        view.formulas().unit_percent(view.personality(), experience, view.me().accounts.in_trouble).clamp(0, 1000)
    }

    /// The points by which unit upkeep, as a percent of all costs, is under what the leader allows.
    fn room_in_budget(&self, view: View, unit_percent: i32) -> i32 {
        let for_war = match self.war.posture {
            Posture::Peace => 0,
            Posture::Attack => 5,
            Posture::Invasion => 10,
            Posture::Defence => 14,
            Posture::Massing => 25,
        };
        let in_peace = view.formulas().army_budget(unit_percent, view.settings().has(GameOption::AggressiveAi));
        in_peace + for_war - view.me().accounts.unit_cost_percent
    }

    /// The soldiers beyond each city's guards, those in training included.
    fn field_soldiers(&self, view: View) -> i32 {
        self.planned(view, Duty::Soldier) - self.survey.guards_wanted
    }

    /// A soldier, if there are under this percent of those that the empire wants free to meet an attack.
    pub(crate) fn mobile_defender(&self, view: View, city: &City, share: i32, dice: &mut Dice) -> Option<Order> {
        let me = view.me();
        let cities = view.me().cities.len() as i32;
        let advancement = advancement(view);
        let usual = percent((1 + cities * (2 + advancement / 16)) / 3 + me.population / 7, 240 + 5 * advancement / 2);
        let has_neighbours = view.rivals().any(|rival| rival.frontier.on_homeland);
        let factors = [
            if self.war.posture == Posture::Defence { 200 } else { 100 },
            if has_neighbours { 100 } else { 50 },
            if view.settings().has(GameOption::AggressiveAi) { 100 } else { 67 },
            share,
        ];
        let is_short = cities > 1
            && self.field_soldiers(view) < factors.into_iter().fold(usual, percent)
            && !me.accounts.in_trouble
            && self.room_in_budget(view, self.unit_percent(view, city)) > -BUDGET_SLACK;
        is_short.then(|| {
            self.soldier(view, city, if dice.chance(50) { Purpose::DefendCities } else { Purpose::Field }, dice)
        })?
    }

    /// With the land nearly all taken, a few attackers.
    pub(crate) fn first_attackers(&self, view: View, city: &City, unit_percent: i32, dice: &mut Dice) -> Option<Order> {
        let is_here = |tile| area_of(view, tile) == area_of(view, city.tile);
        if self.sites.best.iter().filter(|site| is_here(site.tile)).count() > 1 || view.me().accounts.in_trouble {
            return None;
        }
        let has_barbarians = || view.foreign_cities_of(PlayerSet::of(view.barbarians())).any(|it| is_here(it.tile));
        let begins = |dice: &mut Dice| {
            dice.chance(if view.is_alone() { 0 } else { unit_percent / 2 + 1 } + 15 * i32::from(has_barbarians()))
        };
        let owned = self.survey.in_role(Purpose::AttackCities);
        let is_due = self.field_soldiers(view) < 2 * (3 + unit_percent / 10)
            && owned < 3 + unit_percent / 10
            && (owned > 0 || begins(dice));
        is_due.then(|| self.soldier(view, city, Purpose::AttackCities, dice))?
    }

    pub(crate) fn invader(&self, view: View, city: &City, unit_percent: i32, dice: &mut Dice) -> Option<Order> {
        let chance = unit_percent + if view.settings().has(GameOption::AggressiveAi) { 25 } else { 10 };
        let chance = if self.war.posture == Posture::Massing { 100 - (100 - chance) / 3 } else { chance };
        let is_due = (self.war.is_arming() || self.strategy.dagger)
            && !view.me().accounts.in_trouble
            && self.room_in_budget(view, unit_percent) > 0
            && dice.chance(chance)
            && !self.is_overwhelming(view);
        is_due.then(|| {
            self.soldier(view, city, if dice.chance(75) { Purpose::AttackCities } else { Purpose::Attack }, dice)
        })?
    }

    pub(crate) fn is_overwhelming(&self, view: View) -> bool {
        let foes = view.rivals().filter(|rival| self.war.is_foe(view, rival.id));
        self.war.is_arming()
            && foes
                .map(|foe| i64::from(foe.defensive_power()))
                .max()
                .is_some_and(|power| i64::from(view.power()) > 3 * power)
    }

    /// A unit by the leader's taste, for a city that has nothing pressing to build.
    pub(crate) fn unit_by_taste(&self, view: View, city: &City, unit_percent: i32, dice: &mut Dice) -> Option<Order> {
        let is_early = view.turn() < scaled_turns(view, EARLY_TURNS) && view.me().cities.len() <= 3;
        // A city on a process would have rolled each turn since it last looked.
        let is_idle = matches!(city.order(), Some(Order::Process(_)));
        let is_due = self.room_in_budget(view, unit_percent) > -BUDGET_SLACK
            && !self.goal.is_culture_city(city.id)
            && (self.war.is_land_war() || is_early || is_idle || dice.chance(unit_percent));
        is_due.then(|| self.any_unit(view, city, dice))?
    }

    /// A unit for the role that is furthest short. The leader's favourite role comes sooner, but is not wanted in greater number.
    pub(crate) fn any_unit(&self, view: View, city: &City, dice: &mut Dice) -> Option<Order> {
        let me = view.me();
        let cities = view.me().cities.len() as i32;
        let size = me.population + cities + 1;
        let ports = port_count(view);
        let one_per = |in_peace: i32, in_war: i32| size / if self.war.is_arming() { in_war } else { in_peace };
        // Each role, with the number wanted and the weight of each that is lacking.
        let on_land = [
            (Purpose::Attack, one_per(12, 7) + 3, 3),
            (Purpose::AttackCities, one_per(8, 5) + 1, 4),
            (Purpose::Field, one_per(6, 4), 3),
            (Purpose::DefendCities, 13 * (cities + 1) / 8, 2),
        ];
        let is_full = self.planned(view, Duty::Soldier) >= on_land.iter().map(|role| role.1).sum();
        let others = [
            (Purpose::Warship, if view.is_coastal(city.tile) { ports / 2 } else { 0 }, 5),
            (Purpose::Transport, if view.is_coastal(city.tile) { ports / 5 } else { 0 }, 4),
            (Purpose::Explore, i32::from(me.met.len() < 2 && view.turn() < scaled_turns(view, EARLY_TURNS)), 3),
            (Purpose::Work, cities, 2),
        ];
        let roles = on_land.into_iter().filter(|_| !is_full).chain(others);
        let short = roles
            .map(|(role, wanted, weight)| (role, (wanted - self.survey.in_role(role)) * weight))
            .filter(|it| it.1 > 0);
        let modifier = |role| lookup(&view.personality().role_modifiers, role).unwrap_or(0);
        let mut needs: Vec<(Purpose, i32)> =
            short.map(|(role, need)| (role, raised(need, modifier(role)).saturating_add(dice.below(size)))).collect();
        needs.sort_by_key(|&(_, need)| Reverse(need));
        needs.into_iter().find_map(|(role, _)| match role {
            Purpose::Warship => self.best_of(view, city, Duty::Warship),
            Purpose::Transport => self.best_of(view, city, Duty::Transport),
            Purpose::Explore => self.best_of(view, city, Duty::Scout),
            Purpose::Work => self.best_of(view, city, Duty::Worker),
            _ => self.soldier(view, city, role, dice),
        })
    }

    /// In financial trouble and with no war in mind, it pays off a green soldier each turn.
    pub(crate) fn thin_army(&self, seat: &mut Seat) {
        let view = seat.view();
        let books = seat.view().me().accounts;
        if !books.in_trouble || books.unit_upkeep <= 0 || self.war.is_arming() {
            return;
        }
        let idle = view.units().filter(|unit| {
            self.catalog.duties[unit.kind] == Duty::Soldier && self.errands.task(unit) == Some(Task::Free)
        });
        if let Some(unit) = idle
            .filter(|unit| unit.experience <= 1 || books.funded < DESPERATE_FUNDING)
            .min_by_key(|unit| view.rules().units[unit.kind].cost)
        {
            crate::errand::order(seat, unit.id, UnitCommand::Disband);
        }
    }
}
