//! Civilization V and its mods. The files build the game's database, which is played whole. Where they
//! have only a part of the game, its levels and speeds go over the built-in `vp`.

mod game;
mod game_data;
mod layer;
mod manifest;
mod mods;
mod records;
mod seed;
mod tables;
mod whole;

pub use layer::{BASE_LINE, base_name, is_layer, same_file};
pub use mods::{Dependency, dependencies};
pub use tables::{BONUS_AMOUNT, BONUS_LISTS, LEVEL_LISTS, PLAYED_TABLES, REAL_TABLES, TURN_COLUMNS, child_table};

use crate::store::{self, Allowance, MOST_FILE_BYTES};
use crate::text;
use layer::Form;
use regent_civ5::{Database, Operation, Stop, Verb};
use regent_rules::source::{Layer, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::path::{Path, PathBuf};

const BUILTIN: &str = "vp";

/// Reads neighbouring layers, lowest first, into one database.
pub fn read(source: &mut Source, given: &[PathBuf]) -> Result<(), Fault> {
    let has_base = !source.layers.is_empty();
    if !has_base {
        crate::native::read_builtin(source, BUILTIN)?;
    } else if !source.profile.is_vp() {
        let cause = format!("is for Civilization V, and the rules under it are of {}", source.profile.name());
        return Err(Fault::new(cause).in_file(given[0].display(), None));
    }
    let layers = layer::resolve(given)?;
    let (lowest, form) = &layers[0];
    let here = |cause: String| Fault::new(cause).in_file(lowest.display(), None);
    let database = match form {
        Form::Database(file) => {
            Database::copy_of(&store::read(file, MOST_FILE_BYTES)?, &tables::watched()).map_err(here)?
        }
        Form::Mods(_) if !has_base => {
            let hint = "give the game's folder as --base, or read its cache/Civ5DebugDatabase.db instead";
            return Err(here("holds mods, which need the game under them".into()).hint(hint));
        }
        _ => Database::empty(&tables::watched()).map_err(here)?,
    };
    let mut loader = Loader {
        first_file: source.files.len() as u32,
        source,
        database,
        mods: Vec::new(),
        allowance: Allowance::default(),
        has_game: matches!(form, Form::Database(_) | Form::Game),
    };
    if !loader.has_game {
        seed::with_levels_and_speeds(&mut loader.database, loader.source).map_err(|stop| here(stop.cause))?;
    }
    for (place, (path, form)) in layers.iter().enumerate() {
        if place > 0 && matches!(form, Form::Database(_) | Form::Game) {
            return Err(Fault::new("is a whole game, so it must be the lowest layer").in_file(path.display(), None));
        }
        loader.read(path, form)?;
        if matches!(form, Form::Database(_) | Form::Game) {
            seed::with_stock_level_tables(&mut loader.database).map_err(|stop| here(stop.cause))?;
        }
    }
    records::take(loader.source, &mut loader.database, loader.first_file)
}

struct Loader<'s> {
    source: &'s mut Source,
    database: Database,
    first_file: u32,
    /// Those loaded so far.
    mods: Vec<manifest::Mod>,
    allowance: Allowance,
    /// Otherwise the database has only the built-in's levels and speeds.
    has_game: bool,
}

impl Loader<'_> {
    fn read(&mut self, path: &Path, form: &Form) -> Result<(), Fault> {
        match form {
            Form::Game => self.read_game(path),
            Form::Mods(manifests) => self.read_mods(manifests),
            Form::Database(file) => {
                self.add_lone(file)?;
                let foreign = "is not Civilization V's database: it has no table HandicapInfos";
                let fault = Fault::new(foreign).in_file(file.display(), None).hint("give cache/Civ5DebugDatabase.db");
                if self.database.has_table("HandicapInfos") { Ok(()) } else { Err(fault) }
            }
            Form::Script => self.add_lone(path).and_then(|file| self.run(file)),
            Form::GameData(file) => self.read_lone_xml(file),
        }
    }

    fn add_layer(&mut self, name: &Path, root: &Path) {
        self.source.layers.push(Layer { name: name.display().to_string(), root: Some(root.into()) });
    }

    fn add_lone(&mut self, path: &Path) -> Result<u32, Fault> {
        self.add_layer(path, path.parent().unwrap_or(path));
        self.add_file(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    /// Adds a file of the top layer.
    fn add_file(&mut self, relative: &str) -> Result<u32, Fault> {
        let layer = self.source.layers.len() - 1;
        let mut file = SourceFile { layer, relative: relative.into(), syntax: Syntax::Civ5, bytes: [].into() };
        let path = self.source.path(&file).unwrap_or_default();
        self.allowance.admit(&path)?;
        file.bytes = store::read(&path, MOST_FILE_BYTES)?.into();
        self.source.files.push(file);
        Ok(self.source.files.len() as u32 - 1)
    }

    fn text(&self, file: u32) -> String {
        text::decode(&self.source.files[file as usize].bytes).into_owned()
    }

    fn run(&mut self, file: u32) -> Result<(), Fault> {
        let script = self.text(file);
        let ran = match self.has_game {
            true => self.database.run_script(file, &script),
            false => seed::with_eras(&mut self.database, self.source, |database| database.run_script(file, &script)),
        };
        self.forgive(file, ran, "the game skips the rest of the file")
    }

    /// A broken file has none.
    fn operations(&mut self, file: u32) -> Result<Vec<Operation>, Fault> {
        game_data::operations(&self.text(file))
            .or_else(|stop| self.forgive(file, Err(stop), "the file is left out").map(|()| Vec::new()))
    }

    fn apply<'o>(&mut self, file: u32, operations: impl IntoIterator<Item = &'o Operation>) -> Result<(), Fault> {
        let applied = self.database.apply(file, operations);
        self.forgive(file, applied, "the game undoes the whole file")
    }

    /// The game logs a file's fault and goes on.
    fn forgive(&mut self, file: u32, outcome: Result<(), Stop>, consequence: &str) -> Result<(), Fault> {
        match outcome {
            Err(stop) if stop.is_breach => return Err(self.fault(file, stop)),
            Err(stop) if self.lacks_the_game(file, &stop) => {
                let hint = "the game may have it: give its cache/Civ5DebugDatabase.db as --base";
                return Err(self.fault(file, stop).hint(hint));
            }
            Err(stop) => {
                let cause = format!("{}, so {consequence}", stop.cause);
                self.source.warnings.push(self.fault(file, Stop { cause, ..stop }));
            }
            Ok(()) => {}
        }
        Ok(())
    }

    /// Whether a file that writes levels or speeds has stopped at a table or column that only the built-in lacks.
    fn lacks_the_game(&self, file: u32, stop: &Stop) -> bool {
        let is_absent =
            ["no such table", "no such column", "has no column", "is a view"].iter().any(|it| stop.cause.contains(it));
        let text = || self.text(file).to_lowercase();
        !self.has_game && is_absent && ["handicapinfo", "gamespeed"].iter().any(|table| text().contains(table))
    }

    fn fault(&self, file: u32, stop: Stop) -> Fault {
        Fault::new(stop.cause).in_file(self.source.file_name(&self.source.files[file as usize]), stop.line)
    }

    fn read_game(&mut self, root: &Path) -> Result<(), Fault> {
        self.add_layer(root, root);
        let files = game::files(root)?;
        for script in &files.scripts {
            self.add_file(script).and_then(|file| self.run(file))?;
        }
        let mut read = Vec::new();
        for relative in &files.data {
            let file = self.add_file(relative)?;
            read.push((file, self.operations(file)?));
        }
        // The game's own files fill tables that later ones create.
        for creates in [true, false] {
            for (file, operations) in &read {
                self.apply(*file, operations.iter().filter(|it| matches!(it.verb, Verb::Create(_)) == creates))?;
            }
        }
        Ok(())
    }

    fn read_mods(&mut self, manifests: &[PathBuf]) -> Result<(), Fault> {
        let has_vp = records::profile(&mut self.database).is_some();
        for next in mods::in_order(manifests, &self.mods, has_vp, &mut self.source.warnings)? {
            self.add_layer(&next.root, &next.root);
            self.add_file(&next.manifest)?;
            let (found, missing) = next.files()?;
            if !missing.is_empty() {
                let count = missing.len();
                let name = &next.name;
                let first = &missing[0];
                self.source.assumptions.push(format!(
                    "{name} lists files that are not there, which the game skips: {count}, such as {first}"
                ));
            }
            for relative in found {
                let file = self.add_file(&relative)?;
                if relative.to_lowercase().ends_with(".sql") {
                    self.run(file)?;
                } else {
                    self.operations(file).and_then(|operations| self.apply(file, &operations))?;
                }
            }
            self.mods.push(next);
        }
        Ok(())
    }

    /// A file out of its mod lacks what the mod's other files prepare for it.
    fn read_lone_xml(&mut self, path: &Path) -> Result<(), Fault> {
        let file = self.add_lone(path)?;
        let applied = game_data::operations(&self.text(file))
            .and_then(|operations| seed::prepared(&mut self.database, operations))
            .and_then(|operations| self.database.apply(file, &operations));
        applied.map_err(|stop| self.fault(file, stop))
    }
}
