//! The folder in which Civilization V loads a script of SQL as a mod.

use crate::civ5::{self, BASE_LINE, Dependency, same_file};
use crate::edit::FileChange;
use regent_rules::source::{Layer, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_128;

/// The name of the mod's folder, and of its two files.
const MOD_FOLDER: &str = "calibrated";
const HEADING: &str = "-- Written by Regent. It must load after the rules that it edits.";

/// The script and its `.modinfo`, both in [`MOD_FOLDER`].
pub fn files(source: &Source, statements: &[String]) -> Result<Vec<FileChange>, Fault> {
    let script = script(source, statements);
    let manifest = manifest(source, statements, &script)?;
    let file = |extension: &str, text: String| FileChange {
        relative: format!("{MOD_FOLDER}/{MOD_FOLDER}.{extension}"),
        before: None,
        after: text.into_bytes(),
    };
    Ok(vec![file("sql", script), file("modinfo", manifest)])
}

/// The mod's folder or, if the name ends in `.sql`, the lone script. `overlay` may have a native file's name.
pub fn destination(overlay: &Path) -> PathBuf {
    if has_extension(overlay, "toml") { overlay.with_extension("") } else { overlay.into() }
}

pub fn is_script(path: &Path) -> bool {
    has_extension(path, "sql")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The planned files by their paths within `destination`. If that is Regent's own mod and the top of the rules, its
/// script is lengthened instead.
pub fn placed(source: &Source, destination: &Path, planned: Vec<FileChange>) -> Vec<FileChange> {
    let (Some(old), Some(new)) = (own_script(source, destination), planned.first()) else {
        let within =
            |it: FileChange| FileChange { relative: it.relative.replacen(&format!("{MOD_FOLDER}/"), "", 1), ..it };
        return planned.into_iter().map(within).collect();
    };
    let new = String::from_utf8_lossy(&new.after);
    let statements = new.split_once("\n\n").map_or("", |(_, statements)| statements);
    let script = [&old.bytes[..], b"\n", statements.as_bytes()].concat();
    let [old_sum, new_sum] = [&old.bytes[..], &script].map(|bytes| format!("{:X}", md5::compute(bytes)));
    let manifests = source.files.iter().filter(|file| source.is_on_top(file) && !is_script(file.relative.as_ref()));
    let with_sum = |file: &SourceFile| {
        FileChange::of(file, String::from_utf8_lossy(&file.bytes).replace(&old_sum, &new_sum).into_bytes())
    };
    [FileChange::of(old, script)].into_iter().chain(manifests.map(with_sum)).collect()
}

fn own_script<'s>(source: &'s Source, destination: &Path) -> Option<&'s SourceFile> {
    let is_on_top = same_file(source.layers.last()?.name.as_ref(), destination);
    source.files.last().filter(|file| is_on_top && file.bytes.starts_with(HEADING.as_bytes()))
}

/// Whether `modded` is `source` under the mod that Regent wrote at `destination`.
pub fn is_own_mod_over(modded: &Source, source: &Source, destination: &Path) -> bool {
    let is_shared =
        |(one, other): (&Layer, &Layer)| one.name == other.name || same_file(one.name.as_ref(), other.name.as_ref());
    own_script(modded, destination).is_some()
        && modded.layers.len() == source.layers.len() + 1
        && modded.layers.iter().zip(&source.layers).all(is_shared)
}

fn script(source: &Source, statements: &[String]) -> String {
    let is_civ5 = |layer: usize| source.files.iter().any(|file| file.layer == layer && file.syntax == Syntax::Civ5);
    let layers = source.layers.iter().enumerate().filter(|&(index, _)| is_civ5(index));
    let bases: String = layers.map(|(_, layer)| format!("{BASE_LINE}{}\n", civ5::base_name(&layer.name))).collect();
    format!("{HEADING}\n{bases}\n{}\n", statements.join("\n"))
}

fn manifest(source: &Source, statements: &[String], script: &str) -> Result<String, Fault> {
    let dependencies = civ5::dependencies(source)?;
    let links = |is_required: bool| -> String {
        dependencies.iter().filter(|it| it.is_required == is_required).map(link).collect()
    };
    let required = links(true);
    let optional = links(false);
    // The same edits over the same mods keep their id, so that to apply them again changes nothing.
    let hash = xxh3_128(format!("{required}{}", statements.concat()).as_bytes());
    let id = uuid::Builder::from_random_bytes(hash.to_be_bytes()).into_uuid();
    let short_id = id.as_fields().0;
    let checksum = md5::compute(script);
    Ok(format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<Mod id="{id}" version="1">
  <Properties>
    <Name>Regent calibration {short_id:08x}</Name>
    <Teaser>Changes to the difficulty levels or game speeds of Vox Populi</Teaser>
    <Description>Changes to the difficulty levels or game speeds of Vox Populi, written by Regent.</Description>
    <HideSetupGame>0</HideSetupGame>
    <AffectsSavedGames>1</AffectsSavedGames>
    <MinCompatibleSaveVersion>0</MinCompatibleSaveVersion>
    <SupportsSinglePlayer>1</SupportsSinglePlayer>
    <SupportsMultiplayer>1</SupportsMultiplayer>
    <SupportsHotSeat>1</SupportsHotSeat>
    <SupportsMac>1</SupportsMac>
  </Properties>
  <Dependencies>
{required}  </Dependencies>
  <References>
{optional}  </References>
  <Blocks />
  <Files>
    <File md5="{checksum:X}" import="0">{MOD_FOLDER}.sql</File>
  </Files>
  <Actions>
    <OnModActivated>
      <UpdateDatabase>{MOD_FOLDER}.sql</UpdateDatabase>
    </OnModActivated>
  </Actions>
</Mod>
"#
    ))
}

fn link(Dependency { id, title, .. }: &Dependency) -> String {
    let [id, title] = [id, title].map(html_escape::encode_double_quoted_attribute);
    format!("    <Mod id=\"{id}\" minversion=\"0\" maxversion=\"999\" title=\"{title}\" />\n")
}
