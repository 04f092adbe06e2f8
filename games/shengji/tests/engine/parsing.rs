//! Reading cards and switches as people write them.

use paizhuo_shengji::{Card, CardList, CardSet, Game, Rank, Rules, Switches, Trump};
use serde_json::{Value, json};

use crate::fixture::{GAMES, rules};

#[test]
fn every_card_is_read_back_from_its_name() {
    assert_eq!(<CardSet>::pack(1).iter().count(), 54);
    for card in <CardSet>::pack(1).iter() {
        assert_eq!(card.to_string().parse(), Ok(card));
        assert_eq!(serde_json::from_value::<Card>(json!(card)).unwrap(), card);
    }
    assert_eq!((<CardSet>::pack(1).points(), <CardSet>::pack(2).points()), (100, 200));
}

#[test]
fn cards_are_read_loosely_and_written_one_way() {
    let spellings = [json!("s3 S10, ht jk JK"), json!(" S3，sT、H0;jk\nJK, "), json!(["s3", " S0", "h10", "jk", "JK"])];
    for written in spellings {
        let read: CardList = serde_json::from_value(written).unwrap();
        assert_eq!(json!(read), json!(["S3", "S0", "H0", "jk", "JK"]));
    }
}

#[test]
fn a_list_takes_symbols_chinese_full_width_and_either_order() {
    for (card, spellings) in [
        ("S3", "♠3 3♠ 3S 3s Ｓ３ ３ｓ 黑桃3 黑桃三 ♤3 ♠\u{fe0f}3 3♠\u{fe0e}"),
        ("H0", "♥10 10♥ 10H TH 0h Ｈ１０ 红桃10 紅心十 ❤\u{fe0f}10"),
        ("DK", "♦K K♦ KD kd 方块K 方片k 方塊Ｋ"),
        ("CJ", "♣J J♣ JC jc 梅花J 草花j"),
        ("jk", "小王 小鬼 ｊｋ"),
        ("JK", "大王 大鬼 ＪＫ"),
    ] {
        let words: Vec<_> = spellings.split(' ').collect();
        for written in [json!(spellings), json!(words)] {
            assert_eq!(json!(serde_json::from_value::<CardList>(written).unwrap()), json!(vec![card; words.len()]));
        }
    }
    for text in ["♠", "黑桃", "王", "♠1", "1S", "♠3♠", "SS", "33", "大王3", "♠大王", "Ｊｋ", "无主", "黑桃十一"]
    {
        let message = text.parse::<CardList>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("{text:?} is not a card")), "{message}");
    }
}

#[test]
fn trumps_and_ranks_take_the_same_spellings() {
    let trumps: Vec<Trump> = serde_json::from_value(json!(["♠", "红桃", "ｄ", "♣\u{fe0f}", "无主", " None"])).unwrap();
    assert_eq!(json!(trumps), json!(["S", "H", "D", "C", "none", "none"]));
    let ranks: Vec<Rank> = serde_json::from_value(json!(["５", "１０", "ｋ", "二"])).unwrap();
    assert_eq!(json!(ranks), json!(["5", "0", "K", "2"]));
}

#[test]
fn text_that_is_no_card_is_quoted_briefly_with_what_would_be_right() {
    for text in ["", "S", "3", "S1", "S11", "X3", "3S", "Jk", "jK", "S3S4", "黑桃3", "S三", "é", &"S".repeat(9_999)]
    {
        let message = text.parse::<Card>().unwrap_err().to_string();
        assert!(message.contains("D C H S") && message.len() < 200, "{message}");
    }
}

#[test]
fn the_games_are_the_documented_presets() {
    let own = ["decks", "throws", "scoring", "kitty", "no_declaration", "end"];
    let presets = GAMES.map(|game| own.map(|switch| json!(Rules::of(game))[switch].take()));
    let expected = json!([
        [1, false, "flat", "face", "random_suit", "reach_K"],
        [1, true, "steps", "double", "turn_kitty", "hold_A"],
        [2, true, "steps", "per_card", "turn_kitty", "hold_A"],
    ]);
    assert_eq!(json!(presets), expected);
}

#[test]
fn the_rules_in_force_are_valid_as_switches() {
    for game in GAMES {
        let changed = rules(game, json!({"must_play": ["K", 5, "10", "5"], "start_level": 7, "end": " Reach_k"}));
        assert_eq!(json!(changed.must_play), json!(["5", "0", "K"]));
        assert_eq!(rules(game, json!(changed)), changed);
        assert_eq!(serde_json::from_value::<Rules>(json!(changed)).unwrap(), changed);
    }
}

fn refusal(switches: &Value) -> String {
    match serde_json::from_str::<Switches>(&switches.to_string()) {
        Ok(read) => Rules::of(Game::Classic).with(&read).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_bad_switch_is_refused_with_what_would_be_valid() {
    let cases = [
        (json!({"throw": true}), "`throws`, `scoring`, `kitty`"),
        (json!({"kitty": "triple"}), "`face`, `double`, `per_card`, `power`"),
        (json!({"kitty": 2}), "`face`, `double`, `per_card`, `power`"),
        (json!({"throw_penalty": null}), "`none`, `flat`, `per_card`"),
        (json!({"end": "reach_A"}), "`reach_K`, `hold_A`"),
        (json!({"throws": "yes"}), "boolean"),
        (json!({"must_play": ["1"]}), "2 3 4 5 6 7 8 9 0 J Q K A"),
        (json!({"first_banker": 4}), "one of the table's seats"),
        (json!({"first_banker": 8}), "0, 1, 2 or 3"),
        (json!({"seats": 9}), "from 3 to 8"),
        (json!({"decks": 2}), "decks is 1"),
        (json!({"max_hands": 0}), "1 or more"),
        (json!({"start_level": "K"}), "from 2 to Q"),
        (json!({"start_level": ["2", "3", "2", "3"]}), "needs first_banker"),
        (json!({"start_level": ["2", "3"], "first_banker": 0}), "each seat"),
        (json!({"start_level": ["2", "3", "4", "3"], "first_banker": 0}), "partners share"),
    ];
    for (switches, advice) in cases {
        assert!(refusal(&switches).contains(advice), "{switches}: {}", refusal(&switches));
    }
    let unknown = serde_json::from_value::<Game>(json!("bridge")).unwrap_err().to_string();
    assert!(unknown.contains("`classic`, `forty`, `tractor`"), "{unknown}");
}
