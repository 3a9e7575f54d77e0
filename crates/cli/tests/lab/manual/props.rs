//! A working folder with made-up files under the names that the manual uses.

use crate::desk::{Desk, TECHS};
use regent_rules::source::{Kind, Node};

const SPEEDS: &str = "Assets/XML/GameInfo/CIV4GameSpeedInfo.xml";

/// Words of a command that needs what cannot be made up: a game's files, a server, a cluster, or a long time.
pub const OUT_OF_REACH: [&str; 16] = [
    "Cv4Headless",
    "regent-games",
    "Caveman2Cosmos",
    "C2C",
    "Civ4/",
    "Sid Meier",
    "DifficultyMod.xml",
    ".biq",
    "freeciv",
    "serve",
    "bench",
    "fidelity",
    "--cluster",
    "--shard",
    "--merge",
    "$",
];

pub fn desk() -> Desk {
    let desk = Desk::new();
    // A layer is known by its content, so a native file can stand in for the game's folder.
    desk.write("Beyond the Sword", "format = 1\nextends = \"civ4\"\n");
    let mut rules = regent_formats::load("civ4", &[]).unwrap();
    for (name, cost) in [("MyMod", "135"), ("MyMod-1", "135"), ("MyMod-2", "300")] {
        rules.set("TECH_WRITING.iCost", cost).unwrap();
        for (kind, file, tag) in [(Kind::Tech, TECHS, "TechInfo"), (Kind::Speed, SPEEDS, "GameSpeedInfo")] {
            let record = |node: &Node| format!("<{tag}><Type>{}</Type>{}</{tag}>\n", node.name, xml(node));
            let records: String = rules.table(kind).iter().map(record).collect();
            desk.write(&format!("{name}/{file}"), format!("<Civ4{tag}s><{tag}s>{records}</{tag}s></Civ4{tag}s>"));
        }
    }
    desk.write("mine.toml", "format = 1\nextends = \"civ4\"\n[tech.TECH_KITES]\nEra = \"ERA_ANCEINT\"\niCost = 9\n");
    desk.write("intended.txt", "backward-ladder\n");
    desk.write("BBAI.log", (0..120).flat_map(|turn| (0..3).map(move |seat| logged(turn, seat))).collect::<String>());
    desk.copy(super::root().join("docs/examples"), ".");
    desk
}

fn xml(node: &Node) -> String {
    let element =
        |child: &Node| format!("<{0}>{1}</{0}>", if child.name.is_empty() { "Item" } else { &child.name }, xml(child));
    node.text.to_string() + &node.children.iter().map(element).collect::<String>()
}

fn logged(turn: i32, seat: i32) -> String {
    let line = format!("Player {seat} (Empire {seat}) setTurnActive for turn {turn}\n");
    if turn == 90 + 4 * seat { format!("{line}    Team {seat} (Empire {seat}) acquires tech Kingship\n") } else { line }
}

/// Gives `MyMod` the revisions that the manual names.
pub fn add_history(desk: &Desk) {
    let commit = "-c user.name=Modder -c user.email= commit --quiet --no-gpg-sign --message=First";
    for line in
        ["init --quiet", "add .", commit, "update-ref refs/tags/v1.2 HEAD", "update-ref refs/remotes/origin/main HEAD"]
    {
        desk.git("MyMod", line);
    }
}
