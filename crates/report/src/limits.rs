//! What the answer leaves out, and what it takes to repeat it.

use crate::real_games;
use maud::{Markup, html};
use regent_study::findings::Findings;
use regent_study::text::words::{capitalised, counted, formulas};

pub fn section(findings: &Findings) -> Markup {
    let recipe = &findings.recipe;
    html! {
        (real_games::charges(findings.charges.as_ref()))
        @if !findings.is_observed() { section {
            h2 { "What was not simulated" }
            p {
                "These games were played by Regent's engine and AI, on these files and by " (formulas(&findings.profile))
                ". The real game has its own AI, and a mod's DLL or Python may change any rule. A difference "
                "between two rulesets carries over to it better than a turn number does."
            }
            @if findings.not_simulated.is_empty() {
                p { "The engine played every field that the rules give a value." }
            } @else {
                p { "The rules give values to these fields, and the engine left them out:" }
                @for left_out in &findings.not_simulated {
                    details {
                        summary { (capitalised(&left_out.system)) " " small { (counted(left_out.fields.len(), "field")) } }
                        p.fields { (left_out.fields.join(", ")) }
                    }
                }
            }
        } }
        footer {
            dl {
                dt { "Rules" } dd { (recipe.rules) " (" (findings.rules_hash) ")" }
                @for base in &recipe.bases { dt { "Base" } dd { (base) } }
                @for setting in &recipe.overrides { dt { "Override" } dd { (setting) } }
                dt { "Games" } dd { (findings.games) ", from seed " (findings.seed) }
                dt { "Engine" } dd { (findings.engine) }
            }
        }
    }
}
