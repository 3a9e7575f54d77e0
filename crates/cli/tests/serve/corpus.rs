//! The real games' files, served.

use crate::common::{list, shared};
use crate::site::Site;
use serde_json::json;

#[test]
#[ignore = "needs the reference material"]
fn real_games_files_are_explored_played_and_resumed_without_them() {
    let cases = [
        ("civ4-bts", None),
        ("civ4-c2c", Some("civ4-bts")),
        ("civ4-master-of-mana", Some("civ4-bts")),
        ("civ3/stock-conquests.biq", None),
    ];
    for (rules, base) in cases {
        let flag = |name, path| format!("--{name}={}", shared(&format!("corpus/{path}")));
        let flags: Vec<_> = [flag("rules", rules)].into_iter().chain(base.map(|base| flag("base", base))).collect();
        let mut site = Site::with(&flags);
        let catalogue = site.get("rules/given/played");
        assert!(!list(&site.get("rules/given/levels")["levels"]).is_empty(), "{rules}");
        site.post("games", json!({ "world": catalogue["worlds"][0]["type"], "players": 2, "seed": 1, "turns": 60 }));
        let state = site.hand_over(30);
        assert!(!list(&site.get(&format!("games/game/cities/{}", state["cities"][0]["id"]))["orders"]).is_empty());
        site.restart();
        site.hand_over(30);
        let ending = site.get("games/game/ending");
        assert_eq!(ending["record"]["hash"], ending["stand_in"]["hash"], "{rules}");
        assert_eq!(site.get("games/game/catalogue"), catalogue, "{rules}");
    }
}
