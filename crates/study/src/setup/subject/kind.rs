//! The kinds that `balance` ranks, and what the rules have of each.

use super::facts::Subject;
use crate::setup::rotation::playable_leaders;
use regent_rules::source::Kind;
use regent_rules::{BuildingId, CivId, CivTrait, CivicId, Fault, GovernmentSystem, Ruleset, UnitTypeId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SubjectKind {
    Traits,
    Leaders,
    Civilizations,
    Units,
    Buildings,
    /// Also governments and policies.
    Civics,
    Techs,
    Promotions,
    Improvements,
}

impl SubjectKind {
    pub const ALL: [Self; 9] = [
        Self::Traits,
        Self::Leaders,
        Self::Civilizations,
        Self::Units,
        Self::Buildings,
        Self::Civics,
        Self::Techs,
        Self::Promotions,
        Self::Improvements,
    ];

    pub fn table(self) -> Kind {
        match self {
            Self::Traits => Kind::Trait,
            Self::Leaders => Kind::Leader,
            Self::Civilizations => Kind::Civilization,
            Self::Units => Kind::Unit,
            Self::Buildings => Kind::Building,
            Self::Civics => Kind::Civic,
            Self::Techs => Kind::Tech,
            Self::Promotions => Kind::Promotion,
            Self::Improvements => Kind::Improvement,
        }
    }

    /// What one of the kind is called.
    pub fn noun(self) -> &'static str {
        self.table().name()
    }

    /// Takes the singular too, and the other games' words.
    pub fn find(given: &str) -> Result<Self, Fault> {
        let word = given.trim().to_lowercase();
        let noun = match word.strip_suffix('s').unwrap_or(&word) {
            "government" | "policy" | "policie" => "civic",
            "civ" | "civilisation" => "civilization",
            "technology" | "technologie" => "tech",
            noun => noun,
        };
        Self::ALL.into_iter().find(|kind| kind.noun() == noun).ok_or_else(|| {
            let names = Self::ALL.map(|kind| format!("{}s", kind.noun()));
            Fault::new(format!("unknown --kind \"{given}\"")).hint(format!("give one of {}", names.join(", ")))
        })
    }

    /// All that a player could be given or denied, in the files' order.
    pub fn subjects(self, rules: &Ruleset) -> Vec<Subject> {
        let playable: BTreeSet<CivId> = rules.playable().into_iter().map(|(civ, _)| civ).collect();
        let civs = || playable.iter().map(|&civ| &rules.civs[civ]);
        match self {
            Self::Traits => {
                let held = CivTrait::WORDS.into_iter().filter(|(_, it)| civs().any(|civ| civ.traits.contains(it)));
                rules.traits.ids().map(Subject::Trait).chain(held.map(|(_, it)| Subject::CivTrait(it))).collect()
            }
            Self::Leaders => playable_leaders(rules).into_iter().map(Subject::Leader).collect(),
            Self::Civilizations => playable.iter().copied().map(Subject::Civ).collect(),
            Self::Units => {
                let listed: BTreeSet<UnitTypeId> =
                    civs().flat_map(|civ| civ.units.values().flatten()).copied().collect();
                listed.into_iter().filter(|&id| rules.units[id].cost >= 0).map(Subject::Unit).collect()
            }
            Self::Buildings => {
                let listed: BTreeSet<BuildingId> =
                    civs().flat_map(|civ| civ.buildings.values().flatten()).copied().collect();
                let raised: BTreeSet<&BuildingId> =
                    rules.units.values().flat_map(|unit| &unit.great_person.buildings).collect();
                let is_chosen = |id: &BuildingId| {
                    (rules.buildings[*id].cost >= 0 || raised.contains(id)) && !rules.buildings[*id].capital
                };
                listed.into_iter().filter(is_chosen).map(Subject::Building).collect()
            }
            Self::Civics => {
                // A player can start with no civic of a category, but not with no government.
                let is_needed = |id: &CivicId| {
                    rules.systems.government == GovernmentSystem::Governments
                        && (rules.standard.anarchy == Some(*id) || civs().any(|civ| civ.initial_civics.contains(id)))
                };
                let civics = rules.civics.ids().filter(|id| !is_needed(id)).map(Subject::Civic);
                civics.chain(rules.policies.ids().map(Subject::Policy)).collect()
            }
            Self::Techs => rules.techs.ids().filter(|&id| !rules.techs[id].disabled).map(Subject::Tech).collect(),
            Self::Promotions => {
                let chosen = rules.promotions.iter().filter(|(_, it)| !it.from_leader && !it.combat_classes.is_empty());
                chosen.map(|(id, _)| Subject::Promotion(id)).collect()
            }
            Self::Improvements => {
                let built: BTreeSet<_> = rules.builds.values().filter_map(|build| build.improvement).collect();
                built.into_iter().map(Subject::Improvement).collect()
            }
        }
    }

    /// By its type, short name or display name.
    pub fn find_subject(self, rules: &Ruleset, given: &str) -> Result<Subject, Fault> {
        let subjects = self.subjects(rules);
        let subject = match self {
            Self::Traits if rules.traits.is_empty() => {
                let names = || subjects.iter().map(|subject| subject.name(rules));
                let place = names().position(|name| name.eq_ignore_ascii_case(given.trim()));
                let unknown = || Fault::new(format!("unknown trait \"{given}\"")).suggest(given, names());
                subjects[place.ok_or_else(unknown)?]
            }
            Self::Traits => Subject::Trait(rules.traits.find(given)?),
            Self::Leaders => Subject::Leader(rules.leaders.find(given)?),
            Self::Civilizations => Subject::Civ(rules.civs.find(given)?),
            Self::Units => Subject::Unit(rules.units.find(given)?),
            Self::Buildings => Subject::Building(rules.buildings.find(given)?),
            Self::Civics if rules.policies.is_empty() => Subject::Civic(rules.civics.find(given)?),
            Self::Civics => Subject::Policy(rules.policies.find(given)?),
            Self::Techs => Subject::Tech(rules.techs.find(given)?),
            Self::Promotions => Subject::Promotion(rules.promotions.find(given)?),
            Self::Improvements => Subject::Improvement(rules.improvements.find(given)?),
        };
        match subjects.contains(&subject) {
            true => Ok(subject),
            false => Err(Fault::new(format!(
                "{} is nothing that a player can choose or do without, so it has no worth to measure",
                subject.name(rules)
            ))
            .hint("`regent compare --change` shows what an edit to it does")),
        }
    }
}

impl Subject {
    /// Those of the types that these rules have, in the order given.
    pub fn named(rules: &Ruleset, types: &[String]) -> Vec<Self> {
        let all = SubjectKind::ALL.into_iter().flat_map(|kind| kind.subjects(rules));
        let by_name: BTreeMap<&str, Self> = all.map(|subject| (subject.name(rules), subject)).collect();
        types.iter().filter_map(|name| by_name.get(name.as_str()).copied()).collect()
    }

    pub fn kind(self) -> SubjectKind {
        match self {
            Self::Trait(_) | Self::CivTrait(_) => SubjectKind::Traits,
            Self::Leader(_) => SubjectKind::Leaders,
            Self::Civ(_) => SubjectKind::Civilizations,
            Self::Unit(_) => SubjectKind::Units,
            Self::Building(_) => SubjectKind::Buildings,
            Self::Civic(_) | Self::Policy(_) => SubjectKind::Civics,
            Self::Tech(_) => SubjectKind::Techs,
            Self::Promotion(_) => SubjectKind::Promotions,
            Self::Improvement(_) => SubjectKind::Improvements,
        }
    }
}
