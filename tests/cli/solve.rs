use serde_json::json;

use super::Desk;

const MINES_CODE: &str = "mines:5x6:2,3,u80400410";
const NONOGRAM_CODE: &str = "nonogram:5x4:2.1/2.1/2.1/1.1//4/3//4";
const SLIDING_CODE: &str = "sliding:4x3:1,2,3,4,5,0,7,8,9,6,10,11";
const SCRAMBLE: &str = "1 2 3 4/5 0 7 8/9 6 10 11";
const NON: &str = "title \"Café cup\"\nby \"Fairgrid\"\nwidth 5\nheight 4\n\n\
    rows\n4\n3\n0\n4\n\ncolumns\n2,1\n2,1\n2,1\n1,1\n0\n\ngoal \"11110111000000011110\"\n";
const MINE: &str = "5x5x3\n01HHH\n01FHH\n012HH\n001HH\n001HH\n";
const MBF: &[u8] = &[5, 6, 0, 4, 0, 0, 4, 1, 2, 5, 1, 4];

#[test]
fn json_has_the_documented_keys_in_input_order() {
    let desk = Desk::new();
    desk.write("cup.non", NON);
    desk.write("board.mbf", MBF);
    let inputs = ["solve", "--json", "cup.non", SCRAMBLE, "-", "board.mbf", "2x2:2,1,3,0"];
    let outcome = desk.pipe(&inputs, "2x2:2//1/1\n2x2:2//2/\n5x5:0,0,u0000008").succeeded();
    let expected = [
        r#"{"game":"nonogram","width":5,"height":4,"verdict":"unique","difficulty":"easy","rows":["11110","11100","00000","11110"],"colours":[]}"#,
        r#"{"game":"sliding","width":4,"height":3,"solvable":true,"optimal":true,"length":3,"moves":"ULL"}"#,
        r#"{"game":"nonogram","width":2,"height":2,"verdict":"unique","difficulty":"easy","rows":["10","10"],"colours":[]}"#,
        r#"{"game":"nonogram","width":2,"height":2,"verdict":"none","difficulty":null,"rows":null,"colours":[]}"#,
        r#"{"game":"mines","width":5,"height":5,"mines":1,"bbbv":1,"no_guess":true,"difficulty":"easy","zini":1}"#,
        r#"{"game":"mines","width":5,"height":6,"mines":4,"bbbv":5,"no_guess":null,"difficulty":null,"zini":5}"#,
        r#"{"game":"sliding","width":2,"height":2,"solvable":false,"optimal":false,"length":null,"moves":null}"#,
    ];
    assert_eq!(outcome.output.lines().collect::<Vec<_>>(), expected);
}

/// An `.evf` of four digs, each with its time and cell. The second is a guess, the third is wasted, and
/// the last hits a mine.
fn replay() -> Vec<u8> {
    let mut bytes = vec![3, 0, 0, 5, 6, 0, 3, 16, 0, 0, 0, 5, 0, 0, 0];
    bytes.extend([0; 8]);
    bytes.extend([0x80, 0x40, 0x00, 0x04]);
    for (millis, x, y) in [(80u16, 2, 2), (700, 5, 0), (1400, 5, 0), (2380, 3, 1)] {
        let [high, low] = millis.to_be_bytes();
        bytes.extend([2, 3].into_iter().flat_map(|code| [code, 0, high, low, 0, 16 * x, 0, 16 * y]));
    }
    bytes.push(255);
    bytes
}

#[test]
fn a_replay_gets_its_figures() {
    let desk = Desk::new();
    desk.write("game.evf", replay());
    let expected = concat!(
        r#"{"game":"mines-replay","width":6,"height":5,"mines":3,"code":"mines:6x5:u80400004","won":false,"#,
        r#""seconds":2.3,"bbbv":5,"solved_bbbv":1,"left":4,"right":0,"double":0,"guesses":2,"zini":4}"#,
    );
    assert_eq!(desk.run("solve --json game.evf").succeeded().output.trim_end(), expected);
}

#[test]
fn an_ambiguous_nonogram_shows_one_solution() {
    let answer = &Desk::new().solve("2x2:1/1/1/1")[0];
    assert_eq!(answer["verdict"], "multiple");
    assert!([json!(["10", "01"]), json!(["01", "10"])].contains(&answer["rows"]));
}

#[test]
fn a_position_gets_its_probabilities_row_by_row() {
    let answer = &Desk::new().solve("6x5x1\n0001HH\n0001FH\n000111\n000000\n000000")[0];
    assert_eq!((&answer["game"], &answer["exact"]), (&json!("mines-position"), &json!(true)));
    assert_eq!(answer["probabilities"][0], json!([null, null, null, null, 0.0, 0.0]));
    assert_eq!(answer["probabilities"][1], json!([null, null, null, null, 1.0, 0.0]));
    assert_eq!(answer["probabilities"].as_array().unwrap().len(), 5);
}

#[test]
fn each_kind_of_answer_is_drawn() {
    let desk = Desk::new();
    desk.write("cup.non", NON);
    desk.write("corner.mine", MINE);
    desk.write("game.evf", replay());
    let outcome =
        desk.run(&format!("solve cup.non {SLIDING_CODE} {MINES_CODE} corner.mine game.evf")).succeeded();
    assert_eq!(outcome.output, include_str!("drawings.txt").replace('\r', ""));
}

#[test]
fn one_bad_input_does_not_stop_the_others() {
    let desk = Desk::new();
    desk.write("list.txt", format!("{NONOGRAM_CODE}\nsliding:3x3:1,2\n{SLIDING_CODE}\n"));
    desk.write("impossible.mine", MINE.replace("5x5x3", "5x5x1"));
    let outcome =
        desk.run(&format!("solve --json absent.non list.txt impossible.mine 2x2:1,1,3,0 . {MINES_CODE}"));
    assert_eq!(outcome.status, Some(1));
    let games: Vec<_> = outcome.objects().iter().map(|answer| answer["game"].clone()).collect();
    assert_eq!(games, ["nonogram", "sliding", "mines"]);
    let starts = [
        "fairgrid: absent.non: there is no such file",
        "fairgrid: list.txt: line 2: a 3x3 board needs 9 numbers",
        "fairgrid: impossible.mine: no layout of mines fits",
        "fairgrid: 2x2:1,1,3,0: 1 appears twice",
        "fairgrid: .: cannot be read",
    ];
    assert_eq!(outcome.errors.lines().count(), starts.len(), "{outcome:?}");
    assert!(outcome.errors.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{outcome:?}");
}

#[test]
fn text_in_an_encoding_that_is_not_read_is_refused_with_the_cure() {
    let desk = Desk::new();
    let unmarked_utf_16: Vec<u8> = NON.encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("cup.non", unmarked_utf_16);
    desk.run("solve cup.non").assert_refused(1, "save it as UTF-8");
}

#[test]
fn a_code_too_long_for_a_file_name_is_still_a_code() {
    let desk = Desk::new();
    let code = desk.run("generate mines --size 100x100 --mines 500 --seed 1").succeeded().output;
    assert_eq!(desk.pipe(&["solve", "--json", &code], "").succeeded().objects()[0]["mines"], 500);
}

#[test]
fn empty_and_endless_standard_input_are_refused() {
    let desk = Desk::new();
    desk.run("solve -").assert_refused(1, "standard input: there is no puzzle");
    let mut child = desk.command(&["solve", "-"]).spawn().unwrap();
    std::io::copy(&mut std::io::repeat(b'1'), &mut child.stdin.take().unwrap()).unwrap_err();
    super::Outcome::from(child.wait_with_output().unwrap()).assert_refused(1, "at most 16 MB");
}

#[test]
fn given_cells_decide_between_solutions() {
    let answers = Desk::new().solve("2x2:1/1/1/1,Ad\n2x2:1/1/1/1,ad\n2x2:1/1/1/1,AAc");
    let found: Vec<_> = answers.iter().map(|answer| json!([answer["verdict"], answer["rows"]])).collect();
    assert_eq!(
        found,
        [json!(["unique", ["10", "01"]]), json!(["unique", ["01", "10"]]), json!(["none", null])]
    );
}

#[test]
fn a_size_taken_from_moves_is_remarked_on() {
    let outcome = Desk::new().pipe(&["solve", "--json", "R2 D"], "");
    assert_eq!((outcome.status, &outcome.objects()[0]["moves"]), (Some(0), &json!("ULL")));
    assert!(outcome.errors.contains("as a scramble on the smallest square"), "{outcome:?}");
}

#[test]
fn an_argument_with_two_readings_is_refused_with_both() {
    Desk::new().run("solve 1,2,3,4,0,5").assert_refused(1, "could be 3x2 or 2x3");
}

#[test]
fn a_drawn_board_is_read_back() {
    let desk = Desk::new();
    for code in [NONOGRAM_CODE, "mines:5x6:u80400410", SLIDING_CODE] {
        let drawing = desk.run(&format!("solve {code}")).succeeded().output;
        assert_eq!(desk.solve(&drawing), desk.solve(code), "{drawing}");
    }
}

#[test]
fn a_colour_nonogram_is_answered_in_digits_that_count_through_its_palette() {
    let (desk, code) = (Desk::new(), "nonogram:3x2:1a.1b/2a/1b/2a.1b/1b.1a:d1495b.00798c");
    let answer = &desk.solve(code)[0];
    assert_eq!(json!([answer["colours"], answer["rows"]]), json!([["#d1495b", "#00798c"], ["112", "210"]]));
    let drawing = desk.run(&format!("solve {code}")).succeeded().output;
    assert_eq!(drawing, "Nonogram 3x2: unique solution, easy\nColours: 1 #d1495b, 2 #00798c\n1 1 2\n2 1 .\n");
}
