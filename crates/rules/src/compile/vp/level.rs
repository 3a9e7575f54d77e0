//! Reads the levels, and works out what each comes to for each role.

use super::columns::{self, Audience};
use crate::compile::reader::{Fields, Reader};
use crate::ids::{EraId, GoodyId, Id, LevelId, Table};
use crate::role::Role;
use crate::source::{Kind, Profile};
use crate::tables::{
    AI_DEFAULT, AiHandicap, BonusRow, Cited, Gain, Handicap, HandicapField, Handicaps, Level, OwnHandicap, Standard,
    Trigger, lookup,
};

const MOST_BOUNTY: i32 = 1_000_000;

const YIELDS: [(&str, Gain); 6] = [
    ("YIELD_FOOD", Gain::Food),
    ("YIELD_PRODUCTION", Gain::Production),
    ("YIELD_GOLD", Gain::Gold),
    ("YIELD_GOLDEN_AGE_POINTS", Gain::GoldenAgePoints),
    ("YIELD_CULTURE", Gain::Culture),
    ("YIELD_SCIENCE", Gain::Science),
];

/// A level as the systems that every ruleset shares see it: it changes nothing there.
pub(in crate::compile) fn neutral_level(fields: Fields) -> Level {
    let goodies = (0..fields.reader.source.table(Kind::Goody).len()).map(GoodyId::new).collect();
    Level {
        name: fields.name(),
        own: OwnHandicap { goodies, ..OwnHandicap::default() },
        ai: AiHandicap {
            train_percent: 100,
            war_weariness_percent: 100,
            declare_war_percent: 100,
            ..AiHandicap::default()
        },
        is_for_ai: fields.node.name == AI_DEFAULT,
        ..Level::default()
    }
}

/// One record, read once.
struct Row {
    values: Vec<i32>,
    own_rows: Vec<BonusRow>,
    ai_rows: Vec<BonusRow>,
}

pub(super) fn levels<'s>(reader: &'s Reader<'s>, standard: &Standard) -> Vec<Handicaps> {
    check_model(reader);
    let rows: Table<LevelId, Row> = reader.records(Kind::Level).enumerate().map(row).collect();
    let handicap = |game, role| {
        let own = match role {
            Role::Human => game,
            Role::Ai => standard.ai_level,
            Role::Barbarian => standard.barbarian_level,
            Role::CityState => standard.city_state_level,
        };
        handicap(reader.source.profile, &rows, [game, own], role)
    };
    rows.ids().map(|game| Handicaps(Handicaps::ROLES.map(|role| handicap(game, role)))).collect()
}

/// Under the wrong model nearly every column would be missing, and so 0.
fn check_model<'s>(reader: &'s Reader<'s>) {
    let marks = [(Profile::Vp5, "UnitSupplyBase"), (Profile::Vp2020, "DifficultyBonusBase")];
    let has = |mark| reader.records(Kind::Level).any(|level| level.peek(mark).is_some());
    let (profile, Some(first)) = (reader.source.profile, reader.records(Kind::Level).next()) else { return };
    if let Some(mark) = lookup(&marks, profile).filter(|&mark| !has(mark)) {
        let fault = first.fault(&format!("no level has {mark}, so these are not the levels of {}", profile.name()));
        first.fail(match marks.iter().find(|(_, mark)| has(mark)) {
            Some((other, _)) => fault.hint(format!("they have the columns of {}", other.name())),
            None => fault,
        });
    }
}

fn row((index, fields): (usize, Fields)) -> Row {
    let profile = fields.reader.source.profile;
    let value = |(name, handicap, _): columns::Column| match fields.field(name) {
        Some(_) => fields.int_in(name, -columns::most(handicap)..=columns::most(handicap)),
        None => columns::default(name, handicap),
    };
    let bonus_rows =
        |list| if profile == Profile::Vp5 { bonus_rows(fields, LevelId::new(index), list) } else { Vec::new() };
    Row {
        values: columns::of(profile).map(value).collect(),
        own_rows: bonus_rows("DifficultyBonus"),
        ai_rows: bonus_rows("AIDifficultyBonus"),
    }
}

/// A row for an event or a yield that the engine lacks is left out, with a warning.
fn bonus_rows(level: Fields, id: LevelId, list: &'static str) -> Vec<BonusRow> {
    let triggers: Vec<_> = Trigger::ALL.iter().map(|&trigger| (trigger.event_type(), trigger)).collect();
    let bounty = |(place, row): (usize, Fields)| {
        // The files may have more eras than the content that is played.
        let unknown_era = row.peek("EraType").filter(|_| row.peek_id::<EraId>("EraType").is_none());
        if unknown_era.is_some_and(|era| !row.reader.source.is_native(era.node)) {
            return None;
        }
        let era = row.required("EraType");
        let amount = row.int_in("Amount", -MOST_BOUNTY..=MOST_BOUNTY);
        let trigger = word(row, "HistoricEventType", &triggers);
        let gain = word(row, "YieldType", &YIELDS);
        Some(BonusRow { era, trigger: trigger?, gain: gain?, amount, source: (id, list, place) })
    };
    level.items(list).enumerate().filter_map(bounty).collect()
}

fn word<T: Copy>(row: Fields, column: &'static str, words: &[(&'static str, T)]) -> Option<T> {
    let Some((field, text)) = row.field(column).and_then(|field| Some((field, field.as_text()?))) else {
        row.fail(row.fault(&format!("a bonus row has no {column}")));
        return None;
    };
    let found = lookup(words, text);
    if found.is_none() {
        let fault = field.fault(&format!("the engine pays no bonus for \"{text}\", so the row is left out"));
        row.reader.warnings.borrow_mut().push(fault.suggest(text, words.iter().map(|(word, _)| *word)));
    }
    found
}

fn handicap(profile: Profile, rows: &Table<LevelId, Row>, [game, own]: [LevelId; 2], role: Role) -> Handicap {
    let mut fields = [const { Vec::new() }; HandicapField::COUNT];
    for (place, (column, handicap, audience)) in columns::of(profile).enumerate().filter(|(_, it)| it.2.includes(role))
    {
        let row = if audience.reads_own_row() { own } else { game };
        let value = rows[row].values[place] / if audience == Audience::CityStateQuarter { 4 } else { 1 };
        fields[handicap as usize].push(Cited { value, row, column });
    }
    let bonus_rows = match role {
        Role::Human => rows[own].own_rows.clone(),
        Role::Ai => [&rows[own].own_rows[..], &rows[game].ai_rows].concat(),
        _ => Vec::new(),
    };
    Handicap { fields, bonus_rows }
}
