//! How a leader comes across: its calls, its greetings, and whose personality it has.

use super::common::{ATTITUDE, LEADER, Rule, Values};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::formula::may_boast;
use regent_rules::{Contact, Fault};

pub const RULES: &[Rule] = &[
    Rule {
        name: "contact_chance",
        about: "the chance in a turn that a leader calls about a subject, and the pause after it",
        inputs: &[LEADER, CONTACT],
        answer: contact_chance,
    },
    Rule {
        name: "boast_chance",
        about: "the chance that a leader's greeting boasts of a unit",
        inputs: &[ATTITUDE, STRONGER, NUKES, KNOWS_ENEMY],
        answer: boast_chance,
    },
    Rule {
        name: "random_personality",
        about: "what a leader keeps and takes on under Random Personalities",
        inputs: &[LEADER, PERSONALITY],
        answer: random_personality,
    },
];

const CONTACT: Input = Input::name("contact", "the subject, such as give_help, demand_tribute or trade_tech");

fn contact_chance(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let contact = inputs.word(&CONTACT, "CONTACT_", &Contact::ALL.map(|it| (it.word(), it)))?;
    let (chance, delay) = formulas.contact_chance(question.leader()?, contact);
    Ok(vec![("chance", chance.to_string().into()), ("delay", delay.into())])
}

const STRONGER: Input = Input::switch("stronger", "it has more power than the human");
const NUKES: Input = Input::switch("nukes", "it has nukes");
const KNOWS_ENEMY: Input = Input::switch("knows_worst_enemy", "the human has met its worst enemy");

fn boast_chance(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let is_haughty = may_boast(inputs.switch(&STRONGER)?, inputs.attitude(&ATTITUDE)?);
    let chance = formulas.boast_chance(is_haughty, inputs.number(&NUKES)? + inputs.number(&KNOWS_ENEMY)?);
    Ok(vec![("chance", chance.to_string().into())])
}

const PERSONALITY: Input = Input::name("personality", "the leader whose personality it drew");

fn random_personality(question @ &Question { inputs, rules, log, .. }: &Question) -> Result<Values, Fault> {
    let leader = question.leader()?;
    let id = inputs.record(&PERSONALITY, &rules.leaders)?;
    let personality = &rules.leaders[id];
    if id == rules.standard.barbarian_leader {
        return Err(Fault::new(format!("nobody draws {}, the barbarians' leader", personality.name)));
    }
    let civic = personality.favorite_civic.map(|civic| rules.civics[civic].name.as_str());
    let religion = leader.favorite_religion.map(|religion| rules.religions[religion].name.as_str());
    log.cite("1 if the personality has one", civic.is_some().into(), format!("{}.FavoriteCivic", personality.name));
    log.cite("1 if the leader has one", religion.is_some().into(), format!("{}.FavoriteReligion", leader.name));
    Ok(vec![
        ("candidates", question.all_leaders().count().into()),
        ("favorite_civic", civic.unwrap_or("NONE").into()),
        ("favorite_religion", religion.unwrap_or("NONE").into()),
    ])
}
