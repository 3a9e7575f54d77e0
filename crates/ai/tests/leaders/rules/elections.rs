//! The assembly's chair and the diplomatic victory.

use crate::prelude::*;

/// The human hosts, with 3 of the 8 votes. The AI has 2, and the third, who also stands, has 3.
fn assembly(regard_for_human: i32) -> Setup {
    let setup = setup().hosts_assembly(human()).cities(human(), 3).cities(ai(), 2).cities(third(), 3);
    let rules = format!(
        "DIPLOVOTE_WORLD_ASSEMBLY.iVoteInterval=6 VOTE_CHAIR.iPopulationThreshold=40 \
         VOTE_WORLD_LEADER.iPopulationThreshold=60 HANDICAP_PRINCE.iAttitudeChange={regard_for_human}"
    );
    setup.with(&rules).leader(third(), "iBasePeaceWeight=4")
}

fn outcome(setup: Setup) -> Option<Outcome> {
    setup.start().wait(30).game.outcome()
}

#[test]
fn a_friendly_member_makes_the_chair_the_victor() {
    let won = |regard| outcome(assembly(regard).victory(VictoryKind::Diplomatic));
    assert_eq!([won(20), won(5)], [Some(Outcome::Won(human(), VictoryKind::Diplomatic)), None]);
}

#[test]
fn the_victory_needs_its_setting_and_its_share_of_the_people() {
    assert_eq!(outcome(assembly(20)), None);
    let setup = assembly(20).victory(VictoryKind::Diplomatic);
    assert_eq!(outcome(setup.with("VOTE_WORLD_LEADER.iPopulationThreshold=63")), None);
}

#[test]
fn a_pleased_member_votes_for_the_chair_and_a_cautious_one_abstains() {
    let votes = |regard| {
        let play = assembly(regard).start();
        let of_ai = |candidate| play.player(candidate).relations[ai()].memories;
        [of_ai(human())[Memory::VotedForUs], of_ai(third())[Memory::VotedAgainstUs]]
    };
    assert_eq!([votes(5), votes(0)], [[1, 1], [0, 0]]);
}

#[test]
fn a_vassal_votes_for_its_master() {
    let mut play = assembly(0).victory(VictoryKind::Diplomatic).start();
    play.declare(human(), ai()).agree(human(), ai(), capitulation());
    assert_eq!(play.wait(30).game.outcome(), Some(Outcome::Won(human(), VictoryKind::Diplomatic)));
}
