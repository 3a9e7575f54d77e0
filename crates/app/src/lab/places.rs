//! Where the three games and their mods are usually installed.

use serde::Serialize;
use std::path::PathBuf;

const CIV4: &str = "Civilization IV";
const CIV3: &str = "Civilization III";
const CIV5: &str = "Civilization V";

/// From a folder of programs or one of Steam's libraries.
const INSTALLS: [(&str, &str); 12] = [
    (CIV4, "Sid Meier's Civilization IV Beyond the Sword/Beyond the Sword"),
    (CIV4, "Civilization IV Complete/Civ4/Beyond the Sword"),
    (CIV4, "Firaxis Games/Sid Meier's Civilization 4/Beyond the Sword"),
    (CIV4, "2K Games/Firaxis Games/Sid Meier's Civilization 4 Complete/Beyond the Sword"),
    (CIV4, "2K Games/Firaxis Games/Sid Meier's Civilization IV Complete/Beyond the Sword"),
    (CIV3, "Sid Meier's Civilization III Complete/Conquests"),
    (CIV3, "Civilization III Complete/Conquests"),
    (CIV3, "Firaxis Games/Civilization III Complete/Conquests"),
    (CIV3, "Atari/Civilization III Complete/Conquests"),
    (CIV3, "Infogrames Interactive/Civilization III/Conquests"),
    (CIV5, "Sid Meier's Civilization V"),
    (CIV5, "Sid Meier's Civilization V/steamassets"),
];

/// From the user's documents or data.
const OWN: [(&str, &str, &str); 6] = [
    (CIV4, "Your mods", "My Games/Beyond the Sword/MODS"),
    (CIV4, "Your mods", "Civilization IV Beyond the Sword/MODS"),
    (CIV5, "Your mods", "My Games/Sid Meier's Civilization 5/MODS"),
    (CIV5, "The database, as last played", "My Games/Sid Meier's Civilization 5/cache"),
    (CIV5, "Your mods", "Aspyr/Sid Meier's Civilization 5/MODS"),
    (CIV5, "Your mods", "Sid Meier's Civilization 5/MODS"),
];

#[derive(Serialize)]
pub struct Place {
    game: &'static str,
    what: &'static str,
    path: String,
}

/// Steam's own library, and each further one that it lists.
fn steam_libraries(steam: PathBuf) -> Vec<PathBuf> {
    let list = std::fs::read_to_string(steam.join("steamapps/libraryfolders.vdf")).unwrap_or_default();
    let paths = list.lines().filter_map(|line| line.trim().strip_prefix("\"path\""));
    let others = paths.map(|path| PathBuf::from(path.trim().trim_matches('"').replace("\\\\", "\\")));
    [steam].into_iter().chain(others).map(|library| library.join("steamapps").join("common")).collect()
}

/// Those that exist on this computer.
pub fn places() -> Vec<Place> {
    let programs: Vec<PathBuf> =
        ["ProgramFiles(x86)", "ProgramFiles"].iter().filter_map(std::env::var_os).map(PathBuf::from).collect();
    let steams = programs.iter().cloned().chain(dirs::data_dir()).map(|folder| folder.join("Steam"));
    let steams = steams.chain(dirs::home_dir().map(|home| home.join(".steam/steam")));
    let gog =
        programs.iter().map(|it| it.join("GOG Galaxy/Games")).chain(cfg!(windows).then(|| r"C:\GOG Games".into()));
    let roots: Vec<PathBuf> = steams.flat_map(steam_libraries).chain(gog).chain(programs.clone()).collect();
    let installs = INSTALLS.iter().flat_map(|&(game, path)| roots.iter().map(move |root| (game, root.join(path))));
    let installed = installs.flat_map(|(game, path)| {
        [
            (game, "Its mods", path.join("Mods")),
            (game, "Its scenarios", path.join("Scenarios")),
            (game, "The game", path),
        ]
    });
    let homes = [dirs::document_dir(), dirs::data_dir()];
    let own = OWN
        .iter()
        .flat_map(|&(game, what, path)| homes.iter().flatten().map(move |home| (game, what, home.join(path))));
    let mut seen = std::collections::BTreeSet::new();
    let found = own.chain(installed).filter(|(.., path)| path.canonicalize().is_ok_and(|real| seen.insert(real)));
    found
        .map(|(game, what, path)| Place {
            game,
            what,
            path: path.components().collect::<PathBuf>().display().to_string(),
        })
        .collect()
}
