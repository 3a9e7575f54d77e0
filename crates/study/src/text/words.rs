//! Wording that the terminal and the report share.

use regent_rules::Titles;
use regent_rules::source::Profile;

/// A type's display name, or else the type as a reader would write it: `Bronze Working` for `TECH_BRONZE_WORKING`.
pub fn title(type_name: &str) -> String {
    if let Some(title) = Titles::in_use(type_name) {
        return title;
    }
    if let Some(count) = type_name.strip_prefix(TECH_COUNT) {
        return format!("{count} techs");
    }
    if type_name.contains(char::is_lowercase) && !type_name.contains(char::is_uppercase) {
        // A real engine's own name has no prefix to drop.
        return capitalised(&type_name.replace('_', " "));
    }
    let prefixed = type_name.split_once('_').filter(|(prefix, _)| !prefix.contains(char::is_lowercase));
    let short = prefixed.map_or(type_name, |(_, rest)| rest);
    let is_numeral = |word: &str| word.chars().all(|letter| "IVX".contains(letter));
    short
        .split('_')
        .map(|word| if is_numeral(word) { word.into() } else { capitalised(&word.to_lowercase()) })
        .collect::<Vec<_>>()
        .join(" ")
}

/// `the Medieval era`, or a real engine's milestone by its own name.
pub fn milestone(name: &str) -> String {
    let title = title(name);
    if name.contains(char::is_lowercase) {
        title
    } else if title.to_lowercase().split(' ').any(|word| word == "era" || word == "age") {
        format!("the {title}")
    } else {
        format!("the {title} era")
    }
}

/// A profile as a modder knows it: `Beyond the Sword's formulas` for `bts`.
pub fn formulas(profile: &str) -> String {
    let game = match Profile::find(profile) {
        Ok(Profile::Bts) => "Beyond the Sword",
        Ok(Profile::KMod) => "K-Mod",
        Ok(Profile::AdvCiv) => "AdvCiv",
        Ok(Profile::C2c2019) => "2019 Caveman2Cosmos",
        Ok(Profile::C2cLater) => "later Caveman2Cosmos",
        Ok(Profile::Civ3) => "Civ3",
        Ok(Profile::Vp2020) => "2020 Vox Populi",
        Ok(Profile::Vp5) => "Vox Populi 5",
        Err(_) => return "the engine's own formulas".into(),
    };
    format!("{game}'s formulas")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `A, B and C`.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}

/// `1 game`, `2 games`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A share from 0 to 1 in whole percent. A share that is neither none nor all never reads as one of them.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        percent if percent > 0.0 && percent < 0.5 => "<1%".into(),
        percent if (99.5..100.0).contains(&percent) => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

/// A factor as a change: `+25%` for 1.25.
pub fn change(factor: f64) -> String {
    if factor == 1.0 { "unchanged".into() } else { format!("{:+.0}%", (factor - 1.0) * 100.0) }
}

pub fn describe_scale(level: &str, speed: &str, world: &str) -> String {
    format!("{}, at {} speed, on a map of {} size", title(level), title(speed), title(world))
}

/// A path as a command line takes it.
pub fn quoted(path: &str) -> String {
    if path.contains(char::is_whitespace) { format!("\"{path}\"") } else { path.into() }
}

/// A count of techs as a milestone: `techs:10`.
pub const TECH_COUNT: &str = "techs:";
