//! The folder of one real game: an installation made of links, a data folder, and the engine's own settings.

use regent_formats::Installation;
use regent_formats::recorder::FOLDER_VARIABLE;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// From the folder of Beyond the Sword.
pub const MOD: &str = "Mods/Regent";
pub const INI: &str = "config/Beyond the Sword/Cv4MiniEngine.ini";
pub const RECORDS: &str = "records";

const DATA_VARIABLE: &str = "CV4MINIENGINE_DATADIR";
const SCRIPTS: &str = "CustomAssets/Python";
/// Where the engine's installer puts the game's code.
const LIBRARIES: &str = "CvGameCoreDLL_Regular";

pub struct GameFolder(pub PathBuf);

impl GameFolder {
    pub fn installation(&self) -> PathBuf {
        self.0.join("game")
    }

    pub fn mod_root(&self) -> PathBuf {
        self.installation().join(Installation::EXPANSION).join(MOD)
    }

    /// A mod must lie in the game's folder, which is not ours to write.
    pub fn link(&self, game: &Installation, program: &Path) -> io::Result<()> {
        let expansion = self.installation().join(Installation::EXPANSION);
        link_entries(&game.folder, &expansion, "Mods")?;
        if let Some(original) = game.folder.parent() {
            link_entries(original, &self.installation(), Installation::EXPANSION)?;
        }
        // The engine's data lies above the mod, and its XML would replace the mod's. It needs only its Python.
        let data = self.0.join("engine");
        ["CustomAssets", "PublicMaps"].iter().try_for_each(|folder| fs::create_dir_all(data.join(folder)))?;
        engine_scripts(program).map_or(Ok(()), |own| link(&own, &data.join(SCRIPTS)))
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).args(["--mod", MOD]).env("PYTHONDONTWRITEBYTECODE", "1");
        let folders = [
            ("XDG_CONFIG_HOME", "config"),
            ("XDG_DATA_HOME", "data"),
            ("XDG_CACHE_HOME", "cache"),
            (DATA_VARIABLE, "engine"),
            (FOLDER_VARIABLE, RECORDS),
        ];
        command.envs(folders.map(|(variable, folder)| (variable, self.0.join(folder))));
        command.envs(library_path(program).map(|path| ("LD_LIBRARY_PATH", path)));
        command
    }
}

/// The Python that comes with the engine: where its own variable says, or beside the program.
pub fn engine_scripts(program: &Path) -> Option<PathBuf> {
    let named = env::var_os(DATA_VARIABLE).and_then(|folder| std::path::absolute(folder).ok());
    let beside = program.parent().into_iter().flat_map(|folder| [folder.to_owned(), folder.join("Data")]);
    named.into_iter().chain(beside).map(|folder| folder.join(SCRIPTS)).find(|scripts| scripts.is_dir())
}

/// As installed, the program looks for its libraries in the working folder, which here is another.
fn library_path(program: &Path) -> Option<OsString> {
    let folder = program.parent()?;
    let given = env::var_os("LD_LIBRARY_PATH");
    let given = given.iter().flat_map(env::split_paths).filter_map(|path| std::path::absolute(path).ok());
    env::join_paths(given.chain([folder.join(LIBRARIES), folder.to_owned()])).ok()
}

fn link_entries(from: &Path, to: &Path, except: &str) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in from.read_dir()? {
        let entry = entry?;
        if !entry.file_name().eq_ignore_ascii_case(except) {
            link(&entry.path(), &to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

#[cfg(unix)]
fn link(target: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
