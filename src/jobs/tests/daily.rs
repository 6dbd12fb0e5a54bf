//! If one of these fails, players on different releases no longer share a day's puzzle.

use super::requests::ask;
use crate::formats::{mines_code, sliding_code};
use crate::jobs::{DealMines, DealSliding};
use crate::play::daily;
use crate::testing::date;

fn puzzles_of(day: &str) -> [String; 5] {
    let day = date(day);
    let tiles = |deal| sliding_code(ask::<DealSliding>(deal).unwrap().puzzle.tiles());
    [
        mines_code(&ask(DealMines::daily(day)).unwrap()),
        daily::nonogram(day).id(),
        tiles(DealSliding::daily_numbers(day)),
        tiles(DealSliding::daily_picture(day)),
        format!("{:?}", daily::illustration(day)),
    ]
}

#[test]
fn new_years_day_2027() {
    let expected = [
        "mines:16x16:8,8,u021000231440840010a0800021000002840800010480302018400046898100d0",
        "daily_cookie",
        "sliding:4x4:9,6,5,0,10,1,3,2,13,11,8,4,14,15,12,7",
        "sliding:3x3:6,3,8,2,1,0,5,4,7",
        "Garden",
    ];
    assert_eq!(puzzles_of("2027-01-01"), expected);
}

#[test]
fn leap_day_2028() {
    let expected = [
        "mines:16x16:8,8,u0004020003441221204800000800600018000225450902280c01001111300100",
        "daily_jeans_mirrored",
        "sliding:4x4:5,1,4,7,9,2,14,6,13,15,10,11,12,8,0,3",
        "sliding:3x3:3,0,2,6,1,8,4,7,5",
        "Garden",
    ];
    assert_eq!(puzzles_of("2028-02-29"), expected);
}
