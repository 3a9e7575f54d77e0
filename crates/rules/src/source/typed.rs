//! Values that were typed for Regent, in a native ruleset or an override, and not read from a game's files.

use super::{Kind, Node, Origin, Source, Syntax};

/// These count only where they were typed, since a mod's DLL may give the same names other meanings.
const ONLY_IF_TYPED: [(Kind, &str); 6] = [
    (Kind::Victory, "Condition"),
    (Kind::Define, "UPSCALED_RESEARCH_COST_MODIFIER"),
    (Kind::Define, "UPSCALED_HAMMER_COST_MODIFIER"),
    (Kind::Define, "TECH_DIFFUSION_KNOWN_TEAM_MODIFIER"),
    (Kind::Define, "TECH_DIFFUSION_WELFARE_THRESHOLD"),
    (Kind::Define, "TECH_DIFFUSION_WELFARE_MODIFIER"),
];

impl Source {
    pub fn is_typed(&self, node: &Node) -> bool {
        node.origin != Origin::File || self.is_native(node)
    }

    pub fn is_native(&self, node: &Node) -> bool {
        self.files.get(node.loc.file as usize).is_none_or(|file| file.syntax == Syntax::Native)
    }

    /// The record and name of each field that counts because it was typed. A copy without the files must keep them.
    pub fn typed_fields(&self) -> Vec<(String, String)> {
        let typed = ONLY_IF_TYPED.into_iter().flat_map(|(kind, field)| {
            let records = self.table(kind).iter().filter(move |it| it.child(field).is_some_and(|it| self.is_typed(it)));
            records.map(move |record| (record.name.to_string(), field.to_owned()))
        });
        typed.collect()
    }
}
