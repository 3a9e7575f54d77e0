//! Will a leader take a human's offer of techs and gold, or give its vassal a tech? If not, what would it take?

use super::common::{ATTITUDE, BUYER, LEADER, Rule, TECH, Values, WAR_PLAN};
use super::secrets::{
    ALONE, BEST_STRENGTH, CIRCLED, KNOWING as THIRD_PARTIES_KNOWING, LAND_TARGET, THIRD_PARTIES, guarding,
};
use crate::explain::input::{Input, SPEED, START_ERA, WORLD};
use crate::explain::question::Question;
use regent_rules::formula::{Balance, Bargain, Formulas, Grounds, Role, TechSale, spread_suffices};
use regent_rules::{Attitude, Fault, Leader, Level, TechId, Threshold, lookup};
use regent_study::text::words::title;

pub const RULES: &[Rule] = &[
    Rule {
        name: "trade",
        about: "whether a leader takes a human's offer of techs and gold, and if not, what would close it",
        inputs: &[
            LEADER,
            ATTITUDE,
            ASK,
            ASK_GOLD,
            OFFER,
            OFFER_GOLD,
            OFFER_PER_TURN,
            BUYER,
            THIRD_PARTIES,
            KNOWING,
            PROGRESS,
            RECEIVED,
            BOTH_BEHIND,
            WORST_ENEMY,
            BUILDING,
            SPACE_RACE,
            GOLD_AVAILABLE,
            TROUBLE,
            BUYER_TROUBLE,
            BEST_STRENGTH,
            WAR_PLAN,
            ALONE,
            LAND_TARGET,
            CIRCLED,
            WORLD,
            SPEED,
            START_ERA,
        ],
        answer: trade,
    },
    Rule {
        name: "vassal_tech",
        about: "whether an AI master gives its vassal a tech, and if not, why",
        inputs: &[
            LEADER,
            ATTITUDE,
            TECH,
            THIRD_PARTIES,
            THIRD_PARTIES_KNOWING,
            RECEIVED,
            BOTH_BEHIND,
            WORST_ENEMY,
            BUILDING,
            SPACE_RACE,
            BEST_STRENGTH,
            WAR_PLAN,
            ALONE,
            LAND_TARGET,
            CIRCLED,
        ],
        answer: vassal_tech,
    },
];

const ASK: Input = Input::name("ask", "the techs asked of it, as A,B").or("none");
const ASK_GOLD: Input = Input::tally("ask_gold", "the gold asked of it");
const OFFER: Input = Input::name("offer", "the techs offered, as A,B").or("none");
const OFFER_GOLD: Input = Input::tally("offer_gold", "the gold offered");
const OFFER_PER_TURN: Input = Input::tally("offer_gold_per_turn", "the gold a turn offered");
const KNOWING: Input = Input::name("knowing", "how many third parties know each tech, as A:2,B:1").or("none");
const PROGRESS: Input = Input::name("progress", "its receiver's beakers in each tech, as A:120").or("none");
const RECEIVED: Input = Input::tally("received", "the techs that it remembers the buyer getting in deals");
const BOTH_BEHIND: Input = Input::switch("both_behind", "both rank in the lower half by score");
const WORST_ENEMY: Input = Input::switch("worst_enemy", "the buyer is its worst enemy");
const BUILDING: Input = Input::name("building", "the techs that its wonders under way need, as A,B").or("none");
const SPACE_RACE: Input = Input::switch("space_race", "the space victory is on").or("1");
const GOLD_AVAILABLE: Input = Input::count("gold_available", "the most gold that it offers").or("enough");
const TROUBLE: Input = Input::switch("trouble", "it is in financial trouble");
const BUYER_TROUBLE: Input = Input::switch("buyer_trouble", "the buyer is");

/// Something that no price overcomes.
struct Obstacle {
    code: &'static str,
    reason: String,
    remedy: String,
}

impl Obstacle {
    fn new(grounds: Grounds, remedy: String) -> Self {
        Self { code: grounds.code(), reason: grounds.reason().into(), remedy }
    }
}

/// The techs on the table, and who else knows them.
struct Wares {
    asked: Vec<TechId>,
    offered: Vec<TechId>,
    third_parties: i32,
    knowing: Vec<(TechId, i32)>,
}

fn trade(question @ &Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let wares = wares(question)?;
    let mut obstacles = tech_obstacles(question, &wares, question.buyer()?.own)?;
    let seller = Formulas::new(rules, question.scale, Role::Ai, formulas.era).traced(question.log);
    let buyer = question.buyer()?;
    let progress = inputs.amounts(&PROGRESS, &rules.techs)?;
    let values = |receiver: Formulas<_>, techs: &[TechId]| {
        let value = |&tech: &TechId| {
            let [progress, knowing] = [&progress, &wares.knowing].map(|list| lookup(list, tech).unwrap_or(0));
            // The giver is one more team that the receiver has met, and that knows the tech.
            receiver.tech_value(tech, receiver.tech_cost(tech, 1), progress, knowing + 1, wares.third_parties + 1)
        };
        techs.iter().map(value).collect::<Vec<_>>()
    };
    let bargain = Bargain {
        asked: &values(buyer, &wares.asked).into_iter().map(|value| buyer.value_to_human(value)).collect::<Vec<_>>(),
        offered: &values(seller, &wares.offered),
        asked_gold: inputs.number(&ASK_GOLD)?,
        offered_gold: inputs.number(&OFFER_GOLD)?,
        offered_per_turn: inputs.number(&OFFER_PER_TURN)?,
        seller_in_trouble: inputs.switch(&TROUBLE)?,
        buyer_in_trouble: inputs.switch(&BUYER_TROUBLE)?,
    };
    let offers_gold = bargain.offered_gold > 0 || bargain.offered_per_turn > 0;
    if wares.offered.is_empty() && !offers_gold && wares.asked.is_empty() {
        return Err(Fault::new("the trade has no tech and offers no gold").hint("give ask= or offer="));
    }
    if let Some(most) = inputs.number_if_given(&GOLD_AVAILABLE)?.filter(|&most| bargain.asked_gold > most) {
        obstacles.push(Obstacle::new(Grounds::TooMuch, format!("ask for at most {most} gold")));
    }
    if offers_gold && bargain.asked_gold > 0 {
        obstacles.push(Obstacle::new(Grounds::Joking, "put gold on one side only".into()));
    }
    let balance = formulas.balance(&bargain);
    if balance.shortfall > 0 {
        obstacles.push(Obstacle::new(Grounds::NotEnough, closing_gold(&balance)));
    }
    Ok(answer(&balance, &obstacles))
}

fn answer(balance: &Balance, obstacles: &[Obstacle]) -> Values {
    let mut values: Values = vec![
        ("result", obstacles.first().map_or("accepts", |first| first.code).into()),
        ("asked", balance.asked.into()),
        ("offered", balance.offered.into()),
        ("shortfall", balance.shortfall.into()),
        ("gold", balance.missing_gold.into()),
    ];
    values.extend(in_words(obstacles));
    values
}

/// The first obstacle, and what lifts them all.
fn in_words(obstacles: &[Obstacle]) -> Values {
    let Some(first) = obstacles.first() else { return Vec::new() };
    let mut remedies: Vec<&str> = Vec::new();
    for obstacle in obstacles {
        remedies.extend((!remedies.contains(&obstacle.remedy.as_str())).then_some(obstacle.remedy.as_str()));
    }
    vec![("reason", first.reason.clone().into()), ("remedy", remedies.join("; and ").into())]
}

fn vassal_tech(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let tech = inputs.record(&TECH, &rules.techs)?;
    let third_parties = inputs.number(&THIRD_PARTIES)?;
    let knowing = vec![(tech, inputs.part_of(&THIRD_PARTIES_KNOWING, &THIRD_PARTIES, third_parties)?)];
    let wares = Wares { asked: vec![tech], offered: Vec::new(), third_parties, knowing };
    let obstacles = tech_obstacles(question, &wares, &rules.levels[rules.standard.ai_level])?;
    Ok([vec![("result", obstacles.first().map_or("gives", |first| first.code).into())], in_words(&obstacles)].concat())
}

fn closing_gold(balance: &Balance) -> String {
    match balance.even_gold {
        0 => "ask for no gold".into(),
        gold @ 1.. => format!("offer {gold} gold in all"),
        gold => format!("ask for at most {} gold", gold.unsigned_abs()),
    }
}

fn wares(&Question { inputs, rules, .. }: &Question) -> Result<Wares, Fault> {
    let asked = inputs.records(&ASK, &rules.techs)?;
    let offered = inputs.records(&OFFER, &rules.techs)?;
    let third_parties = inputs.number(&THIRD_PARTIES)?;
    let knowing = inputs.amounts(&KNOWING, &rules.techs)?;
    if let Some(&tech) = asked.iter().find(|tech| offered.contains(tech)) {
        return Err(Fault::new(format!("{} is both asked and offered", rules.techs[tech].name)));
    }
    if let Some(&(tech, count)) = knowing.iter().find(|&&(_, count)| count > third_parties) {
        let tech = &rules.techs[tech].name;
        return Err(Fault::new(format!("{count} who know {tech} are more than third_parties={third_parties}")));
    }
    Ok(Wares { asked, offered, third_parties, knowing })
}

fn tech_obstacles(
    question @ &Question { inputs, rules, .. }: &Question,
    wares: &Wares,
    buyer_level: &Level,
) -> Result<Vec<Obstacle>, Fault> {
    let leader = question.leader()?;
    let attitude = inputs.attitude(&ATTITUDE)?;
    let untradable = |&tech: &TechId| Obstacle {
        code: "NOT_TRADABLE",
        reason: format!("{}.bTrade is off", rules.techs[tech].name),
        remedy: format!("leave out {}", title(&rules.techs[tech].name)),
    };
    let all = wares.asked.iter().chain(&wares.offered);
    let mut obstacles: Vec<Obstacle> = all.filter(|&&tech| !rules.techs[tech].tradable).map(untradable).collect();
    let Some(&dearest) = wares.asked.iter().max_by_key(|&&tech| rules.techs[tech].cost) else { return Ok(obstacles) };
    question.cite_threshold(leader, Threshold::Tech, "it refuses at or below this attitude; Furious is 0");
    for &tech in &wares.asked {
        let sale = TechSale {
            tech,
            buyer_level,
            attitude,
            is_worst_enemy: inputs.switch(&WORST_ENEMY)?,
            received: inputs.number(&RECEIVED)?,
            both_behind: inputs.switch(&BOTH_BEHIND)?,
            third_parties: wares.third_parties,
            knowing: lookup(&wares.knowing, tech).unwrap_or(0),
            guarding: guarding(question, dearest)?,
            is_building_with_it: inputs.records(&BUILDING, &rules.techs)?.contains(&tech),
            space_race: inputs.switch(&SPACE_RACE)?,
        };
        obstacles.extend(refusals(question, leader, sale));
    }
    Ok(obstacles)
}

/// The game names only the first refusal. Lifting each in turn finds those behind it.
fn refusals(question: &Question, leader: &Leader, mut sale: TechSale) -> Vec<Obstacle> {
    let mut obstacles = Vec::new();
    let tech = title(&question.rules.techs[sale.tech].name);
    let mut consent = question.formulas.tech_denial(leader, &sale, |_| true);
    while let Err(denial) = consent {
        let lifted = lift(denial.grounds, denial.terms.map_or(0, |[_, (_, bar)]| bar), leader, &mut sale, &tech);
        let remedy = lifted.clone().unwrap_or_else(|| format!("leave out {tech}, which it never trades"));
        obstacles.push(Obstacle::new(denial.grounds, remedy));
        consent = lifted.map_or(Ok(()), |_| question.untraced.tech_denial(leader, &sale, |_| true));
    }
    obstacles
}

/// Changes the sale so that one refusal no longer holds, and says how.
fn lift(grounds: Grounds, bar: i32, leader: &Leader, sale: &mut TechSale, tech: &str) -> Option<String> {
    Some(match grounds {
        Grounds::WorstEnemy => {
            sale.is_worst_enemy = false;
            "stop being its worst enemy".into()
        }
        Grounds::Attitude => {
            sale.attitude = leader.first_above(Threshold::Tech)?;
            format!("reach {}", sale.attitude.name())
        }
        Grounds::TooAdvanced => {
            sale.received = bar;
            format!("reach Friendly, or wait until it remembers at most {bar} techs received")
        }
        Grounds::Monopoly => {
            let all = sale.third_parties;
            match (sale.knowing..=all).find(|&knowing| spread_suffices(knowing, all, bar).is_ok()) {
                Some(knowing) => {
                    sale.knowing = knowing;
                    format!("reach Friendly, or wait until {tech} is known to {knowing} of the {all} third parties")
                }
                None => {
                    sale.attitude = Attitude::Friendly;
                    "reach Friendly".into()
                }
            }
        }
        Grounds::Building => {
            sale.is_building_with_it = false;
            format!("wait until its wonder that needs {tech} is finished")
        }
        _ => return None,
    })
}
