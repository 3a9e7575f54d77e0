//! New rows for a speed's calendar. Unlike an edit to a number, this may add and remove elements.

use regent_rules::source::Node;
use regent_rules::{CalendarSpan, Fault, Source};
use serde::{Deserialize, Serialize};

pub const LIST: &str = "GameTurnInfos";
pub const ROW: &str = "GameTurnInfo";
/// In the order that the schema wants.
pub const TAGS: [&str; 3] = ["iMonthIncrement", "iDayIncrement", "iTurnsPerIncrement"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowsEdit {
    pub speed: String,
    pub rows: Vec<CalendarSpan>,
}

/// A span's fields, without the days if it has none: Beyond the Sword has no such tag.
pub fn fields(span: &CalendarSpan) -> impl Iterator<Item = (&'static str, i32)> {
    let fields = TAGS.into_iter().zip([span.months_per_turn, span.days_per_turn, span.turns]);
    fields.filter(|&(tag, number)| tag != TAGS[1] || number != 0)
}

impl RowsEdit {
    /// The speed and each record that may stand in for it, and each of the mod's own records that went into those.
    pub(super) fn records<'s>(&'s self, source: &'s Source) -> Result<Vec<&'s Node>, Fault> {
        let own = source.record(&self.speed).ok_or_else(|| Fault::new(format!("unknown speed {}", self.speed)))?;
        let others = source.replacements_of(&self.speed).map(|other| &other.record);
        let is_the_mods = |part: &&Node| source.is_on_top(&source.files[part.loc.file as usize]);
        let parts = source.speed_parts.iter().filter(|part| part.name == self.speed).filter(is_the_mods);
        let mut records: Vec<&Node> = [own].into_iter().chain(others).chain(parts).collect();
        let holder = |record: &&Node| record.child(LIST).unwrap_or(record).loc;
        records.sort_by_key(|record| (holder(record).file, holder(record).start));
        records.dedup_by_key(|record| holder(record));
        Ok(records)
    }

    pub(super) fn is_in(&self, source: &Source) -> bool {
        let span = |row: &Node| {
            let [months, days, turns] = TAGS.map(|tag| row.child(tag).and_then(|it| it.text.parse().ok()).unwrap_or(0));
            CalendarSpan::new(months, days, turns)
        };
        let holds = |list: &Node| list.children.iter().map(span).eq(self.rows.iter().copied());
        self.records(source).is_ok_and(|records| records.iter().all(|record| record.child(LIST).is_some_and(holds)))
    }

    /// Puts the rows into the records, and leaves the files alone.
    pub(super) fn set(&self, source: &mut Source) {
        let others = source.replacements_of(&self.speed).map(|other| other.id.clone());
        for name in [self.speed.clone()].into_iter().chain(others).collect::<Vec<_>>() {
            let Some(record) = source.record_mut(&name) else { continue };
            let loc = record.loc;
            let row = |span| {
                Node::list(ROW, fields(span).map(|(tag, n)| Node::scalar(tag, n.to_string(), loc)).collect(), loc)
            };
            record.put(Node::list(LIST, self.rows.iter().map(row).collect(), loc));
        }
    }
}
