//! A record's description in the making.

use crate::wording::{Names, filled};
use regent_rules::{
    BonusId, Effects, Flavors, Id, Limits, Prerequisite, RecordId, Requirement, Ruleset, Scope, Speedups, Table,
    TraitId,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Costs,
    Needs,
    Does,
    Ratings,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    /// The record's own field without which the line would not be there.
    Own,
    /// A field of a record, or of this one if none is named.
    Field(Option<String>, &'static str),
    /// The field of another record that names this one.
    Mention(String),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Line {
    pub section: Section,
    pub text: String,
    pub origin: Origin,
}

pub struct Lines<'a> {
    pub rules: &'a Ruleset,
    pub names: Names<'a>,
    section: Section,
    lines: Vec<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(rules: &'a Ruleset, names: Names<'a>) -> Self {
        Self { rules, names, section: Section::Costs, lines: Vec::new() }
    }

    pub fn finish(self) -> Vec<Line> {
        self.lines
    }

    pub fn begin(&mut self, section: Section) {
        self.section = section;
    }

    pub fn say_from(&mut self, origin: Origin, text: impl Into<String>) {
        self.lines.push(Line { section: self.section, text: text.into(), origin });
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.say_from(Origin::Own, text);
    }

    pub fn when(&mut self, holds: bool, text: impl Into<String>) {
        if holds {
            self.say(text);
        }
    }

    /// Says nothing of a 0. The phrase has `{}` for the amount, or `{+}` for it with its sign.
    pub fn amount(&mut self, amount: i32, phrase: &str) {
        self.when(amount != 0, filled(phrase, amount));
    }

    /// A line for each record. The phrase has `{}` for its name.
    pub fn each<I: RecordId>(&mut self, ids: impl IntoIterator<Item = I>, phrase: &str) {
        ids.into_iter().for_each(|id| self.say(phrase.replace("{}", &self.names.of(id))));
    }

    /// One line for all the records, if there are any.
    pub fn all<I: RecordId>(&mut self, ids: &[I], phrase: &str) {
        self.when(!ids.is_empty(), phrase.replace("{}", &self.names.all(ids)));
    }

    pub fn any<I: RecordId>(&mut self, ids: &[I], phrase: &str) {
        self.when(!ids.is_empty(), phrase.replace("{}", &self.names.any(ids)));
    }

    /// A line for each other record that names this one.
    pub fn mentions<I: RecordId>(&mut self, ids: impl IntoIterator<Item = I>, phrase: &str) {
        for id in ids {
            let origin = Origin::Mention(self.names.type_of(id).unwrap_or_default().into());
            self.say_from(origin, phrase.replace("{}", &self.names.of(id)));
        }
    }

    pub fn effects(&mut self, effects: &Effects, usual: Scope) {
        effects.all().iter().for_each(|effect| self.say(self.names.effect(self.rules, effect, usual)));
    }

    pub fn base_cost(&mut self, cost: i32, unit: &str) {
        self.say(if cost < 0 { "no city can build it".into() } else { format!("{cost} {unit}, before scaling") });
    }

    pub fn speedups(&mut self, traits: &[(TraitId, i32)], bonuses: &[(BonusId, i32)]) {
        for &(id, amount) in traits {
            self.amount(amount, &format!("{{+}}% production for a leader who is {}", self.names.of(id)));
        }
        for &(id, amount) in bonuses {
            self.amount(amount, &format!("{{+}}% production with {}", self.names.of(id)));
        }
    }

    pub fn consumes(&mut self, copies: &[(BonusId, i32)]) {
        copies.iter().for_each(|&(id, count)| self.amount(count, &format!("ties up {{}} {}", self.names.of(id))));
    }

    pub fn declared_speedups(&mut self, speedups: &Speedups) {
        for &(requirement, amount) in speedups {
            self.amount(amount, &format!("{{+}}% speed{}", self.names.condition(requirement)));
        }
    }

    /// What this record speeds, where `is_it` tells the requirement that stands for having it.
    pub fn sped(&mut self, is_it: impl Fn(Requirement) -> bool) {
        fn of<I: RecordId, T>(
            lines: &mut Lines,
            table: &Table<I, T>,
            list: fn(&T) -> &Speedups,
            is_it: &dyn Fn(Requirement) -> bool,
        ) {
            for index in 0..table.len() {
                let id = <I as Id>::new(index);
                for &(_, amount) in list(&table[id]).iter().filter(|&&(requirement, _)| is_it(requirement)) {
                    lines.amount(amount, &format!("{{+}}% speed for {}", lines.names.of(id)));
                }
            }
        }
        let rules = self.rules;
        of(self, &rules.buildings, |it| &it.speedups, &is_it);
        of(self, &rules.units, |it| &it.speedups, &is_it);
        of(self, &rules.techs, |it| &it.speedups, &is_it);
        of(self, &rules.builds, |it| &it.speedups, &is_it);
        of(self, &rules.improvements, |it| &it.speedups, &is_it);
    }

    pub fn prerequisites(&mut self, needs: &[Prerequisite]) {
        needs.iter().for_each(|need| self.say(self.names.prerequisite(need)));
    }

    /// `class` is the record that holds the limits, unless this one does.
    pub fn limits(&mut self, limits: &Limits, class: Option<&str>) {
        let all = [
            (limits.world, "in the world", "iMaxGlobalInstances"),
            (limits.team, "for a team", "iMaxTeamInstances"),
            (limits.player, "for a player", "iMaxPlayerInstances"),
        ];
        for (most, whose, tag) in all.into_iter().filter_map(|(most, whose, tag)| Some((most?, whose, tag))) {
            let is_stated = |class: &&str| self.names.0.record(class).is_some_and(|it| it.child(tag).is_some());
            let origin = class.filter(is_stated).map_or(Origin::Own, |class| Origin::Field(Some(class.into()), tag));
            self.say_from(origin, format!("at most {most} {whose}"));
        }
    }

    pub fn ratings(&mut self, [power, asset, ai_weight]: [i32; 3], flavors: &Flavors) {
        self.begin(Section::Ratings);
        self.amount(power, "power {}");
        self.amount(asset, "assets {}");
        self.amount(ai_weight, "{+} to the AI's wish for it");
        let flavors = flavors.0.iter().filter(|it| it.1 != 0);
        let flavors: Vec<String> = flavors.map(|&(id, amount)| format!("{} {amount}", self.names.of(id))).collect();
        self.when(!flavors.is_empty(), format!("flavors: {}", flavors.join(", ")));
    }
}
