//! A folder or file as a git revision has it. The repository and its working files are only read.

use crate::store::folder::stays_inside;
use crate::store::unwritable;
use regent_rules::Fault;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// Art and sound, which are most of a mod and none of its rules.
const MEDIA: &str = "bik bmp dds dll exe flc fpk fxsxml gr2 jpg kf kfm mp3 nif ogg pcx pdb png psd tga wav";

/// The files are removed when it is dropped.
pub struct Checkout {
    _folder: TempDir,
    pub path: PathBuf,
}

pub fn check_out(rules: &Path, revision: &str) -> Result<Checkout, Fault> {
    let here = |fault: Fault| fault.in_file(rules.display(), None);
    let real = rules.canonicalize().map_err(|_| here(Fault::new("is not a folder or file, so it has no revisions")))?;
    let within = if real.is_dir() { &real } else { real.parent().unwrap_or(&real) };
    let prefix = git(within, &["rev-parse", "--show-prefix"]).map_err(here)?;
    let commit =
        git(within, &["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")]);
    let commit = commit.map_err(|_| here(Fault::new(format!("its repository has no revision \"{revision}\""))))?;
    // A file may name others anywhere in the repository.
    let scope = if real.is_dir() && !prefix.trim().is_empty() { prefix.trim_end_matches('\n') } else { "." };
    let listing = git(within, &["ls-tree", "-r", "-z", "--full-tree", commit.trim(), "--", scope]).map_err(here)?;
    let folder = TempDir::new().map_err(|error| unwritable(&std::env::temp_dir(), error))?;
    let root = folder.path().join("revision");
    let blobs: Vec<_> = listing.split('\0').filter_map(blob).collect();
    write_blobs(within, &blobs, folder.path(), &root).map_err(|error| unwritable(&root, error))?;
    let mut path = root.join(prefix.trim_end_matches('\n'));
    path.extend(real.file_name().filter(|_| !real.is_dir()));
    if !path.exists() {
        return Err(here(Fault::new(format!("is not in the revision \"{revision}\""))));
    }
    Ok(Checkout { _folder: folder, path })
}

/// The object and path of a plain file in a line of `ls-tree`.
fn blob(line: &str) -> Option<(&str, &Path)> {
    let (about, path) = line.split_once('\t').map(|(about, path)| (about, Path::new(path)))?;
    let is_media = path.extension().is_some_and(|own| MEDIA.split(' ').any(|kind| own.eq_ignore_ascii_case(kind)));
    (about.starts_with("100") && stays_inside(path) && !is_media).then_some((about.rsplit(' ').next()?, path))
}

fn write_blobs(within: &Path, blobs: &[(&str, &Path)], scratch: &Path, root: &Path) -> std::io::Result<()> {
    let objects = scratch.join("objects");
    let contents = scratch.join("contents");
    fs::write(&objects, blobs.iter().flat_map(|(object, _)| [object, "\n"]).collect::<String>())?;
    let mut command = Command::new("git");
    command.args(["cat-file", "--batch"]).current_dir(within).stdin(File::open(objects)?).stderr(Stdio::null());
    command.stdout(File::create(&contents)?).status()?;
    let mut contents = BufReader::new(File::open(contents)?);
    for (_, relative) in blobs {
        let mut header = String::new();
        let path = root.join(relative);
        contents.read_line(&mut header)?;
        let size = header.trim().rsplit(' ').next().and_then(|size| size.parse().ok());
        let size = size.ok_or_else(|| std::io::Error::other(format!("git lacks {}", relative.display())))?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        std::io::copy(&mut contents.by_ref().take(size), &mut File::create(path)?)?;
        contents.read_line(&mut header)?;
    }
    Ok(())
}

fn git(within: &Path, arguments: &[&str]) -> Result<String, Fault> {
    let output = Command::new("git").arg("--literal-pathspecs").args(arguments).current_dir(within).output();
    let output = output.map_err(|error| Fault::new(format!("git could not be started: {error}")))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Fault::new(format!("git says: {}", said.lines().next().unwrap_or_default())));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
