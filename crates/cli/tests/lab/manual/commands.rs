//! Runs the commands that are shown, each page's in order and in a folder of their own.

use super::reference::command_names;
use super::{Page, pages, props};
use crate::common::{Run, regent, regent_in};
use std::path::Path;

/// A line of a code block, with the output that stands under it.
struct Shown<'p> {
    line: &'p str,
    output: Vec<&'p str>,
}

impl Page {
    fn commands(&self) -> Vec<Shown<'_>> {
        let mut shown: Vec<Shown> = Vec::new();
        for (language, text) in self.blocks() {
            for line in text.lines() {
                match (language, line.strip_prefix("$ ")) {
                    ("sh", _) => shown.push(Shown { line, output: Vec::new() }),
                    ("console", Some(line)) => shown.push(Shown { line, output: Vec::new() }),
                    ("console", None) => shown.last_mut().expect("a console starts with a command").output.push(line),
                    _ => {}
                }
            }
        }
        shown
    }
}

/// The words after `regent`, up to a pipe or a redirection.
fn arguments(line: &str) -> Option<Vec<String>> {
    let words =
        shlex::split(line.trim_start().strip_prefix("regent ")?).unwrap_or_else(|| panic!("bad quotes: {line}"));
    Some(words.into_iter().take_while(|word| word != ">" && word != "|").collect())
}

fn run(folder: &Path, arguments: &[String]) -> Run {
    regent_in(folder, &arguments.iter().map(String::as_str).collect::<Vec<_>>())
}

/// A named project file is read after the line has been parsed, and before anything else is done.
fn assert_parses(arguments: &[String]) {
    let run = run(Path::new("."), &[&["--project=no such project".into()], arguments].concat());
    assert!(
        run.err.contains("no such project: cannot be read") || run.out.contains("Usage:"),
        "{arguments:?}: {run:?}"
    );
}

/// The same command with the fewest games on the smallest world, if it plays any.
fn shortened(arguments: &[String]) -> Option<Vec<String>> {
    let has = |word: &str| arguments.iter().any(|own| own == word);
    ["simulate", "compare", "calibrate", "balance", "tune", "--measure", "--ablate"]
        .into_iter()
        .any(has)
        .then_some(())?;
    let mut short = arguments.to_vec();
    let mut set = |flag: &str, value: &str| match short.iter().position(|word| word == flag) {
        Some(at) => short[at + 1] = value.into(),
        None => drop(short.splice(1..1, [flag.into(), value.into()])),
    };
    set("--games", if has("--ladder") { "36" } else { "2" });
    if !has("--engine") {
        set("--world", if has("civ3") { "tiny" } else { "duel" });
    }
    if has("--turns") {
        set("--turns", "20");
    }
    Some(short)
}

/// Whether the output has the shown lines in their order. A `...` stands for any text.
fn has_lines(output: &str, shown: &[&str]) -> bool {
    let mut lines = output.lines();
    shown.iter().filter(|&&line| line != "...").all(|shown| {
        lines.any(|line| shown.strip_suffix("...").map_or(line.trim_end() == *shown, |start| line.starts_with(start)))
    })
}

/// Returns how many commands it ran, and what went wrong.
fn follow(page: &Page) -> (usize, Vec<String>) {
    let desk = props::desk();
    let mut ran = 0;
    let mut faults = Vec::new();
    if page.text.contains("--against") {
        props::add_history(&desk);
    }
    // Once a line is out of reach, so is the run that the next line applies.
    let mut folder = desk.path("");
    let mut lacks_run = false;
    for Shown { line, output } in page.commands() {
        folder.extend(line.strip_prefix("cd "));
        let Some(arguments) = arguments(line) else { continue };
        let is_out_of_reach = |word: &String| props::OUT_OF_REACH.iter().any(|mark| word.contains(mark));
        lacks_run = arguments.iter().any(is_out_of_reach) || (lacks_run && arguments[0] == "apply");
        if lacks_run {
            assert_parses(&arguments);
            continue;
        }
        let short = shortened(&arguments);
        let done = run(&folder, short.as_ref().unwrap_or(&arguments));
        let is_error_shown = output.first().is_some_and(|line| line.starts_with("error"));
        // So few games confirm no calibration.
        let may_miss = ["calibrate", "tune"].contains(&arguments[0].as_str()) && done.status == Some(1);
        let is_exact = short.is_none() && arguments[0] != "replay";
        if (done.status != Some(if is_error_shown { 2 } else { 0 }) && !may_miss)
            || (is_exact && !has_lines(if is_error_shown { &done.err } else { &done.out }, &output))
        {
            faults.push(format!("{}: {line}\nstatus {:?}\n{}{}", page.name, done.status, done.out, done.err));
        }
        ran += 1;
    }
    (ran, faults)
}

#[test]
fn the_commands_of_every_page_run() {
    let (ran, faults): (Vec<usize>, Vec<Vec<String>>) = pages().iter().map(follow).unzip();
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
    assert!(ran.iter().sum::<usize>() >= 50, "only {ran:?} commands were found");
}

#[test]
fn the_project_file_that_is_shown_can_be_used() {
    let page = pages().into_iter().find(|page| page.name == "docs/project.md").unwrap();
    let desk = props::desk();
    let (_, file) = page.blocks().find(|(language, _)| *language == "toml").unwrap();
    desk.write("MyMod/regent.toml", file);
    let run = regent_in(&desk.path("MyMod"), &["calibrate", "--games", "1", "--world", "small"]);
    assert_eq!(run.status, Some(1), "{}", run.err);
}

#[test]
fn every_command_has_examples_in_its_help_and_they_parse() {
    let overview = regent(&["--help"]).text();
    for help in command_names().iter().map(|name| regent(&[name, "--help"]).text()).chain([overview]) {
        let examples = help.split_once("\nExamples:\n").unwrap_or_else(|| panic!("no examples in:\n{help}")).1;
        let lines: Vec<Vec<String>> = examples.lines().filter_map(arguments).collect();
        assert!(!lines.is_empty(), "{help}");
        lines.iter().for_each(|line| assert_parses(line));
    }
}
