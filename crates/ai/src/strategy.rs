//! The broad courses that a leader may be set on. `k`, the sum of the capital's coordinates, varies them from game to game.

use crate::prelude::*;

const REVIEW_TURNS: i32 = 3;
const DAGGER_BAR: i32 = 100;
const MISSIONARY_BAR: i32 = 100;
const CULTURE_BAR: i32 = 10;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Strategy {
    /// An early rush.
    pub dagger: bool,
    pub missionary: bool,
    /// 1 is a leaning, 2 builds for it, 3 gives up other aims, and 4 gives up research.
    pub culture_stage: i32,
    pub final_war: bool,
}

fn k(view: View) -> i32 {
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

impl Mind {
    pub(crate) fn choose_strategy(&mut self, seat: &mut Seat) {
        let view = seat.view();
        let me = seat.view().me();
        if !self.is_due(view, REVIEW_TURNS) {
            return;
        }
        self.goal = self.choose_goal(view, culture_leaning(view));
        let missionary = is_missionary(view);
        let culture_stage = self.goal.culture_stage(culture_leaning(view));
        let repeats = me.research.is_some_and(|tech| view.rules().techs[tech].repeats);
        self.strategy = Strategy {
            dagger: !missionary && culture_stage < 2 && self.is_dagger(view),
            missionary,
            culture_stage,
            final_war: repeats && view.rivals().filter(|rival| rival.own_power() > view.power()).count() <= 1,
        };
        let dagger = self.strategy.dagger;
        let avoids_science = culture_stage == 4;
        if (dagger, avoids_science) != (me.intent.dagger, me.intent.avoids_science) {
            _ = seat.send(&Command::Intend(Intent { dagger, avoids_science, ..me.intent.clone() }));
        }
    }

    fn is_dagger(&self, view: View) -> bool {
        let rules = view.rules();
        let me = view.me();
        let era = view.me().era.index() as i32;
        if era > 2 + k(view) % 2 {
            return false;
        }
        let rolled =
            12_000 / view.personality().war.rands[WarKind::Total].saturating_add(50).max(100) * (k(view) % 11) / 10;
        let is_own_attacker = |&&id: &&UnitTypeId| rules.is_unique(id) && rules.units[id].is_offensive();
        let own_attackers = rules.civs[me.civ].units.values().flatten().filter(is_own_attacker);
        let edge = |&id: &UnitTypeId| match view
            .capital()
            .is_some_and(|capital| view.can_order(capital, Order::Unit(id)))
        {
            true => {
                40 + 30 * i32::from(rules.units[id].moves > 1) + 30 * i32::from(rules.units[id].needs.bonus.is_none())
            }
            false
                if rules.units[id].main_tech.is_some_and(|tech| view.can_research(tech) || me.techs.contains(tech)) =>
            {
                25
            }
            false => 0,
        };
        let cheap_units = match view.settings().has(GameOption::AggressiveAi) {
            true => 0,
            false => 100i32.saturating_sub(view.formulas().game.ai.train_percent).clamp(0, 15),
        };
        let points = rolled
            + 5 * flavor(view, rules.standard.flavors.military).min(8)
            + own_attackers.map(edge).max().unwrap_or(0)
            + cheap_units
            + if self.survey.at_war && self.war.is_land_war() { 40 } else { 0 };
        let is_irksome = |rival: &Rival| {
            rival.frontier.on_homeland && rival.us().attitude() < Attitude::Pleased && rival.closeness() > 0
        };
        points >= DAGGER_BAR && 30 * view.rivals().filter(is_irksome).count() as i32 > 10 * era
    }
}

fn is_missionary(view: View) -> bool {
    let me = view.me();
    let flavors = &view.rules().standard.flavors;
    let Some(faith) = me.state_religion().filter(|&faith| view.holds_holy_city(faith)) else { return false };
    let from_rival = |rival: Rival| {
        let open = if rival.holds_any_holy_city() { 4 } else { 12 };
        7 + open * i32::from(me.open_borders.contains(rival.id)) + 10 * i32::from(rival.state_religion() == Some(faith))
    };
    let points = 6 * flavor(view, flavors.religion)
        + 4 * flavor(view, flavors.culture)
        + 2 * flavor(view, flavors.growth)
        + 20 * i32::from(favors_theocracy(view))
        + 5 * (holy_cities(view) - 1)
        + view.rivals().map(from_rival).sum::<i32>()
        + 3 * (k(view) % 7);
    points > MISSIONARY_BAR
}

/// How far the eras let a leader with a taste for culture go: up to stage 3, and 0 for any other leader.
fn culture_leaning(view: View) -> i32 {
    let rules = view.rules();
    let me = view.me();
    let appeal = |effect| match effect {
        Change::Yield(_, Yield::Culture)
        | Change::Stat(Stat::GreatPeopleRate)
        | Change::Keyed(Keyed::ExtraYieldFrom(Yield::Commerce, _)) => 4,
        Change::Stat(Stat::WorldWonderProduction) => 2,
        _ => 0,
    };
    let of_trait = |it: &Trait| {
        it.effects.all().iter().map(|effect| appeal(effect.change)).chain(it.max_anarchy.map(|_| 4)).max().unwrap_or(0)
    };
    let traits: i32 = rules.leaders[me.leader].traits.iter().map(|&id| of_trait(&rules.traits[id])).sum();
    let doubts = i32::from(favors_theocracy(view)) + i32::from(view.settings().has(GameOption::AggressiveAi));
    let is_open = view.settings().victories.contains(&VictoryKind::Culture) && !me.has_lost_capital;
    if !is_open || traits + holy_cities(view) + k(view) % 7 - 3 * doubts < CULTURE_BAR {
        return 0;
    }
    let era = me.era.index() as i32;
    let eras = rules.eras.len() as i32;
    let odd = k(view) % 2;
    1 + i32::from(era >= eras / 3 + odd) + i32::from(era >= (eras - 2 - odd).max(eras / 3 + odd))
}
