//! The values that a tuning may give: which fields, on which levels, and in what order along the ladder.

use crate::analysis::ladder::effects::is_of_own_row;
use crate::analysis::ladder::sheet::{find_fields, played_fields};
use crate::experiment::LadderGoal;
use crate::setup::playable_levels;
use regent_rules::source::{Edit, Kind, Node, Origin};
use regent_rules::{Compiled, Fault, Id, Source};

/// A value for each level and field.
pub type Rows = Vec<Vec<i32>>;

pub struct Field {
    pub name: String,
    /// On the easiest level and on the hardest.
    ends: [i32; 2],
    /// All that it may take, from the easiest on.
    pub values: Vec<i32>,
    /// For each level, whether it may be edited.
    pub movable: Vec<bool>,
}

pub struct Grid {
    pub levels: Vec<String>,
    pub fields: Vec<Field>,
    /// As the rules have them.
    pub original: Rows,
}

impl Field {
    /// With few fields each must move finely. With many, round numbers will do.
    fn new(name: &str, column: &[i32], movable: Vec<bool>, fields: usize) -> Self {
        let ends = [column[0], column[column.len() - 1]];
        let [easy, hard] = ends.map(i64::from);
        let fineness = (200 / fields as i64).max(16);
        let sizes = [1, 5, 25, 100].into_iter().chain((3..9).map(|power| 10_i64.pow(power)));
        let size = sizes.take_while(|size| (hard - easy).abs() / size >= fineness).last().unwrap_or(1);
        // An end that has a target may go half the ladder's span further, but not through 0.
        let floor = i64::from(column.iter().copied().min().unwrap_or(0)).signum();
        let past = |end: i64, other: i64, is_free: bool| {
            let far = if is_free { end + (end - other + (end - other).signum()) / 2 } else { end };
            far.clamp(if floor < 0 { i32::MIN.into() } else { floor * (end + 1) / 2 }, i32::MAX.into())
        };
        let [first, last] = [past(easy, hard, movable[0]), past(hard, easy, movable[movable.len() - 1])];
        let range = first.min(last)..=first.max(last);
        let round = (range.start() / size..=range.end() / size).map(|times| times * size);
        let given = column.iter().map(|&value| i64::from(value));
        let mut values: Vec<i32> = round.chain(given).filter(|it| range.contains(it)).map(|it| it as i32).collect();
        values.sort_by_key(|&value| i64::from(value) * (hard - easy).signum());
        values.dedup();
        Self { name: name.into(), ends, values, movable }
    }

    /// Where a value lies from the easiest level's, 0, to the hardest's, 1. Factors act by their ratios.
    pub fn position(&self, value: i32) -> f64 {
        let is_factor = self.values[0] > 0 && self.values[self.values.len() - 1] > 0;
        let scaled = |value: i32| if is_factor { f64::from(value.max(1)).ln() } else { f64::from(value) };
        (scaled(value) - scaled(self.ends[0])) / (scaled(self.ends[1]) - scaled(self.ends[0]))
    }

    /// The place among its values of the one nearest to a position.
    pub fn nearest(&self, position: f64) -> usize {
        let after = self.values.partition_point(|&value| self.position(value) < position).min(self.values.len() - 1);
        let distance = |place: usize| (self.position(self.values[place]) - position).abs();
        if after > 0 && distance(after - 1) < distance(after) { after - 1 } else { after }
    }

    fn is_harder(&self, value: i32, than: i32) -> bool {
        value != than && (value > than) == (self.ends[1] > self.ends[0])
    }
}

/// A field that a record omits is 0, unless it is a percentage, whose default depends on the game.
fn number(record: &Node, field: &str) -> Option<i32> {
    match record.child(field) {
        Some(node) if node.children.is_empty() && !node.text.is_empty() => node.text.parse().ok(),
        Some(node) => node.children.is_empty().then_some(0),
        None => (!field.ends_with("Percent")).then_some(0),
    }
}

/// In these a 0 means "no limit" or "none", which stands outside the order of the other values.
fn is_switched_off(field: &str, column: &[i32]) -> bool {
    (field == "ai_max_anarchy" || field.starts_with("iUnowned")) && column.contains(&0)
}

impl Grid {
    /// The rules hold a new level already. `free` tells which levels may be edited.
    pub fn new(source: &Source, compiled: &Compiled, goal: &LadderGoal, free: &[bool]) -> Result<Self, Fault> {
        let rules = &compiled.rules;
        let levels = playable_levels(&compiled.rules);
        let records: Vec<&Node> = levels.iter().map(|level| &source.table(Kind::Level)[level.index()]).collect();
        let wanted = find_fields(compiled, &goal.fields)?;
        let mut columns = Vec::new();
        for field in played_fields(compiled).filter(|field| wanted.is_empty() || wanted.contains(field)) {
            let column: Option<Vec<i32>> = records.iter().map(|record| number(record, field)).collect();
            let is_movable = |level: usize| {
                let is_in_file = records[level].child(field).is_none_or(|node| node.origin == Origin::File);
                free[level] && is_in_file && !(levels[level] == rules.standard.ai_level && is_of_own_row(rules, field))
            };
            let movable: Vec<bool> = (0..levels.len()).map(is_movable).collect();
            let obstacle = match column {
                None => "it is not a number on every level",
                Some(column) if column.first() == column.last() => "it is the same on both ends, so it has no order",
                Some(column) if is_switched_off(field, &column) => "0 turns it off, so its values have no order",
                Some(_) if !movable.contains(&true) => "--set gives it, or the AIs read it as their own",
                Some(column) => {
                    columns.push((field, column, movable));
                    continue;
                }
            };
            if !wanted.is_empty() {
                return Err(Fault::new(format!("{field} cannot be tuned: {obstacle}")).hint("leave it out of --field"));
            }
        }
        if columns.is_empty() {
            return Err(Fault::new("no played number differs between the easiest level and the hardest")
                .hint("make the two differ in the rules, or name fields with --field"));
        }
        let original = (0..levels.len()).map(|level| columns.iter().map(|it| it.1[level]).collect()).collect();
        let count = columns.len();
        let fields = columns.into_iter().map(|(name, column, movable)| Field::new(name, &column, movable, count));
        Ok(Self { levels: records.iter().map(|it| it.name.to_string()).collect(), fields: fields.collect(), original })
    }

    /// The rows with each run of movable values put in order, and between the fixed values at its ends.
    pub fn ordered(&self, mut rows: Rows) -> Rows {
        let levels: Vec<usize> = (0..rows.len()).collect();
        for (place, field) in self.fields.iter().enumerate() {
            for run in levels.split(|&level| !field.movable[level]).filter(|run| !run.is_empty()) {
                let below = run[0].checked_sub(1).map_or(field.values[0], |level| rows[level][place]);
                let last = field.values[field.values.len() - 1];
                let above = rows.get(run[run.len() - 1] + 1).map_or(last, |row| row[place]);
                let mut values: Vec<i32> = run.iter().map(|&level| rows[level][place]).collect();
                values.sort_by(|&one, &other| field.position(one).total_cmp(&field.position(other)));
                for (&level, value) in run.iter().zip(values) {
                    rows[level][place] = value.clamp(below.min(above), below.max(above));
                }
            }
        }
        rows
    }

    /// Gives one level's field a value, and pushes along the neighbours that it passes. Fails if one is fixed.
    pub fn set(&self, rows: &mut Rows, level: usize, place: usize, value: i32) -> bool {
        let field = &self.fields[place];
        let above = (level + 1..rows.len()).take_while(|&other| field.is_harder(value, rows[other][place]));
        let below = (0..level).rev().take_while(|&other| field.is_harder(rows[other][place], value));
        let pushed: Vec<usize> = above.chain(below).chain([level]).collect();
        let is_possible = pushed.iter().all(|&level| field.movable[level]);
        pushed.into_iter().filter(|_| is_possible).for_each(|level| rows[level][place] = value);
        is_possible
    }

    pub fn positions(&self, row: &[i32]) -> Vec<f64> {
        self.fields.iter().zip(row).map(|(field, &value)| field.position(value)).collect()
    }

    pub fn edits(&self, rows: &Rows) -> Vec<Edit> {
        let of_level = |level: usize| {
            let edit = move |(place, field): (usize, &Field)| Edit {
                key: format!("{}.{}", self.levels[level], field.name),
                old: self.original[level][place],
                new: rows[level][place],
            };
            self.fields.iter().enumerate().map(edit).filter(|edit| edit.old != edit.new)
        };
        (0..rows.len()).flat_map(of_level).collect()
    }
}
