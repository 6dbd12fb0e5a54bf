//! Answers drawn as plain text.

use super::answer::{Answer, digit, letters};
use super::arguments::grade_name;
use crate::games::mines::{
    Board, Clicks, Grade, Minesweeper, Position, Probabilities, Recording, Seen, percent, zini,
};
use crate::games::nonogram::{Colour, Credits, Ink, Solved, Verdict};
use crate::games::sliding::{GAP, Solution, Tiles, Unsolvable};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};

const MOVES_A_GROUP: usize = 10;
const GROUPS_A_LINE: usize = 6;

pub(super) fn draw(answer: &Answer) -> String {
    let lines = match answer {
        Answer::Mines { board, grade } => draw_board(board, *grade),
        Answer::MinesPosition { position, probabilities } => draw_position(position, probabilities),
        Answer::MinesReplay { recording, end, guesses } => draw_replay(recording, end, *guesses),
        Answer::Nonogram { size, palette, credits, solved } => draw_nonogram(*size, palette, credits, solved),
        Answer::Sliding { tiles, solution } => draw_tiles(tiles, solution),
    };
    lines.join("\n")
}

fn draw_board(board: &Board, grade: Option<Grade>) -> Vec<String> {
    let fairness = match board.start().zip(grade) {
        None => "no start cell".to_owned(),
        Some((Cell { x, y }, Grade::NoGuess(difficulty))) => {
            format!("needs no guess from {x},{y}, {difficulty}")
        }
        Some((Cell { x, y }, Grade::NeedsGuess)) => format!("needs a guess from {x},{y}"),
        Some((Cell { x, y }, Grade::TooTangled)) => format!("too tangled to judge from {x},{y}"),
    };
    let mines = counted(board.mine_count(), "mine");
    let heading = format!("Minesweeper {}, {mines}, 3BV {}: {fairness}", board.size(), board.bbbv());
    [vec![heading], mines_and_numbers(board)].concat()
}

fn draw_replay(recording: &Recording, end: &Minesweeper, guesses: Option<usize>) -> Vec<String> {
    let Recording { board, duration, clicks: Clicks { left, right, double }, .. } = recording;
    let result = match end.status() {
        Status::Won => "won in",
        Status::Lost => "lost after",
        Status::Playing => "given up after",
    };
    let (mines, seconds) = (counted(board.mine_count(), "mine"), duration.as_secs_f64());
    let guesses = guesses.map_or("too tangled to count".to_owned(), |count| count.to_string());
    let figures = vec![
        format!("Minesweeper replay {}, {mines}: {result} {seconds:.3} s", board.size()),
        format!("3BV: {} of {}", end.solved_bbbv(), board.bbbv()),
        format!("Clicks: {left} left, {right} right and {double} double, against a ZiNi of {}", zini(board)),
        format!("Guesses: {guesses}"),
    ];
    [figures, mines_and_numbers(board)].concat()
}

fn mines_and_numbers(board: &Board) -> Vec<String> {
    grid(board.size(), |cell| match board.number(cell) {
        _ if board.is_mine(cell) => "*".to_owned(),
        0 => ".".to_owned(),
        number => number.to_string(),
    })
}

fn draw_position(position: &Position, probabilities: &Probabilities) -> Vec<String> {
    let (size, mines) = (position.size(), counted(position.mine_count(), "mine"));
    let kind = if probabilities.exact { "exact" } else { "estimated" };
    let heading =
        format!("Minesweeper position {size}, {mines}: {kind} chance of a mine in each covered cell");
    let cells = grid(size, |cell| match (position.seen(cell), probabilities.cells[size.index(cell)]) {
        (Seen::Open(number @ 1..), _) => number.to_string(),
        (_, None) => ".".to_owned(),
        (_, Some(0.0)) => "safe".to_owned(),
        (_, Some(1.0)) => "mine".to_owned(),
        (_, Some(chance)) => format!("{}%", percent(chance)),
    });
    [vec![heading], cells].concat()
}

fn draw_nonogram(size: Size, palette: &[Colour], credits: &Credits, solved: &Solved) -> Vec<String> {
    let verdict = match (solved.verdict, &solved.solution) {
        (Verdict::Unique, _) => "unique solution",
        (Verdict::Multiple, _) => "multiple solutions, of which this is one",
        (Verdict::None, _) => "no solution",
        (Verdict::Unknown, Some(_)) => "a solution, but the budget ran out before it was proved unique",
        (Verdict::Unknown, None) => "unknown, as the budget ran out",
    };
    let grade = solved.difficulty.map(|grade| format!(", {}", grade_name(grade)));
    let mut lines = vec![format!("Nonogram {size}: {verdict}{}", grade.unwrap_or_default())];
    let Credits { title, author, copyright, licence } = credits;
    for (label, text) in
        [("Title", title), ("Author", author), ("Copyright", copyright), ("Licence", licence)]
    {
        lines.extend(text.as_ref().map(|text| format!("{label}: {text}")));
    }
    if !palette.is_empty() {
        let keyed =
            Ink::all(palette.len()).zip(palette).map(|(ink, colour)| format!("{} {colour}", digit(ink)));
        lines.push(format!("Colours: {}", keyed.collect::<Vec<_>>().join(", ")));
    }
    if let Some(solution) = &solved.solution {
        let symbol = |ink| if palette.is_empty() { '#' } else { digit(ink) };
        lines.extend(grid(size, |cell| solution.ink(cell).map_or('.', symbol).to_string()));
    }
    lines
}

fn draw_tiles(tiles: &Tiles, solution: &Result<Solution, Unsolvable>) -> Vec<String> {
    let verdict = match solution {
        Err(unsolvable) => unsolvable.to_string(),
        Ok(solution) if solution.moves.is_empty() => "already solved".to_owned(),
        Ok(Solution { moves, optimal: true }) => {
            format!("{}, proved the fewest", counted(moves.len(), "move"))
        }
        Ok(Solution { moves, optimal: false }) => {
            format!("{}, not proved the fewest", counted(moves.len(), "move"))
        }
    };
    let mut lines = vec![format!("Sliding {}: {verdict}", tiles.size())];
    lines.extend(grid(tiles.size(), |cell| match tiles.tile_at(cell) {
        GAP => ".".to_owned(),
        tile => tile.to_string(),
    }));
    if let Some(Solution { moves, .. }) = solution.as_ref().ok().filter(|solution| !solution.moves.is_empty())
    {
        let groups: Vec<String> = moves.chunks(MOVES_A_GROUP).map(letters).collect();
        lines.push("Slide tiles into the gap, up (U), down (D), left (L) or right (R):".to_owned());
        lines.extend(groups.chunks(GROUPS_A_LINE).map(|line| line.join(" ")));
    }
    lines
}

/// The cells in columns of equal width.
fn grid(size: Size, text_of: impl Fn(Cell) -> String) -> Vec<String> {
    let cells: Vec<String> = size.cells().map(text_of).collect();
    let width = cells.iter().map(String::len).max().unwrap_or_default();
    let row = |row: &[String]| row.iter().map(|text| format!("{text:>width$}")).collect::<Vec<_>>().join(" ");
    cells.chunks(size.width).map(row).collect()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
