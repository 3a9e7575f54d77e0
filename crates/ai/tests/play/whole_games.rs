use crate::tables::{BRISK_CIV3, BRISK_RULES, table};
use regent_ai::Autoplay;
use regent_game::Decision;

const LAST_TURN: i32 = 200;

fn play(seed: u64, prepare: impl FnOnce(&mut Autoplay), mut each_turn: impl FnMut(&Autoplay)) -> Autoplay<'static> {
    let settings = regent_game::Settings { last_turn: Some(LAST_TURN), ..table(&BRISK_RULES, seed) };
    let mut autoplay = Autoplay::new(&BRISK_RULES, &settings, seed).unwrap();
    prepare(&mut autoplay);
    while autoplay.game().outcome().is_none() {
        autoplay.play_turn();
        each_turn(&autoplay);
    }
    autoplay
}

#[test]
fn the_ai_breaks_no_invariant_and_stales_no_cache() {
    let mut wars = 0;
    for seed in 0..6 {
        let audit = |it: &Autoplay| assert_eq!(it.game().audit(), Ok(()), "seed {seed}, turn {}", it.game().turn());
        wars += play(seed, |_| {}, audit).game().chronicle().wars.len();
    }
    assert!(wars > 0, "games with no war leave most of the engine unaudited");
}

#[test]
fn games_of_civ3_pass_the_audit_on_every_turn_and_are_won() {
    for seed in 0..3 {
        let mut autoplay = Autoplay::new(&BRISK_CIV3, &table(&BRISK_CIV3, seed), seed).unwrap();
        while autoplay.game().outcome().is_none() {
            autoplay.play_turn();
            assert_eq!(autoplay.game().audit(), Ok(()), "seed {seed}, turn {}", autoplay.game().turn());
        }
        assert!(autoplay.game().turn() < 540, "seed {seed} ran to the end of the calendar");
    }
}

#[test]
fn a_seed_gives_one_game_and_another_seed_another() {
    let [first, again, other] = [7, 7, 8].map(|seed| play(seed, |_| {}, |_| {}).game().hash());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn keeping_a_journal_changes_no_move_and_gives_each_decision_a_reason() {
    let (silent, told) = (play(9, |_| {}, |_| {}), play(9, |it| it.game_mut().keep_journal(), |_| {}));
    assert_eq!(silent.game().hash(), told.game().hash());
    assert!(silent.game().journal().is_empty());
    let journal = told.game().journal();
    assert!(
        journal.iter().any(|entry| matches!(entry.decision, Decision::Research(_)) && !entry.reason.terms.is_empty())
    );
    assert!(
        journal
            .iter()
            .any(|entry| matches!(entry.decision, Decision::Refusal { .. }) && !entry.reason.terms.is_empty())
    );
    assert!(journal.iter().all(|entry| !entry.reason.text.is_empty()));
}

#[test]
fn animals_kill_more_the_likelier_the_level_makes_them_attack() {
    let kills = |percent| {
        let mut rules = BRISK_RULES.clone();
        rules.levels.values_mut().for_each(|level| level.barbarians.animal_attack_percent = percent);
        let in_game = |seed| {
            let mut autoplay = Autoplay::new(&rules, &regent_game::Settings::standard(&rules), seed).unwrap();
            (0..25).for_each(|_| autoplay.play_turn());
            let barbarians = autoplay.game().players().values().last().unwrap();
            barbarians.relations.values().map(|relation| relation.success).sum::<i32>()
        };
        (0..12).map(in_game).sum::<i32>()
    };
    assert!(kills(100) > kills(0));
}
