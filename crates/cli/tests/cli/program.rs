//! Runs the real program.

use serde_json::Value;
use std::path::Path;
use std::process::{Command, Output};
use tempfile::TempDir;

pub const TOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/toy.toml");
pub const COURT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/court.toml");

/// A file or folder of the reference material, which lies beside the workspace unless `REGENT_SHARED` names its place.
pub fn shared(relative: &str) -> String {
    let root = std::env::var_os("REGENT_SHARED").unwrap_or("../shared".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(root).join(relative);
    assert!(path.exists(), "this test needs {}; REGENT_SHARED names another folder", path.display());
    path.display().to_string()
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_regent"));
    command.args(arguments);
    command
}

pub fn regent(arguments: &[&str]) -> Run {
    regent_in(Path::new("."), arguments)
}

pub fn regent_in(folder: &Path, arguments: &[&str]) -> Run {
    command(arguments).current_dir(folder).output().expect("the program starts").into()
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).expect("standard output is one JSON document")
    }

    /// Checks for the status of bad input, no answer, and a message with each of `parts`.
    #[track_caller]
    pub fn refuses(self, parts: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "{}", self.err);
        for part in parts {
            assert!(self.err.contains(part), "no {part:?} in:\n{}", self.err);
        }
    }
}

/// The number of the first line of `text` that holds `part`.
pub fn line_of(text: &str, part: &str) -> usize {
    text.lines().position(|line| line.contains(part)).expect("the text has the line") + 1
}

/// A new folder with the given files, each a path in it and a text.
pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (relative, text) in files {
        let path = folder.path().join(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// Where a mod named `mod` keeps its techs.
pub const TECH_FILE: &str = "mod/Assets/XML/Technologies/CIV4TechInfos.xml";

/// A made-up file of one tech for the toy rules, with `fields` on its sixth line.
pub fn tech_xml(fields: &str) -> String {
    format!(
        "<Civ4TechInfos>\n<TechInfos>\n<TechInfo>\n<Type>TECH_SAILS</Type>\n<Era>ERA_DAWN</Era>\n\
         {fields}\n</TechInfo>\n</TechInfos>\n</Civ4TechInfos>\n"
    )
}
