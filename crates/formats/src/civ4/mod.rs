//! Civ4's folders of XML: which files give each table, and how their records enter a source.

mod defines;
mod dialect;
mod folder;
mod installation;
mod merge;
mod modules;
mod options;
mod parse;
mod records;
mod schema;
mod search;
mod stack;
mod stock;
mod tables;
mod texts;

pub use folder::{folders, is_folder_on_top, xml_files};
pub use installation::{Installation, is_expansion};
pub use records::is_direction;
pub use schema::{declared_element, missing_tags};
pub use stack::Stack;

use defines::Defines;
use dialect::Dialect;
use modules::Modules;
use parse::Parsed;
use records::Records;
use regent_rules::source::{DEFINES, Kind, Loc, Node, PLACEHOLDER, Profile, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use search::{Role, Search, Wanted};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// Reads a stack of game or mod folders, lowest first. A file replaces the whole of the file under it.
pub fn read(source: &mut Source, folders: &[PathBuf]) -> Result<(), Fault> {
    let stack = Stack::open(source, folders)?;
    let dialect = Dialect::detect(&stack, source.layers.len() - 1, source.profile);
    let mut modules = Modules::find(source, &stack, dialect)?;
    let files = Search { stack: &stack, dialect, modules: &modules.files }.files();
    add_records(source, dialect, &files)?;
    source.shares_names = true;
    if dialect.is_c2c() {
        let is_later = source.table(Kind::Speed).iter().any(|speed| speed.child("iSpeedPercent").is_some());
        source.profile = if is_later { Profile::C2cLater } else { Profile::C2c2019 };
    } else if source.profile == Profile::Bts {
        source.profile = heir_of_kmod(source, &stack).unwrap_or_default();
    }
    modules.controls.extend(options::switch_on_defaults(source, &stack));
    modules.controls.extend(texts::read(source, &stack, &modules.files)?);
    source.stock = stock::records(&stack, &files).into();
    note_what_was_left(source, &stack, &files, &modules);
    Ok(())
}

/// AdvCiv has K-Mod's defines too, so it is tested first.
fn heir_of_kmod(source: &mut Source, stack: &Stack) -> Option<Profile> {
    if source.table(Kind::Level).iter().any(|level| level.child("iAIHandicapIncrementTurns").is_some()) {
        return Some(Profile::AdvCiv);
    }
    if let Some(file) = stack.get("xml/globaldefines_advc.xml") {
        let fault = Fault::new("this is some other version of AdvCiv than the one whose arithmetic Regent has");
        source.warnings.push(fault.in_file(file.path.display(), None));
    }
    let has = |name| source.record(DEFINES).is_some_and(|defines| defines.child(name).is_some());
    (has("RELIGION_SPREAD_DIVISOR_BASE") || has("GLOBAL_WARMING_INDEX_PER_CHANCE")).then_some(Profile::KMod)
}

fn add_records(source: &mut Source, dialect: Dialect, files: &[Wanted]) -> Result<(), Fault> {
    let mut contents = Vec::new();
    for (wanted, parsed) in files.iter().zip(parse::all(files, source.files.len())?) {
        let parsed = parsed.unwrap_or_else(|fault| {
            source.note_broken(wanted.table.kind, fault);
            Parsed { bytes: [].into(), records: Vec::new() }
        });
        let layer = wanted.entry.layer;
        let relative = wanted.entry.relative.clone();
        source.files.push(SourceFile { layer, relative, syntax: Syntax::Civ4Xml, bytes: parsed.bytes });
        contents.extend(parsed.records.into_iter().map(|record| (wanted, record)));
    }
    let mut contents = contents.into_iter().peekable();
    let mut defines = Defines::of(source);
    while let Some((wanted, define)) = contents.next_if(|(wanted, _)| wanted.table.kind == Kind::Define) {
        defines.add(source, define, wanted.role == Role::Assumed)?;
    }
    defines.finish(source);
    let mut records = Records::new(source, dialect);
    contents.try_for_each(|(wanted, record)| records.add(wanted.table.kind, record, wanted.role))?;
    hold_places(source);
    Ok(())
}

/// The other tables can be checked only if each has a record.
fn hold_places(source: &mut Source) {
    for &kind in Kind::ALL {
        if source.is_broken(kind) && source.table(kind).is_empty() {
            let name = if kind == Kind::Define { DEFINES.into() } else { format!("{PLACEHOLDER}{}", kind.noun()) };
            source.insert(kind, Node::list(name, Vec::new(), Loc::default()));
        }
    }
}

fn note_what_was_left(source: &mut Source, stack: &Stack, files: &[Wanted], modules: &Modules) {
    let assumed = files.iter().filter(|wanted| wanted.role == Role::Assumed);
    let assumed: Vec<&str> = assumed.filter_map(|wanted| wanted.entry.relative.rsplit('/').next()).collect();
    if !assumed.is_empty() {
        let names = assumed.join(", ");
        source
            .assumptions
            .push(format!("the mod's DLL is taken to read these files, as the stock game does not: {names}"));
    }
    let read = files.iter().map(|wanted| wanted.entry).chain(modules.controls.iter().copied());
    // A file that a mod's files replace is not listed.
    let known: BTreeSet<String> =
        read.map(|it| it.key.clone()).chain(tables::TABLES.iter().map(|it| it.key())).collect();
    let unread = stack.all_copies().filter(|entry| entry.layer >= stack.first_given && !known.contains(&entry.key));
    source.own_tables.extend(stock::own_tables(unread.clone()));
    source.unread.extend(unread.map(|entry| entry.path.display().to_string()));
}
