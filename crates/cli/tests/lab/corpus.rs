//! Edits to the real game's files.

use crate::common::shared;
use crate::desk::Desk;

#[test]
#[ignore = "needs the reference material"]
fn stock_files_change_in_their_costs_alone() {
    let desk = Desk::new();
    desk.copy(shared("corpus/civ4-bts"), "original");
    desk.copy("original", "copy");
    let flags = "--target classical=150 --tolerance 20 --build-share 0.9 --world duel";
    let answer = desk.regent(&format!("calibrate --json --rules original --out run {flags}")).json();
    desk.regent("apply run --rules copy").text();
    desk.assert_patch_agrees("original", "copy");

    let before = desk.files("original");
    let after = desk.files("copy");
    let without_digits = |bytes: &[u8]| bytes.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect::<Vec<_>>();
    let mut changed_lines = 0;
    for (old, new) in before.values().zip(after.values()) {
        assert!(without_digits(old) == without_digits(new));
        for (old, _) in old.split(|&byte| byte == b'\n').zip(new.split(|&byte| byte == b'\n')).filter(|(a, b)| a != b) {
            assert!(String::from_utf8_lossy(old).contains("<iCost>"));
            changed_lines += 1;
        }
    }
    assert!(changed_lines > 0 && changed_lines == answer["edits"].as_array().unwrap().len());
    assert_eq!(desk.regent("replay run --seed 30 --json").json()["same"], true);
}
