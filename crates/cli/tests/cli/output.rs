//! What reaches a pipe or a shell, and standard output that cannot be written.

use crate::common::{command, folder_with, regent, regent_in};

#[test]
fn a_reader_that_has_gone_is_no_error() {
    for arguments in [&["inspect", "--json", "--rules=civ4"][..], &["explain", "--rules=civ4"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = command(&["explain"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the answer could not be written"));
}

#[test]
fn help_is_styled_on_request_and_never_under_no_color() {
    let is_styled = |variables: &[(&str, &str)]| {
        let mut help = command(&["simulate", "--help"]);
        help.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").envs(variables.iter().copied());
        help.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_styled(&[]), "a pipe is no terminal");
    assert!(is_styled(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_styled(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn progress_stays_out_of_a_pipe() {
    let folder = folder_with(&[("regent.toml", "format = 1\n[table]\nworld = 'duel'\n[targets]\nclassical = 90\n")]);
    let run = regent_in(folder.path(), &["calibrate", "--games", "2"]);
    assert_eq!((run.status, run.err.as_str()), (Some(1), ""));
}

#[test]
fn every_shell_is_told_the_commands_and_their_flags() {
    for shell in ["powershell", "bash", "zsh", "fish", "elvish"] {
        let script = regent(&["completions", shell]).text();
        assert!(script.contains("calibrate") && script.contains("build-share"), "{shell}");
    }
}
