//! One measure before and after, in figures and in words.

use crate::stats::Estimate;
use crate::text::words::{capitalised, title};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// The median turn of arrival at a milestone.
    Arrival,
    Length,
    Wars,
    /// The percentage of games won in one way.
    Victory,
    /// The standard deviation of a game's last scores, in percent of their mean.
    Spread,
    /// The turns by which a game's first player reaches a milestone before its median player.
    Lead,
    /// The final score of those who have an edited thing, in percent of the mean player's. Its change is in percent of it.
    Score,
    /// The percentage of games that one of them wins.
    Wins,
}

impl Measure {
    pub const ALL: [Self; 8] =
        [Self::Arrival, Self::Length, Self::Wars, Self::Victory, Self::Spread, Self::Lead, Self::Score, Self::Wins];

    pub fn name(self) -> &'static str {
        &self.key()["change_in_".len()..]
    }

    /// As `summary.csv` has it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Arrival => "change_in_arrival",
            Self::Length => "change_in_length",
            Self::Wars => "change_in_wars",
            Self::Victory => "change_in_victory",
            Self::Spread => "change_in_spread",
            Self::Lead => "change_in_lead",
            Self::Score => "change_in_score",
            Self::Wins => "change_in_wins",
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::Arrival | Self::Length | Self::Lead => "turns",
            Self::Wars => "wars",
            Self::Victory | Self::Spread | Self::Wins => "points",
            Self::Score => "percent",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub measure: Measure,
    /// The milestone, the victory or the edited type, for the measures that have one.
    pub name: String,
    pub before: Option<f64>,
    pub after: Option<f64>,
    /// After less before.
    pub difference: Estimate,
    /// Whether the interval excludes 0.
    pub detected: bool,
    pub text: String,
}

impl Change {
    pub fn new(measure: Measure, name: &str, sides: [Option<f64>; 2], difference: Estimate) -> Self {
        let difference = difference.rounded();
        let [before, after] = sides.map(|side| side.map(crate::stats::rounded));
        let detected = difference.excludes_zero();
        let change = Self { measure, name: name.into(), before, after, difference, detected, text: String::new() };
        Self { text: change.sentence(), ..change }
    }

    /// Whether more games would add little: the interval reaches no further than `precision` percent of the baseline,
    /// or than a third of the change. Measures that vary far more between games get five times the room.
    pub fn is_settled(&self, precision: f64) -> bool {
        let (Some(low), Some(high)) = (self.difference.low, self.difference.high) else {
            // A milestone that about half the players reach has no median to speak of, however many games there are.
            return self.detected || self.before.is_some() == self.after.is_some();
        };
        let before = self.before.or(self.after).unwrap_or(0.0);
        let room = match self.measure {
            Measure::Arrival | Measure::Length => precision * before / 100.0,
            Measure::Wars | Measure::Spread | Measure::Lead => 5.0 * precision * before.max(2.0) / 100.0,
            Measure::Victory | Measure::Wins => 5.0 * precision,
            Measure::Score => 2.0 * precision,
        };
        (high - low) / 2.0 <= room.max((high + low).abs() / 2.0 / 3.0)
    }

    /// In percent of the baseline. A share is in points already, and a score in percent.
    pub fn relative(&self) -> Estimate {
        match self.before {
            _ if matches!(self.measure, Measure::Victory | Measure::Wins | Measure::Score) => self.difference,
            Some(before) if before > 0.0 => self.difference.map(|amount| 100.0 * amount / before),
            _ => Estimate::default(),
        }
    }

    pub fn label(&self) -> String {
        match self.measure {
            Measure::Arrival => title(&self.name),
            Measure::Length => "Game length".into(),
            Measure::Wars => "Wars".into(),
            Measure::Victory => format!("{} victories", capitalised(&self.name)),
            Measure::Spread => "Inequality of final scores".into(),
            Measure::Lead => format!("First player's lead into {}", title(&self.name)),
            Measure::Score => format!("Score with {}", title(&self.name)),
            Measure::Wins => format!("Wins with {}", title(&self.name)),
        }
    }

    /// `Before` and `after` as a table shows them.
    pub fn sides(&self) -> [String; 2] {
        let is_share = matches!(self.measure, Measure::Victory | Measure::Spread | Measure::Score | Measure::Wins);
        let percent = if is_share { "%" } else { "" };
        [self.before, self.after].map(|side| side.map_or("not reached".into(), |side| format!("{side:.1}{percent}")))
    }

    /// The change alone, for a table's cell.
    pub fn finding(&self) -> String {
        let Estimate { estimate, low, high } = self.difference;
        match (estimate, low, high) {
            _ if !self.detected => self.text.rsplit(": ").next().unwrap_or_default().into(),
            (Some(estimate), Some(low), Some(high)) => format!("{estimate:+.1} ({low:+.1} to {high:+.1})"),
            _ => self.difference.interval(1),
        }
    }

    fn sentence(&self) -> String {
        let Estimate { estimate, low, high } = self.difference;
        let label = self.label();
        let unit = self.measure.unit();
        if !self.detected {
            let Some((low, high)) = low.zip(high) else { return format!("{label}: these games cannot tell") };
            let reach = high.max(-low);
            // Rounded up, so that the claim is never more than the games show.
            let reach = if reach < 10.0 { (reach * 10.0).ceil() / 10.0 } else { reach.ceil() };
            return format!("{label}: no detectable change, within ±{reach} {unit}");
        }
        let rises = low.is_some_and(|low| low > 0.0);
        let (near, far) = if rises { (low, high) } else { (high, low) };
        let near = near.unwrap_or(0.0).abs();
        let far = far.map(f64::abs);
        let decimals = [2.0, 0.1].iter().filter(|&&least| near < least).count();
        let (amount, interval) = match estimate.zip(far) {
            Some((estimate, far)) => {
                (format!("{:.decimals$}", estimate.abs()), format!(" ({near:.decimals$} to {far:.decimals$})"))
            }
            None => (format!("at least {near:.decimals$}"), String::new()),
        };
        let way = |up, down| if rises { up } else { down };
        let claim = match self.measure {
            Measure::Arrival => format!("{label} arrives {amount} turns {}", way("later", "earlier")),
            Measure::Length => format!("Games last {amount} turns {}", way("longer", "less")),
            Measure::Wars => format!("A game has {amount} {} wars", way("more", "fewer")),
            Measure::Victory => format!("{label}: {amount} points {} of the games", way("more", "less")),
            Measure::Spread => format!("The players' scores spread {amount} points {}", way("wider", "less")),
            Measure::Score => format!("A player with {} scores {amount}% {}", title(&self.name), way("more", "less")),
            Measure::Wins => {
                format!("A player with {} wins {amount} points {} of its games", title(&self.name), way("more", "less"))
            }
            Measure::Lead => {
                format!("The first player leads into {} by {amount} turns {}", title(&self.name), way("more", "less"))
            }
        };
        claim + &interval
    }
}
