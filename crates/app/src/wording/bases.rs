//! In words: what a yield is given for, what is counted for it, and what comes once.

use super::names::Names;
use regent_rules::{Basis, Gift, Occasion, Tally, TileKind, TileState, UnitClassId, WorkKind, Yield};

impl Names<'_> {
    pub(super) fn yield_for(self, basis: Basis, kind: Yield, amount: i32) -> String {
        let (name, hundredths) = (self.yield_of(kind), f64::from(amount) / 100.0);
        let lump = |occasion| {
            let (size, when) = (size_of(occasion), self.occasion(occasion));
            size.map_or_else(
                || format!("{amount:+} {name} {when}"),
                |size| format!("{amount}% of {size} as {name} {when}"),
            )
        };
        match basis {
            Basis::Tile(tile, state) => format!("{amount:+} {name} on each {}", self.tile(tile, state)),
            Basis::Worked(TileKind::Peak, _) => format!("{hundredths:+} {name} for each mountain"),
            Basis::Worked(tile, state) => format!("{hundredths:+} {name} for each worked {}", self.tile(tile, state)),
            Basis::Event(occasion) => lump(occasion),
            Basis::EventByEra(occasion) => format!("{}, times the era", lump(occasion)),
            Basis::ShareOf(other) => format!("{amount}% of the city's {} as {name}", self.yield_of(other)),
            Basis::Landmarks => format!("{amount}% of the culture of wonders and improvements as {name}"),
            Basis::Laborer => format!("{hundredths:+} {name} for each citizen who works a tile"),
            Basis::Work(None) => format!("{amount:+} {name} from each great work"),
            Basis::Work(Some(work)) => format!("{amount:+} {name} from each {}", work_of(work)),
            Basis::RouteAbroad(domain) => format!("{hundredths:+} {name} on each {} route abroad", self.domain(domain)),
            Basis::RouteAtHome => format!("{amount:+} {name} on each route between the owner's cities"),
            Basis::Visitor => format!("{hundredths:+} {name} to the owner of each route from abroad"),
            Basis::Host => format!("{amount:+} {name} for each route from abroad"),
            Basis::Process => format!("{amount:+} points on the share of production that a process turns into {name}"),
        }
    }

    pub fn tile(self, kind: TileKind, state: TileState) -> String {
        let tile = match kind {
            TileKind::Bonus(id) => self.of(id),
            TileKind::Improvement(id) => self.of(id),
            TileKind::Feature(id) => self.of(id),
            TileKind::Terrain(id) => self.of(id),
            TileKind::Land => "land tile".into(),
            TileKind::Hills => "hill".into(),
            TileKind::Peak => "mountain".into(),
            TileKind::River => "river tile".into(),
            TileKind::Sea => "sea tile".into(),
            TileKind::Lake => "lake".into(),
            TileKind::SeaBonus => "sea resource".into(),
            TileKind::Luxury => "luxury".into(),
            TileKind::Strategic => "strategic resource".into(),
            TileKind::NaturalWonder => "natural wonder".into(),
            TileKind::City => "city's own tile".into(),
        };
        match state {
            TileState::Any => tile,
            TileState::Improved => format!("improved {tile}"),
            TileState::WithBonus => format!("{tile} with a resource"),
            TileState::Bare => format!("bare {tile}"),
        }
    }

    fn occasion(self, occasion: Occasion) -> String {
        let tile = |kind| self.tile(kind, TileState::Any);
        let person = |class: Option<UnitClassId>| class.map_or_else(|| "great person".into(), |id| self.of(id));
        let when = match occasion {
            Occasion::TileSettled(kind) => return format!("for each {} of a new city", tile(kind)),
            Occasion::TileConquered(kind) => return format!("for each {} of a conquered city", tile(kind)),
            Occasion::TileClaimed(kind) => return format!("for each {} that a great person claims", tile(kind)),
            Occasion::TileSeized(kind) => {
                return format!("for each {} that a great person takes from a rival", tile(kind));
            }
            Occasion::GreatPersonBorn(class) => return format!("for each {} born", person(class)),
            Occasion::GreatPersonSpent(class) => return format!("for each {} spent", person(class)),
            Occasion::Birth | Occasion::Growth => "a citizen is born",
            Occasion::BorderGrowth => "the borders grow",
            Occasion::TileBought => "a tile is bought",
            Occasion::Construction => "a building is finished",
            Occasion::Wonder => "a wonder is finished",
            Occasion::UnitTrained => "a unit is trained",
            Occasion::Purchase => "something is bought with gold",
            Occasion::FaithPurchase => "something is bought with faith",
            Occasion::CityFounded => "a city is founded",
            Occasion::CityConquered => "a city is conquered",
            Occasion::Tech => "a tech is learned",
            Occasion::Policy => "a policy is adopted",
            Occasion::Era => "an era begins",
            Occasion::Kill => "a unit is killed",
            Occasion::Victory => "a fight is won",
            Occasion::UnitLost => "a unit is lost",
            Occasion::Pillage => "a tile is pillaged",
            Occasion::HomeRouteEnded => "a route between the owner's cities ends",
            Occasion::ForeignRouteEnded => "a route abroad ends",
            Occasion::GoldenAge => "a golden age begins",
            Occasion::Festival => "We Love the King Day begins",
            Occasion::Conversion => "a city takes up the religion",
            Occasion::Preaching => "a missionary preaches",
            Occasion::PreachingAbroad => "a missionary preaches abroad",
            Occasion::ResolutionPassed => "the owner's proposal passes",
        };
        format!("when {when}")
    }

    pub(super) fn gift(self, gift: Gift, amount: i32) -> String {
        let what = match gift {
            Gift::Unit(id) => format!("free {}", self.of(id)),
            Gift::Building(id) => return format!("a free {}, once", self.of(id)),
            Gift::Reformation => return "a reformation belief".into(),
            Gift::Yield(kind) => self.yield_of(kind).into(),
            Gift::PerCitizen(kind) => format!("{} for each citizen", self.yield_of(kind)),
            Gift::PerTech(kind) => format!("{} for each tech known", self.yield_of(kind)),
            Gift::Work(kind) => format!("free {}", work_of(kind)),
            Gift::Techs => "to free techs".into(),
            Gift::Policies => "to free policies".into(),
            Gift::GreatPeople => "to free great people".into(),
            Gift::GoldenTurns => "turns of golden age".into(),
            Gift::FestivalTurns => "turns of We Love the King Day".into(),
            Gift::Citizens => "to its city's size".into(),
            Gift::CitizensEverywhere => "to the size of every city".into(),
            Gift::Influence => "influence with every city-state".into(),
        };
        format!("{amount:+} {what}, once")
    }
}

/// What a lump is a percent of, if it is one.
fn size_of(occasion: Occasion) -> Option<&'static str> {
    match occasion {
        Occasion::Growth => Some("the city's rate"),
        Occasion::UnitTrained | Occasion::Purchase | Occasion::FaithPurchase => Some("the price"),
        Occasion::Kill => Some("its strength"),
        _ => None,
    }
}

fn work_of(kind: WorkKind) -> &'static str {
    match kind {
        WorkKind::Art => "work of art",
        WorkKind::Artifact => "artifact",
        WorkKind::Writing => "work of writing",
        WorkKind::Music => "work of music",
    }
}

/// In the plural.
pub(super) fn tallied(tally: Tally) -> &'static str {
    match tally {
        Tally::Followers => "followers in the city",
        Tally::OtherFollowers => "followers of other religions in the city",
        Tally::Religions => "religions in the city",
        Tally::Wonders => "wonders in the city",
        Tally::Buildings => "buildings in the city",
        Tally::Tiles => "tiles of the city",
        Tally::Works => "great works in the city",
        Tally::Themes => "themed buildings in the city",
        Tally::Specialists => "specialists in the city",
        Tally::Routes => "trade routes from the city",
        Tally::Garrison => "garrisons",
        Tally::Connection => "links to the capital",
        Tally::Science => "points of the city's science",
        Tally::Gold => "points of the city's gold",
        Tally::Population => "citizens in the empire",
        Tally::Cities => "cities",
        Tally::Allies => "allied city-states",
        Tally::Friends => "friendly city-states",
        Tally::AllRoutes => "trade routes",
        Tally::TradePartners => "trading partners",
        Tally::Policies => "policies",
        Tally::Branches => "policy branches",
        Tally::Beliefs => "beliefs",
        Tally::Luxuries => "luxuries",
        Tally::Monopolies => "monopolies",
        Tally::Soldiers => "military units",
        Tally::AllWorks => "great works",
        Tally::AllWonders => "wonders",
        Tally::Era => "eras passed",
        Tally::GoldenAges => "golden ages so far",
        Tally::HistoricEvents => "historic events",
        Tally::CityStates => "city-states at the start",
        Tally::Wars => "wars",
        Tally::Capitals => "captured capitals",
        Tally::Votes => "votes",
        Tally::KnownPantheons => "known pantheons",
        Tally::FollowingCities => "cities that follow the religion",
        Tally::ForeignCities => "foreign cities that follow the religion",
        Tally::AllFollowers => "followers",
        Tally::ForeignFollowers => "foreign followers",
        Tally::CityStateFollowers => "followers in city-states",
        Tally::FollowerShare => "percent of the world as followers",
    }
}
