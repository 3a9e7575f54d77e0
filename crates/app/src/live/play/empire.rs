//! The player's treasury, research and government.

use super::choice::Choice;
use super::request::Request;
use super::session::Session;
use crate::live::names;
use regent_game::{Forecast, Milestone, Terms};
use regent_rules::{CivicId, EmpireCostSystem, TechId, VictoryId, Yield, YieldStat};
use regent_study::text::words::title;
use serde_json::{Value, json};

pub fn summary(session: &Session, forecast: &Forecast) -> Value {
    let me = session.view().me();
    let view = forecast.view();
    let rules = view.rules();
    let income = view.income(view.me().sliders);
    let unlocked = me.effects()[YieldStat::SliderUnlocked];
    let sliders = rules.sliders.kinds.map(|kind| {
        json!({ "name": names::words(kind), "percent": me.sliders[kind], "income": income[kind], "unlocked": unlocked[kind] > 0 && rules.systems.empire_cost != EmpireCostSystem::Supply })
    });
    let accounts = accounts(session, forecast, income[Yield::Gold]);
    let research = me.research.map(|tech| {
        let mut entry = progress(session, tech, forecast.research_turns(&[tech])[0]);
        entry["gain"] = forecast.beakers(tech).into();
        entry["goal"] = json!(session.desk.goal);
        entry
    });
    json!({
        "era": me.era,
        "gold": me.gold,
        "expenses": view.expenses(),
        "net_gold": accounts.iter().map(|term| i64::from(term.1)).sum::<i64>(),
        "accounts": accounts,
        "sliders": sliders,
        "slider_step": rules.defines.slider_step,
        "research": research,
        "figures": super::vp::figures(view),
        "has_espionage": super::espionage::is_played(view),
        "has_assembly": super::assemblies::joined(view).next().is_some(),
        "has_faith": super::culture::has_faith(view),
        "has_tourism": rules.systems.tourism,
        "has_congress": view.congress().is_some(),
        "anarchy_turns": me.anarchy_turns,
        "golden_turns": me.golden_turns,
    })
}

/// All that moves the treasury as the turn ends.
fn accounts(session: &Session, forecast: &Forecast, income: i32) -> Terms {
    let view = forecast.view();
    let expenses = view.expense_terms().into_iter().map(|(what, gold)| (what, -gold));
    let mut terms: Terms = [("income", income), ("deals", view.me().deal_gold)].into_iter().chain(expenses).collect();
    let steady = terms.iter().map(|term| term.1).fold(0, i32::saturating_add);
    let other = match view.me().gold.saturating_add(steady) {
        ..0 => "made up from research, since the treasury is empty",
        _ => "spare hammers, refunds and rewards",
    };
    terms.push(("workers' jobs, and what the AI does for you", view.me().gold - session.view().me().gold));
    terms.push((other, forecast.gold().saturating_sub(steady)));
    terms.retain(|term| term.1 != 0);
    terms
}

fn progress(session: &Session, tech: TechId, turns: Option<i32>) -> Value {
    let view = session.view();
    json!({ "tech": tech, "cost": view.tech_cost(tech), "beakers": view.me().beakers[tech], "turns": turns })
}

pub fn research(session: &Session) -> Value {
    let view = session.view();
    let techs: Vec<TechId> = view.rules().techs.ids().collect();
    let tech = |(&tech, turns)| {
        let mut entry = progress(session, tech, turns);
        let known = if view.me().techs.contains(tech) { "known" } else { "locked" };
        entry["state"] = if view.can_research(tech) { "open" } else { known }.into();
        entry
    };
    let techs: Value = techs.iter().zip(session.forecast().research_turns(&techs)).map(tech).collect();
    json!({ "free_techs": view.me().free_techs, "techs": techs })
}

/// Each victory that is on, with what it needs.
pub fn victories(session: &Session) -> Value {
    let view = session.view();
    let victory = |(id, milestones): (VictoryId, Vec<Milestone>)| {
        let needs = milestones.iter().map(|it| json!({ "what": it.what, "has": it.has, "needs": it.needs }));
        json!({ "name": title(&view.rules().victories[id].name), "milestones": needs.collect::<Value>() })
    };
    view.victory_progress().into_iter().map(victory).collect()
}

pub fn government(session: &Session) -> Value {
    let view = session.view();
    let rules = session.board.rules();
    let me = view.me();
    let tables = &rules.tables;
    let civic = |&id: &CivicId| {
        json!({
            "id": id, "name": title(&tables.civics[id].name), "chosen": me.civics[tables.civics[id].category] == Some(id),
            "available": view.has_civic_available(id), "needs": tables.civics[id].tech.map(|tech| rules.tech(tech)),
            "about": rules.about(id).join("; "),
            "imposed": view.imposed_civic(tables.civics[id].category).map(|it| title(&tables.civics[it].name)),
            "upkeep": view.civic_upkeep(id), "anarchy": view.revolution_anarchy(&[id]),
        })
    };
    let categories = tables.civic_categories.iter();
    let categories = categories.map(|(id, it)| json!({ "name": if tables.civic_categories.len() == 1 { "Government".into() } else { rules.label(id) }, "civics": it.civics.iter().map(civic).collect::<Value>() }));
    let resources = tables.bonuses.iter().filter(|(id, _)| me.available(*id) > 0).map(|(_, bonus)| title(&bonus.name));
    json!({
        "categories": categories.collect::<Value>(),
        "revolution_wait": me.revolution_wait,
        "religion": me.state_religion().map(|it| rules.religion(it)),
        "resources": resources.collect::<Value>(),
        "choices": choices(session),
        "groups": super::vp::groups(session),
    })
}

fn choices(session: &Session) -> Vec<Choice> {
    let view = session.view();
    let rules = session.board.rules();
    let present = rules.tables.religions.ids().filter(|&it| view.me().religion_counts[it] > 0);
    // Where there are beliefs, a player's religion is the one that it founded.
    let faiths = present.filter(|&it| Some(it) != view.me().state_religion() && !super::culture::has_faith(view));
    let faiths = faiths.map(|it| {
        Choice::new(view, "convert", format!("Convert to {}", rules.religion(it)), Request::Convert(Some(it)))
    });
    let others = [
        Choice::new(view, "convert", "Have no state religion", Request::Convert(None)),
        Choice::new(view, "launch", "Launch the spaceship", Request::Launch),
    ];
    faiths.chain(others.into_iter().filter(Choice::is_allowed)).collect()
}
