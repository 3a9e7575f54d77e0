//! The sliders give way to expenses, and after that units strike.

use crate::systems::espionage::points;
use crate::systems::treasury::income;
use crate::systems::{empire_cost, research};
use crate::teams;
use crate::units::roster;
use regent_rules::formula::{Budget, DISBAND_ROLL, DisbandFactors, can_be_disbanded};
use regent_rules::{EmpireCostSystem, Id, Purpose, Yield, Yields};
use regent_world::{Accounts, Dice, Draw, PlayerId, Unit, World};

fn close_accounts(world: &mut World, id: PlayerId, costs: Accounts, income: Yields) {
    let player = &world.players[id];
    let (funded, in_trouble) = world.formulas(id).funding(&Budget {
        gold: income[Yield::Gold],
        research: income[Yield::Research],
        deal_gold: player.deal_gold,
        costs: costs.expenses,
        war_plan: teams::has_war_plan(world, id),
        avoids_science: player.intent.avoids_science,
        repeating_tech: player.research.is_some_and(|tech| world.rules.techs[tech].repeats),
    });
    if player.anarchy_turns == 0 {
        let net_gold = income[Yield::Gold].saturating_sub(costs.expenses);
        // Under corruption, support is often the only cost, so it is set against income.
        let of_income =
            || 100 * costs.unit_upkeep.min(1 << 20) / (income[Yield::Gold] + income[Yield::Research]).max(1);
        let unit_cost_percent = if world.rules.systems.empire_cost == EmpireCostSystem::Corruption {
            of_income().min(100)
        } else {
            costs.unit_cost_percent
        };
        world.players[id].accounts = Accounts { net_gold, funded, in_trouble, unit_cost_percent, ..costs };
    }
}

/// Returns the turn's income, at the sliders that the treasury could bear.
fn collect_gold(world: &mut World, id: PlayerId) -> Yields {
    let costs = empire_cost::costs(world, id);
    let gold = world.players[id].gold.saturating_add(world.players[id].deal_gold);
    let expenses = costs.expenses;
    let balance = |income: Yields| gold.saturating_add(income[Yield::Gold]).saturating_sub(expenses);
    let mut income = income::income(world, id, world.players[id].sliders);
    while balance(income) < 0 {
        let sliders = &mut world.players[id].sliders;
        let Some(&donor) = Yield::OF_COMMERCE[1..].iter().find(|&&kind| sliders[kind] > 0) else { break };
        let step = world.rules.defines.slider_step.min(sliders[donor]);
        sliders[donor] -= step;
        sliders[Yield::Gold] += step;
        income = income::income(world, id, world.players[id].sliders);
    }
    let net_gold = income[Yield::Gold].saturating_sub(expenses);
    let settlement = world.formulas(id).settle_treasury(gold, net_gold, world.players[id].strikes);
    world.players[id].gold = settlement.treasury;
    close_accounts(world, id, costs, income);
    if let Some(most) = settlement.most_disbanded {
        strike(world, id, most, income[Yield::Gold].saturating_add(world.players[id].deal_gold));
    }
    income
}

fn strike(world: &mut World, player: PlayerId, most_disbanded: i32, gold_income: i32) {
    world.players[player].strikes += 1;
    let mut dice = world.dice(Draw::Strike, player.index());
    for _ in 0..most_disbanded {
        let units = world.players[player].units.iter().map(|&unit| &world.units[unit]);
        let least_missed = units.filter_map(|unit| Some((worth_keeping(world, unit, &mut dice)?, unit.id))).min();
        let Some((_, unit)) = least_missed else { return };
        roster::kill_unit(world, unit);
        if empire_cost::expenses(world, player) <= gold_income {
            return;
        }
    }
}

/// `None` for a unit that a strike never takes.
fn worth_keeping(world: &World, unit: &Unit, dice: &mut Dice) -> Option<i64> {
    let kind = &world.rules.units[unit.kind];
    let surface = &world.map.surface[unit.tile];
    let only_garrison = kind.keeps_order && surface.city.is_some() && world.garrison(unit.tile, unit.owner) == 1;
    if unit.load > 0 || !can_be_disbanded(kind) || only_garrison {
        return None;
    }
    let role_weight = match kind.purpose {
        Purpose::Warship | Purpose::Animal | Purpose::Other => 1,
        Purpose::Attack | Purpose::AttackCities | Purpose::Field => 2,
        Purpose::AirAttack | Purpose::AirDefense => 3,
        Purpose::Nuke => 4,
        Purpose::Transport => 5,
        Purpose::Spy => 12,
        Purpose::DefendCities => 6,
        Purpose::Missionary => 8,
        Purpose::Work => 10,
        Purpose::Explore | Purpose::Hunt => 15,
        Purpose::WorkAtSea => 18,
        Purpose::Settle | Purpose::ExploreAtSea => 25,
    };
    let factors = DisbandFactors {
        experience: unit.experience,
        level: unit.level,
        roll: dice.below(DISBAND_ROLL),
        in_city: surface.city.is_some(),
        at_home: surface.owner == Some(unit.owner),
        role_weight,
    };
    Some(world.formulas(unit.owner).disband_score(kind, &factors))
}

/// The order in which `collect_by_sliders` pays them.
pub const INCOME_PHASES: [&str; 3] = ["gold", "research", "espionage"];

pub fn collect_by_sliders(world: &mut World, player: PlayerId) {
    let income = collect_gold(world, player);
    research::collect_research(world, player, income[Yield::Research]);
    points::share_out(world, player, income[Yield::Espionage]);
    world.players[player].slider_points += i64::from(income[Yield::Espionage]) + i64::from(income[Yield::Luxury]);
}
