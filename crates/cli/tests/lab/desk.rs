//! A working folder with a small made-up game in it, both as native files and as a Civ4 mod.

use crate::common::{Run, contents, folder_with, regent_in, windows_1252, write_file};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const TECHS: &str = "Assets/XML/Technologies/CIV4TechInfos.xml";
pub const MOD: &str = "--rules mod --base isle.toml";
pub const SPEEDS: &str = "mod/Assets/XML/GameInfo/CIV4GameSpeedInfo.xml";
/// Half as late again as the made-up game's own pace.
pub const TARGETS: &str = "--target noon=30 --target dusk=75 --tolerance 10";

/// A server script with a small map, so that a game takes a moment.
#[cfg(unix)]
pub const FREECIV_SCRIPT: &str =
    "rulesetdir classic\nset size 1\nset aifill 2\nset endturn 12\nset sciencebox 10 # quick\nhard\nstart\n";

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let native =
            [("isle.toml", include_str!("fixtures/isle.toml")), ("techs.toml", include_str!("fixtures/techs.toml"))];
        let desk = Self(folder_with(&native));
        desk.write(&format!("mod/{TECHS}"), tech_file([80, 120, 130, 170]));
        desk
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    /// Runs a command line whose arguments hold no spaces.
    pub fn regent(&self, line: &str) -> Run {
        regent_in(self.0.path(), &line.split_whitespace().collect::<Vec<_>>())
    }

    /// The same in a shell that has run `preparation`, such as `ulimit`.
    #[cfg(unix)]
    pub fn regent_after(&self, preparation: &str, line: &str) -> Run {
        crate::common::command_after(preparation)
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .output()
            .unwrap()
            .into()
    }

    /// Calibrates the rules into the folder `run`, and returns the answer.
    pub fn calibrate(&self, rules: &str) -> Value {
        self.regent(&format!("calibrate --json --out run {TARGETS} {rules}")).json()
    }

    pub fn read(&self, relative: &str) -> Vec<u8> {
        fs::read(self.path(relative)).unwrap()
    }

    pub fn text(&self, relative: &str) -> String {
        String::from_utf8(self.read(relative)).unwrap()
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        write_file(&self.path(relative), content);
    }

    pub fn copy(&self, from: impl AsRef<Path>, to: &str) {
        for (relative, bytes) in self.files(from) {
            self.write(&format!("{to}/{relative}"), bytes);
        }
    }

    /// All but the history that `apply` keeps for `undo`.
    pub fn files(&self, folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
        let all = contents(&self.0.path().join(folder)).into_iter();
        all.filter(|(name, _)| !name.contains(".regent-undo"))
            .filter_map(|(name, bytes)| Some((name, bytes?)))
            .collect()
    }

    /// How many games a run that may be under way has written whole.
    pub fn games_so_far(&self, run: &str) -> usize {
        fs::read_to_string(self.path(run).join("games.jsonl")).map_or(0, |games| games.matches('\n').count())
    }

    /// Runs git in a folder, with arguments that hold no spaces.
    #[track_caller]
    pub fn git(&self, folder: &str, line: &str) {
        let status = Command::new("git").args(line.split(' ')).current_dir(self.path(folder)).status();
        assert!(status.expect("this test needs git").success(), "git {line}");
    }

    /// Checks that `git apply` and `patch` each make of a copy of `original` what `regent apply` made of `applied`.
    #[track_caller]
    pub fn assert_patch_agrees(&self, original: &str, applied: &str) {
        let patch = self.path("run/changes.patch");
        for (program, arguments) in [("git", &["apply"][..]), ("patch", &["-p1", "-i"])] {
            self.copy(original, program);
            let output = Command::new(program).args(arguments).arg(&patch).current_dir(self.path(program)).output();
            let output = output.unwrap_or_else(|error| panic!("this test needs {program}: {error}"));
            assert!(output.status.success(), "{program}: {output:?}");
            assert!(self.files(program) == self.files(applied), "{program} gave other bytes");
        }
    }
}

/// The techs of `techs.toml` as a modder's editor might leave them: Windows-1252, CRLF, odd spaces, no last line end.
pub fn tech_file(costs: [i64; 4]) -> Vec<u8> {
    windows_1252(&tech_text(costs))
}

pub fn tech_text(costs: [i64; 4]) -> String {
    let chain = [("KNOTS", "DAWN"), ("SAILS", "NOON"), ("CHARTS", "NOON"), ("LAMPS", "DUSK")];
    let mut text = String::from("<Civ4TechInfos>\r\n<TechInfos>\r\n");
    let mut needs = String::new();
    for ((tech, era), cost) in chain.into_iter().zip(costs) {
        text += &format!(
            "\t<TechInfo>\r\n\t\t<Type>TECH_{tech}</Type>\r\n\t\t<Era>ERA_{era}</Era>\r\n\
             \t\t<!-- coût: <iCost>1</iCost> -->\r\n\t\t<iCost> {cost}\t</iCost>  \r\n\
             \t\t<AndPreReqs>{needs}</AndPreReqs>\r\n\t</TechInfo>\r\n"
        );
        needs = format!("<PrereqTech>TECH_{tech}</PrereqTech>");
    }
    text + "</TechInfos></Civ4TechInfos>"
}

/// The four costs that a calibration of the made-up game proposes.
pub fn new_costs(answer: &Value) -> [i64; 4] {
    let costs: Vec<i64> =
        answer["edits"].as_array().unwrap().iter().map(|edit| edit["new"].as_i64().unwrap()).collect();
    costs.try_into().expect("every tech has an edit")
}
