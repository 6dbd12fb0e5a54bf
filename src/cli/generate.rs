//! `fairgrid generate`.

use std::path::Path;

use super::Stop;
use super::arguments::{self, Batch, Game, grade_name};
use super::console::Console;
use crate::control::Control;
use crate::formats::{mines_code, nonogram_code, sliding_code};
use crate::games::mines::{self, Mode, Spec};
use crate::games::nonogram::{self, GenerateError, Traced};
use crate::games::sliding;
use crate::grid::{Cell, Size};
use crate::jobs::{Candidate, DecodePhoto, Jobs};
use crate::picture::{Crop, Photo, in_colours};
use crate::platform::Folders;
use crate::random::{Random, fresh_seed};

struct Dealt {
    code: String,
    /// How the puzzle differs from what was asked for.
    remark: Option<String>,
}

pub(super) fn run(game: &Game, console: &mut Console) -> Result<(), Stop> {
    match game {
        Game::Mines(request) => deal_mines(request, console),
        Game::Nonogram(request) => deal_nonograms(request, console),
        Game::Sliding(request) => deal_sliding(request, console),
    }
}

fn deal_mines(request: &arguments::Mines, console: &mut Console) -> Result<(), Stop> {
    let spec = Spec::new(request.size.within(mines::MIN_SIDE..=mines::MAX_SIDE)?, request.mines)?;
    let start = request.start.unwrap_or(spec.size().centre());
    let mode = if request.classic { Mode::Classic } else { Mode::NoGuess };
    deal(&request.batch, console, |random, control| {
        let Some(wanted) = request.difficulty else {
            let board = mines::generate(spec, start, mode, random, control)?;
            return Ok(Dealt { code: mines_code(&board), remark: None });
        };
        let graded = mines::generate_graded(spec, start, wanted, random, control)?;
        let remark = other_grade(spec.size(), &wanted.to_string(), &graded.difficulty.to_string());
        Ok(Dealt { code: mines_code(&graded.board), remark })
    })
}

fn deal_nonograms(request: &arguments::Nonogram, console: &mut Console) -> Result<(), Stop> {
    let size = request.size.within(nonogram::GENERATED_SIDES)?;
    let colours = request.colours;
    nonogram::check_dealt_colours(colours)?;
    let traced = request.picture.as_deref().map(|path| {
        trace(path, size, colours, console).map_err(|cause| format!("{}: {cause}", path.display()))
    });
    let traced = traced.transpose()?;
    // A picture has whatever grade it has, which is worth a remark only if one was asked for.
    let wanted = request.difficulty.or(traced.is_none().then(nonogram::Difficulty::default));
    deal(&request.batch, console, |random, control| {
        let puzzle = match &traced {
            Some(puzzle) => puzzle.clone(),
            None => nonogram::generate(size, wanted.unwrap_or_default(), colours, random, control)?,
        };
        let remark = wanted
            .zip(puzzle.difficulty())
            .and_then(|(wanted, dealt)| other_grade(size, grade_name(wanted), grade_name(dealt)));
        let used = puzzle.clues().palette().len().max(1);
        let fewer = (used < colours)
            .then(|| format!("this {size} puzzle could have only {used} of the {colours} colours"));
        let remark = remark.into_iter().chain(fewer).reduce(|first, second| format!("{first}; {second}"));
        Ok(Dealt { code: nonogram_code(puzzle.clues()), remark })
    })
}

fn deal_sliding(request: &arguments::Sliding, console: &mut Console) -> Result<(), Stop> {
    let size = request.size.within(sliding::SIDES)?;
    deal(&request.batch, console, |random, control| {
        let shuffle = sliding::shuffle(size, request.difficulty, random, control)?;
        let remark = other_grade(size, &request.difficulty.to_string(), &shuffle.difficulty.to_string());
        Ok(Dealt { code: sliding_code(&shuffle.tiles), remark })
    })
}

/// Prints the batch as it is made, and each distinct remark once.
fn deal(
    batch: &Batch,
    console: &mut Console,
    mut deal_one: impl FnMut(&mut Random, &Control) -> Result<Dealt, Stop>,
) -> Result<(), Stop> {
    let mut random = Random::from_seed(batch.seed.unwrap_or_else(fresh_seed));
    let mut remarks = Vec::new();
    for number in 1..=batch.count {
        let control = console.begin(format!("Generating puzzle {number} of {}", batch.count));
        let Dealt { code, remark } = deal_one(&mut random, &control)?;
        if let Some(remark) = remark.filter(|remark| !remarks.contains(remark)) {
            console.note(&remark);
            remarks.push(remark);
        }
        console.print(code)?;
    }
    Ok(())
}

fn other_grade(size: Size, wanted: &str, dealt: &str) -> Option<String> {
    (wanted != dealt).then(|| format!("could not make this {size} puzzle {wanted}; the nearest was {dealt}"))
}

fn trace(path: &Path, size: Size, colours: usize, console: &mut Console) -> Result<nonogram::Puzzle, Stop> {
    let control = console.begin("Reading the picture".to_owned());
    let photo =
        Jobs::new(Folders::locate().cache, || ()).run(DecodePhoto::File(path.to_owned()), &control)?;
    let photo = photo.cropped(&Crop::centred(photo.size(), size));
    let control = console.begin("Making the puzzle fair".to_owned());
    let traced = if colours == 1 {
        let shades = photo.shades(size);
        nonogram::from_shades(size, &shades, nonogram::default_threshold(&shades), &control)?
    } else {
        trace_in_colour(&photo, size, colours, &control)?
    };
    if traced.changed > 0 {
        console.note(format_args!(
            "changed {} of {} cells to make the puzzle fair",
            traced.changed,
            size.area()
        ));
    }
    Ok(traced.puzzle)
}

fn trace_in_colour(photo: &Photo, size: Size, colours: usize, control: &Control) -> Result<Traced, Stop> {
    let Candidate { picture, costs, .. } = in_colours(photo, size, colours, control)?.into();
    if size.cells().all(|cell| picture.ink(cell) == picture.ink(Cell::default())) {
        return Err("the picture is all one colour".into());
    }
    let fair = nonogram::mend(&picture, Some(&costs), control)?.ok_or(GenerateError::BudgetSpent { size })?;
    let changed = size.cells().filter(|&cell| fair.ink(cell) != picture.ink(cell)).count();
    let difficulty = nonogram::inspect(&fair, control)?.difficulty;
    Ok(Traced { puzzle: nonogram::Puzzle::proved(fair, difficulty), changed })
}
