//! Past a limit there is a refusal that names it, within little memory and time. `docs/limits.md` lists them.

use crate::desk::{Desk, TECHS};

const INSPECT_MOD: &str = "inspect --rules mod --base isle.toml";

/// Within 512 MiB of address space and 20 seconds of CPU.
#[track_caller]
fn refused(desk: &Desk, line: &str, message: &[&str]) {
    desk.regent_after("ulimit -v 524288; ulimit -t 20; export MALLOC_ARENA_MAX=1", line).refuses(message);
}

#[track_caller]
fn refused_text(file: &str, text: String, line: &str, limit: &str) {
    let desk = Desk::new();
    desk.write(file, text);
    refused(&desk, line, &[file, limit]);
}

/// It takes no room on the disk.
fn hollow(desk: &Desk, file: &str, mebibytes: u64) {
    desk.write(file, "");
    std::fs::File::create(desk.path(file)).unwrap().set_len((mebibytes << 20) + 1).unwrap();
}

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[test]
fn a_huge_file_is_refused_unread() {
    let techs = format!("mod/{TECHS}");
    for (file, line, limit) in [
        (&*techs, INSPECT_MOD, 64),
        ("a.toml", "inspect --rules a.toml", 16),
        ("a.biq", "inspect --rules a.biq", 64),
        ("a.sql", "inspect --rules a.sql", 64),
        ("a.db", "inspect --rules a.db", 64),
        ("a.modinfo", "inspect --base vp --rules a.modinfo", 64),
        ("a.ini", "simulate --rules a.ini --engine command -- true", 64),
        ("a.txt", "calibrate --targets a.txt", 16),
        ("a.txt", "calendar --checkpoints a.txt", 16),
        ("a.txt", "inspect --check --intended-file a.txt", 16),
        ("a.toml", "fidelity --bands a.toml", 16),
        ("a.log", "observe a.log", 2048),
        ("run/edits.json", "apply run", 256),
        ("run/run.json", "replay run", 256),
        ("shard", "simulate --merge shard", 64),
    ] {
        let desk = Desk::new();
        hollow(&desk, file, 4096);
        refused(&desk, line, &[file, &format!("over the limit of {limit} MiB")]);
    }
}

#[test]
fn a_file_that_never_ends_is_not_opened() {
    let desk = Desk::new();
    assert!(std::process::Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success());
    for line in ["inspect --rules", "calibrate --targets", "calendar --checkpoints", "observe"] {
        refused(&desk, &format!("{line} pipe"), &["pipe: is not a plain file"]);
    }
}

#[test]
fn too_many_files_or_bytes_in_all_are_refused() {
    let desk = Desk::new();
    (0..9).for_each(|number| hollow(&desk, &format!("mod/Assets/Modules/{number}_CIV4TechInfos.xml"), 60));
    refused(&desk, INSPECT_MOD, &["8_CIV4TechInfos.xml", "over the limit of 512 MiB in all"]);

    let updates = "<UpdateDatabase>a.sql</UpdateDatabase>".repeat(5000);
    let actions = format!("<OnModActivated>{updates}</OnModActivated>").repeat(5);
    desk.write("five/a.modinfo", format!("<Mod><Actions>{actions}</Actions></Mod>"));
    desk.write("five/a.sql", "");
    refused(&desk, "inspect --base vp --rules five", &["over the limit of 20000 files in all"]);
}

#[test]
fn folders_too_deep_are_not_passed_over() {
    let desk = Desk::new();
    desk.write(&format!("mod/Assets/Modules/{}a_CIV4TechInfos.xml", "a/".repeat(31)), "<a/>");
    refused(&desk, INSPECT_MOD, &["a_CIV4TechInfos.xml", "deeper than the limit of 32 folders"]);

    let actions = "<Actions><OnModActivated><UpdateDatabase>a.sql</UpdateDatabase></OnModActivated></Actions>";
    desk.write("five/a.modinfo", format!("<Mod>{actions}</Mod>"));
    desk.write("five/a.sql", "");
    std::os::unix::fs::symlink(desk.path("five"), desk.path("five/again")).unwrap();
    refused(&desk, "inspect --base vp --rules five/a.modinfo", &["again/again", "a link may lead in a circle"]);
}

#[test]
fn xml_past_a_limit_is_refused() {
    let techs = |text: String, limit| refused_text(&format!("mod/{TECHS}"), text, INSPECT_MOD, limit);
    for opening in ["<a>", "<a b=\"/>\">", "<a><?b > </a> ?>", "<a><!--></a>-->"] {
        techs(opening.repeat(200_000) + &"</a>".repeat(200_000), "deeper than the limit of 64");
    }
    techs(format!("<a>{}</a>", "<b/>".repeat(5_000_000)), "4000000 elements");
    techs(format!("<a {}/>", numbered(200_000, |number| format!("a{number}='' "))), "65535 attributes");
    techs(format!("<a><b><TechInfo>{}</TechInfo></b></a>", "<c/>".repeat(10_001)), "10000 items");
    let tech = |name: &str, fields: &str| format!("<TechInfo><Type>TECH_{name}</Type>{fields}</TechInfo>");
    let defaults = tech("DEFAULTS", &format!("<List>{}</List>", "<c/>".repeat(9000)));
    techs(
        format!("<a>{defaults}{}</a>", numbered(60_000, |number| tech(&number.to_string(), ""))),
        "copied from others",
    );
    let nested = format!("<GameData>{}{}</GameData>", "<a>".repeat(200_000), "</a>".repeat(200_000));
    refused_text("a.xml", nested, "inspect --rules a.xml", "limit of 64");
    techs("<a>".repeat(200_000), "broken XML");
}

#[test]
fn toml_past_a_limit_is_refused() {
    let native = |text: String, limit| {
        refused_text(
            "a.toml",
            format!("format = 1\nextends = \"techs.toml\"\n{text}"),
            "inspect --rules a.toml",
            limit,
        );
    };
    native(format!("a = {}", "[".repeat(200_000)), "recurs");
    native(format!("[{}a]", "a.".repeat(200_000)), "recurs");
    native(format!("[tech.TECH_KNOTS]\nFlavors = [{}]", "1,".repeat(10_001)), "10000 items");
    native(format!("[define]\n{}", numbered(65_001, |number| format!("D{number} = 1\n"))), "limit of 65000");
    let records = numbered(5000, |number| format!("TECH_{number} = {{}}\n"));
    native(format!("[tech]\nTECH_DEFAULTS = {{ List = [{}] }}\n{records}", "1,".repeat(9000)), "copied from others");
}

#[test]
fn json_nested_too_deep_is_refused() {
    let text =
        format!("{{\"format\": 1, \"profile\": \"bts\", \"tables\": {{\"tech\": [{}", "[\"a\", [".repeat(100_000));
    let desk = Desk::new();
    desk.regent("simulate --rules techs.toml --games 1 --out run").text();
    desk.write("run/rules.json", format!("{text}{}]}}}}", "]]".repeat(100_000)));
    refused(&desk, "replay run", &["rules.json", "recursion limit"]);
}

#[test]
fn a_table_or_a_log_past_a_limit_is_refused() {
    let table = |text: String, limit| refused_text("a.csv", text, "observe --rules techs.toml a.csv", limit);
    table(format!("era,turn\n{}", "noon,1\n".repeat(100_001)), "100000 rows");
    table(format!("era,turn{}\n", ",a".repeat(1_000_000)), "1000 columns");
    table(format!("era,turn\n{}", "noon,1\n".repeat(257)), "256 players");
    table(format!("player,era,turn\n{}", numbered(1001, |number| format!("a,e{number},1\n"))), "1000 arrivals");
    table(format!("game,era,turn\n{}", numbered(10_001, |number| format!("{number},noon,1\n"))), "10000 games");
    table(numbered(100_000, |number| format!("P{number}, 1, AI DIFFICULTY BONUS FROM ERA\n")), "256 players");
    refused_text("a.txt", "noon=1\n".repeat(256), "calibrate --targets a.txt", "255 targets");
    refused_text(
        "a.csv",
        format!("end_turn\n{}", "1\n".repeat(1001)),
        "calendar --checkpoints a.csv",
        "1000 checkpoints",
    );
}

#[test]
fn too_many_players_tiles_turns_or_games_are_refused() {
    let desk = Desk::new();
    for (flags, limit) in [
        ("--players 4000000000", "has room for 1 to"),
        ("--set WORLDSIZE_STANDARD.iGridWidth=1000", "at most 65000 tiles"),
        ("--turns 100001", "100000"),
        ("--games 1000001", "1000000"),
        ("--set GAMESPEED_NORMAL.GameTurnInfos.0.iTurnsPerIncrement=1000001", "1000000"),
    ] {
        refused(&desk, &format!("simulate {flags}"), &[limit]);
    }
}
