//! What a project file may hold. Its reader, its schema and the comments that `init` writes all come from this list.

pub const FORMAT: i64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Top,
    Setup,
    Targets,
    Calibration,
    Fields,
}

impl Section {
    pub const NAMED: [Self; 3] = [Self::Setup, Self::Targets, Self::Calibration];

    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "",
            Self::Setup => "table",
            Self::Targets => "targets",
            Self::Calibration => "calibration",
            Self::Fields => "fields",
        }
    }

    pub fn keys(self) -> impl Iterator<Item = &'static Key> {
        KEYS.iter().filter(move |key| key.section == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    /// A built-in's name, or a path from the file's folder.
    Path,
    Count,
    /// A number, or a percentage as text.
    Amount,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Key {
    pub section: Section,
    pub name: &'static str,
    pub flag: &'static str,
    pub shape: Shape,
    pub is_list: bool,
    pub about: &'static str,
}

impl Key {
    const fn one(section: Section, name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { section, name, flag: name, shape, is_list: false, about }
    }

    const fn list(section: Section, name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { is_list: true, ..Self::one(section, name, shape, about) }
    }

    const fn flag(self, flag: &'static str) -> Self {
        Self { flag, ..self }
    }
}

pub static KEYS: [Key; 20] = [
    Key::one(Section::Top, "rules", Shape::Path, "The mod's folder, a rule file, or a built-in."),
    Key::list(
        Section::Top,
        "base",
        Shape::Path,
        "The layers under the rules, lowest first, such as the folder of Beyond the Sword.",
    ),
    Key::one(Section::Top, "profile", Shape::Text, "Whose arithmetic gives the fields their meaning."),
    Key::list(Section::Top, "set", Shape::Text, "Values to use in place of the files' own, each as KEY=VALUE."),
    Key::list(
        Section::Top,
        "intended",
        Shape::Text,
        "Findings of `regent inspect --check` that are meant, each as CODE:SUBJECT.",
    ),
    Key::one(Section::Setup, "level", Shape::Text, "The difficulty."),
    Key::one(Section::Setup, "speed", Shape::Text, "The game speed."),
    Key::one(Section::Setup, "world", Shape::Text, "The world size."),
    Key::one(Section::Setup, "start_era", Shape::Text, "The era in which a game starts.").flag("start-era"),
    Key::one(Section::Setup, "map", Shape::Text, "The kind of map."),
    Key::one(Section::Setup, "players", Shape::Count, "How many players, not counting the barbarians."),
    Key::one(Section::Setup, "human_seats", Shape::Count, "How many players have a human's handicaps.")
        .flag("human-seats"),
    Key::list(Section::Setup, "leaders", Shape::Text, "The first players' leaders. The seed draws the rest."),
    Key::list(
        Section::Setup,
        "teams",
        Shape::Count,
        "How many players each team has, in the order of players. The rest play alone.",
    ),
    Key::list(Section::Setup, "options", Shape::Text, "Game options, such as aggressive-ai.").flag("option"),
    Key::one(Section::Setup, "turns", Shape::Count, "The turn at which a game stops."),
    Key::list(Section::Setup, "victories", Shape::Text, "The victories that end a game, or none."),
    Key::one(Section::Setup, "who", Shape::Text, "Whose arrival in an era counts."),
    Key::one(Section::Calibration, "tolerance", Shape::Amount, "By how many percent an era may be early or late."),
    Key::one(
        Section::Calibration,
        "build_share",
        Shape::Amount,
        "How much of a change in tech costs production takes too.",
    )
    .flag("build-share"),
];

/// Its place in the file is `[fields.TABLE.FIELD]`.
pub static DECLARATION: Key = Key::one(Section::Fields, "declare", Shape::Text, "What a field of the mod's own means.");

/// Its name in the file is an era's.
pub static TARGET: Key = Key::one(
    Section::Targets,
    "target",
    Shape::Amount,
    "The turn on which each era should arrive, or a share of the game as \"30%\".",
);
