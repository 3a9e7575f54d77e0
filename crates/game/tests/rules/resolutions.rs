//! Assemblies: their meetings, their chairs and each kind of resolution.

use crate::scene::*;
use Ballot::{Abstain, Candidate, Defy, No, Yes};

/// Three players of ten citizens each. The human's marvel opens the assembly, which meets as often as it can.
pub fn world_assembly(rules: &str) -> Scene {
    let assembly = "BUILDING_MARVEL.DiploVoteType=DIPLOVOTE_WORLD_ASSEMBLY vote_source.iVoteInterval=1 \
                    define.INITIAL_CITY_POPULATION=10 vote.iPopulationThreshold=62";
    scene(assembly).with(rules).players(3).owns(human(), "MARVEL")
}

/// The human and the AI follow Hinduism, with 20 votes each. The third has it and another, with 10, and the fourth not.
fn synod_scene(rules: &str) -> Scene {
    let synod = "BUILDING_MARVEL.DiploVoteType=DIPLOVOTE_SYNOD UNIT_GREAT_ENGINEER.Buildings=BUILDING_MARVEL \
                 vote_source.iVoteInterval=1 define.INITIAL_CITY_POPULATION=10 religion.StateReligionCommerces= \
                 UNIT_JEWISH_MISSIONARY.ReligionSpreads=RELIGION_JUDAISM:100";
    scene(synod)
        .with(&army("SETTLER:2,GUARD:1,GREAT_ENGINEER:1,HINDU_MISSIONARY:1,JEWISH_MISSIONARY:1"))
        .with(rules)
        .players(4)
}

fn open_synod(play: &mut Play) {
    play.convert(human());
    play.raise(human(), "great_engineer", "marvel").unwrap();
    play.convert(ai());
    play.preach(third(), play.capital(third()).tile);
    play.act(play.first(third(), "jewish_missionary"), UnitCommand::Spread(play.religion("judaism"))).unwrap();
}

fn synod(rules: &str) -> Play {
    let mut play = synod_scene(rules).start();
    open_synod(&mut play);
    convene(&mut play);
    play
}

fn chaired(scene: Scene) -> Play {
    let mut play = scene.start();
    convene(&mut play);
    play
}

fn assembly(play: &Play) -> AssemblyId {
    play.view(human()).assemblies().next().unwrap()
}

fn name(play: &Play, resolution: Resolution) -> String {
    play.rules.motions[resolution.motion].name["VOTE_".len()..].to_lowercase()
}

/// The open resolutions of that name, by whom each concerns.
fn open(play: &Play, motion: &str) -> Vec<Option<PlayerId>> {
    let agenda = play.view(human()).agenda(assembly(play));
    agenda.into_iter().filter(|&it| name(play, it) == motion).map(|it| it.player).collect()
}

/// The seats cast these in turn.
#[track_caller]
fn cast(play: &mut Play, ballots: &[Ballot]) {
    for (seat, &ballot) in ballots.iter().enumerate() {
        while play.game.active() != PlayerId::new(seat) {
            play.game.end_turn();
        }
        play.send(PlayerId::new(seat), Command::Vote(assembly(play), ballot)).unwrap();
    }
}

/// Plays on until the human may put a resolution. The first three seats elect it on the way.
#[track_caller]
fn convene(play: &mut Play) {
    for _ in 0..8 {
        if play.game.active() == human() && !play.view(human()).agenda(assembly(play)).is_empty() {
            return;
        }
        if play.view(human()).ballots(assembly(play)).contains(&Candidate(human())) {
            cast(play, &[Candidate(human()); 3]);
        }
        play.wait(1);
    }
    panic!("the human never takes the chair");
}

#[track_caller]
fn put(play: &mut Play, motion: &str) {
    let agenda = play.view(human()).agenda(assembly(play));
    let resolution = agenda.into_iter().find(|&it| name(play, it) == motion).expect(motion);
    play.send(human(), Command::PutResolution(assembly(play), resolution)).unwrap();
}

/// Puts the motion at the next meeting, and returns whether it passed.
#[track_caller]
pub fn decide(play: &mut Play, motion: &str, ballots: &[Ballot]) -> bool {
    convene(play);
    put(play, motion);
    play.game.clear_journal();
    cast(play, ballots);
    play.wait(2);
    let passed =
        |(_, event): &(i32, Event)| if let Event::VoteHeld { passed, .. } = *event { Some(passed) } else { None };
    play.game.events().iter().find_map(passed).expect("the vote is held")
}

#[test]
fn meetings_are_an_interval_and_a_turn_apart_and_a_failed_election_is_held_again() {
    let elections = |interval, speed| {
        let rules =
            format!("vote_source.iVoteInterval={interval} speed.iVictoryDelayPercent={speed} leader.iBaseAttitude=-20");
        let mut play = world_assembly(&rules).start();
        let is_held = |play: &Play| play.view(human()).vote(assembly(play)).is_some();
        (2..=14).filter(|_| play.watch(is_held) == [true]).collect::<Vec<i32>>()
    };
    assert_eq!([elections(5, 100), elections(9, 100), elections(5, 150)], [vec![2, 8, 14], vec![2, 12], vec![2, 10]]);
}

#[test]
fn the_voting_members_meet_at_a_meeting_and_know_only_of_those_met() {
    let mut play = synod_scene("").start();
    open_synod(&mut play);
    let known = |play: &Play| play.view(human()).voting_members(assembly(play)).iter().collect::<Vec<_>>();
    assert!(known(&play).iter().all(|&it| it == human() || play.player(human()).met.contains(it)));
    let strangers = |play: &Play| play.game.world().living.minus(play.player(fourth()).met).len();
    let before = strangers(&play);
    play.wait(2);
    assert_eq!((known(&play), strangers(&play)), (vec![human(), ai(), third()], before));
    assert!(play.player(ai()).met.contains(third()));
    assert_eq!(play.view(fourth()).ballots(assembly(&play)), []);
}

#[test]
fn the_holder_and_the_largest_full_member_stand_and_nobody_may_defy_an_election() {
    let mut play = synod_scene("BUILDING_TOWER.iGlobalPopulationChange=20").owns(third(), "TOWER").start();
    open_synod(&mut play);
    play.wait(2);
    let id = assembly(&play);
    assert_eq!(play.view(third()).ballots(id), [Candidate(human()), Candidate(ai()), Abstain]);
    cast(&mut play, &[Candidate(human()), Abstain, Candidate(ai())]);
    assert_eq!([human(), ai()].map(|it| play.view(it).vote(id).unwrap().1), [Some(Candidate(human())), Some(Abstain)]);
    play.check_save();
    play.wait(1);
    // Of 70 votes it takes 28, and the third has 30.
    assert_eq!((play.view(human()).chair(id), play.view(human()).agenda(id)), (Some(ai()), vec![]));
}

#[test]
fn every_fifth_meeting_elects_the_chair() {
    let mut play = chaired(world_assembly(""));
    let id = assembly(&play);
    let business = |play: &Play| match (play.view(human()).agenda(id).is_empty(), play.view(human()).vote(id)) {
        (false, _) => 'm',
        (true, Some(_)) => 'e',
        (true, None) => '-',
    };
    assert_eq!(String::from_iter(play.watch::<_, 8>(business)), "-m-m-m-e");
}

#[test]
fn votes_are_citizens_or_cities_or_players_and_a_motion_needs_its_share_of_them_all() {
    let rules = "define.INITIAL_CITY_POPULATION=40 level.iHealthBonus=200 VOTE_OPEN_PORTS.bCityVoting=1 \
                 VOTE_TEST_BAN.bCivVoting=1";
    let mut play = world_assembly(rules).units(human(), "SETTLER:3").start();
    (0..2).for_each(|_| _ = play.found_where(human(), |_, _| true));
    let votes = |name| play.view(human()).votes(assembly(&play), play.rules.motions.find(name).unwrap()).unwrap();
    assert_eq!(["common_coin", "open_ports", "test_ban"].map(votes), [(120, 124), (3, 3), (1, 1)]);
    let play = synod("");
    let truce = play.rules.motions.find("truce").unwrap();
    let votes = [human(), ai(), third(), fourth()].map(|it| play.view(it).votes(assembly(&play), truce).unwrap());
    assert_eq!(votes, [(20, 31), (20, 31), (10, 31), (0, 31)]);
}

#[test]
fn only_the_chair_puts_a_motion_and_only_with_enough_teams() {
    let mut play = chaired(world_assembly("VOTE_COMMON_COIN.iMinVoters=3 VOTE_TEST_BAN.iMinVoters=2").teams(&[1, 2]));
    assert_eq!([open(&play, "common_coin"), open(&play, "test_ban")], [vec![], vec![None]]);
    let id = assembly(&play);
    let resolution = play.view(human()).agenda(id)[0];
    let closed = Resolution { motion: play.rules.motions.find("common_coin").unwrap(), ..resolution };
    assert_eq!(play.send(human(), Command::PutResolution(id, closed)), Err(Refusal("that resolution is not open")));
    assert!(play.send(human(), Command::Vote(id, Yes)).is_err());
    assert!(play.send(ai(), Command::PutResolution(id, resolution)).is_err());
}

#[test]
fn abstaining_is_opposing_and_a_law_holds_for_everyone_until_it_is_voted_down() {
    let mut play = chaired(world_assembly(""));
    let routes = |play: &Play| [human(), ai(), third()].map(|it| play.player(it).effects()[Stat::TradeRoutes]);
    assert_eq!((decide(&mut play, "common_coin", &[Yes, Abstain]), routes(&play)), (false, [0; 3]));
    assert_eq!((decide(&mut play, "common_coin", &[Yes, Yes, No]), routes(&play)), (true, [1; 3]));
    play.check_save();
    assert_eq!((decide(&mut play, "common_coin", &[Yes, No, No]), routes(&play)), (false, [0; 3]));
}

#[test]
fn laws_open_trade_ban_new_nukes_and_impose_a_civic() {
    let rules = "define.INITIAL_TRADE_ROUTES=1 BUILDING_MARVEL.bAllowsNukes=1 UNIT_FIELD_WARHEAD.PrereqTech= \
                 VOTE_COMMON_COIN.ForceCivics=CIVIC_TENANCY";
    let mut play = chaired(world_assembly(rules).coastal());
    let state = |play: &Play| (play.capital(third()).trade_routes, play.can_order(third(), "field_warhead"));
    assert_eq!(state(&play), (0, true));
    for law in ["open_ports", "test_ban", "free_labor"] {
        assert!(decide(&mut play, law, &[Yes, Yes, No]));
    }
    assert_eq!(state(&play), (1, false));
    let [kinship, free_labor, tenancy] =
        ["kinship", "free_labor", "tenancy"].map(|it| play.rules.civics.find(it).unwrap());
    let category = play.rules.civics[kinship].category;
    let civics = |play: &Play| (play.player(third()).civics[category], play.view(third()).imposed_civic(category));
    assert_eq!((civics(&play), play.player(third()).anarchy_turns), ((Some(free_labor), Some(free_labor)), 0));
    let revolution = Command::Revolution(vec![kinship]);
    assert_eq!(play.view(third()).check(&revolution), Err(Refusal("a law imposes the present civic")));
    assert!(decide(&mut play, "common_coin", &[Yes, Yes]));
    assert_eq!(civics(&play), (Some(tenancy), Some(tenancy)));
    assert!(!decide(&mut play, "common_coin", &[No]));
    assert_eq!(civics(&play), (Some(free_labor), Some(free_labor)));
}

#[test]
fn a_law_outlives_a_member_and_ends_with_the_wonder() {
    let mut play = chaired(world_assembly("").units(ai(), "STRIKER:1"));
    assert!(decide(&mut play, "common_coin", &[Yes, Yes]));
    let striker = play.first(ai(), "striker");
    for victim in [third(), human()] {
        assert_eq!(play.player(ai()).effects()[Stat::TradeRoutes], 1);
        play.send(ai(), Command::DeclareWar(victim)).unwrap();
        play.enter(striker, play.capital(victim).tile);
        play.audit();
        play.wait(1);
    }
    assert_eq!((play.view(ai()).assemblies().count(), play.player(ai()).effects()[Stat::TradeRoutes]), (0, 0));
}

fn all_pairs(play: &Play, tie: fn(&Player) -> PlayerSet) -> [usize; 4] {
    [human(), ai(), third(), fourth()].map(|player| tie(play.player(player)).shared(play.game.world().living).len())
}

#[test]
fn all_voting_members_sign_open_borders_or_a_pact_that_two_full_members_lack() {
    let start = synod("");
    for (motion, tie) in
        [("pilgrims_way", (|it| it.open_borders) as fn(&Player) -> PlayerSet), ("holy_league", |it| it.pacts)]
    {
        let mut play = start.fork();
        assert!(decide(&mut play, motion, &[Yes, Yes, No]));
        convene(&mut play);
        assert_eq!((all_pairs(&play, tie), open(&play, motion)), ([2, 2, 2, 0], vec![]));
    }
    let at_war = |enemy| {
        let mut play = start.fork();
        play.call_on(play.first(human(), "guard"), enemy);
        play.send(human(), Command::DeclareWar(enemy)).unwrap();
        ["pilgrims_way", "holy_league"].map(|motion| open(&play, motion).len())
    };
    assert_eq!([at_war(fourth()), at_war(third())], [[1, 0], [0, 0]]);
}

#[test]
fn a_member_that_a_treaty_would_not_bind_cannot_defy_it() {
    let mut play = synod("");
    [human(), ai()].into_iter().for_each(|other| play.agree(third(), other, Deal::treaty(Treaty::OpenBorders)));
    convene(&mut play);
    put(&mut play, "pilgrims_way");
    let may_defy = [human(), ai(), third()].map(|it| play.view(it).ballots(assembly(&play)).contains(&Defy));
    assert_eq!(may_defy, [false, true, false]);
}

#[test]
fn all_voting_members_make_peace_with_a_full_member() {
    let mut play = synod("define.PEACE_TREATY_LENGTH=10");
    assert_eq!(open(&play, "truce"), []);
    play.send(third(), Command::DeclareWar(ai())).unwrap();
    convene(&mut play);
    assert_eq!(open(&play, "truce"), [Some(ai())]);
    assert!(decide(&mut play, "truce", &[Yes, Yes, No]));
    assert_eq!(all_pairs(&play, |it| it.enemies), [0; 4]);
    assert_eq!(play.send(third(), Command::DeclareWar(ai())), Err(Refusal("a peace treaty is in force")));
}

#[test]
fn all_voting_members_cancel_their_deals_with_one_who_is_no_full_member() {
    let mut play = synod("");
    for member in [third(), ai()] {
        assert_eq!(open(&play, "interdict"), []);
        play.call_on(play.first(member, "guard"), fourth());
        play.agree(member, fourth(), Deal::treaty(Treaty::OpenBorders));
        convene(&mut play);
    }
    play.agree(human(), ai(), Deal::treaty(Treaty::OpenBorders));
    assert_eq!(open(&play, "interdict"), [Some(fourth())]);
    assert!(decide(&mut play, "interdict", &[Yes, Yes, No]));
    assert_eq!(all_pairs(&play, |it| it.open_borders), [1, 1, 0, 0]);
}

#[test]
fn all_voting_members_pile_on_a_lesser_member_or_on_an_outsider_who_fights_a_full_one() {
    let mut play = synod("");
    assert_eq!(open(&play, "crusade"), [Some(third())]);
    let mut outsider = play.fork();
    assert!(decide(&mut play, "crusade", &[Yes, Yes, No]));
    assert_eq!(all_pairs(&play, |it| it.enemies), [1, 1, 2, 0]);
    assert_eq!([human(), ai()].map(|it| play.relation(it, third()).chosen_war), [Some(WarKind::Dogpile); 2]);
    [human(), ai()].into_iter().for_each(|member| outsider.call_on(outsider.first(fourth(), "guard"), member));
    outsider.send(fourth(), Command::DeclareWar(ai())).unwrap();
    convene(&mut outsider);
    assert_eq!(open(&outsider, "crusade"), [Some(third()), Some(fourth())]);
}

#[test]
fn a_lesser_members_city_goes_to_the_full_member_who_has_most_culture_there() {
    let mut play = synod_scene("BUILDING_MARVEL.ObsoleteSafeCommerceChanges=0,0,200").start();
    let city = play.found_from(third(), play.capital(human()).id, 3);
    open_synod(&mut play);
    convene(&mut play);
    assert_eq!(open(&play, "restitution"), [Some(human())]);
    let mut at_war = play.fork();
    at_war.send(human(), Command::DeclareWar(third())).unwrap();
    assert_eq!(open(&at_war, "restitution"), []);
    assert!(decide(&mut play, "restitution", &[Yes, Yes, No]));
    assert_eq!((play.city(city).owner, play.city(city).population), (human(), 10));
}

#[test]
fn the_victory_is_open_when_everyone_votes_and_no_team_could_carry_it_alone() {
    let scene = world_assembly("").victory(VictoryKind::Diplomatic);
    let mut play = chaired(scene.clone());
    assert!(!decide(&mut play, "world_leader", &[Candidate(human()), Abstain, Abstain]));
    assert!(decide(&mut play, "world_leader", &[Candidate(human()), Abstain, Candidate(human())]));
    assert_eq!(play.game.outcome(), Some(Outcome::Won(human(), VictoryKind::Diplomatic)));
    assert_eq!(open(&chaired(scene.teams(&[2])), "world_leader"), []);
    let mut play = synod_scene("").victory(VictoryKind::Diplomatic).start();
    open_synod(&mut play);
    convene(&mut play);
    assert_eq!(open(&play, "universal_church"), []);
    play.preach(fourth(), play.capital(fourth()).tile);
    convene(&mut play);
    assert_eq!(open(&play, "universal_church"), [None]);
}

#[test]
fn defiance_counts_only_against_a_motion_that_would_pass_and_angers_for_twenty_turns() {
    let mut play = chaired(world_assembly(""));
    let anger = |play: &Play| 40 - play.capital(third()).output.happiness;
    assert_eq!((decide(&mut play, "common_coin", &[Yes, No, Defy]), play.watch(anger)), (false, [0]));
    assert_eq!((decide(&mut play, "common_coin", &[Yes, Yes, Defy]), play.watch(anger)), (false, [5]));
    let mut again = play.fork();
    assert_eq!((decide(&mut again, "common_coin", &[Yes, Yes, Defy]), again.watch(anger)), (false, [10]));
    play.wait(18);
    assert_eq!(play.watch(anger), [5, 0]);
}

#[test]
fn the_chairs_team_cannot_defy() {
    let mut play = chaired(world_assembly("").teams(&[2]));
    put(&mut play, "common_coin");
    let may_defy = [human(), ai(), third()].map(|it| play.view(it).ballots(assembly(&play)).contains(&Defy));
    assert_eq!(may_defy, [false, false, true]);
}

#[test]
fn defying_a_synod_angers_only_its_faithful_and_for_a_share_of_the_time() {
    let mut play = synod("");
    let heathen = play.found_where(third(), |_, _| true);
    let anger = |play: &Play| [play.capital(third()), play.city(heathen)].map(|city| 40 - city.output.happiness);
    assert!(!decide(&mut play, "pilgrims_way", &[Yes, Yes, Defy]));
    assert_eq!(play.watch(anger), [[5, 0]]);
    play.wait(8);
    assert_eq!(play.watch(anger), [[5, 0], [0, 0]]);
}

#[test]
fn a_synod_gives_hammers_to_its_religions_buildings_until_their_owner_defies_it_and_again_once_it_assents() {
    let rules = "BUILDING_HALL.ReligionType=RELIGION_HINDUISM BUILDING_TOWER.ReligionType=RELIGION_HINDUISM \
                 BUILDING_HALL.YieldModifiers=0,25 VOTE_PILGRIMS_WAY.iPopulationThreshold=60 \
                 civilization.FreeBuildingClasses=BUILDINGCLASS_PALACE,BUILDINGCLASS_HALL,BUILDINGCLASS_TOWER";
    let mut play = synod(rules);
    let hammers =
        |play: &Play| [human(), ai(), third(), fourth()].map(|it| play.capital(it).output.yields[Yield::Production]);
    assert_eq!((hammers(&play), play.capital(third()).output.base[Yield::Production]), ([5, 5, 5, 0], 4));
    assert!(!decide(&mut play, "pilgrims_way", &[Yes, Defy, Yes]));
    assert_eq!(play.watch(hammers), [[5, 0, 5, 0]]);
    // It is no full member now, and to vote in an election does not make it one.
    for _ in 0..4 {
        play.wait(1);
        convene(&mut play);
    }
    play.wait(1);
    convene(&mut play);
    assert_eq!((hammers(&play), open(&play, "crusade")), ([5, 0, 5, 0], vec![Some(ai()), Some(third())]));
    play.send(third(), Command::DeclareWar(human())).unwrap();
    assert!(decide(&mut play, "truce", &[Yes, Yes, No]));
    assert_eq!(play.watch(hammers), [[5, 5, 5, 0]]);
}

#[test]
fn a_new_colony_obeys_the_laws_in_force() {
    let scene = world_assembly("YIELD_PRODUCTION.iMinCity=1").map(MapKind::Continents).coastal();
    let mut play = scene.units(human(), "SETTLER:3").start();
    let area = play.settle_overseas(human());
    let free_labor = play.rules.civics.find("free_labor").unwrap();
    let colony_runs_it = |mut play: Play| {
        play.send(human(), Command::FreeColony(area)).unwrap();
        let colony = play.game.seats().find(|it| it.parent == Some(human())).unwrap();
        colony.civics[play.rules.civics[free_labor].category] == Some(free_labor)
    };
    let lawless = play.fork();
    assert!(decide(&mut play, "free_labor", &[Yes, Yes, Yes]));
    assert_eq!([lawless, play].map(colony_runs_it), [false, true]);
}
