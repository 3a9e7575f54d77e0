//! A record's decisions in words, for the terminal and the browser alike.

use super::decision::{DecisionRecord, ItemRecord};
use super::game::GameRecord;
use crate::text::words::{listed, title};

pub struct DecisionText<'g>(pub &'g GameRecord);

impl DecisionText<'_> {
    /// Who did what, without the reason.
    pub fn tell(&self, decision: &DecisionRecord) -> String {
        format!("{} {}", self.name(decision.player), self.deed(decision))
    }

    /// With its seat, if its leader plays twice.
    pub fn name(&self, seat: usize) -> String {
        let leaders = self.0.players.iter().map(|player| &player.leader);
        match leaders.clone().nth(seat) {
            Some(leader) if leaders.clone().filter(|&other| other == leader).count() == 1 => title(leader),
            Some(leader) => format!("{} ({seat})", title(leader)),
            None => format!("player {seat}"),
        }
    }

    fn deed(&self, decision: &DecisionRecord) -> String {
        let other = decision.other.map(|seat| self.name(seat)).unwrap_or_default();
        let war = decision.war.as_deref().unwrap_or_default();
        let mut words = match decision.kind.as_str() {
            "research" => format!("researches {}", title(decision.tech.as_deref().unwrap_or_default())),
            "war_plan" => format!("plans a {war} war on {other}"),
            "war" => format!("declares a {war} war on {other}"),
            "deal" => format!("deals with {other} ({})", self.deal(decision)),
            "refusal" => format!("refuses {other} a deal ({})", self.deal(decision)),
            "cancellation" => {
                let ended = decision.treaty.iter().map(|treaty| treaty.replace('_', " "));
                format!("ends a deal with {other} ({})", listed(ended.chain(self.items(&decision.gives))))
            }
            "colony" => format!("frees {other} as a colony"),
            DecisionRecord::CHOICE => {
                let chosen = decision.chosen.as_deref().unwrap_or_default();
                let chosen = if chosen.contains('_') { title(chosen) } else { chosen.into() };
                format!("chooses {chosen} ({})", decision.topic.as_deref().unwrap_or_default().replace('_', " "))
            }
            unknown => format!("decides on {unknown}"),
        };
        if !decision.brought_in.is_empty() {
            words += &format!(", which brings in {}", listed(decision.brought_in.iter().map(|&seat| self.name(seat))));
        }
        words.extend(decision.warns_of.map(|enemy| format!(", speaking ill of {}", self.name(enemy))));
        words.extend(decision.boasts_of.as_deref().map(|unit| format!(", boasting of its {}", title(unit))));
        words
    }

    fn deal(&self, decision: &DecisionRecord) -> String {
        let side =
            |verb, items: &[ItemRecord]| (!items.is_empty()).then(|| format!("{verb} {}", listed(self.items(items))));
        let treaty = decision.treaty.as_ref().map(|treaty| treaty.replace('_', " "));
        let parts = [treaty, side("giving", &decision.gives), side("getting", &decision.gets)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn items(&self, items: &[ItemRecord]) -> Vec<String> {
        let words = |record: &ItemRecord| {
            let item = record.item.replace('_', " ");
            match (&record.name, record.amount, record.player) {
                (Some(name), ..) => title(name),
                (_, Some(amount), _) => format!("{amount} {item}"),
                (.., Some(seat)) => format!("{item} {}", self.name(seat)),
                _ if item == "vassalage" => item,
                _ => format!("a {item}"),
            }
        };
        items.iter().map(words).collect()
    }
}
