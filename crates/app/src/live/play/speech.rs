//! What a leader says when it refuses.

use regent_game::Reason;
use regent_rules::formula::Grounds;

const LINES: [(Grounds, &str); 25] = [
    (Grounds::WorstEnemy, "You are my worst enemy. I will give you nothing."),
    (Grounds::Attitude, "I do not like you well enough for that."),
    (Grounds::AttitudeToThem, "They are my friends, and I will not turn on them."),
    (Grounds::TooAdvanced, "You have been handed too much knowledge already."),
    (Grounds::Monopoly, "Few know that secret, and I mean to keep it so."),
    (Grounds::Building, "I have plans of my own for that knowledge."),
    (Grounds::Victory, "I would rather win than share."),
    (Grounds::NoGain, "I would gain nothing by it."),
    (Grounds::Joking, "You cannot be serious."),
    (Grounds::TooManyWars, "My armies have enough to do."),
    (Grounds::WeAreStrong, "I am strong enough on my own."),
    (Grounds::TheyAreStrong, "They are too strong for me to cross."),
    (Grounds::YouAreStrong, "You have grown too mighty as it is."),
    (Grounds::TooFar, "Your lands lie too far from mine."),
    (Grounds::Vassal, "I have sworn other oaths."),
    (Grounds::NotAllied, "We have not stood together long enough."),
    (Grounds::RecentCancel, "Our last such treaty has only just ended."),
    (Grounds::FavoriteCivic, "I will never give up the way that I rule."),
    (Grounds::MinorityReligion, "Too few of my people hold that faith."),
    (Grounds::Anarchy, "My people would not stand for it."),
    (Grounds::AskThem, "You must ask them, and not me."),
    (Grounds::Silent, "I have nothing to say to you."),
    (Grounds::AskedRecently, "You have asked enough of me lately."),
    (Grounds::TooMuch, "You ask too much."),
    (Grounds::NotEnough, "You will have to offer more than that."),
];

pub fn refusal(reason: &Reason) -> &'static str {
    LINES.iter().find(|(grounds, _)| grounds.reason() == reason.text).map_or("No.", |line| line.1)
}
