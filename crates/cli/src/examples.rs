//! The examples under each command's `--help`.

/// What a line is for, and the line less the program's name.
type Example = (&'static str, &'static str);

const FIRST_STEPS: &[Example] = &[
    ("Calibrate the built-in rules, and write a report", "calibrate --target classical=100 --target medieval=170"),
    ("Set up a mod, so that later commands in its folder need no flags", "init MyMod --base \"Beyond the Sword\""),
    ("See a command's flags and examples", "simulate --help"),
];

const BY_COMMAND: &[(&str, &[Example])] = &[
    (
        "init",
        &[
            ("In a mod's folder that lies in the game's", "init"),
            ("A mod that lies elsewhere", "init MyMod --base \"Beyond the Sword\" --level emperor"),
            ("A project on built-in rules", "init --rules civ4 --target medieval=170"),
        ],
    ),
    (
        "inspect",
        &[
            ("What loads, and how far to trust a simulation", "inspect --rules MyMod --base \"Beyond the Sword\""),
            ("All that is wrong or doubtful", "inspect --check"),
            ("One value", "inspect --get HANDICAP_DEITY.iResearchPercent"),
        ],
    ),
    (
        "explain",
        &[
            ("The rules by topic", "explain"),
            ("Those about whipping, with their inputs", "explain whip"),
            ("What a tech costs on Deity", "explain tech_cost tech=writing level=deity"),
        ],
    ),
    (
        "levels",
        &[
            ("What changes between two levels", "levels --diff emperor,immortal"),
            ("Play every level on the same seeds", "levels --measure --turns 150"),
        ],
    ),
    (
        "leaders",
        &[
            ("One leader in words", "leaders gandhi"),
            ("A tournament of three", "leaders --measure --leaders gandhi,montezuma,isabella --games 210"),
        ],
    ),
    (
        "calendar",
        &[
            ("Each era's techs and dates", "calendar"),
            ("Calendar rows for a longer game, as a patch", "calendar --fit --length 600 --out dates"),
        ],
    ),
    (
        "simulate",
        &[
            ("Whole games on Emperor", "simulate --level emperor --games 200"),
            ("Only as far as an era, with one value changed", "simulate --until medieval --set TECH_WRITING.iCost=200"),
        ],
    ),
    (
        "compare",
        &[
            ("Try a value", "compare --change TECH_WRITING.iCost=400"),
            (
                "Fail if the uncommitted edits move an era by over 5%",
                "compare --against HEAD --fail-if \"|arrival|>5%\"",
            ),
        ],
    ),
    (
        "calibrate",
        &[
            ("Two eras on given turns", "calibrate --target classical=100 --target medieval=170 --out slower"),
            ("Even steps between the levels", "calibrate --ladder --turns 150"),
            (
                "Confirmed by the real Civ4 code",
                "calibrate --target classical=90 --rules MyMod --confirm-with civ4 --engine-path Cv4HeadlessMiniEngine",
            ),
            ("From games that you played", "calibrate --target classical=100 --observed games.csv"),
        ],
    ),
    (
        "balance",
        &[
            ("Rank the traits", "balance --kind traits"),
            ("Are these two too strong?", "balance --kind units --only swordsman,knight --games 600"),
        ],
    ),
    (
        "tune",
        &[
            ("As good as another unique unit", "tune UNIT_ROME_PRAETORIAN.iCombat --like UNIT_PERSIA_IMMORTAL"),
            ("Worth 3% of a player's score", "tune BUILDING_GRANARY.iCost --worth 3"),
        ],
    ),
    ("recorder", &[("Make a mod write a record of each game", "recorder --rules MyMod")]),
    ("observe", &[("When the eras arrived in a real game", "observe BBAI.log --target classical=100")]),
    (
        "apply",
        &[
            ("Write the newest calibration's edits into the mod", "apply"),
            ("Write another run's into a copy", "apply slower --rules MyMod-copy"),
            ("Write a value of your own", "apply --set TECH_WRITING.iCost=200"),
        ],
    ),
    (
        "undo",
        &[("Take back the last apply", "undo"), ("The last one to a mod that lies elsewhere", "undo --rules MyMod")],
    ),
    (
        "replay",
        &[
            ("Check that a game plays the same again", "replay regent-run --seed 2"),
            ("Why its wars were declared", "replay regent-run --seed 2 --kind war"),
        ],
    ),
    ("serve", &[("Open the site, with the runs in this folder", "serve"), ("On another port", "serve --port 8000")]),
    (
        "fidelity",
        &[
            ("Hold the stock files against real games", "fidelity --rules \"Beyond the Sword\""),
            ("Only what the AI was not fitted to", "fidelity --rules \"Beyond the Sword\" --only unseen"),
        ],
    ),
    ("bench", &[("The hash and the speed on two threads", "bench --threads 2")]),
    ("schema", &[("For an editor to check regent.toml with", "schema project")]),
    ("completions", &[("For PowerShell's profile", "completions powershell"), ("For Bash", "completions bash")]),
];

/// Puts examples under the help of the program and of each command.
pub fn add_to(program: clap::Command, last_words: &str) -> clap::Command {
    program.after_help(text(FIRST_STEPS) + "\n" + last_words).mut_subcommands(|command| {
        match regent_rules::lookup(BY_COMMAND, command.get_name()) {
            Some(examples) => command.after_help(text(examples)),
            None => command,
        }
    })
}

fn text(examples: &[Example]) -> String {
    let heading = *clap::builder::Styles::default().get_header();
    let lines: String = examples.iter().map(|(purpose, line)| format!("  {purpose}:\n    regent {line}\n")).collect();
    format!("{heading}Examples:{heading:#}\n{lines}")
}
