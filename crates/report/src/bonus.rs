//! How much of the AI's yields came from Vox Populi's periodic bonus.

use maud::{Markup, html};
use regent_study::analysis::{BonusShare, Summary};
use regent_study::text::words::{capitalised, title};

pub fn section(summary: &Summary) -> Markup {
    let Some(bonus) = &summary.periodic_bonus else { return html! {} };
    html! {
        section {
            h2 { "The periodic bonus" }
            p {
                "The percent of an AI's yields that came from the bonus, with 95% intervals over the games. The rest is "
                "what its cities made, before anything was eaten or paid. Events are those of one AI in one game."
            }
            h3 { "By trigger" }
            (table("Trigger", bonus.triggers.iter().chain([&bonus.total])))
            h3 { "By the AI's own era" }
            (table("Era", &bonus.eras))
            details {
                summary { "By trigger within each era" }
                (table("Era and trigger", &bonus.triggers_by_era))
            }
        }
    }
}

fn in_words(name: &str) -> String {
    capitalised(&name.replace('_', " "))
}

fn label(row: &BonusShare) -> String {
    let parts: Vec<String> =
        row.era.as_deref().map(title).into_iter().chain(row.trigger.as_deref().map(in_words)).collect();
    if parts.is_empty() { "All".into() } else { parts.join(": ") }
}

fn table<'a>(heading: &str, rows: impl IntoIterator<Item = &'a BonusShare>) -> Markup {
    let rows: Vec<&BonusShare> = rows.into_iter().collect();
    html! {
        div.scroll {
            table {
                thead { tr {
                    th { (heading) }
                    th { "Events" }
                    @for (name, _) in rows.iter().take(1).flat_map(|row| &row.shares) { th { (in_words(name)) } }
                } }
                tbody {
                    @for row in &rows {
                        tr {
                            th { (label(row)) }
                            td { (format!("{:.1}", row.events)) }
                            @for (_, share) in &row.shares {
                                td {
                                    @if share.estimate.is_some_and(|share| share > 0.0) {
                                        (format!("{:.1}", share.map(|share| 100.0 * share)))
                                    } @else { "0" }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
