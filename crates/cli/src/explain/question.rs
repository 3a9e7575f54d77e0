//! One question to a rule: its `name=value` pairs, checked as the rule asks for them.

use super::input::{
    BEELINE_STINGS, DATED_YEAR, ERA, GAME_HANDICAP, Input, LEVEL, MEMORIES, MILD, PLAYER, SETTING, SIZE_MATTERS, SPEED,
    START_ERA, UPSCALED_PRODUCTION, UPSCALED_RESEARCH, WORLD,
};
use super::rules::Rule;
use regent_rules::formula::{CostOptions, Dated, Log, Role, Scale, Terms};
use regent_rules::{Attitude, Fault, Memory, Named, RecordId, Ruleset, Table, pacing};
use serde_json::{Map, Value};
use std::cell::RefCell;
use std::collections::BTreeMap;

pub const ROLES: [(&str, Role); 4] =
    [("human", Role::Human), ("ai", Role::Ai), ("barbarian", Role::Barbarian), ("city_state", Role::CityState)];

pub struct Inputs<'a> {
    rule: &'static Rule,
    given: BTreeMap<&'a str, &'a str>,
    /// What each input came to, defaults included.
    taken: RefCell<BTreeMap<&'static str, Value>>,
}

impl Rule {
    fn input_names(&self) -> impl Iterator<Item = &'static str> {
        let memories = Memory::ALL.map(Memory::word).into_iter().filter(|_| self.inputs.contains(&MEMORIES));
        self.inputs.iter().filter(|&input| *input != MEMORIES).map(|input| input.name).chain(memories)
    }
}

impl<'a> Inputs<'a> {
    /// Pairs come one to an argument or joined by `;`, as in a table of cases.
    pub fn parse(rule: &'static Rule, arguments: &'a [String]) -> Result<Self, Fault> {
        let names = || rule.inputs.iter().map(|input| input.name);
        let mut given = BTreeMap::new();
        for pair in arguments.iter().flat_map(|argument| argument.split(';')).filter(|pair| !pair.trim().is_empty()) {
            let unpaired = || Fault::new(format!("\"{pair}\" has no value")).hint("write name=value");
            let (name, value) = pair.split_once('=').ok_or_else(unpaired)?;
            let name = name.trim();
            if !rule.input_names().chain(SETTING.map(|input| input.name)).any(|known| known == name) {
                return Err(
                    Fault::new(format!("{} has no input \"{name}\"", rule.name)).suggest(name, rule.input_names())
                );
            }
            if given.insert(name, value.trim()).is_some() {
                return Err(Fault::new(format!("{name} is given twice")));
            }
        }
        match rule.inputs.iter().find(|input| input.default.is_none() && !given.contains_key(input.name)) {
            Some(input) => Err(Fault::new(format!("{} needs {}=, which is {}", rule.name, input.name, input.about))
                .hint(format!("its inputs: {}", names().collect::<Vec<_>>().join(", ")))),
            None => Ok(Self { rule, given, taken: RefCell::default() }),
        }
    }

    /// The value of each input that the rule used, in the rule's order.
    pub fn taken(&self) -> Map<String, Value> {
        let taken = self.taken.borrow();
        self.rule.input_names().filter_map(|name| Some((name.to_owned(), taken.get(name)?.clone()))).collect()
    }

    pub fn has(&self, input: &Input) -> bool {
        self.given.contains_key(input.name)
    }

    fn text(&self, input: &Input) -> &str {
        self.given.get(input.name).copied().or(input.default).unwrap_or_default()
    }

    fn take(&self, input: &Input, value: impl Into<Value>) {
        self.taken.borrow_mut().insert(input.name, value.into());
    }

    pub fn number(&self, input: &Input) -> Result<i32, Fault> {
        let (text, range) = (self.text(input), input.range.clone().unwrap_or(i32::MIN..=i32::MAX));
        let number = match text {
            "true" | "false" if range == (0..=1) => Some(i32::from(text == "true")),
            _ => text.parse().ok().filter(|number| range.contains(number)),
        };
        let (name, low, high) = (input.name, range.start(), range.end());
        let number = number
            .ok_or_else(|| Fault::new(format!("{name} must be a whole number from {low} to {high}, not \"{text}\"")))?;
        self.take(input, number);
        Ok(number)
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
        let Some(names) = self.given.get(input.name) else { return Ok(Vec::new()) };
        let mut ids = names.split(',').map(|name| table.find(name)).collect::<Result<Vec<I>, _>>()?;
        ids.sort_by_key(|id| id.index());
        ids.dedup();
        self.take(input, ids.iter().map(|&id| table[id].name()).collect::<Vec<_>>().join(","));
        Ok(ids)
    }

    pub fn choice<T: Copy>(&self, input: &Input, choices: &[(&'static str, T)]) -> Result<T, Fault> {
        self.choose(input, self.text(input), choices)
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

/// All that a rule works with.
pub struct Question<'a> {
    pub inputs: &'a Inputs<'a>,
    pub rules: &'a Ruleset,
    pub scale: Scale,
    pub log: &'a Log,
    /// The formulas, writing to the log.
    pub terms: Terms<'a, &'a Log>,
    /// The same formulas, for a default whose steps are beside the point.
    pub untraced: Terms<'a>,
}

impl<'a> Question<'a> {
    /// `usual` gives the level, speed and world that the inputs leave out.
    pub fn new(inputs: &'a Inputs<'a>, rules: &'a Ruleset, usual: Scale, log: &'a Log) -> Result<Self, Fault> {
        let has_own_level = inputs.rule.inputs.iter().any(|input| input.name == LEVEL.name && *input != LEVEL);
        let level =
            if has_own_level { usual.level } else { inputs.record_or_usual(&LEVEL, &rules.levels, usual.level)? };
        let scale = Scale {
            level: inputs.record_or_usual(&GAME_HANDICAP, &rules.levels, level)?,
            speed: inputs.record_or_usual(&SPEED, &rules.speeds, usual.speed)?,
            world: inputs.record_or_usual(&WORLD, &rules.worlds, usual.world)?,
            start_era: inputs.record_or_usual(&START_ERA, &rules.eras, usual.start_era)?,
        };
        let era = if inputs.has(&ERA) {
            inputs.record_or_place(&ERA, &rules.eras)?
        } else {
            inputs.record_or_usual(&ERA, &rules.eras, scale.start_era)?
        };
        let untraced =
            Terms::new(rules, scale, inputs.choice(&PLAYER, &ROLES)?, era).under(cost_options(inputs, rules, scale)?);
        Ok(Self { inputs, rules, scale, log, terms: untraced.traced(log), untraced })
    }
}

/// An option that is not named stays out of the answer's inputs.
fn cost_options(inputs: &Inputs, rules: &Ruleset, scale: Scale) -> Result<CostOptions, Fault> {
    let is_on = |input: &Input| Ok::<_, Fault>(inputs.number_if_given(input)? == Some(1));
    let mild = is_on(&MILD)?;
    let dated = inputs.number_if_given(&DATED_YEAR)?.map(|year| {
        let end_years = pacing::end_years(rules, &pacing::count_eras(rules), scale.speed);
        Dated { era: pacing::era_in_year(&end_years, year), mild }
    });
    let (beeline_stings, size_matters) = (is_on(&BEELINE_STINGS)?, is_on(&SIZE_MATTERS)?);
    if (beeline_stings || size_matters) && !rules.profile.is_c2c() {
        return Err(Fault::new("beeline_stings and size_matters need the profile c2c-2019 or c2c-later"));
    }
    if mild && dated.is_none() {
        return Err(Fault::new("mild=1 needs year="));
    }
    let (upscaled_research, upscaled_production) = (is_on(&UPSCALED_RESEARCH)?, is_on(&UPSCALED_PRODUCTION)?);
    Ok(CostOptions { upscaled_research, upscaled_production, beeline_stings, size_matters, dated })
}
