//! The tables of the database that Regent reads, and their rows as nodes.

use regent_civ5::{Cell, Database};
use regent_rules::Fault;
use regent_rules::source::{Kind, Loc, Node};
use std::collections::BTreeMap;

/// A level's lists, and the tables that hold their rows.
pub const BONUS_LISTS: [(&str, &str); 2] =
    [("AIDifficultyBonus", "HandicapInfo_AIDifficultyBonus"), ("DifficultyBonus", "HandicapInfo_DifficultyBonus")];
pub const BONUS_AMOUNT: &str = "Amount";
/// The stock game's other tables of a level, and the column of each that holds its items.
pub const LEVEL_LISTS: [(&str, &str); 3] = [
    ("HandicapInfo_Goodies", "GoodyType"),
    ("HandicapInfo_FreeTechs", "TechType"),
    ("HandicapInfo_AIFreeTechs", "TechType"),
];
/// The fields of a calendar's row, and their columns.
pub const TURN_COLUMNS: [(&str, &str); 2] =
    [("iMonthIncrement", "MonthIncrement"), ("iTurnsPerIncrement", "TurnsPerIncrement")];

/// The tables of content. Files that have only a part of the game answer questions from these.
pub const REAL_TABLES: &[(Kind, &str)] = &[
    (Kind::World, "Worlds"),
    (Kind::Era, "Eras"),
    (Kind::Victory, "Victories"),
    (Kind::Yield, "Yields"),
    (Kind::Flavor, "Flavors"),
    (Kind::Terrain, "Terrains"),
    (Kind::Feature, "Features"),
    (Kind::BonusClass, "ResourceClasses"),
    (Kind::Bonus, "Resources"),
    (Kind::Improvement, "Improvements"),
    (Kind::Route, "Routes"),
    (Kind::Build, "Builds"),
    (Kind::Goody, "GoodyHuts"),
    (Kind::Tech, "Technologies"),
    (Kind::Religion, "Religions"),
    (Kind::Specialist, "Specialists"),
    (Kind::Process, "Processes"),
    (Kind::UnitCombat, "UnitCombatInfos"),
    (Kind::UnitClass, "UnitClasses"),
    (Kind::Unit, "Units"),
    (Kind::BuildingClass, "BuildingClasses"),
    (Kind::Building, "Buildings"),
    (Kind::Project, "Projects"),
    (Kind::Promotion, "UnitPromotions"),
    (Kind::PolicyBranch, "PolicyBranchTypes"),
    (Kind::Policy, "Policies"),
    (Kind::Trait, "Traits"),
    (Kind::Leader, "Leaders"),
    (Kind::Civilization, "Civilizations"),
];

/// The further tables that a whole game is played from.
pub const PLAYED_TABLES: &[(Kind, &str)] = &[
    (Kind::Belief, "Beliefs"),
    (Kind::GreatPerson, "GreatPersons"),
    (Kind::Resolution, "Resolutions"),
    (Kind::CongressStage, "LeagueSpecialSessions"),
    (Kind::WorldProject, "LeagueProjects"),
    (Kind::Reward, "LeagueProjectRewards"),
];

/// How the names of a table's child tables begin, and their column that names its record.
const PREFIXES: &[(Kind, &str, &str)] = &[
    (Kind::Building, "Building_", "BuildingType"),
    (Kind::Policy, "Policy_", "PolicyType"),
    (Kind::Belief, "Belief_", "BeliefType"),
    (Kind::Trait, "Trait_", "TraitType"),
    (Kind::Improvement, "Improvement_", "ImprovementType"),
    (Kind::Tech, "Technology_", "TechType"),
    (Kind::Unit, "Unit_", "UnitType"),
    (Kind::Promotion, "UnitPromotions_", "PromotionType"),
    (Kind::Bonus, "Resource_", "ResourceType"),
    (Kind::Terrain, "Terrain_", "TerrainType"),
    (Kind::Feature, "Feature_", "FeatureType"),
    (Kind::Civilization, "Civilization_", "CivilizationType"),
    (Kind::Leader, "Leader_", "LeaderType"),
    (Kind::Route, "Route_", "RouteType"),
    (Kind::Process, "Process_", "ProcessType"),
    (Kind::Project, "Project_", "ProjectType"),
    (Kind::Build, "Build_", "BuildType"),
];

/// The child tables that are named otherwise, each after its list.
pub const ODD_LISTS: &[(Kind, &str, &str, &str)] = &[
    (Kind::Build, "Features", "BuildFeatures", "BuildType"),
    (Kind::Specialist, "Yields", "SpecialistYields", "SpecialistType"),
    (Kind::Tech, "SpecialistYieldChanges", "Tech_SpecialistYieldChanges", "TechType"),
    (Kind::Level, "Goodies", "HandicapInfo_Goodies", "HandicapType"),
];

/// For a child table of the kind: the list that it is, its own name, and its column that names the record.
pub fn lists_of(kind: Kind, table: &str) -> Option<(&str, &str, &'static str)> {
    let odd =
        ODD_LISTS.iter().find(|it| it.0 == kind && it.2 == table).map(|&(_, list, _, owner)| (list, table, owner));
    let (_, prefix, owner) = PREFIXES.iter().find(|it| it.0 == kind).copied().unwrap_or((kind, " ", ""));
    odd.or(table.strip_prefix(prefix).map(|list| (list, table, owner)))
}

/// The child table that holds a list, and its column that names the record.
pub fn child_table(kind: Kind, list: &str) -> Option<(String, &'static str)> {
    let odd = ODD_LISTS.iter().find(|it| it.0 == kind && it.1 == list).map(|&(.., table, owner)| (table.into(), owner));
    odd.or(PREFIXES.iter().find(|it| it.0 == kind).map(|&(_, prefix, owner)| (format!("{prefix}{list}"), owner)))
}

/// Tables whose rows are a list of a record, named as the table is after its prefix. The columns are the record's, the
/// item's and, in a keyed list, the value's.
pub const REAL_LISTS: &[(Kind, &str, &[&str])] = &[
    (Kind::Tech, "Technology_PrereqTechs", &["TechType", "PrereqTech"]),
    (Kind::Tech, "Technology_ORPrereqTechs", &["TechType", "PrereqTech"]),
    (Kind::Unit, "Unit_ClassUpgrades", &["UnitType", "UnitClassType"]),
    (Kind::Unit, "Unit_TechTypes", &["UnitType", "TechType"]),
    (Kind::Unit, "Unit_FreePromotions", &["UnitType", "PromotionType"]),
    (Kind::Building, "Building_TechAndPrereqs", &["BuildingType", "TechType"]),
    (Kind::Policy, "Policy_PrereqPolicies", &["PolicyType", "PrereqPolicy"]),
    (Kind::Leader, "Leader_Traits", &["LeaderType", "TraitType"]),
    (Kind::Leader, "Leader_Flavors", &["LeaderType", "FlavorType", "Flavor"]),
    (Kind::Leader, "Leader_MajorCivApproachBiases", &["LeaderType", "MajorCivApproachType", "Bias"]),
    (Kind::Leader, "Leader_MinorCivApproachBiases", &["LeaderType", "MinorCivApproachType", "Bias"]),
    (Kind::Civilization, "Civilization_Leaders", &["CivilizationType", "LeaderheadType"]),
    (Kind::Civilization, "Civilization_FreeTechs", &["CivilizationType", "TechType"]),
    (Kind::Civilization, "Civilization_DisableTechs", &["CivilizationType", "TechType"]),
];

/// The tables whose values keep their file and line.
pub fn watched() -> Vec<&'static str> {
    let tables = REAL_TABLES.iter().chain(PLAYED_TABLES).map(|(_, table)| *table);
    let tables = tables.chain(PREFIXES.iter().map(|it| it.1)).chain(ODD_LISTS.iter().map(|it| it.2));
    let played = ["HandicapInfos", "GameSpeeds", "GameSpeed_Turns", "Defines", "PostDefines"];
    tables.chain(BONUS_LISTS.map(|(_, table)| table)).chain(played).collect()
}

pub struct Tables<'d> {
    pub database: &'d mut Database,
    /// The file of a value that nothing is known to have written.
    pub lowest: u32,
    /// The name of the top layer.
    pub top: String,
}

impl Tables<'_> {
    /// Each row as a list of its cells, named by the cell `key`, which is taken out.
    pub fn records(&mut self, table: &str, key: &str) -> Result<Vec<Node>, Fault> {
        let rows = self.database.rows(table).map_err(|stop| self.fault(format!("{table}: {}", stop.cause)))?;
        let node = |cell: Cell| {
            let (file, line) = cell.mark.map_or((self.lowest, 0), |mark| (mark.file, mark.line));
            Node::scalar(cell.column, cell.text.trim(), Loc { file, line, ..Loc::default() })
        };
        let record = |cells: Vec<Cell>| {
            let mut fields: Vec<Node> = cells.into_iter().map(node).collect();
            let name = fields.remove(fields.iter().position(|it| it.name.eq_ignore_ascii_case(key))?);
            Some(Node::list(name.text, fields, name.loc))
        };
        Ok(rows.into_iter().filter_map(record).collect())
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(cause.into()).in_file(&self.top, None)
    }
}

/// Gives each record a list with an item for each of the rows that are named as it is.
pub fn attach(records: &mut [Node], list: &str, rows: Vec<Node>, item: impl Fn(Node) -> Option<Node>) {
    let mut by_record: BTreeMap<String, Vec<Node>> = BTreeMap::new();
    for row in rows {
        let items = by_record.entry(row.name.to_string()).or_default();
        items.extend(item(Node { name: Default::default(), ..row }));
    }
    for record in records {
        let items = by_record.remove(record.name.as_str()).unwrap_or_default();
        if let Some(loc) = items.first().map(|item| item.loc) {
            record.put(Node::list(list, items, loc));
        }
    }
}
