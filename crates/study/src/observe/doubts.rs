//! The signs in a log that its game was played on other values than the files hold.

use crate::experiment::Study;
use crate::record::Observation;
use crate::setup::dates::opening_formulas;
use crate::stats::quantile;
use crate::text::words::{describe_scale, title};
use regent_formats::logs::{Event, LoggedGame, LoggedPlayer};
use regent_game::GameOption;
use regent_rules::Trigger;
use regent_rules::formula::BonusFactors;
use regent_rules::formula::{Formulas, ResearchFactors, Role, Scale};
use regent_rules::{Id, Ruleset, TechId};
use std::collections::BTreeMap;

/// Fewer techs than this may all have been traded or found in huts.
const LEAST_TECHS: usize = 6;
/// By how much the median tech's beakers may stray from its cost. Sampling, overflow and diffusion account for that.
const SLACK: f64 = 1.1;

/// What the log states, and for the rest what the command was given.
pub fn stated_scale(study: &Study, seen: &Observation) -> Scale {
    let rules = &study.compiled.rules;
    let usual = study.settings.scale;
    Scale {
        level: seen.level.as_ref().and_then(|name| rules.levels.find(name).ok()).unwrap_or(usual.level),
        speed: seen.speed.as_ref().and_then(|name| rules.speeds.find(name).ok()).unwrap_or(usual.speed),
        world: seen.world.as_ref().and_then(|name| rules.worlds.find(name).ok()).unwrap_or(usual.world),
        ..usual
    }
}

/// Adds the doubts, and the speed, level and length where the log's figures tell them.
pub fn examine(study: &Study, game: &LoggedGame, techs: &BTreeMap<&str, TechId>, seen: &mut Observation) {
    let rules = &study.compiled.rules;
    let mut scale = stated_scale(study, seen);
    if let Some(doubt) = calendar(rules, scale, game).filter(|_| !study.settings.has(GameOption::HistoricalCalendar)) {
        let others = rules.speeds.ids().filter(|_| seen.speed.is_none()).map(|speed| Scale { speed, ..scale });
        match others.filter(|&other| calendar(rules, other, game).is_none()).collect::<Vec<_>>()[..] {
            [only] => {
                scale = only;
                seen.speed = Some(rules.speeds[only.speed].name.clone());
            }
            _ => seen.doubts.push(doubt),
        }
    } else if game.years.last().is_some_and(|&(turn, _)| turn > 20) {
        seen.speed.get_or_insert(rules.speeds[scale.speed].name.clone());
    }
    if let Some(doubt) = bonuses(rules, scale, game) {
        let others = rules.levels.ids().map(|level| Scale { level, ..scale });
        match others.filter(|&other| bonuses(rules, other, game).is_none()).collect::<Vec<_>>()[..] {
            [only] => seen.level = Some(rules.levels[only.level].name.clone()),
            _ => seen.doubts.push(doubt),
        }
    }
    // A log's turn limit may have been set by the player, so only a typed table's length is taken for the speed's.
    seen.length = game.length.filter(|_| game.label.is_some()).or(Some(opening_formulas(rules, scale).game_length()));
    seen.doubts.extend(research(study, scale, game, techs));
}

fn calendar(rules: &Ruleset, scale: Scale, game: &LoggedGame) -> Option<String> {
    let formulas = opening_formulas(rules, scale);
    // A log may date a turn by its start or by its end, and there is no year 0.
    let fits = |&(turn, year): &(i32, i32)| {
        [(turn - 1).max(0), turn, turn + 1].iter().any(|&turn| formulas.date(turn).year().abs_diff(year) <= 1)
    };
    let &(turn, year) = game.years.iter().find(|date| !fits(date))?;
    let speed = title(&rules.speeds[scale.speed].name);
    let own = formulas.date(turn).year();
    Some(format!("its turn {turn} is the year {year}, and at {speed} speed the files make it {own}"))
}

/// Holds the figures of Vox Populi's bonuses against all that the files could pay. The later model's log is too little
/// known for that.
fn bonuses(rules: &Ruleset, scale: Scale, game: &LoggedGame) -> Option<String> {
    let formulas = Some(Formulas::new(rules, scale, Role::Ai, scale.start_era))
        .filter(|it| rules.systems.periodic_bonus && !it.has_later_model())?;
    let eras_entered =
        |player: &LoggedPlayer| player.events.iter().filter(|(_, event)| *event == Event::NextEra).count();
    // The world's era is a mean, in which the human's counts too and may be one ahead.
    let eras = game.players.iter().map(eras_entered).max().unwrap_or(0) + scale.start_era.index() + 2;
    let eras = if game.first_turn > 1 { rules.eras.len() } else { eras };
    let occasions = rules.eras.ids().take(eras).flat_map(|world_era| {
        Trigger::ALL.iter().map(move |&trigger| BonusFactors { trigger, world_era, cities: 1, speed_percent: None })
    });
    let payable: Vec<i64> = occasions.flat_map(|factors| formulas.periodic_bonus(&factors).logged.0).collect();
    let events = game.players.iter().flat_map(|player| &player.events);
    let paid =
        events.filter_map(|(_, event)| if let Event::Bonus(amount) = event { Some(i64::from(*amount)) } else { None });
    let strange: Vec<i64> = paid.clone().filter(|amount| !payable.contains(amount)).collect();
    let example = strange.first().filter(|_| 5 * strange.len() > paid.count())?;
    Some(format!("it pays a bonus of {example}, which the files never do on {}", described(rules, scale)))
}

fn described(rules: &Ruleset, scale: Scale) -> String {
    describe_scale(&rules.levels[scale.level].name, &rules.speeds[scale.speed].name, &rules.worlds[scale.world].name)
}

/// Holds the beakers that players made from one tech to the next against what the files charge for the tech.
fn research(study: &Study, scale: Scale, game: &LoggedGame, techs: &BTreeMap<&str, TechId>) -> Option<String> {
    let rules = &study.compiled.rules;
    let mut shares: Vec<f64> =
        game.players.iter().flat_map(|player| paid_shares(study, scale, player, techs)).collect();
    shares.sort_by(f64::total_cmp);
    let median = quantile(&shares, 0.5).filter(|_| shares.len() >= LEAST_TECHS)?;
    // Known prerequisites and rivals who know the tech make each beaker worth more.
    let factors = ResearchFactors { tech: None, knowing: 1, teams_alive: 2, paths: 1, is_shared: false };
    let most_help =
        f64::from(Formulas::new(rules, scale, Role::Ai, scale.start_era).research_modifier(factors)) / 100.0;
    let is_strange = !(1.0 / most_help.max(1.0) / SLACK..=SLACK).contains(&median);
    let percent = 100.0 * median;
    let scale_in_words = described(rules, scale);
    is_strange.then(|| format!("its techs took {percent:.0}% of the beakers that the files charge on {scale_in_words}"))
}

/// For each tech that was researched, the beakers since the one before as a share of its cost.
fn paid_shares(study: &Study, scale: Scale, player: &LoggedPlayer, techs: &BTreeMap<&str, TechId>) -> Vec<f64> {
    let rules = &study.compiled.rules;
    let is_human = player.is_human.unwrap_or(player.id.is_some_and(|id| (id as usize) < study.settings.human_seats));
    let rate = |&(turn, ref event): &(i32, Event)| {
        if let Event::Science(beakers) = event { Some((turn, *beakers)) } else { None }
    };
    let rates: BTreeMap<i32, i32> = player.events.iter().filter_map(rate).collect();
    let mut shares = Vec::new();
    let mut era = scale.start_era;
    let mut before = None;
    for (turn, event) in player.events.iter().filter(|_| !rates.is_empty()) {
        let Event::Tech(name) = event else { continue };
        let since = before.replace(*turn);
        let tech = techs.get(name.as_str());
        let Some(&tech) = tech else { continue };
        let formulas = Formulas::new(rules, scale, if is_human { Role::Human } else { Role::Ai }, era)
            .under(study.settings.cost_options());
        let made = |turn| {
            let earlier = rates.range(..=turn).next_back()?;
            let later = rates.range(turn..).next()?;
            Some(f64::from(formulas.research_rate(earlier.1.midpoint(*later.1), 100)))
        };
        let beakers: Option<f64> =
            since.filter(|since| turn - since > 1).and_then(|since| (since..*turn).map(made).sum());
        shares.extend(beakers.map(|beakers| beakers / f64::from(formulas.tech_cost(tech, 1).max(1))));
        era = era.max(rules.techs[tech].era);
    }
    shares
}
