//! Records by the names that a reader knows.

use regent_rules::source::Kind;
use regent_rules::{Domain, RecordId, Source, Yield, Yields};
use regent_study::text::words::{listed, title};

#[derive(Clone, Copy)]
pub struct Names<'s>(pub &'s Source);

impl<'s> Names<'s> {
    /// Where a game has no table of classes, each unit and building is a class of its own.
    pub fn type_of<I: RecordId>(self, id: I) -> Option<&'s str> {
        let kind = match I::KIND {
            Kind::UnitClass if self.0.table(I::KIND).is_empty() => Kind::Unit,
            Kind::BuildingClass if self.0.table(I::KIND).is_empty() => Kind::Building,
            kind => kind,
        };
        self.0.table(kind).get(id.index()).map(|record| record.name.as_str())
    }

    pub fn of<I: RecordId>(self, id: I) -> String {
        let name = self.type_of(id).map_or_else(|| (id.index() + 1).to_string(), title);
        if name.parse::<u32>().is_ok() { format!("{} {name}", I::KIND.noun()) } else { name }
    }

    /// `A, B and C`.
    pub fn all<I: RecordId>(self, ids: &[I]) -> String {
        listed(ids.iter().map(|&id| self.of(id)))
    }

    /// `A or B or C`.
    pub fn any<I: RecordId>(self, ids: &[I]) -> String {
        ids.iter().map(|&id| self.of(id)).collect::<Vec<_>>().join(" or ")
    }

    pub fn domain(self, domain: Domain) -> &'static str {
        match domain {
            Domain::Land => "land",
            Domain::Sea => "sea",
            Domain::Air => "air",
        }
    }

    pub fn yield_of(self, kind: Yield) -> &'static str {
        match kind {
            Yield::Food => "food",
            Yield::Production => "production",
            Yield::Commerce => "commerce",
            Yield::Gold => "gold",
            Yield::Research => "research",
            Yield::Culture => "culture",
            Yield::Espionage => "espionage",
            Yield::Luxury => "luxury",
            Yield::Faith => "faith",
            Yield::Tourism => "tourism",
            Yield::GoldenAge => "golden age points",
            Yield::Borders => "border growth",
        }
    }

    /// `+1 food and +2 commerce`, or nothing.
    pub fn yields(self, yields: Yields) -> String {
        listed(yields.iter().filter(|it| it.1 != 0).map(|(kind, amount)| format!("{amount:+} {}", self.yield_of(kind))))
    }
}
