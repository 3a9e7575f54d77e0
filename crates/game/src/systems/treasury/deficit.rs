//! There are no sliders, and a deficit comes out of science.

use crate::systems::empire_cost::supply;
use crate::systems::research;
use crate::systems::treasury::income;
use crate::tourism;
use crate::units::roster;
use regent_rules::formula::{narrow, raised};
use regent_rules::{Gain, Gains, Stat, Yield, Yields};
use regent_world::{Accounts, City, Player, PlayerId, Unit, World};

/// An empire that could not bear its deficit for this many turns is in trouble.
const TURNS_OF_RESERVE: i32 = 15;

/// The strain, for the AI's purposes, of spending all of one's income.
const STRAIN_AT_PAR: i64 = 50;

/// What an empty treasury cannot pay comes out of science.
pub fn collect_yields(world: &mut World, id: PlayerId) {
    let costs = supply::supply_costs(world, id);
    let income = income::income(world, id, world.players[id].sliders);
    let total = |measure: &dyn Fn(&City) -> i32| world.cities_of(id).map(|city| i64::from(measure(city))).sum();
    let further =
        world.cities_of(id).fold(Yields::default(), |sum, city| sum + city.output.rates(world.players[id].sliders));
    let surplus =
        raised(world.players[id].approval.surplus().max(0), world.national_effects(id)[Stat::GoldenAgeFromHappiness]);
    let surplus = i64::from(surplus) + i64::from(further[Yield::GoldenAge]);
    let earned = Gains::from_fn(|gain| match gain {
        Gain::Food => total(&|city| city.output.yields[Yield::Food]),
        Gain::Production => total(&|city| city.output.yields[Yield::Production]),
        Gain::GoldenAgePoints => surplus + total(&|city| city.effects()[Stat::GoldenAgePoints]),
        Gain::Gold => income[Yield::Gold].into(),
        Gain::Culture => income[Yield::Culture].into(),
        Gain::Science => income[Yield::Research].into(),
    });
    let player = &mut world.players[id];
    let net_gold = income[Yield::Gold].saturating_sub(costs.expenses);
    let deficit = player.gold.saturating_add(net_gold).saturating_add(player.deal_gold).min(0).saturating_neg();
    player.add_gold(net_gold.saturating_add(player.deal_gold));
    player.accounts = accounts(player, Accounts { net_gold, ..costs }, income[Yield::Gold]);
    player.earned[player.era].add(earned);
    player.policy_culture = player.policy_culture.saturating_add(income[Yield::Culture]).max(0);
    player.golden_age_points = player.golden_age_points.saturating_add(narrow(earned[Gain::GoldenAgePoints]));
    player.piety.faith = player.piety.faith.saturating_add(further[Yield::Faith]).max(0);
    player.heritage.culture += i64::from(income[Yield::Culture].max(0));
    player.heritage.tourism = further[Yield::Tourism];
    tourism::spread_tourism(world, id, further[Yield::Tourism]);
    research::collect_research(world, id, income[Yield::Research].saturating_sub(deficit).max(0));
    if deficit > 0 && deficit >= world.rules.defines.supply.disbanding_deficit {
        disband_unpaid(world, id);
    }
}

/// The weakest soldier goes, but no city's last.
fn disband_unpaid(world: &mut World, id: PlayerId) {
    let is_last = |unit: &Unit| world.city_at(unit.tile).is_some() && world.garrison(unit.tile, id) <= 1;
    let soldiers = world.units_of(id).filter(|unit| world.rules.units[unit.kind].fights());
    let spare = soldiers.filter(|unit| unit.load == 0 && !is_last(unit));
    if let Some(unit) = spare.min_by_key(|unit| (world.rules.units[unit.kind].combat.strength, unit.experience)) {
        roster::kill_unit(world, unit.id);
    }
}

/// The figures by which the AI judges its purse. Its army counts by the share of the supply that it fills.
fn accounts(player: &Player, costs: Accounts, income: i32) -> Accounts {
    let balance = costs.net_gold.saturating_add(player.deal_gold);
    let supply = player.supply;
    let in_trouble = balance < 0 && player.gold < balance.saturating_mul(-TURNS_OF_RESERVE);
    let strain = (STRAIN_AT_PAR * i64::from(costs.expenses) / i64::from(income.max(1))).min(100) as i32;
    let funded = 100 - if in_trouble { strain } else { strain.min(STRAIN_AT_PAR as i32) };
    Accounts { funded, in_trouble, unit_cost_percent: (10 * supply.used / supply.limit.max(1)).min(100), ..costs }
}
