//! Records that stand in for others while a condition on the game's options holds.

use super::{Kind, Node, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub kind: Kind,
    /// Its `ReplacementID`, by which a key names it: `GAMESPEED_ALT_BLITZ.iTrainPercent`.
    pub id: String,
    pub condition: Node,
    /// Named by the type that it stands in for.
    pub record: Node,
}

impl Source {
    /// The records that may stand in for a type, in the order in which they are tried.
    pub fn replacements_of<'s>(&'s self, name: &'s str) -> impl Iterator<Item = &'s Replacement> {
        self.replacements.iter().filter(move |replacement| replacement.record.name == name)
    }

    /// Puts in each record's place the first replacement that holds under these options, such as
    /// `GAMEOPTION_NIGHTMARE_MODE`.
    pub fn choose_replacements(&mut self, options: &[&str]) {
        let all = std::mem::take(&mut self.replacements);
        let (chosen, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| holds(&it.condition, options));
        self.replacements = others;
        for replacement in chosen.into_iter().rev() {
            self.insert(replacement.kind, replacement.record);
        }
    }
}

impl Replacement {
    /// The game options that its condition asks about.
    pub fn options(&self) -> Vec<&str> {
        fn gather<'n>(node: &'n Node, found: &mut Vec<&'n str>) {
            found.extend(option(node));
            node.children.iter().for_each(|child| gather(child, found));
        }
        let mut found = Vec::new();
        gather(&self.condition, &mut found);
        found
    }
}

fn option(test: &Node) -> Option<&str> {
    test.child("GOMType").filter(|kind| kind.text == "GOM_OPTION").and(test.child("ID")).map(|id| id.text.as_str())
}

/// A test of anything but an option is false: no game has begun when the records are chosen.
fn holds(condition: &Node, options: &[&str]) -> bool {
    let mut parts = condition.children.iter().map(|part| holds(part, options));
    match condition.name.as_str() {
        "Has" => option(condition).is_some_and(|option| options.contains(&option)),
        "Or" => parts.any(|holds| holds),
        "Not" => !parts.all(|holds| holds),
        "And" | "ReplacementCondition" if !condition.children.is_empty() => parts.all(|holds| holds),
        _ => condition.text == "1",
    }
}
