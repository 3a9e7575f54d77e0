//! The terms of attitude, each seen through an answer that turns on the sum.

use super::{Case, case};
use crate::prelude::*;

/// Fond of the human and Furious with the third, against whom it wants an embargo until a term lifts that.
///
/// This reads an attitude that no answer shows, since an enemy is refused nothing or is not spoken to.
pub fn resentful(setup: Setup) -> Setup {
    setup
        .leader(ai(), "iBaseAttitude=-14 ContactRands.CONTACT_STOP_TRADING=1")
        .with("HANDICAP_PRINCE.iAttitudeChange=90")
}

impl Play {
    /// The human must have a deal with the third that is old enough to cancel.
    pub fn spares_third(&mut self) -> bool {
        self.wait(1).contacts(Contact::StopTrading, 1) == 0
    }
}

pub fn terms() -> Vec<Case> {
    let to_third = |setup: Setup, third_is| setup.aloof().leader(third(), third_is).leader(ai(), "iBaseAttitude=0");
    vec![
        case("iBaseAttitude", [0, 3], |setup| setup.aloof().start().sells(Item::Map)),
        case("iAttitudeChange", [0, 12], |setup| setup.aloof().start().sells(Item::Map)).of("HANDICAP_PRINCE"),
        case("iBasePeaceWeight", [0, 10], move |setup| {
            to_third(setup, "iBasePeaceWeight=10").start().sells_map_to(third())
        }),
        case("iPeaceWeightRand", [1_000_000, 1], move |setup| to_third(setup, "").start().sells_map_to(third())),
        case("iWarmongerRespect", [0, 20], |setup| {
            setup.aloof().leader(third(), "iWarmongerRespect=20").start().sells_map_to(third())
        }),
        case("iWorseRankDifferenceAttitudeChange", [0, 100], |setup| {
            setup.aloof().cities(human(), 3).start().sells(Item::Map)
        }),
        case("iBetterRankDifferenceAttitudeChange", [0, 100], |setup| {
            setup.aloof().cities(ai(), 3).start().sells(Item::Map)
        }),
        case("iCloseBordersAttitudeChange", [-10, 0], |setup| {
            setup.aloof().leader(ai(), "iBaseAttitude=3").crowded().start().sells(Item::Map)
        }),
        case("iLostWarAttitudeChange", [-50, 0], |setup| {
            let setup = resentful(setup).leader(ai(), "iBaseAttitude=5");
            let mut play = setup.cities(ai(), 2).units(third(), "SETTLER:1,STRIKER:1").start();
            let location = play.location(ai()).tile;
            play.sign(human(), third(), Treaty::OpenBorders).declare(third(), ai()).storm(third(), location);
            play.wait(10).spares_third()
        }),
        // Nobody chooses a colony's leader, so every leader is changed.
        case("iFreedomAppreciation", [-90, 90], |setup| {
            let setup = setup.with("leader.MapRefuseAttitudeThreshold=ATTITUDE_CAUTIOUS");
            let (mut play, area) = overseas(setup, human());
            play.send(human(), Command::FreeColony(area)).unwrap();
            let colony = play.game.seats().last().unwrap().id;
            play.wait(10).revolt(colony).unwrap();
            play.ask_of(colony, human(), purchase(Item::Map)).is_ok()
        })
        .of("leader"),
    ]
}

/// Whether the AI has come round after the bond has lasted 25 turns.
fn warms(bond: Bond, setup: Setup) -> bool {
    let mut play = match bond {
        Bond::AtWar => resentful(setup),
        Bond::SameReligion => setup.aloof().knows(human(), "SUN"),
        Bond::DifferentReligion => setup.aloof().knows(human(), "SUN").knows(ai(), "MOON"),
        Bond::BonusTrade => setup.aloof().supplies(human(), "AMBER"),
        Bond::FavoriteCivic => setup.aloof().leader(ai(), "FavoriteCivic=CIVIC_CHIEFDOM"),
        _ => setup.aloof(),
    }
    .start();
    let amber = play.resource("amber");
    match bond {
        Bond::AtWar => {
            return play.sign(human(), third(), Treaty::OpenBorders).declare(third(), ai()).wait(25).spares_third();
        }
        Bond::AtPeace | Bond::FavoriteCivic => &mut play,
        Bond::SameReligion => play.convert(&[(human(), "sun"), (ai(), "sun")]),
        Bond::DifferentReligion => play.convert(&[(human(), "sun"), (ai(), "moon")]),
        Bond::BonusTrade => play.agree(human(), ai(), gift(amber)),
        Bond::OpenBorders => play.sign(human(), ai(), Treaty::OpenBorders),
        Bond::DefensivePact => play.sign(human(), ai(), Treaty::Pact),
        Bond::SharedWar => play.declare(human(), third()).declare(ai(), third()),
    }
    .wait(25)
    .sells(Item::Map)
}

pub fn bonds() -> Vec<Case> {
    let of_bond = |bond: Bond| {
        let given = move |fields: String| move |setup: Setup| warms(bond, setup.leader(ai(), &fields));
        let divisor = bond.word();
        let limit = bond.limit_field();
        let step = bond.step_field().map(|step| case(step, [0, 25], given(String::new())));
        let ramp =
            [case(divisor, [25, 1], given(format!("{limit}=25"))), case(limit, [1, 25], given(format!("{divisor}=1")))];
        ramp.into_iter().chain(step)
    };
    Bond::ALL.into_iter().flat_map(of_bond).collect()
}
