//! The tables of an era's fights, as text.

use super::steps::{caveat, heading};
use crate::text::grid;
use regent_app::explain::{Explanation, Matchup, MatchupTable};
use regent_study::text::words::title;

/// A wider table is cut into several.
const MOST_COLUMNS: usize = 22;

type Figure = fn(&Matchup) -> Option<f64>;

const FIGURES: [(&str, Figure); 2] = [
    ("one against one: the percent of fights that the attacker wins", |it| it.attacker_wins),
    ("at equal hammers: the defenders' percent of all hammers lost; above 50 the attack pays", |it| it.equal_hammers),
];

const DAMAGE: [(&str, Figure); 2] = [
    ("the mean damage that the attacker deals", |it| Some(f64::from(it.damage?[0]) / 100.0)),
    ("the mean damage that it takes", |it| Some(f64::from(it.damage?[1]) / 100.0)),
];

pub fn text(answer: &Explanation, tables: &[MatchupTable]) -> String {
    let mut text = format!("combat: a row attacks a column\n{}{}\n", heading(answer), caveat(answer));
    let by_damage = tables.iter().flat_map(|table| table.rows.iter().flatten()).any(|it| it.damage.is_some());
    for table in tables {
        for (about, figure) in if by_damage { DAMAGE } else { FIGURES } {
            let place = if table.domain == "sea" { "At sea" } else { "On land" };
            text += &format!("\n{place}, {about}\n{}\n", matrix(table, figure));
        }
    }
    let dash = if by_damage { "" } else { " A dash is for an attacker that cannot kill." };
    text + "\nEach fight is between fresh units." + dash + &answer.left_out.note()
}

/// Columns go by number. Each defender has a row for its name, even one that cannot attack.
fn matrix(table: &MatchupTable, figure: Figure) -> String {
    let cell = |it: &Matchup| figure(it).map_or("-".into(), |share| format!("{:.0}", 100.0 * share));
    if !table.attackers.iter().all(|unit| table.defenders.contains(unit)) || table.attackers.len() == 1 {
        return by_fight(table, cell);
    }
    let block = |first: usize| {
        let columns = first..table.defenders.len().min(first + MOST_COLUMNS);
        let head = [String::new(), String::new()].into_iter().chain(columns.clone().map(|it| (it + 1).to_string()));
        let rows = table.defenders.iter().enumerate().map(|(place, unit)| {
            let row = table.attackers.iter().position(|it| it == unit).map(|row| &table.rows[row][columns.clone()]);
            [(place + 1).to_string(), title(unit)].into_iter().chain(row.into_iter().flatten().map(cell)).collect()
        });
        let numeric: Vec<usize> = (0..columns.len() + 2).filter(|&column| column != 1).collect();
        grid([head.collect()].into_iter().chain(rows), &numeric)
    };
    (0..table.defenders.len()).step_by(MOST_COLUMNS).map(block).collect::<Vec<_>>().join("\n\n")
}

/// Where one side is a single unit, a line for each fight.
fn by_fight(table: &MatchupTable, cell: impl Fn(&Matchup) -> String) -> String {
    let mut rows = Vec::new();
    for (attacker, row) in table.attackers.iter().zip(&table.rows) {
        let line =
            |(defender, it): (&String, &Matchup)| vec![title(attacker), "attacks".into(), title(defender), cell(it)];
        rows.extend(table.defenders.iter().zip(row).map(line));
    }
    grid(rows, &[3])
}
