//! All leaders side by side.

use super::facts::LeaderFacts;
use super::listing::Listing;
use regent_rules::formula::{Formulas, Role};
use regent_rules::source::{Kind, Node};
use regent_rules::{Attitude, CivTrait, Fault, Threshold};
use regent_study::text::words::title;
use serde_json::{Map, Value};
use std::cmp::Ordering;

#[derive(PartialEq, PartialOrd)]
enum Cell {
    Words(String),
    Number(f64),
    /// The first attitude at which something holds. That there is none sorts above them all.
    From(Attitude),
    Never,
}

struct Column {
    key: &'static str,
    about: &'static str,
    cell: fn(&LeaderFacts) -> Cell,
}

/// A Civ3 leader has little but its aggression. The rest of its personality is Regent's, and so not shown as exact.
const CIV3_COLUMNS: [Column; 6] = [
    Column { key: "name", about: "", cell: |it| Cell::Words(it.leader.name.clone()) },
    Column {
        key: "aggression",
        about: "from -2 to 2, as the level shifts it",
        cell: |it| it.as_civ3_ai(Formulas::aggression),
    },
    Column {
        key: "plots",
        about: "one turn in this many, it may begin to plot a war",
        cell: |it| it.as_civ3_ai(Formulas::plotting_odds),
    },
    Column {
        key: "markup",
        about: "the percent that it adds to its prices for a human; a fit to players' tests",
        cell: |it| it.as_civ3_ai(Formulas::markup),
    },
    Column {
        key: "traits",
        about: "its civilization's",
        cell: |it| {
            let has = |&(_, wanted): &(&str, CivTrait)| it.race().is_some_and(|race| race.traits.contains(&wanted));
            Cell::Words(CivTrait::WORDS.into_iter().filter(has).map(|(word, _)| word).collect::<Vec<_>>().join(", "))
        },
    },
    Column {
        key: "government",
        about: "its favourite",
        cell: |it| Cell::Words(it.leader.favorite_civic.map(|id| it.title_of(Kind::Civic, id)).unwrap_or_default()),
    },
];

impl<'a> LeaderFacts<'a> {
    fn as_civ3_ai(&self, figure: fn(&Formulas<'a>, i32) -> i32) -> Cell {
        let mut formulas = self.formulas;
        formulas.role = Role::Ai;
        self.race().map_or(Cell::Never, |race| number(figure(&formulas, race.aggression)))
    }
}

const COLUMNS: [Column; 12] = [
    Column { key: "name", about: "", cell: |it| Cell::Words(it.leader.name.clone()) },
    Column {
        key: "war",
        about: "the percent of turns on which it rolls a war, with a small army and none under way",
        cell: |it| Cell::Number((100.0 * it.war_percents(0).iter().sum::<f64>()).round() / 100.0),
    },
    Column {
        key: "near",
        about: "the army that keeps a neighbour from all but a dogpile, in percent of the leader's power",
        cell: |it| Cell::Number(it.deterrents().near()),
    },
    Column {
        key: "far",
        about: "the same for a distant player",
        cell: |it| Cell::Number(it.deterrents().total_distant),
    },
    Column { key: "safe_at", about: "the attitude from which it plans no war", cell: |it| from(it.safe_from()) },
    Column {
        key: "trades_at",
        about: "the attitude from which it trades techs",
        cell: |it| from(it.leader.first_above(Threshold::Tech)),
    },
    Column {
        key: "limit",
        about: "below Friendly, the most techs that a human on this level may have received in deals",
        cell: |it| number(it.formulas.received_tech_limit(it.leader, it.formulas.own)),
    },
    Column {
        key: "known",
        about: "below Friendly, the percent of third parties that must know a tech of weight 100",
        cell: |it| number(it.formulas.needed_spread(it.leader, it.formulas.own, 100)),
    },
    Column {
        key: "units",
        about: "the percent chance that a city with nothing pressing trains a unit",
        cell: |it| number(it.formulas.unit_percent(it.leader, 0, false)),
    },
    Column { key: "wonders", about: "the width of its roll for wonders", cell: |it| number(it.leader.wonder_rand) },
    Column {
        key: "peace",
        about: "its peace weight, before the roll; AIs of like weight get on",
        cell: |it| number(it.leader.feelings.peace_weight),
    },
    Column {
        key: "flavors",
        about: "what tilts its research and buildings",
        cell: |it| Cell::Words(it.flavors().join(", ")),
    },
];

fn number(number: i32) -> Cell {
    Cell::Number(number.into())
}

fn from(attitude: Option<Attitude>) -> Cell {
    attitude.map_or(Cell::Never, Cell::From)
}

impl Cell {
    /// A field that the files leave out counts as 0.
    fn of_field(facts: &LeaderFacts, name: &str) -> Self {
        let text = facts.fields().iter().find(|field| field.name == name).map_or("0".into(), Node::display);
        text.parse().map_or(Self::Words(text), number)
    }

    /// Words run from A, and all else from the highest.
    fn order(&self, other: &Self) -> Ordering {
        let rising = self.partial_cmp(other).unwrap_or(Ordering::Equal);
        if matches!((self, other), (Self::Words(_), Self::Words(_))) { rising } else { rising.reverse() }
    }

    fn json(&self) -> Value {
        match self {
            Self::Words(words) => words.as_str().into(),
            &Self::Number(number) if number.fract() == 0.0 => (number as i64).into(),
            &Self::Number(number) => number.into(),
            Self::From(attitude) => attitude.word().into(),
            Self::Never => Value::Null,
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Words(words) => words.clone(),
            Self::Number(number) => number.to_string(),
            Self::From(attitude) => attitude.name().into(),
            Self::Never => "never".into(),
        }
    }
}

pub struct Sheet<'a> {
    columns: &'static [Column],
    /// The columns, and after them the field that was sorted by, if one was.
    keys: Vec<&'a str>,
    rows: Vec<(&'a LeaderFacts<'a>, Vec<Cell>)>,
}

impl<'a> Sheet<'a> {
    pub fn new(all_facts: &'a [LeaderFacts<'a>], sort: Option<&str>, reverse: bool) -> Result<Self, Fault> {
        let columns = if all_facts.iter().any(|it| it.race().is_some()) { &CIV3_COLUMNS[..] } else { &COLUMNS };
        let mut keys: Vec<&str> = columns.iter().map(|column| column.key).collect();
        let mut rows: Vec<(&LeaderFacts, Vec<Cell>)> =
            all_facts.iter().map(|it| (it, columns.iter().map(|column| (column.cell)(it)).collect())).collect();
        let given = sort.unwrap_or("name");
        let fields = || all_facts.iter().flat_map(LeaderFacts::fields).map(|field| field.name.as_str());
        let is_wanted = |name: &&str| name.eq_ignore_ascii_case(&given.replace('-', "_"));
        let place = match (keys.iter().position(is_wanted), fields().find(is_wanted)) {
            (Some(place), _) => place,
            (None, Some(field)) => {
                keys.push(field);
                rows.iter_mut().for_each(|(facts, cells)| cells.push(Cell::of_field(facts, field)));
                columns.len()
            }
            (None, None) => {
                let fault =
                    Fault::new(format!("unknown column \"{given}\"")).hint(format!("valid: {}", keys.join(", ")));
                return Err(fault.suggest(given, keys.into_iter().chain(fields())));
            }
        };
        rows.sort_by(|(_, one), (_, other)| one[place].order(&other[place]).then_with(|| one[0].order(&other[0])));
        if reverse {
            rows.reverse();
        }
        Ok(Self { columns, keys, rows })
    }

    pub fn documents(&self) -> Vec<Value> {
        let document = |(facts, cells): &(&LeaderFacts, Vec<Cell>)| {
            let field = |field: &Node| (field.name.to_string(), Cell::of_field(facts, &field.name).json());
            let figures = self.columns.iter().zip(cells).map(|(column, cell)| (column.key.to_owned(), cell.json()));
            let fields = ("fields".to_owned(), Value::Object(facts.fields().iter().map(field).collect()));
            Value::Object(figures.chain([fields]).collect::<Map<_, _>>())
        };
        self.rows.iter().map(document).collect()
    }

    pub fn listing(&self) -> Listing {
        let row = |(facts, cells): &(&LeaderFacts, Vec<Cell>)| {
            let mut row: Vec<String> = cells.iter().map(Cell::text).collect();
            row[0] = title(&facts.leader.name);
            if let (Cell::Number(percent), "war") = (&cells[1], self.keys[1]) {
                row[1] = format!("{percent:.2}");
            }
            row
        };
        let is_numeric = |&place: &usize| self.rows.iter().all(|(_, cells)| matches!(cells[place], Cell::Number(_)));
        let numeric: Vec<usize> = (0..self.keys.len()).filter(is_numeric).collect();
        let header = self.keys.iter().map(|&key| key.to_owned()).collect();
        let legend = self.columns[1..].iter().map(|column| [column.key.to_owned(), column.about.to_owned()]);
        Listing::Table {
            rows: [header].into_iter().chain(self.rows.iter().map(row)).collect(),
            numeric,
            legend: legend.collect(),
        }
    }
}
