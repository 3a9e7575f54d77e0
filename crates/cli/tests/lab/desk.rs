//! A working folder with a small made-up game in it, both as native files and as a Civ4 mod.

use crate::program::{Run, folder_with, regent_in};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const TECHS: &str = "Assets/XML/Technologies/CIV4TechInfos.xml";
/// Half as late again as the made-up game's own pace.
pub const TARGETS: &str = "--target noon=30 --target dusk=75 --tolerance 10";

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
        let script = format!("{preparation}; exec \"$0\" {line}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_regent")]).current_dir(&self.0).output().unwrap().into()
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
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn copy(&self, from: impl AsRef<Path>, to: &str) {
        for (relative, bytes) in files_in(&self.0.path().join(from)) {
            self.write(&format!("{to}/{relative}"), bytes);
        }
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.path(folder))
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

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// The techs of `techs.toml` as a modder's editor might leave them: Windows-1252, CRLF, odd spaces, no last line end.
pub fn tech_file(costs: [i64; 4]) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(&tech_text(costs)).0.into_owned()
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
