//! The game options that decide which records are played: replacements, which stand in for others while a condition
//! holds, and techs that an option brings.

use super::{Kind, Node, Replacement, Source};
use std::collections::BTreeSet;

/// Regent's names for the options that the files call otherwise.
const RENAMED: [(&str, &str); 3] = [
    ("upscaled-building-and-unit-costs", "upscaled-production"),
    ("upscaled-research-costs", "upscaled-research"),
    ("pick-religion", "choose-religions"),
];

/// A tech's field that names the option without which it cannot be researched.
pub const NEEDED_OPTION: &str = "PrereqGameOption";

/// The fields by which a record of Caveman2Cosmos needs options to be on, and those by which it needs them off.
pub const OPTION_FIELDS: [(&str, bool); 4] =
    [(NEEDED_OPTION, true), ("OnGameOptions", true), ("NotGameOption", false), ("NotOnGameOptions", false)];

/// Under this option a leader of Caveman2Cosmos starts with the first step of each trait's line.
pub const DEVELOPING_LEADERS: &str = "leaderhead-levelups";
pub(crate) const NO_NEGATIVE_TRAITS: &str = "no-negative-traits";
pub(crate) const NO_POSITIVE_TRAITS: &str = "start-no-positive-traits";
pub(crate) const RECKLESS_ANIMALS: &str = "reckless-animals";
pub(crate) const DANGEROUS_WILDLIFE: &str = "dangerous-wildlife";
pub(crate) const ANIMALS_STAY_OUT: &str = "animals-stay-out";
pub(crate) const FIGHT_OR_FLIGHT: &str = "fight-or-flight";
pub(crate) const SURROUND_AND_DESTROY: &str = "sad";
pub(crate) const ADVANCED_DIPLOMACY: &str = "advanced-diplomacy";
pub(crate) const REALISTIC_CULTURE_SPREAD: &str = "realistic-culture-spread";
pub(crate) const UNLIMITED_WONDERS: &str = "unlimited-wonders";

/// The options of Caveman2Cosmos that its DLL knows by name, after a field which shows that a mod has use for them.
const OF_THE_DLL: [(Kind, &str, &[&str]); 7] = [
    (Kind::Trait, "iLinePriority", &[DEVELOPING_LEADERS, NO_NEGATIVE_TRAITS, NO_POSITIVE_TRAITS]),
    (Kind::Unit, "iAggression", &[RECKLESS_ANIMALS, DANGEROUS_WILDLIFE, ANIMALS_STAY_OUT]),
    (Kind::Unit, "iPursuit", &[FIGHT_OR_FLIGHT]),
    (Kind::Unit, "iUnnerve", &[SURROUND_AND_DESTROY]),
    (Kind::Unit, "bMilitaryTrade", &[ADVANCED_DIPLOMACY]),
    (Kind::Terrain, "iCultureDistance", &[REALISTIC_CULTURE_SPREAD]),
    (Kind::CultureLevel, "iMaxWorldWonders", &[UNLIMITED_WONDERS]),
];

/// An option's name for `--option`: `GAMEOPTION_NIGHTMARE_MODE` is `nightmare-mode`.
pub fn option_name(given: &str) -> String {
    let word = given.trim().to_lowercase().replace('_', "-");
    let word = word.trim_start_matches("gameoption-");
    RENAMED.iter().find(|(theirs, _)| *theirs == word).map_or(word, |(_, ours)| ours).into()
}

/// An option's name and whether it is on, from `NAME` or `NAME=off`.
pub fn option_switch(given: &str) -> (String, bool) {
    given.strip_suffix("=off").map_or((option_name(given), true), |name| (option_name(name), false))
}

impl Source {
    /// The records that may stand in for a type, in the order in which they are tried.
    pub fn replacements_of<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Replacement> {
        self.replacements.iter().filter(move |replacement| replacement.record.name == name)
    }

    /// The names of the options on which some record depends.
    pub fn deciding_options(&self) -> BTreeSet<String> {
        const TABLES: [Kind; 7] = [
            Kind::Tech,
            Kind::Building,
            Kind::Unit,
            Kind::Promotion,
            Kind::PromotionLine,
            Kind::UnitCombat,
            Kind::Trait,
        ];
        let records = TABLES.into_iter().filter(|_| self.profile.is_c2c()).flat_map(|kind| self.table(kind));
        let fields = records.flat_map(|record| OPTION_FIELDS.iter().filter_map(|(tag, _)| record.child(tag)));
        let needed = fields
            .flat_map(|field| field.children.iter().chain([field]))
            .filter(|it| it.children.is_empty() && !it.is_blank());
        let has_use = |kind, field| self.profile.is_c2c() && self.table(kind).iter().any(|it| it.has_on(field));
        let known = OF_THE_DLL.iter().filter(|&&(kind, field, _)| has_use(kind, field)).flat_map(|it| it.2);
        let asked = self.replacements.iter().flat_map(Replacement::options);
        asked.chain(needed.map(|it| it.text.as_str())).chain(known.copied()).map(option_name).collect()
    }

    /// Switches options, each given as [`option_switch`] takes it, and puts in each record's place the first
    /// replacement that then holds. The plain record stays among the replacements, as `PLAIN_<type>`, so that an edit
    /// still reaches both copies of a speed.
    pub fn choose_replacements(&mut self, switches: &[impl AsRef<str>]) {
        for (name, is_on) in switches.iter().map(|given| option_switch(given.as_ref())) {
            self.options.retain(|other| *other != name);
            self.default_options.retain(|other| is_on || *other != name);
            self.options.extend(is_on.then_some(name));
        }
        let mut replaced = BTreeSet::new();
        for replacement in &mut self.replacements {
            let name = replacement.record.name.clone();
            let position = self.positions.get(name.as_str()).copied().filter(|&(kind, _)| kind == replacement.kind);
            let Some((kind, index)) = position.filter(|_| replacement.holds(&self.options)) else { continue };
            let Some(table) = self.tables.get_mut(&kind).filter(|_| replaced.insert(name.clone())) else { continue };
            std::mem::swap(&mut table[index], &mut replacement.record);
            let id = std::mem::replace(&mut replacement.id, format!("PLAIN_{name}"));
            self.positions.entry(id).or_insert((kind, index));
            let condition = std::mem::take(&mut replacement.condition);
            replacement.condition = Node::list("Not", vec![condition], replacement.record.loc);
        }
    }
}

impl Replacement {
    /// The game options that its condition asks about.
    pub fn options(&self) -> Vec<&str> {
        fn gather<'n>(node: &'n Node, found: &mut Vec<&'n str>) {
            found.extend(option(node));
            node.children.iter().for_each(|child| gather(child, found));
        }
        let mut found = Vec::new();
        gather(&self.condition, &mut found);
        found
    }

    /// Whether it applies while the options of these names are on.
    pub fn holds(&self, options: &[String]) -> bool {
        holds(&self.condition, options)
    }
}

fn option(test: &Node) -> Option<&str> {
    test.child("GOMType").filter(|kind| kind.text == "GOM_OPTION").and(test.child("ID")).map(|id| id.text.as_str())
}

/// A test of anything but an option is false: no game has begun when the records are chosen.
fn holds(condition: &Node, options: &[String]) -> bool {
    let mut parts = condition.children.iter().map(|part| holds(part, options));
    match condition.name.as_str() {
        "Has" => option(condition).is_some_and(|option| options.contains(&option_name(option))),
        "Or" => parts.any(|holds| holds),
        "Not" => !parts.all(|holds| holds),
        "And" | "ReplacementCondition" if !condition.children.is_empty() => parts.all(|holds| holds),
        _ => condition.text == "1",
    }
}
