//! The `name=value` pairs of one question, checked as its rule asks for them.

use super::input::{Input, MEMORIES, SETTING};
use regent_rules::{Attitude, Fault, Memory, Named, RecordId, Table};
use serde_json::{Map, Value};
use std::cell::RefCell;
use std::collections::BTreeMap;

pub struct Inputs<'a> {
    /// What the rule takes.
    pub accepted: &'static [Input],
    given: BTreeMap<&'a str, &'a str>,
    /// What each input came to, defaults included.
    taken: RefCell<BTreeMap<&'static str, Value>>,
}

impl<'a> Inputs<'a> {
    pub fn parse(rule: &str, accepted: &'static [Input], arguments: &'a [String]) -> Result<Self, Fault> {
        let mut given = BTreeMap::new();
        for pair in pairs(arguments) {
            let example = accepted.first().map_or(String::new(), |input| format!(", such as {}={pair}", input.name));
            let unpaired = || Fault::new(format!("\"{pair}\" has no value")).hint(format!("write name=value{example}"));
            let (name, value) = pair.split_once('=').ok_or_else(unpaired)?;
            let name = name.trim();
            if !names(accepted).chain(SETTING.map(|input| input.name)).any(|known| known == name) {
                return Err(Fault::new(format!("{rule} has no input \"{name}\"")).suggest(name, names(accepted)));
            }
            if given.insert(name, value.trim()).is_some() {
                return Err(Fault::new(format!("{name} is given twice")));
            }
        }
        match accepted.iter().find(|input| input.default.is_none() && !given.contains_key(input.name)) {
            Some(input) => Err(Fault::new(format!("{rule} needs {}=, which is {}", input.name, input.about)).hint(
                format!("its inputs: {}", accepted.iter().map(|input| input.name).collect::<Vec<_>>().join(", ")),
            )),
            None => Ok(Self { accepted, given, taken: RefCell::default() }),
        }
    }

    /// The value of each input that the rule used, in the rule's order.
    pub fn taken(&self) -> Map<String, Value> {
        let taken = self.taken.borrow();
        names(self.accepted).filter_map(|name| Some((name.to_owned(), taken.get(name)?.clone()))).collect()
    }

    pub fn has(&self, input: &Input) -> bool {
        self.given.contains_key(input.name)
    }

    pub fn text(&self, input: &Input) -> &str {
        self.given.get(input.name).copied().or(input.default).unwrap_or_default()
    }

    pub fn take(&self, input: &Input, value: impl Into<Value>) {
        self.taken.borrow_mut().insert(input.name, value.into());
    }

    pub fn number(&self, input: &Input) -> Result<i32, Fault> {
        Self::read_number(input, self.text(input)).inspect(|&number| self.take(input, number))
    }

    /// A number for each city, written `1,2`.
    pub fn numbers(&self, input: &Input) -> Result<Vec<i32>, Fault> {
        const MOST_CITIES: usize = 1000;
        let entries = self.text(input).split(',').map(|entry| Self::read_number(input, entry.trim()));
        let numbers: Vec<i32> = entries.collect::<Result<_, _>>()?;
        if numbers.len() > MOST_CITIES {
            return Err(Fault::new(format!("{} lists more than {MOST_CITIES} cities", input.name)));
        }
        self.take(input, numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(","));
        Ok(numbers)
    }

    /// One of a list's cities, counted from 1, as an index. 0 is none.
    pub fn city(&self, input: &Input, list: &Input, cities: usize) -> Result<Option<usize>, Fault> {
        let place = self.number(input)? as usize;
        if place > cities {
            return Err(Fault::new(format!(
                "{}={place} is past the end of {}, which lists {cities}",
                input.name, list.name
            )));
        }
        Ok(place.checked_sub(1))
    }

    fn read_number(input: &Input, text: &str) -> Result<i32, Fault> {
        let range = input.range.clone().unwrap_or(i32::MIN..=i32::MAX);
        let number = match text {
            "true" | "false" if range == (0..=1) => Some(i32::from(text == "true")),
            _ => text.parse().ok().filter(|number| range.contains(number)),
        };
        let name = input.name;
        let low = range.start();
        let high = range.end();
        number.ok_or_else(|| Fault::new(format!("{name} must be a whole number from {low} to {high}, not \"{text}\"")))
    }

    /// A number whose default is worked out from the rules or from other inputs.
    pub fn number_or(&self, input: &Input, default: impl FnOnce() -> Result<i32, Fault>) -> Result<i32, Fault> {
        if self.has(input) { self.number(input) } else { default().inspect(|&number| self.take(input, number)) }
    }

    pub fn number_if_given(&self, input: &Input) -> Result<Option<i32>, Fault> {
        self.has(input).then(|| self.number(input)).transpose()
    }

    pub fn memories(&self) -> Result<[i32; Memory::COUNT], Fault> {
        let mut counts = [0; Memory::COUNT];
        for memory in Memory::ALL {
            counts[memory] = self.number_if_given(&Input { name: memory.word(), ..MEMORIES })?.unwrap_or(0);
        }
        Ok(counts)
    }

    /// A number that cannot pass `all`, the value of the input `whole`.
    pub fn part_of(&self, part: &Input, whole: &Input, all: i32) -> Result<i32, Fault> {
        let some = self.number(part)?;
        if some > all {
            return Err(Fault::new(format!("{}={some} is more than {}={all}", part.name, whole.name)));
        }
        Ok(some)
    }

    /// A place or a count of others, which stays below `all`, the value of the input `whole`.
    pub fn below(&self, part: &Input, whole: &Input, all: i32) -> Result<i32, Fault> {
        let some = self.number(part)?;
        if some >= all {
            return Err(Fault::new(format!("{}={some} must be below {}={all}", part.name, whole.name)));
        }
        Ok(some)
    }

    pub fn switch(&self, input: &Input) -> Result<bool, Fault> {
        Ok(self.number(input)? != 0)
    }

    pub fn record<I: RecordId, T: Named>(&self, input: &Input, table: &Table<I, T>) -> Result<I, Fault> {
        table.find(self.text(input)).inspect(|&id| self.take(input, table[id].name()))
    }

    /// A record by its name, or by its place counted from 0.
    pub fn record_or_place<I: RecordId, T: Named>(&self, input: &Input, table: &Table<I, T>) -> Result<I, Fault> {
        if self.text(input).parse::<i64>().is_err() {
            return self.record(input, table);
        }
        let place = self.number(&Input { range: Some(0..=table.len() as i32 - 1), ..input.clone() })?;
        Ok(I::new(place as usize))
    }

    /// The record that is named, or else the default if the rules have one.
    pub fn record_or<I: RecordId, T: Named>(
        &self,
        input: &Input,
        table: &Table<I, T>,
        default: Option<I>,
    ) -> Result<Option<I>, Fault> {
        if self.has(input) {
            return self.record(input, table).map(Some);
        }
        Ok(default.inspect(|&id| self.take(input, table[id].name())))
    }

    pub fn record_or_usual<I: RecordId, T: Named>(
        &self,
        input: &Input,
        table: &Table<I, T>,
        usual: I,
    ) -> Result<I, Fault> {
        Ok(self.record_or(input, table, Some(usual))?.unwrap_or(usual))
    }

    /// Records with a count each, named `A:1,B:2`.
    pub fn amounts<I: RecordId, T: Named>(&self, input: &Input, table: &Table<I, T>) -> Result<Vec<(I, i32)>, Fault> {
        let Some(&list) = self.given.get(input.name) else { return Ok(Vec::new()) };
        let entry = |pair: &str| {
            let counted = pair.split_once(':').and_then(|(name, count)| Some((name, count.trim().parse().ok()?)));
            let unpaired = || Fault::new(format!("{} takes NAME:COUNT, not \"{pair}\"", input.name));
            let (name, count) = counted.filter(|&(_, count)| count >= 0).ok_or_else(unpaired)?;
            Ok((table.find(name)?, count))
        };
        let amounts: Vec<(I, i32)> = list.split(',').map(entry).collect::<Result<_, Fault>>()?;
        let pairs: Vec<String> = amounts.iter().map(|&(id, count)| format!("{}:{count}", table[id].name())).collect();
        self.take(input, pairs.join(","));
        Ok(amounts)
    }

    /// Records named `A,B`.
    pub fn records<I: RecordId, T: Named>(&self, input: &Input, table: &Table<I, T>) -> Result<Vec<I>, Fault> {
        let Some(names) = self.given.get(input.name).filter(|names| !names.is_empty()) else { return Ok(Vec::new()) };
        let mut ids = names.split(',').map(|name| table.find(name)).collect::<Result<Vec<I>, _>>()?;
        ids.sort_by_key(|id| id.index());
        ids.dedup();
        self.take(input, ids.iter().map(|&id| table[id].name()).collect::<Vec<_>>().join(","));
        Ok(ids)
    }

    pub fn choice<T: Copy>(&self, input: &Input, choices: &[(&'static str, T)]) -> Result<T, Fault> {
        self.choose(input, self.text(input), choices)
    }

    /// One of the game's own words, with or without their prefix.
    pub fn word<T: Copy>(&self, input: &Input, prefix: &str, words: &[(&'static str, T)]) -> Result<T, Fault> {
        let given = self.text(input).to_uppercase().replace('-', "_");
        self.choose(input, &format!("{prefix}{}", given.trim_start_matches(prefix)), words)
    }

    pub fn attitude(&self, input: &Input) -> Result<Attitude, Fault> {
        let given = self.text(input).to_lowercase();
        self.choose(input, given.trim_start_matches("attitude_"), &Attitude::ALL.map(|it| (it.name(), it)))
    }

    fn choose<T: Copy>(&self, input: &Input, given: &str, choices: &[(&'static str, T)]) -> Result<T, Fault> {
        let names = choices.iter().map(|&(name, _)| name);
        let unknown = || Fault::new(format!("unknown {} \"{given}\"", input.name)).suggest(given, names);
        let &(name, choice) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given)).ok_or_else(unknown)?;
        self.take(input, name);
        Ok(choice)
    }
}

fn names(accepted: &'static [Input]) -> impl Iterator<Item = &'static str> {
    let memories = Memory::ALL.map(Memory::word).into_iter().filter(|_| accepted.contains(&MEMORIES));
    accepted.iter().filter(|&input| *input != MEMORIES).map(|input| input.name).chain(memories)
}

/// Pairs come one to an argument or joined by `;`, as in a table of cases.
pub fn pairs(arguments: &[String]) -> impl Iterator<Item = &str> {
    arguments.iter().flat_map(|argument| argument.split(';')).filter(|pair| !pair.trim().is_empty())
}
