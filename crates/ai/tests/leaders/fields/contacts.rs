//! How often the AI brings each matter to the human.

use super::{Case, NEVER, case};
use crate::prelude::*;

pub fn cases() -> Vec<Case> {
    let of_contact = |contact: Contact| {
        let [roll, delay] = ["ContactRands", "ContactDelays"].map(|list| format!("{list}.{}", contact.word()));
        let eager = format!("{roll}=1");
        let count = move |setup| ripe_for(contact, setup).contacts(contact, 4);
        [case(roll, [NEVER, 1], count), case(delay, [4, 2], move |setup| count(setup.leader(ai(), &eager)))]
    };
    let opens = |contact: Contact| {
        let eager = format!("ContactRands.{}=1", contact.word());
        move |setup: Setup| ripe_for(contact, setup.leader(ai(), &eager)).contacts(contact, 1)
    };
    let annoyed = "ATTITUDE_ANNOYED";
    let cautious = "ATTITUDE_CAUTIOUS";
    let from_humans_leader = [
        case(Threshold::DemandTribute.word(), [annoyed, cautious], opens(Contact::DemandTribute)).of("LEADER_HUMAN"),
        case(Threshold::NoHelp.word(), [cautious, annoyed], opens(Contact::GiveHelp)).of("LEADER_HUMAN"),
    ];
    Contact::ALL.into_iter().flat_map(of_contact).chain(from_humans_leader).collect()
}

/// A game in which only the AI's roll stands between it and the contact.
pub fn ripe_for(contact: Contact, setup: Setup) -> Play {
    let mut play = match contact {
        Contact::ReligionPressure => setup.knows(ai(), "SUN"),
        Contact::CivicPressure => setup.leader(ai(), "FavoriteCivic=CIVIC_COUNCIL").runs_council(ai()),
        Contact::StopTrading => setup.leader(third(), "iBasePeaceWeight=50"),
        Contact::GiveHelp => setup.knows(ai(), "POETRY").with("TECH_POETRY.iAsset=1000"),
        Contact::AskForHelp => setup.knows(human(), "POETRY"),
        Contact::DemandTribute => {
            setup.power(ai(), 1200).leader(human(), "DemandTributeAttitudeThreshold=ATTITUDE_CAUTIOUS")
        }
        Contact::PermanentAlliance => setup.option(GameOption::PermanentAlliances).power(third(), 2500),
        Contact::TradeTech => setup.knows(human(), "POETRY").knows(ai(), "RIDDLES"),
        Contact::TradeBonus => setup.supplies(human(), "AMBER").supplies(ai(), "MUSK"),
        Contact::TradeMap => setup.players(2).civ(ai(), "FreeTechs=TECH_ENVOYS"),
        Contact::JoinWar | Contact::OpenBorders | Contact::DefensivePact | Contact::PeaceTreaty => setup,
    }
    .start();
    match contact {
        Contact::ReligionPressure => play.convert(&[(ai(), "sun")]),
        Contact::JoinWar => play.declare(ai(), third()),
        Contact::StopTrading => play.sign(human(), third(), Treaty::OpenBorders).wait(10),
        Contact::PermanentAlliance => play.sign(human(), ai(), Treaty::Pact).wait(40),
        Contact::PeaceTreaty => play.declare(human(), ai()).wait(11),
        _ => &mut play,
    };
    play
}
