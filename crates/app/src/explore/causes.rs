//! Which of a level's fields lie behind one of its effects. It is found by trial, so it holds for any game and any mod.

use crate::live::Rules;
use crate::problem::{Answer, Problem};
use regent_rules::formula::Scale;
use regent_rules::source::{Kind, Node};
use regent_rules::{Id, LevelId, compile};
use regent_study::analysis::ladder::Sheet;

/// A field, and what some other level has in its place.
type Swap<'s> = (&'s str, Option<&'s Node>);

struct Trial<'a> {
    rules: &'a Rules,
    level: LevelId,
    effect: &'a str,
    is_ai: bool,
}

/// The fields' keys. Only those on which the levels differ are tried.
pub fn causes(rules: &Rules, level: &str, effect: &str, player: &str) -> Answer {
    let trial = Trial { rules, level: rules.tables.levels.find(level)?, effect, is_ai: player == "ai" };
    let usual = trial.values(&[]).ok_or_else(|| Problem::missing("effect"))?;
    let records = rules.source.table(Kind::Level);
    let mut swaps = Vec::<Swap>::new();
    let own = records.get(trial.level.index()).ok_or_else(|| Problem::missing("level"))?;
    let text = |record: &Node, field| record.child(field).map(Node::display);
    for field in records.iter().flat_map(|record| &record.children).map(|field| field.name.as_str()) {
        // The ends of the ladder differ the most, so rounding is the least likely to hide them.
        let mut others = records.last().into_iter().chain(records);
        if let Some(other) = others.find(|other| text(other, field) != text(own, field))
            && field != "Type"
            && swaps.iter().all(|swap| swap.0 != field)
        {
            swaps.push((field, other.child(field)));
        }
    }
    Ok(trial.search(&swaps, &usual).iter().map(|field| format!("{}.{field}", own.name)).collect())
}

impl Trial<'_> {
    /// The effect in each era, with the swaps made.
    fn values(&self, swaps: &[Swap]) -> Option<Vec<Option<f64>>> {
        let mut source = self.rules.source.clone();
        let fields = &mut source.record_mut(&self.rules.tables.levels[self.level].name)?.children;
        fields.retain(|field| swaps.iter().all(|swap| swap.0 != field.name));
        fields.extend(swaps.iter().filter_map(|swap| swap.1.cloned()));
        let compiled = compile(&source).ok()?;
        let sheet = Sheet::new(&source, &compiled, Scale::standard(&compiled.rules), &[self.level]);
        let effect = sheet.levels.first()?.effect(self.effect)?;
        Some(if self.is_ai { &effect.ai } else { &effect.human }.clone())
    }

    /// By halves, since a large mod is slow to compile and few fields matter.
    fn search<'s>(&self, swaps: &[Swap<'s>], usual: &[Option<f64>]) -> Vec<&'s str> {
        match (swaps, self.values(swaps)) {
            (_, Some(values)) if values == usual => Vec::new(),
            ([] | [_], None) => Vec::new(),
            ([only], _) => vec![only.0],
            _ => swaps.chunks(swaps.len().div_ceil(2)).flat_map(|half| self.search(half, usual)).collect(),
        }
    }
}
