//! Why a target cannot be reached, and what would reach it.

use super::response::Response;
use crate::experiment::Experiment;
use crate::text::words::title;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoCosts,
    /// Its lever stands at the least or the most that is allowed.
    Cheapest,
    Dearest,
    /// The games end on this turn, before the target.
    GamesEnd(i32),
}

/// Where the lever of a target that was missed stands.
pub struct Limit<'a> {
    pub factor: f64,
    /// The target before it, if the lever may not stray further from that one's.
    pub held_by: Option<&'a str>,
}

impl Obstacle {
    pub fn why(self, limit: &Limit, arrival: Option<f64>) -> String {
        let outcome = match arrival {
            Some(turn) => format!("it arrives on turn {turn:.0}"),
            None => "fewer than half the players arrive before their game ends".into(),
        };
        let (costs, extreme) = match self {
            Self::GamesEnd(turn) => return format!("the games end by turn {turn}, before the target"),
            Self::NoCosts => {
                let cause = "each tech that leads to it serves an earlier target, is given by --set or has no cost";
                return format!("{cause}, and {outcome}");
            }
            Self::Cheapest => (format!("1/{} of their cost", tenths(limit.factor.recip())), "least"),
            Self::Dearest => (format!("{} times their cost", tenths(limit.factor)), "most"),
        };
        let beside = limit.held_by.map_or(String::new(), |era| format!(" beside those that lead to {}", title(era)));
        format!(
            "even with the techs that lead to it at {costs}, the {extreme} that keeps the tree's shape{beside}, {outcome}"
        )
    }

    /// `stretch` is the target over the arrival on the unchanged rules.
    pub fn instead(
        self,
        experiment: &dyn Experiment,
        limit: &Limit,
        stretch: Option<f64>,
        fit: &Response,
    ) -> Option<String> {
        const DATES: &str = "If it is the date that matters, fit the calendar to a run's arrivals: \
                             regent calendar --fit --checkpoints RUN --end-year ERA=YEAR.";
        let (key, percent) = experiment.research_percent()?;
        let needed =
            stretch.map(|stretch| f64::from(percent) * stretch.powf(fit.total_slope().clamp(0.4, 1.0).recip()));
        let value = needed.map_or(String::new(), |it| format!(", from {percent} to about {}", two_figures(it)));
        Some(match (self, limit.held_by) {
            (Self::GamesEnd(_), _) => {
                "A longer game takes a longer calendar: regent calendar --fit --length TURNS.".into()
            }
            (_, None) => format!(
                "The speed's percentages move every era and leave the tree alone: change {key}{value}, \
                 then calibrate again. {DATES}"
            ),
            (_, Some(earlier)) => format!(
                "The speed's percentages ({key}) would reach it, and move {} with it. \
                 To part the two, move techs from one era to another. {DATES}",
                title(earlier)
            ),
        })
    }
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn two_figures(value: f64) -> f64 {
    let step = 10_f64.powf(value.log10().floor() - 1.0).max(1.0);
    ((value / step).round() * step).max(1.0)
}
