//! The player's treasury, research and government.

use super::choice::Choice;
use super::request::Request;
use super::session::{Session, turns_for};
use crate::live::names;
use regent_game::View;
use regent_rules::EmpireCostSystem;
use regent_rules::{CivicId, TechId, Yield, YieldStat};
use regent_study::text::words::title;
use serde_json::{Value, json};

pub fn summary(session: &Session) -> Value {
    let view = session.view();
    let me = view.me();
    let rules = view.rules();
    let income = view.income(me.sliders);
    let unlocked = me.effects()[YieldStat::SliderUnlocked];
    let sliders = rules.sliders.kinds.map(|kind| {
        json!({ "name": names::words(kind), "percent": me.sliders[kind], "income": income[kind], "unlocked": unlocked[kind] > 0 && rules.systems.empire_cost != EmpireCostSystem::Supply })
    });
    json!({
        "era": me.era,
        "gold": me.gold,
        "expenses": view.expenses(),
        "net_gold": i64::from(income[Yield::Gold]) + i64::from(me.deal_gold) - i64::from(view.expenses()),
        "sliders": sliders,
        "slider_step": rules.defines.slider_step,
        "research": me.research.map(|tech| progress(view, income[Yield::Research], tech)),
        "figures": super::vp::figures(view),
        "has_espionage": super::espionage::is_played(view),
        "has_assembly": super::assemblies::joined(view).next().is_some(),
        "anarchy_turns": me.anarchy_turns,
        "golden_turns": me.golden_turns,
    })
}

fn progress(view: View, beakers: i32, tech: TechId) -> Value {
    let cost = view.tech_cost(tech);
    let gathered = view.me().beakers[tech];
    let rate = view.formulas().research_rate(beakers, view.research_modifier(tech));
    json!({ "tech": tech, "cost": cost, "beakers": gathered, "turns": turns_for(cost - gathered, rate) })
}

pub fn research(session: &Session) -> Value {
    let view = session.view();
    let beakers = view.income(view.me().sliders)[Yield::Research];
    let tech = |tech| {
        let mut entry = progress(view, beakers, tech);
        let known = if view.me().techs.contains(tech) { "known" } else { "locked" };
        entry["state"] = if view.can_research(tech) { "open" } else { known }.into();
        entry
    };
    json!({ "free_techs": view.me().free_techs, "techs": view.rules().techs.ids().map(tech).collect::<Value>() })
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
            "about": names::effects(tables.civics[id].effects.all()),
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
    let faiths = present.filter(|&it| Some(it) != view.me().state_religion());
    let faiths = faiths.map(|it| {
        Choice::new(view, "convert", format!("Convert to {}", rules.religion(it)), Request::Convert(Some(it)))
    });
    let others = [
        Choice::new(view, "convert", "Have no state religion", Request::Convert(None)),
        Choice::new(view, "launch", "Launch the spaceship", Request::Launch),
    ];
    faiths.chain(others.into_iter().filter(Choice::is_allowed)).collect()
}
