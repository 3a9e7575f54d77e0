//! Checkpoints: each a share of the game and the year that is due then.

use super::arithmetic::{formulas, in_percent};
use super::lengths::{BUILT_IN, lengths};
use super::typed;
use crate::findings::Findings;
use crate::record::files;
use crate::setup::counts_hold;
use crate::setup::dates::typed_year;
use regent_formats::store;
use regent_formats::typed::TableFile;
use regent_rules::pacing::{self, EraCount};
use regent_rules::{EraId, Fault, Place, Ruleset, SpeedId, Table};
use serde::Serialize;
use std::path::Path;

const BUILT_IN_CHECKPOINTS: &str = include_str!("c2c-checkpoints.csv");

/// What the user asked for, as it was typed.
pub struct CalendarOptions<'a> {
    /// `computed`, the built-in set, a CSV file or a simulation's folder.
    pub checkpoints: Option<&'a str>,
    /// Each `ERA=YEAR`.
    pub end_years: &'a [String],
    /// Each `ERA=PERCENT:YEAR`.
    pub splits: &'a [String],
    pub lengths: &'a [String],
    /// The speed in which turns are given, and whose calendar has the years that are not.
    pub speed: SpeedId,
}

impl<'a> CalendarOptions<'a> {
    /// The checkpoints as they are, in a game of the rules' own length.
    pub fn plain(checkpoints: Option<&'a str>, speed: SpeedId) -> Self {
        Self { checkpoints, end_years: &[], splits: &[], lengths: &[], speed }
    }

    fn is_only_a_length(&self) -> bool {
        !self.lengths.is_empty() && self.end_years.is_empty() && self.splits.is_empty()
    }
}

/// Where a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Computed,
    Typed,
    Simulated,
    /// The rules' own calendar, or an era's `iEndYear`.
    Rules,
}

#[derive(Clone, Debug, Serialize)]
pub struct Checkpoint {
    /// The era that ends here. A checkpoint inside an era has none, and so has the end of a game that outlasts its eras.
    pub era: Option<String>,
    #[serde(rename = "share_pct", serialize_with = "as_percent")]
    pub share: f64,
    pub year: i32,
    pub share_from: Basis,
    pub year_from: Basis,
    /// Whether the year is only the calendar's date at some turn, so that the calendar cannot miss it.
    #[serde(skip)]
    pub(super) is_read_off: bool,
    #[serde(skip)]
    place: Option<Place>,
}

fn as_percent<S: serde::Serializer>(share: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(in_percent(*share, 3))
}

pub struct Plan {
    pub start_year: i32,
    /// In order, and the last at the game's end.
    pub checkpoints: Vec<Checkpoint>,
    pub lengths: Table<SpeedId, i32>,
    /// Whether the tree has the gateway techs without which its counts say nothing of its pace.
    pub(super) counts_hold: bool,
}

impl Checkpoint {
    fn typed(era: Option<String>, share: f64, year: i32, place: Place) -> Self {
        Self {
            era,
            share,
            year,
            share_from: Basis::Typed,
            year_from: Basis::Typed,
            is_read_off: false,
            place: Some(place),
        }
    }

    /// A point of the calendar as it is.
    fn on_calendar(share: f64, year: i32) -> Self {
        let from = Basis::Rules;
        Self { era: None, share, year, share_from: from, year_from: from, is_read_off: true, place: None }
    }

    pub fn name(&self) -> String {
        match &self.era {
            Some(era) => format!("the end of {era}"),
            None if self.share == 1.0 => "the end of the game".into(),
            None => format!("the checkpoint in {}", self.year),
        }
    }

    pub(super) fn fault(&self, cause: String) -> Fault {
        Fault { place: self.place.clone(), ..Fault::new(cause) }
    }
}

impl Plan {
    pub fn new(rules: &Ruleset, counts: &[EraCount], options: &CalendarOptions) -> Result<Self, Fault> {
        let lengths =
            lengths(rules, options.speed, options.lengths).map_err(|fault| fault.in_file("--length", None))?;
        let years = pacing::end_years(rules, counts, options.speed);
        let has_era_rows = pacing::row_ends(rules, counts, options.speed).is_some();
        let computed = counts.iter().zip(years).filter(|(count, _)| count.techs > 0).map(|(count, year)| Checkpoint {
            era: Some(rules.eras[count.era].name.clone()),
            share: count.share,
            year,
            share_from: Basis::Computed,
            year_from: Basis::Rules,
            is_read_off: !has_era_rows && rules.eras[count.era].end_year.is_none(),
            place: None,
        });
        let counts_hold = counts_hold(counts);
        let start_year = rules.defines.start_year;
        let mut plan = Self { start_year, checkpoints: computed.collect(), lengths, counts_hold };
        match options.checkpoints.filter(|&given| given != "computed").map(|given| (given, Path::new(given))) {
            None if !counts_hold && options.is_only_a_length() && plan.has_no_year() => {
                plan.take_own_rows(rules, options.speed);
            }
            None => {}
            Some((BUILT_IN, _)) => {
                let file = TableFile::of_text("built-in c2c".into(), BUILT_IN_CHECKPOINTS.into());
                plan.take_typed(rules, &file, options.speed)?;
            }
            Some((_, folder)) if folder.is_dir() => plan.take_measured(rules, &folder.join(files::RESULT))?,
            Some((given, file)) if given.to_lowercase().ends_with(".json") => plan.take_measured(rules, file)?,
            Some((_, file)) => plan.take_typed(rules, &TableFile::read(file)?, options.speed)?,
        }
        let own = formulas(rules, options.speed);
        let year_at = |share: f64| own.date(pacing::turn_at(share, own.game_length())).year();
        if plan.checkpoints.last().is_none_or(|last| last.share < 1.0) {
            plan.checkpoints.push(Checkpoint::on_calendar(1.0, year_at(1.0)));
        }
        // Unreliable counts cannot give an era its year, so such a checkpoint takes the date that the calendar has there now.
        for checkpoint in plan.checkpoints.iter_mut().filter(|it| it.is_read_off && !counts_hold) {
            checkpoint.year = year_at(checkpoint.share);
        }
        let flag = |name: &str| Place { file: name.into(), line: None };
        for given in options.end_years {
            plan.set_end_year(rules, given).map_err(|fault| fault.at(flag("--end-year")))?;
        }
        for given in options.splits {
            plan.split(rules, given, flag("--split")).map_err(|fault| fault.at(flag("--split")))?;
        }
        Ok(plan)
    }

    /// The ends of the speed's rows, which a new length stretches.
    fn take_own_rows(&mut self, rules: &Ruleset, speed: SpeedId) {
        let own = formulas(rules, speed);
        let mut end = 0;
        self.checkpoints.clear();
        for row in own.speed.calendar.iter().filter(|row| row.turns > 0) {
            end += row.turns;
            let year = own.date(end).year();
            self.checkpoints.pop_if(|last| last.year == year);
            self.checkpoints.push(Checkpoint::on_calendar(f64::from(end) / f64::from(own.game_length()), year));
        }
    }

    /// The file's rows replace the computed checkpoints, which fill the cells that it leaves empty.
    fn take_typed(&mut self, rules: &Ruleset, file: &TableFile, speed: SpeedId) -> Result<(), Fault> {
        let rows = typed::parse(file, rules, self.lengths[speed])?;
        let mut checkpoints = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let computed = row.era.and_then(|era| self.position(rules, era).ok()).map(|at| &self.checkpoints[at]);
            let lacks = |what: &str| Fault::new(format!("this checkpoint needs {what}")).at(row.place.clone());
            let year = row.end_year.or_else(|| rows.get(index + 1)?.start_year);
            checkpoints.push(Checkpoint {
                era: row.era.map(|era| rules.eras[era].name.clone()),
                share: row.share.or(computed.map(|it| it.share)).ok_or_else(|| lacks("end_share_pct or end_turn"))?,
                year: year.or(computed.map(|it| it.year)).ok_or_else(|| lacks("end_year"))?,
                share_from: row.share.map_or(Basis::Computed, |_| Basis::Typed),
                year_from: year.map_or(Basis::Rules, |_| Basis::Typed),
                is_read_off: year.is_none() && computed.is_some_and(|it| it.is_read_off),
                place: Some(row.place.clone()),
            });
        }
        self.start_year = rows[0].start_year.unwrap_or(self.start_year);
        self.checkpoints = checkpoints;
        Ok(())
    }

    /// An era ends when the next arrives. Those that the games did not see end share the rest of the game by their counts,
    /// if those hold.
    fn take_measured(&mut self, rules: &Ruleset, path: &Path) -> Result<(), Fault> {
        let findings: Findings = store::read_json(path, Findings::FORMAT)?;
        let place = Place { file: path.display().to_string(), line: None };
        let placed = |fault: Fault| fault.at(place.clone());
        let setup = findings.setup.as_ref().ok_or_else(|| {
            placed(Fault::new("holds the games of another engine").hint("give a run of regent simulate on these rules"))
        })?;
        let turns = f64::from(self.lengths[rules.speeds.find(&setup.speed).map_err(placed)?]);
        let arrivals = findings.summary.eras.iter().map(|it| Ok((rules.eras.find(&it.era)?, it.arrival.estimate)));
        let arrivals = arrivals.collect::<Result<Vec<_>, Fault>>().map_err(placed)?;
        let mut last_measured = None;
        for checkpoint in &mut self.checkpoints {
            let era = rules.eras.find(checkpoint.era.as_deref().unwrap_or_default())?;
            match (arrivals.iter().find(|(next, _)| *next > era).and_then(|&(_, turn)| turn), last_measured) {
                (Some(turn), _) => {
                    last_measured = Some((checkpoint.share, turn / turns));
                    checkpoint.share = turn / turns;
                    checkpoint.share_from = Basis::Simulated;
                    checkpoint.place = Some(place.clone());
                }
                (None, Some((counted, measured))) => {
                    checkpoint.share = 1.0 - (1.0 - checkpoint.share) * (1.0 - measured) / (1.0 - counted);
                }
                (None, None) => {}
            }
        }
        self.checkpoints.retain(|it| self.counts_hold || it.share_from == Basis::Simulated);
        last_measured
            .map(drop)
            .ok_or_else(|| placed(Fault::new("its games saw no era arrive").hint("simulate with more --turns")))
    }

    fn position(&self, rules: &Ruleset, era: EraId) -> Result<usize, Fault> {
        let name = &rules.eras[era].name;
        let found = self.checkpoints.iter().position(|checkpoint| checkpoint.era.as_ref() == Some(name));
        found.ok_or_else(|| Fault::new(format!("no checkpoint ends {name}")))
    }

    fn set_end_year(&mut self, rules: &Ruleset, given: &str) -> Result<(), Fault> {
        let unpaired = || Fault::new(format!("\"{given}\" has no year")).hint("write ERA=YEAR, or game=YEAR");
        let (name, year) = given.split_once('=').ok_or_else(unpaired)?;
        let at = match name.trim() {
            "game" => self.checkpoints.len() - 1,
            era => self.position(rules, rules.eras.find(era)?)?,
        };
        let checkpoint = &mut self.checkpoints[at];
        checkpoint.year = typed_year(year)?;
        checkpoint.year_from = Basis::Typed;
        checkpoint.is_read_off = false;
        Ok(())
    }

    fn split(&mut self, rules: &Ruleset, given: &str, place: Place) -> Result<(), Fault> {
        let parts = given.split_once('=').and_then(|(era, rest)| Some((era, rest.split_once(':')?)));
        let malformed = || Fault::new(format!("\"{given}\" is not a split")).hint("write ERA=PERCENT:YEAR");
        let (era, (percent, year)) = parts.ok_or_else(malformed)?;
        let end = self.position(rules, rules.eras.find(era.trim())?)?;
        let start = self.checkpoints[..end].iter().rfind(|before| before.era.is_some()).map_or(0.0, |it| it.share);
        let share = start + typed::share(percent)? * (self.checkpoints[end].share - start);
        let at = self.checkpoints[..end].partition_point(|before| before.share < share);
        self.checkpoints.insert(at, Checkpoint::typed(None, share, typed_year(year)?, place));
        Ok(())
    }

    pub fn rests_on_counts(&self) -> bool {
        let is_bare = matches!(&self.checkpoints[..], [only] if only.share_from == Basis::Rules);
        is_bare || self.checkpoints.iter().any(|it| it.share_from == Basis::Computed)
    }

    pub fn has_no_year(&self) -> bool {
        self.checkpoints.iter().all(|it| it.is_read_off)
    }

    /// Why no rows can be fitted, if none can.
    pub fn obstacle_to_a_fit(&self, rules: &Ruleset) -> Option<Fault> {
        let is_resized = rules.speeds.ids().any(|speed| self.lengths[speed] != formulas(rules, speed).game_length());
        if !self.counts_hold && self.checkpoints.iter().any(|it| it.share_from == Basis::Computed) {
            let fault = Fault::new("no rows are fitted: this tree's counts do not tell when its eras end");
            Some(fault.hint(
                "type the checkpoints, or give a simulation's folder as --checkpoints and the years with --end-year",
            ))
        } else if !self.counts_hold && self.has_no_year() && !is_resized {
            let fault = Fault::new("no rows are fitted: no checkpoint has a year to reach");
            Some(fault.hint("give the years with --end-year ERA=YEAR, or in a column end_year"))
        } else {
            None
        }
    }

    pub fn check_shares(&self) -> Result<(), Fault> {
        let mut before = ("the start".to_owned(), 0.0);
        for checkpoint in &self.checkpoints {
            let name = checkpoint.name();
            let percent = in_percent(checkpoint.share, 2);
            if checkpoint.share > 1.0 {
                let fault = checkpoint.fault(format!("{name} lies at {percent}% of the game"));
                return Err(fault.hint("give a longer game with --length"));
            } else if checkpoint.share <= before.1 {
                let earlier = before.0;
                let earlier_percent = in_percent(before.1, 2);
                return Err(
                    checkpoint.fault(format!("{name} ({percent}%) must come after {earlier} ({earlier_percent}%)"))
                );
            }
            before = (name, checkpoint.share);
        }
        Ok(())
    }

    pub fn check_years(&self) -> Result<(), Fault> {
        let mut before = ("the start".to_owned(), self.start_year);
        for checkpoint in &self.checkpoints {
            let (earlier, earlier_year) = before;
            let name = checkpoint.name();
            let year = checkpoint.year;
            if year <= earlier_year {
                let fault =
                    checkpoint.fault(format!("{name} (year {year}) must come after {earlier} (year {earlier_year})"));
                return Err(
                    fault.hint("give the years with --end-year ERA=YEAR, and the last with --end-year game=YEAR")
                );
            }
            before = (name, year);
        }
        Ok(())
    }
}
