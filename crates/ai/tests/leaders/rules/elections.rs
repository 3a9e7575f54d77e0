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
    presiding(&mut setup.start())
}

/// For sixty turns the human puts the victory to the vote whenever it may.
fn presiding(play: &mut Play) -> Option<Outcome> {
    for _ in 0..60 {
        let view = play.view(human());
        let mut open = view.assemblies().flat_map(|id| view.agenda(id).into_iter().map(move |it| (id, it)));
        let victory = open.find(|(_, it)| view.rules().motions[it.motion].kind == regent_rules::MotionKind::Victory);
        drop(open);
        if let Some((assembly, resolution)) = victory {
            play.send(human(), Command::PutResolution(assembly, resolution)).unwrap();
        }
        if play.wait(1).game.outcome().is_some() {
            break;
        }
    }
    play.game.outcome()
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
    assert_eq!(outcome(setup.with("VOTE_WORLD_LEADER.iPopulationThreshold=75")), None);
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
    assert_eq!(presiding(&mut play), Some(Outcome::Won(human(), VictoryKind::Diplomatic)));
}
