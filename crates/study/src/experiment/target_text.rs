//! Targets as they are typed: in a flag, on the lines of a file, or in a spreadsheet's table.

use crate::setup::dates;
use crate::stats::rounded;
use regent_formats::typed::{self, Row, Sheet, TableFile, Unfit, simplified};
use regent_rules::{Fault, Place};
use std::path::Path;

const MOST_TURNS: f64 = dates::MOST_TURNS as f64;
/// No ruleset has more eras or levels.
const MOST_TARGETS: usize = 255;
const NAME_HEADINGS: [&str; 4] = ["type", "era", "milestone", "level"];
/// These and the two lists below head the figures. A table may have several, if no row has two figures.
const FIGURE_HEADINGS: [&str; 11] = [
    "turn",
    "target",
    "arrival",
    "goal",
    "wanted",
    "desired",
    "targetturn",
    "arrivalturn",
    "goalturn",
    "targetarrival",
    "scoreratio",
];
const PERCENT_HEADINGS: [&str; 4] = ["winrate", "targetpct", "targetshare", "targetsharepct"];
const YEAR_HEADINGS: [&str; 2] = ["year", "targetyear"];

/// `ERA=TURN` as it was given, and where.
#[derive(Clone, Debug)]
pub struct TargetText {
    text: String,
    pub(crate) place: Place,
    /// Its figure stood in a column of years.
    is_year: bool,
}

/// When an era is to arrive.
pub(super) enum Due {
    Turn(f64),
    Year(i32),
}

impl TargetText {
    fn new(text: String, flag: &str) -> Self {
        Self { text, place: Place { file: flag.into(), line: None }, is_year: false }
    }

    pub fn flag(text: &str) -> Self {
        Self::new(text.into(), "--target")
    }

    pub fn from_calendar(era: &str, turn: f64) -> Self {
        Self::new(format!("{era}={turn}"), "--targets calendar")
    }

    /// A table with headings, or else a name and a figure on each line. A `#` starts a comment.
    pub fn file(path: &Path) -> Result<Vec<Self>, Fault> {
        let file = TableFile::read(path)?;
        let is_header = |cells: &[String]| {
            let has = |headings: &[&str]| cells.iter().any(|cell| headings.contains(&simplified(cell).as_str()));
            has(&NAME_HEADINGS) && has(&figure_headings())
        };
        let targets: Vec<Self> = match file.sheet(is_header)? {
            Some(sheet) => {
                let rows = sheet.rows.iter().take(MOST_TARGETS + 1);
                rows.map(|row| Self::of_row(&sheet, row)).collect::<Result<_, _>>()?
            }
            None => {
                let rows = file.loose_rows(MOST_TARGETS + 2)?.into_iter();
                // The section of a project file may be pasted whole, and with the fence of a forum's post.
                let is_frame = |first: &str| first.eq_ignore_ascii_case("[targets]") || first.starts_with("```");
                rows.filter(|(_, row)| !is_frame(&row.cells[0])).map(Self::of_line).collect::<Result<_, _>>()?
            }
        };
        let fault = match targets.len() {
            0 => Fault::new("holds no target").hint("write ERA=TURN on each line"),
            1..=MOST_TARGETS => return Ok(targets),
            _ => Fault::new(format!("is over the limit of {MOST_TARGETS} targets")),
        };
        Err(fault.in_file(file.name(), None))
    }

    fn of_row(sheet: &Sheet, row: &Row) -> Result<Self, Fault> {
        let place = sheet.place_of(row);
        if let [line] = &row.cells[..]
            && line.contains('=')
        {
            return Ok(Self { text: line.clone(), place, is_year: false });
        }
        let name = row.cell(sheet.columns(&NAME_HEADINGS).first().copied()).unwrap_or_default();
        let Some((column, figure)) = sheet.only_cell(row, &sheet.columns(&figure_headings()))? else {
            return Err(Fault::new(format!("{name} has no figure")).hint("give one, or delete the row").at(place));
        };
        let is_percent = sheet.headings[column].contains('%') || sheet.columns(&PERCENT_HEADINGS).contains(&column);
        let text = match is_percent.then(|| typed::percent(figure)) {
            Some(Ok(percent)) => format!("{name}={percent}%"),
            Some(Err(unfit)) => return Err(unfit.fault(figure, "a percentage").at(place)),
            None => format!("{name}={figure}"),
        };
        Ok(Self { text, place, is_year: sheet.columns(&YEAR_HEADINGS).contains(&column) })
    }

    fn of_line((place, row): (Place, Row)) -> Result<Self, Fault> {
        match &row.cells[..] {
            [name, figure] => Ok(Self { text: format!("{name}={figure}"), place, is_year: false }),
            _ => Err(Fault::new("this is not a target: a name and a figure")
                .hint("write ERA=TURN, and start a title with # or put the headings era and turn under it")
                .at(place)),
        }
    }

    /// The name and the figure.
    pub(crate) fn parts(&self) -> Result<(&str, &str), Fault> {
        let parts = self.text.split_once(['=', ',']).map(|(name, figure)| (name.trim(), figure.trim()));
        parts.ok_or_else(|| Fault::new(format!("\"{}\" is not a target", self.text)).hint("write ERA=TURN"))
    }

    /// The milestone as it was given, and when it is due. A percentage is of the game's `length`.
    pub(super) fn parse(&self, length: Option<i32>) -> Result<(&str, Due), Fault> {
        let (era, figure) = self.parts()?;
        if self.is_year || typed::marked_year(figure).is_some() {
            return Ok((era, Due::Year(dates::typed_year(figure)?)));
        }
        let turn = match (figure.strip_suffix('%').zip(length), figure.parse()) {
            (Some((share, length)), _) => {
                typed::decimal(share).map(|share| rounded(share * f64::from(length) / 100.0)).ok_or(Unfit::NoNumber)
            }
            // On the command line a point always starts decimals.
            (None, Ok(turn)) if self.place.line.is_none() => Ok(turn),
            _ => typed::quantity(figure),
        };
        let fault = |unfit: Unfit| unfit.fault(figure, &format!("a turn from 1 to {MOST_TURNS}"));
        match turn.map_err(fault)? {
            turn if (1.0..=MOST_TURNS).contains(&turn) => Ok((era, Due::Turn(turn))),
            turn if turn < 0.0 => Err(fault(Unfit::NoNumber).hint("for a year write 2000 BC, or head the column year")),
            _ => Err(fault(Unfit::NoNumber)),
        }
    }
}

fn figure_headings() -> Vec<&'static str> {
    [&FIGURE_HEADINGS[..], &PERCENT_HEADINGS, &YEAR_HEADINGS].concat()
}
