//! JSON objects that hold clues or a grid. There is no standard, so keys are known by their words.

use serde_json::{Deserializer, Map, Value};

use super::code::Game;
use super::error::{Cause, Doubt, Meaning, Packing, Part, Token};
use super::nonogram::credit;
use super::text::{Lines, is_fence, join, number, without_point, words};
use super::{LONGEST_PUZZLE_BYTES, Puzzle, grid};
use crate::games::nonogram::{Clues, Credits};

const GRID_KEYS: [&str; 11] =
    ["grid", "board", "tiles", "cells", "puzzle", "solution", "goal", "picture", "state", "data", "rows"];

type Object = Map<String, Value>;

/// Every puzzle in the text. `None` if it is not JSON, or holds none. A bare grid is left to [`grid`].
pub(super) fn read(text: &str) -> Option<Vec<Result<Puzzle, Cause>>> {
    if text.len() > LONGEST_PUZZLE_BYTES {
        return None;
    }
    let lines = Lines::new(text).filter(|line| line.has_content() && !is_fence(line.text));
    let text = &join(lines.map(|line| line.text), " ").replace('\t', " ");
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    let has_keys = opening.trim_start_matches('[').starts_with("{\"");
    if !has_keys && opening != "[[[" {
        return None;
    }
    let Ok(values) = Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>() else {
        return has_keys.then(|| vec![Err(Cause::Damaged(Packing::Json))]);
    };
    let puzzles: Vec<_> = values.iter().flat_map(search).collect();
    (!puzzles.is_empty()).then_some(puzzles)
}

fn search(value: &Value) -> Vec<Result<Puzzle, Cause>> {
    match value {
        Value::Object(object) => {
            let mut found = match read_object(object) {
                Some(puzzle) => vec![puzzle],
                None => object.values().flat_map(search).collect(),
            };
            for puzzle in &mut found {
                if let Ok(Puzzle::Nonogram { credits, .. }) = puzzle {
                    add_credits(object, credits);
                }
            }
            found
        }
        Value::Array(items) => match read_unnamed_lists(items) {
            Some(puzzle) => vec![puzzle],
            None => items.iter().flat_map(search).collect(),
        },
        _ => Vec::new(),
    }
}

fn read_object(object: &Object) -> Option<Result<Puzzle, Cause>> {
    let list = |word: &str| {
        let is_wanted = |key: String| key.contains(word) && !key.contains("colo");
        object.iter().find_map(|(key, value)| value.as_array().filter(|_| is_wanted(key.to_lowercase())))
    };
    match (list("row"), list("col")) {
        (Some(rows), Some(columns)) => Some(read_clues(rows, columns).map(Puzzle::from)),
        // Clues define the puzzle, so they outrank a grid, which may be a game in progress.
        _ if field(object, "clues").is_some_and(Value::is_object) => None,
        (rows, columns) => read_grid(object).or_else(|| {
            let missing = rows.map(|_| Part::Columns).or(columns.map(|_| Part::Rows))?;
            Some(Err(Cause::Missing(missing)))
        }),
    }
}

fn read_grid(object: &Object) -> Option<Result<Puzzle, Cause>> {
    let side = |keys: [&str; 2]| keys.into_iter().find_map(|key| field(object, key)?.as_u64());
    let size = side(["width", "size"]).zip(side(["height", "size"]));
    let size_line = size.map(|(width, height)| format!("{width}x{height}\n")).unwrap_or_default();
    let mut names =
        field(object, "game").and_then(Value::as_str).into_iter().chain(object.keys().map(String::as_str));
    let game = names.find_map(|name| Game::named(&name.to_lowercase()));
    GRID_KEYS.iter().find_map(|key| {
        let cells = match field(object, key)? {
            Value::String(text) => text.clone(),
            Value::Array(rows) if rows.iter().all(|row| row.as_str().is_some_and(|row| row.len() > 2)) => {
                rows.iter().filter_map(Value::as_str).map(|row| format!("[{row}]")).collect()
            }
            // Rows of numbers with no 0 among them are clues that lack their columns.
            Value::Array(rows)
                if *key == "rows"
                    && !rows.iter().flat_map(Value::as_array).flatten().any(|cell| cell == 0) =>
            {
                return None;
            }
            list @ Value::Array(_) => list.to_string(),
            _ => return None,
        };
        let puzzle = grid::read(&Lines::new(&format!("{size_line}{cells}")), game)?;
        Some(puzzle.map_err(|error| error.cause))
    })
}

/// Two lists of clues with no names. Some collections put the columns first.
fn read_unnamed_lists(items: &[Value]) -> Option<Result<Puzzle, Cause>> {
    let [Value::Array(one), Value::Array(other)] = items else { return None };
    let clues = read_clues(one, other).ok().filter(|_| one.iter().chain(other).all(Value::is_array))?;
    if clues.rows() == clues.columns() {
        return Some(Ok(clues.into()));
    }
    let flipped = clues.transposed();
    Some(Err(
        Doubt::Order.between([(Meaning::RowsFirst, clues.into()), (Meaning::ColumnsFirst, flipped.into())])
    ))
}

fn read_clues(rows: &[Value], columns: &[Value]) -> Result<Clues, Cause> {
    let read_run = |run: &Value| run.as_str().map_or_else(|| number(without_point(&run.to_string())), number);
    let read_clue = |clue: &Value| match clue {
        Value::Array(runs) => runs.iter().map(read_run).collect(),
        Value::String(runs) => words(runs).map(number).collect(),
        Value::Number(_) => Ok(vec![read_run(clue)?]),
        _ => Err(Cause::unexpected(Token::Number, &clue.to_string())),
    };
    let read_list = |list: &[Value]| list.iter().map(read_clue).collect::<Result<Vec<_>, _>>();
    Ok(Clues::new(read_list(rows)?, read_list(columns)?)?)
}

fn add_credits(object: &Object, credits: &mut Credits) {
    let Credits { title, author, copyright, licence } = credits;
    let keys = [["title", "name"], ["author", "by"], ["copyright", "rights"], ["license", "licence"]];
    for (text, keys) in [title, author, copyright, licence].into_iter().zip(keys) {
        *text =
            text.take().or_else(|| keys.into_iter().find_map(|key| credit(field(object, key)?.as_str()?)));
    }
}

fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    object.iter().find_map(|(key, value)| key.eq_ignore_ascii_case(name).then_some(value))
}
