//! Each memory is gained through commands. Its percent then wins the AI over, and its decay undoes that.

use super::attitude::resentful;
use super::{Case, case, contacts};
use crate::prelude::*;
use Memory::*;

/// Nukes, spies and random events are not played.
pub const NEVER_GAINED: [Memory; 5] = [NukedUs, NukedFriend, SpyCaught, GoodEvent, BadEvent];

pub fn cases() -> Vec<Case> {
    let of_memory = |memory: Memory| {
        let [percent, decay] =
            ["MemoryAttitudePercents", "MemoryDecays"].map(|list| format!("{list}.{}", memory.word()));
        let fond = format!("{percent}=3000");
        [
            case(percent, [0, 3000], move |setup| is_won_over(memory, setup)),
            case(decay, [1, 0], move |setup| is_won_over(memory, setup.leader(ai(), &fond))),
        ]
    };
    Memory::ALL.into_iter().filter(|memory| !NEVER_GAINED.contains(memory)).flat_map(of_memory).collect()
}

fn is_won_over(memory: Memory, setup: Setup) -> bool {
    match memory {
        StoppedTrading | StoppedTradingRecently => embargoed(resentful(setup)).wait(3).spares_third(),
        _ => remembering(memory, setup.aloof()).wait(3).sells_map_to(human()),
    }
}

/// The human has paid the third to stop trading with the AI.
fn embargoed(setup: Setup) -> Play {
    let mut play = setup.start();
    play.sign(human(), third(), Treaty::OpenBorders).sign(ai(), third(), Treaty::OpenBorders).wait(10);
    play.agree(human(), third(), purchase(Item::Embargo(ai())));
    play
}

/// The human has answered a request of the AI's own.
fn answered(setup: Setup, contact: Contact, accept: bool) -> Play {
    let mut play = contacts::ripe_for(contact, setup.leader(ai(), &format!("ContactRands.{}=1", contact.word())));
    play.watch_ai(1, |play| _ = play.reply(human(), accept));
    play
}

fn voted_for(setup: Setup, candidate: PlayerId) -> Play {
    // The assembly meets on the turn after it opens, and the third stands as the largest of the others.
    let setup = setup.hosts_assembly(ai()).cities(third(), 2);
    setup.start_after(|play| {
        play.send(human(), Command::Intend(Intent { ballot: Some(candidate), ..Intent::default() })).unwrap();
    })
}

fn after(setup: Setup, deed: impl FnOnce(&mut Play) -> &mut Play) -> Play {
    let mut play = setup.start();
    deed(&mut play);
    play
}

/// A game in which the AI has just gained the memory of the human.
fn remembering(memory: Memory, setup: Setup) -> Play {
    let armed = |setup: Setup| setup.units(human(), "SETTLER:1,STRIKER:1");
    let cultured = |setup: Setup| setup.cities(ai(), 2).leader(ai(), "Traits=TRAIT_BARDIC");
    match memory {
        DeclaredWar => after(setup, |play| play.declare(human(), ai()).sign(human(), ai(), Treaty::Peace)),
        DeclaredWarOnFriend => {
            let friends = setup.leader(ai(), "iWarmongerRespect=20").leader(third(), "iWarmongerRespect=20");
            after(friends, |play| play.declare(human(), third()))
        }
        HiredWarAlly => after(setup, |play| play.agree(human(), third(), purchase(Item::WarOn(ai())))),
        HiredEmbargo => embargoed(setup),
        RazedCity => after(armed(cultured(setup)), |play| {
            let location = play.location(ai()).tile;
            play.declare(human(), ai()).storm(human(), location).sign(human(), ai(), Treaty::Peace)
        }),
        RazedHolyCity => after(armed(setup).knows(third(), "SUN"), |play| {
            let holy_city = play.capital(third()).tile;
            play.convert(&[(ai(), "sun")]).declare(human(), third()).storm(human(), holy_city)
        }),
        LiberatedCity => after(cultured(setup), |play| {
            let city = Item::City(play.location(ai()).id);
            play.agree(ai(), human(), gift(city)).agree(human(), ai(), gift(city))
        }),
        GaveHelp | RefusedHelp => answered(setup, Contact::AskForHelp, memory == GaveHelp),
        AcceptedDemand | RejectedDemand => answered(setup, Contact::DemandTribute, memory == AcceptedDemand),
        AcceptedReligion | DeniedReligion => answered(setup, Contact::ReligionPressure, memory == AcceptedReligion),
        AcceptedCivic | DeniedCivic => answered(setup, Contact::CivicPressure, memory == AcceptedCivic),
        AcceptedJoinWar | DeniedJoinWar => answered(setup, Contact::JoinWar, memory == AcceptedJoinWar),
        AcceptedEmbargo | DeniedEmbargo => answered(setup, Contact::StopTrading, memory == AcceptedEmbargo),
        MadeDemand | AskedRecently => after(setup, |play| play.agree(human(), ai(), request(Item::Gold(10)))),
        CancelledOpenBorders => after(setup, |play| {
            play.sign(human(), ai(), Treaty::OpenBorders).wait(10).cancel(human()).unwrap();
            play
        }),
        TradedTechToUs | ReceivedTech => {
            let (from, to) = if memory == ReceivedTech { (third(), human()) } else { (human(), ai()) };
            after(setup.knows(from, "POETRY"), |play| play.agree(from, to, gift(play.tech_item("poetry"))))
        }
        VotedForUs => voted_for(setup, ai()),
        VotedAgainstUs => voted_for(setup, third()),
        StoppedTrading | StoppedTradingRecently | NukedUs | NukedFriend | SpyCaught | GoodEvent | BadEvent => {
            unreachable!("the human gives no cause for {memory:?}")
        }
    }
}
