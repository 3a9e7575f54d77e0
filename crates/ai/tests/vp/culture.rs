//! Faith, tourism and the Congress, each from its first step to what it wins.

use crate::hexes::HEXES;
use crate::setup::*;

fn choose_beliefs(play: &mut Play, player: PlayerId) -> Vec<BeliefKind> {
    let mut kinds = Vec::new();
    while let Some(belief) = { play.view(player).open_beliefs().next() } {
        play.send(player, Command::ChooseBelief(belief)).unwrap();
        kinds.push(play.rules.beliefs[belief].kind);
    }
    kinds
}

#[test]
fn faith_buys_a_pantheon_and_then_a_prophet_whose_religion_takes_the_city() {
    let (mut play, [capital, _]) = settled(&format!("{HEXES} BUILDING_HALL.Faith=25 BUILDING_PALACE.Faith=0"));
    assert_eq!(play.wait_until(|play| !play.player(human()).piety.due.is_empty()), 2);
    assert_eq!(choose_beliefs(&mut play, human()), [BeliefKind::Pantheon]);
    let taken = play.player(human()).piety.pantheon.unwrap();
    assert!(play.send(ai(), Command::ChooseBelief(taken)).is_err());

    play.wait_until(|play| !play.units(human(), "prophet").is_empty());
    play.act(play.first(human(), "prophet"), UnitCommand::Give(Mission::Prophesy)).unwrap();
    assert_eq!(choose_beliefs(&mut play, human()), [BeliefKind::Founder, BeliefKind::Follower]);
    let religion = play.player(human()).faith.unwrap();
    assert_eq!(
        (play.city(capital).congregation.majority, play.view(human()).beliefs_of(religion).len()),
        (Some(religion), 3)
    );
}

/// Both majors have met, and only the human has its capital's marvel.
fn with_marvel(overrides: &str) -> Play {
    let units = army("SETTLER:1,STRIKER:1");
    let (mut play, [capital, theirs]) =
        settled(&format!("{HEXES} {units} BUILDING_HALL.YieldChanges=0,200,0 {overrides}"));
    play.visit(play.first(human(), "striker"), play.city(theirs).tile);
    play.produce(capital, "marvel");
    play.pass(1);
    play
}

#[test]
fn tourism_over_all_of_a_rivals_culture_wins_once_there_is_an_ideology() {
    let open = "policy_branch.EraPrereq=ERA_ANCIENT policy_branch.NumPolicyRequirement=0";
    let mut play = with_marvel(&format!(
        "{open} BUILDING_HALL.CommerceChanges=0,0,100 BUILDING_MARVEL.Tourism=150 BUILDING_PALACE.EventTourism=0"
    ));
    let influence = |play: &Play| play.view(human()).cultural_influence(human(), ai());
    assert!(influence(&play) < 100);
    play.wait_until(|play| influence(play) >= 100);
    play.pass(1);
    let is_open = |&id: &PolicyId| play.view(human()).check(&Command::AdoptPolicy(id)).is_ok();
    let is_tenet = |&id: &PolicyId| play.rules.policy_branches[play.rules.policies[id].branch].is_ideology;
    let tenet = play.rules.policies.ids().filter(is_open).find(is_tenet).unwrap();
    play.send(human(), Command::AdoptPolicy(tenet)).unwrap();
    play.pass(1);
    assert_eq!(play.game.outcome(), Some(Outcome::Won(human(), VictoryKind::Culture)));
}

const CONGRESS: &str = "TECH_ATLAS.AllowsWorldCongress=1 congress_stage.TurnsBetweenSessions=3";

#[test]
fn a_proposal_passes_by_its_votes_and_holds_for_every_member() {
    let mut play = with_marvel(&format!("{CONGRESS} BUILDING_MARVEL.Votes=3"));
    let law = play.rules.resolutions.find("open_travel").unwrap();
    play.send(human(), Command::ProposeToCongress(law)).unwrap();
    assert!(play.send(human(), Command::GiveVotes(0, 100)).is_err());
    play.send(human(), Command::GiveVotes(0, 4)).unwrap();
    play.send(ai(), Command::GiveVotes(0, -1)).unwrap();
    play.wait_until(|play| !play.view(human()).congress().unwrap().laws.is_empty());
    assert_eq!(play.player(ai()).effects()[YieldStat::Modifier][Yield::Tourism], 25);
}

#[test]
fn the_last_stage_elects_a_member_only_with_enough_votes() {
    for (votes, outcome) in [(0, None), (40, Some(Outcome::Won(human(), VictoryKind::Diplomatic)))] {
        let mut play =
            with_marvel(&format!("{CONGRESS} congress_stage.EraTrigger=ERA_ANCIENT BUILDING_MARVEL.Votes={votes}"));
        play.wait_until(|play| play.game.turn() == 8 || play.game.outcome().is_some());
        assert_eq!(play.game.outcome(), outcome);
    }
}

#[test]
fn decolonization_ends_every_alliance_once_and_is_no_law() {
    let envoys = "level.Gold=250 define.MINOR_ENVOY_INFLUENCE=200 RESOLUTION_OPEN_TRAVEL.Decolonization=1";
    let mut play = with_marvel(&format!("{CONGRESS} {envoys}"));
    play.visit(play.first(human(), "striker"), play.capital(city_state()).tile);
    play.send(human(), Command::SendEnvoy(city_state())).unwrap();
    play.send(human(), Command::ProposeToCongress(play.rules.resolutions.find("open_travel").unwrap())).unwrap();
    play.send(human(), Command::GiveVotes(0, 1)).unwrap();
    assert!(play.view(human()).ally_of(city_state()).is_some());

    let session = play.view(human()).congress().unwrap().next_session;
    assert_eq!(play.wait_until(|play| play.view(human()).ally_of(city_state()).is_none()), session + 1);
    assert!((49..=50).contains(&play.view(human()).influence(city_state())));
    assert!(play.view(human()).congress().unwrap().laws.is_empty());
}
