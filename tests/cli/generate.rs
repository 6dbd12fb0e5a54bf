use std::collections::HashSet;

use serde_json::json;

use super::Desk;

#[test]
fn a_seed_repeats_a_batch_of_distinct_puzzles() {
    let desk = Desk::new();
    for game in ["mines --size 9x9 --mines 10", "nonogram --size 10x8", "sliding --size 4x4"] {
        let generate = |options: &str| desk.run(&format!("generate {game} {options}")).succeeded().output;
        let batch = generate("--count 5 --seed 7");
        assert_eq!(batch.lines().collect::<HashSet<_>>().len(), 5);
        assert_eq!(batch, generate("--count 5 --seed 7"));
        assert!(batch.starts_with(&generate("--seed 7")));
        assert_ne!(batch, generate("--count 5 --seed 8"));
        assert_ne!(generate("--count 2"), generate("--count 2"));
    }
}

#[test]
fn mines_boards_need_no_guess_unless_classic() {
    let desk = Desk::new();
    let generate = |options| {
        desk.run(&format!("generate mines --size 16x9 --mines 35 --seed 1 {options}")).succeeded().output
    };
    let (fair, classic) = (generate("--count 10"), generate("--count 10 --classic --start 15,0"));
    assert!(fair.lines().all(|code| code.starts_with("mines:16x9:8,4,u")), "{fair}");
    assert!(classic.lines().all(|code| code.starts_with("mines:16x9:15,0,u")), "{classic}");
    assert!(desk.solve(&fair).iter().all(|board| board["no_guess"] == true && board["mines"] == 35));
    assert!(desk.solve(&classic).iter().any(|board| board["no_guess"] == false));
}

#[test]
fn mines_boards_are_solved_at_the_grade_asked_for() {
    let desk = Desk::new();
    for grade in ["easy", "medium", "hard", "expert"] {
        let line = format!("generate mines --size 16x16 --mines 40 --count 2 --seed 1 --difficulty {grade}");
        let codes = desk.run(&line).succeeded().output;
        let grades: Vec<_> = desk.solve(&codes).iter().map(|board| board["difficulty"].clone()).collect();
        assert_eq!(grades, [grade; 2]);
        let drawing = desk.pipe(&["solve", "-"], &codes).succeeded().output;
        assert!(drawing.contains(&format!("needs no guess from 8,8, {grade}\n")), "{drawing}");
    }
}

#[test]
fn a_thin_mines_board_gets_the_nearest_grade_and_says_so() {
    let desk = Desk::new();
    let outcome = desk.run("generate mines --size 30x30 --mines 1 --difficulty medium --seed 1");
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.errors.contains("30x30 puzzle medium; the nearest was easy"), "{outcome:?}");
    assert_eq!(desk.solve(&outcome.output)[0]["difficulty"], "easy");
}

#[test]
fn nonograms_are_solved_at_the_grade_asked_for() {
    let desk = Desk::new();
    let options = ["--count 1", "--difficulty Medium", "--difficulty hard", "--difficulty expert"];
    for (option, grade) in options.into_iter().zip(["easy", "medium", "hard", "expert"]) {
        let code = desk.run(&format!("generate nonogram --size 12x10 --seed 2 {option}")).succeeded().output;
        let answer = &desk.solve(&code)[0];
        let found = ["width", "height", "verdict", "difficulty"].map(|key| &answer[key]);
        assert_eq!(json!(found), json!([12, 10, "unique", grade]));
    }
}

#[test]
fn sliding_grades_rise_with_distance_and_default_to_hard() {
    let desk = Desk::new();
    let [easy, medium, hard] = ["--difficulty easy", "--difficulty medium", "--count 1"].map(|option| {
        let code = desk.run(&format!("generate sliding --size 3x3 --seed 3 {option}")).succeeded().output;
        desk.solve(&code)[0]["length"].as_u64().unwrap()
    });
    assert!(0 < easy && easy < medium && medium < hard, "{easy} {medium} {hard}");
}

#[test]
fn a_tiny_board_says_once_that_it_missed_its_grade() {
    for game in ["sliding --difficulty hard", "nonogram --difficulty expert"] {
        let outcome = Desk::new().run(&format!("generate {game} --size 2x2 --count 3 --seed 4"));
        assert_eq!((outcome.status, outcome.output.lines().count()), (Some(0), 3));
        assert_eq!(outcome.errors.matches("the nearest was easy").count(), 1, "{outcome:?}");
    }
}

#[test]
fn the_dark_middle_of_a_picture_is_filled() {
    let desk = Desk::new();
    // An L in the middle square, between black margins that the crop must drop.
    let is_dark = |x, y| !(100..200).contains(&x) || x < 120 || y >= 80;
    let picture =
        image::GrayImage::from_fn(300, 100, |x, y| image::Luma([if is_dark(x, y) { 20 } else { 230 }]));
    picture.save(desk.0.path().join("letter.png")).unwrap();
    let code = desk.run("generate nonogram --size 5x5 --picture letter.png").succeeded().output;
    assert_eq!(desk.solve(&code)[0]["rows"], json!(["10000", "10000", "10000", "10000", "11111"]));
    desk.run("solve letter.png").assert_refused(1, "letter.png: this is a picture");
}

#[test]
fn colour_nonograms_have_the_colours_and_the_grade_asked_for() {
    let desk = Desk::new();
    let deal = |options: &str| desk.run(&format!("generate nonogram --seed 2 {options}"));
    for (colours, grade) in [(2, "easy"), (8, "medium"), (5, "hard"), (3, "expert")] {
        let code = deal(&format!("--size 12x10 --colours {colours} --difficulty {grade}")).succeeded().output;
        let answer = &desk.solve(&code)[0];
        let found =
            json!([answer["colours"].as_array().unwrap().len(), answer["verdict"], answer["difficulty"]]);
        assert_eq!(found, json!([colours, "unique", grade]));
    }
    assert_eq!(deal("--size 9x9 --colours 1").output, deal("--size 9x9").succeeded().output);
    assert!(deal("--size 2x2 --colours 8").errors.contains("only 3 of the 8 colours"));
}

#[test]
fn a_picture_keeps_its_colours_on_an_empty_background() {
    let desk = Desk::new();
    let colour = |x: u32, y: u32| match (x / 20, y / 20) {
        (2..5, 2..8) => [200, 0, 0],
        (5..8, 2..8) => [0, 0, 140],
        _ => [250, 250, 250],
    };
    let picture = image::RgbImage::from_fn(200, 200, |x, y| image::Rgb(colour(x, y)));
    picture.save(desk.0.path().join("flag.png")).unwrap();
    let code = desk.run("generate nonogram --size 10x10 --colours 2 --picture flag.png").succeeded().output;
    let answer = &desk.solve(&code)[0];
    assert_eq!(answer["rows"][0], "0000000000");
    assert!(["0011122200", "0022211100"].contains(&answer["rows"][5].as_str().unwrap()), "{answer}");
    image::RgbImage::new(8, 8).save(desk.0.path().join("black.png")).unwrap();
    desk.run("generate nonogram --size 4x4 --colours 2 --picture black.png")
        .assert_refused(1, "all one colour");
}

#[test]
fn what_cannot_be_dealt_is_refused_with_the_limit() {
    let desk = Desk::new();
    desk.write("notes.png", "no picture");
    for (request, words) in [
        ("mines --size 101x9 --mines 9", "5 to 100"),
        ("mines --size 9x99999999999999999999999 --mines 9", "5 to 100"),
        ("mines --size 9x9 --mines 73 --classic", "at most 72"),
        ("mines --size 9x9 --mines 9 --start 9,0", "off the 9x9 board"),
        ("nonogram --size 51x5", "2 to 50"),
        ("nonogram --size 5x5 --colours 9", "1 to 8 colours"),
        ("nonogram --size 5x5 --colours 0 --picture notes.png", "1 to 8 colours"),
        ("nonogram --size 5x5 --picture absent.png", "absent.png: "),
        ("nonogram --size 5x5 --picture notes.png", "notes.png: the file is not a picture"),
        ("sliding --size 1x4", "2 to 10"),
    ] {
        desk.run(&format!("generate {request}")).assert_refused(1, words);
    }
}
