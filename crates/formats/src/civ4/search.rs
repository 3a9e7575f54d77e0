//! The files that give each table, in reading order.

use super::dialect::Dialect;
use super::stack::{Entry, Stack};
use super::tables::{C2C_TABLES, TABLES, Table};
use crate::store::{MOST_FILE_BYTES, read_text};
use regent_rules::source::Kind;

const BASIC_INFOS: &str = "xml/basicinfos/civ4basicinfos.xml";
const STOCK_DEFINES: [&str; 3] = ["globaldefines.xml", "globaldefinesalt.xml", "pythoncallbackdefines.xml"];
const C2C_DEFINES: [&str; 5] =
    ["parallelmaps", "a_new_dawn", "bbai_game_options", "bbai_ai_variables", "techdiffusion"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The DLL that loads this mod is known to open it.
    Main,
    /// Only a mod's own DLL could open it, and Regent assumes that it does.
    Assumed,
    Module,
    /// Where the games before Beyond the Sword keep the table. It adds only the types that are new.
    Older,
}

#[derive(Clone, Copy)]
pub struct Wanted<'s> {
    pub table: Table,
    pub entry: &'s Entry,
    pub role: Role,
}

pub struct Search<'s> {
    pub stack: &'s Stack,
    pub dialect: Dialect,
    pub modules: &'s [&'s Entry],
}

impl<'s> Search<'s> {
    pub fn files(&self) -> Vec<Wanted<'s>> {
        let mut wanted = Vec::new();
        for &table in TABLES.iter().chain(C2C_TABLES.iter().filter(|_| self.dialect.is_c2c())) {
            let files = if table.kind == Kind::Define { self.defines() } else { self.table(table) };
            wanted.extend(files.into_iter().map(|(entry, role)| Wanted { table, entry, role }));
        }
        wanted
    }

    fn defines(&self) -> Vec<(&'s Entry, Role)> {
        let named = |name: &str| Some((self.stack.get(&format!("xml/{name}"))?, Role::Main));
        let mut files: Vec<_> = STOCK_DEFINES.into_iter().filter_map(named).collect();
        if self.dialect.is_c2c() {
            files.extend(C2C_DEFINES.iter().filter_map(|start| named(&format!("{start}_globaldefines.xml"))));
        } else {
            let is_extra = |name: &str| name.contains("globaldefines") && !STOCK_DEFINES.contains(&name);
            let extra = self.stack.within("xml").into_iter().filter(|it| is_extra(it.name()) && !is_a_copy(it.name()));
            files.extend(extra.map(|entry| (entry, Role::Assumed)));
        }
        files.extend(self.modules_of(STOCK_DEFINES[0]).chain(self.modules_of(STOCK_DEFINES[2])));
        files
    }

    fn table(&self, table: Table) -> Vec<(&'s Entry, Role)> {
        let key = table.key();
        let (folder, name) = key.rsplit_once('/').unwrap_or_default();
        let main = self.stack.get(&key);
        let mut beside = self.stack.within(folder);
        let mut files: Vec<_> = main.map(|entry| (entry, Role::Main)).into_iter().collect();
        if let Dialect::C2c { layer } = self.dialect {
            if table.kind == Kind::UnitCombat {
                beside.extend(self.stack.within("xml/units"));
            }
            beside.retain(|entry| entry.layer >= layer && (entry.name() == name || is_part_of(entry, name)));
            if !beside.is_empty() {
                files = beside.into_iter().map(|entry| (entry, Role::Main)).collect();
            }
        } else {
            let lowest = main.map_or(0, |main| main.layer);
            beside.retain(|entry| entry.layer >= lowest && is_part_of(entry, name));
            files.extend(beside.into_iter().map(|entry| (entry, Role::Assumed)));
        }
        if table.kind == Kind::UnitCombat {
            let highest = files.iter().map(|(entry, _)| entry.layer).max();
            let older = self.stack.get(BASIC_INFOS).filter(|it| Some(it.layer) > highest && lists_unit_combats(it));
            files.extend(older.map(|entry| (entry, Role::Older)));
        }
        files.extend(self.modules_of(name));
        files
    }

    fn modules_of(&self, name: &str) -> impl Iterator<Item = (&'s Entry, Role)> {
        let belongs = move |entry: &&Entry| is_part_of(entry, name) || (self.dialect.is_c2c() && entry.name() == name);
        self.modules.iter().copied().filter(belongs).map(|entry| (entry, Role::Module))
    }
}

fn lists_unit_combats(entry: &Entry) -> bool {
    read_text(&entry.path, MOST_FILE_BYTES).is_ok_and(|text| text.contains("<UnitCombatInfo>"))
}

fn is_part_of(entry: &Entry, table_file: &str) -> bool {
    entry.name().strip_suffix(table_file).is_some_and(|start| start.ends_with('_'))
}

/// `GlobalDefines - Copy.xml` and `GlobalDefines.old.xml` are leftovers, which no DLL names.
fn is_a_copy(name: &str) -> bool {
    name.trim_end_matches(".xml").contains([' ', '(', '.'])
}
