//! Targets as they are typed: in a flag, on the lines of a file, or in a spreadsheet's table.

use super::Target;
use crate::dates;
use crate::stats::rounded;
use regent_formats::store::read_text;
use regent_formats::typed::{self, Sheet, Unfit, simplified};
use regent_rules::{Fault, Place};
use std::path::Path;

const MOST_TURNS: f64 = dates::MOST_TURNS as f64;
/// No ruleset has more eras or levels.
const MOST_TARGETS: usize = 255;
const NAME_HEADINGS: [&str; 4] = ["type", "era", "milestone", "level"];
const YEAR_HEADING: &str = "year";
const FIGURE_HEADINGS: [&str; 6] = ["turn", "target", "arrival", "score_ratio", "win_rate", YEAR_HEADING];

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
    fn new(text: String, file: &str, line: Option<u32>) -> Self {
        Self { text, place: Place { file: file.into(), line }, is_year: false }
    }

    pub fn flag(text: &str) -> Self {
        Self::new(text.into(), "--target", None)
    }

    pub fn from_calendar(Target { era, turn }: &Target) -> Self {
        Self::new(format!("{era}={turn}"), "--targets calendar", None)
    }

    /// A table with headings, or else a name and a figure on each line. A `#` starts a comment.
    pub fn file(path: &Path) -> Result<Vec<Self>, Fault> {
        let (text, file) = (typed::without_comments(&read_text(path, typed::MOST_BYTES)?), path.display().to_string());
        let is_header = |cells: &[String]| {
            let has = |heading: &&str| cells.iter().any(|cell| simplified(cell) == simplified(heading));
            NAME_HEADINGS.iter().any(has) && FIGURE_HEADINGS.iter().any(has)
        };
        let targets = match Sheet::find(&text, &file, is_header)? {
            Some(sheet) => Self::of_table(&sheet, &file),
            None => Self::of_lines(&text, &file)?,
        };
        let fault = match targets.len() {
            0 => Fault::new("holds no target").hint("write ERA=TURN on each line"),
            1..=MOST_TARGETS => return Ok(targets),
            _ => Fault::new(format!("is over the limit of {MOST_TARGETS} targets")),
        };
        Err(fault.in_file(file, None))
    }

    fn of_table(sheet: &Sheet, file: &str) -> Vec<Self> {
        let first_of = |headings: &[&str]| headings.iter().find_map(|heading| sheet.column(heading));
        let (name, figure) = (first_of(&NAME_HEADINGS), first_of(&FIGURE_HEADINGS));
        let target = |row: &typed::Row| {
            let text = match &row.cells[..] {
                [typed_line] if typed_line.contains('=') => typed_line.clone(),
                _ => [name, figure].map(|column| row.cell(column).unwrap_or_default()).join("="),
            };
            Self { is_year: figure == sheet.column(YEAR_HEADING), ..Self::new(text, file, Some(row.line)) }
        };
        sheet.rows.iter().map(target).collect()
    }

    fn of_lines(text: &str, file: &str) -> Result<Vec<Self>, Fault> {
        let target = |(number, line): (u32, &str)| {
            let delimiter = ['=', '\t', ';', ',', ' '].into_iter().find(|&it| line.trim().contains(it)).unwrap_or('=');
            match &typed::cells(line.trim(), delimiter)[..] {
                [name, figure] => Ok(Self::new(format!("{name}={figure}"), file, Some(number))),
                _ => Err(Fault::new("this is not a target: a name and a figure")
                    .hint("write ERA=TURN, and start a title with # or put the headings era and turn under it")
                    .in_file(file, Some(number))),
            }
        };
        let lines = typed::lines(text).filter(|(_, line)| !line.trim().eq_ignore_ascii_case("[targets]"));
        lines.take(MOST_TARGETS + 1).map(target).collect()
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
