//! The table of formats. The content tells a format first, and the extension second.

use flate2::read::MultiGzDecoder;

use super::code::Game;
use super::encoding::{decode, unpack};
use super::error::{Cause, Doubt, Packing, ReadError, Unplayable};
use super::list::{self, List};
use super::nonogram::{NonogramFormat, bare, non, olsak, pbm, webpbn};
use super::replay::{self, unread};
use super::text::Lines;
use super::{Entry, MAX_FILE_BYTES, Puzzle, grid, has_extension, json, mbf, metasweeper, mine, sav};
use crate::games::mines::Recording;

/// What an input turned out to hold.
pub(super) enum Contents {
    One(Result<Entry, ReadError>),
    Several(std::vec::IntoIter<Result<Puzzle, Cause>>),
    List(List),
    Pack,
    PuzzleSet(webpbn::PuzzleSet),
}

/// Takes a text and its file's name, and gives `None` if the text is not in its format.
type Format = fn(&str, &str) -> Option<Contents>;

/// The first to claim a text has it.
const FORMATS: &[Format] = &[
    // Those with a signature or keywords.
    |text, _| webpbn::matches(text).then(|| Contents::PuzzleSet(webpbn::PuzzleSet::default())),
    |text, name| {
        unread::is_rawvf(text, name).then(|| refusal(Cause::from(Unplayable::Format(Packing::Rawvf))))
    },
    |text, _| list::read_as_one(text).map(|entry| Contents::One(Ok(entry))),
    |text, _| olsak::matches(text).then(|| one(olsak::read(text))),
    |text, _| sav::matches(text).then(|| one(sav::read(text))),
    |text, _| metasweeper::matches(text).then(|| one(metasweeper::read(text))),
    |text, _| json::read(text).map(|puzzles| Contents::Several(puzzles.into_iter())),
    |text, _| pbm::read_plain(text).map(one),
    |text, _| non::is_pack(text).then_some(Contents::Pack),
    |text, _| non::matches(text).then(|| one(non::read(Lines::new(text)))),
    |text, _| mine::matches(text).then(|| one(mine::read(text).map(Puzzle::MinesPosition))),
    // Bare numbers and symbols, if they are sound.
    |text, name| sound(bare::read(text, NonogramFormat::of_file(name))),
    |text, name| sound(read_grid(text, name)?),
    |text, _| list::read_moves(text).map(Contents::One),
    |text, _| list::matches(text).then(|| list::open(text).map_or_else(refusal, Contents::List)),
    |text, _| mbf::from_hex(text).map(|bytes| one(mbf::read(&bytes).map(Puzzle::Mines))),
    // Nothing fits, and what the text most looks like can say best what is wrong.
    |text, name| {
        let named = NonogramFormat::of_file(name);
        (bare::seems_so(text, named) && !has_extension(name, "mine")).then(|| one(bare::read(text, named)))
    },
    |text, name| read_grid(text, name).map(one),
    |text, _| Lines::new(text).next_content().is_none().then(|| refusal(Cause::Empty)),
    |text, name| has_extension(name, "mine").then(|| one(mine::read(text).map(Puzzle::MinesPosition))),
    |text, name| match NonogramFormat::of_file(name)? {
        NonogramFormat::Xml => None,
        NonogramFormat::Non => Some(one(non::read(Lines::new(text)))),
        NonogramFormat::Olsak => Some(one(olsak::read(text))),
        named => Some(one(bare::read(text, Some(named)))),
    },
];

/// What the bytes hold, and their text if they are text.
pub(super) fn contents(bytes: &[u8], name: &str) -> (Contents, String) {
    const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
    if bytes.len() > MAX_FILE_BYTES {
        return (refusal(Cause::TooLarge), String::new());
    }
    if !bytes.starts_with(&GZIP_MARK) {
        return plain_contents(bytes, name);
    }
    match unpack(MultiGzDecoder::new(bytes), Packing::Gzip) {
        Ok(bytes) => plain_contents(&bytes, name.strip_suffix(".gz").unwrap_or(name)),
        Err(cause) => (refusal(cause), String::new()),
    }
}

fn plain_contents(bytes: &[u8], name: &str) -> (Contents, String) {
    let as_mbf = || one(mbf::read(bytes).map(Puzzle::Mines));
    let binary = (replay::read(bytes).map(recorded))
        .or_else(|| mbf::matches(bytes).then(as_mbf))
        .or_else(|| pbm::read_raw(bytes).map(one));
    if let Some(binary) = binary {
        return (binary, String::new());
    }
    let text = decode(bytes);
    // Zeros mean a binary file, UTF-32 or unmarked UTF-16. Any large binary file has lines that look
    // like scrambles.
    let contents = if text.contains('\0') {
        refusal(Cause::Unrecognised)
    } else {
        FORMATS.iter().find_map(|format| format(&text, name)).unwrap_or_else(|| {
            let line = Lines::new(&text).next_content().map(|line| line.number);
            refusal(ReadError { line, cause: Cause::Unrecognised })
        })
    };
    let is_unread = matches!(contents, Contents::One(Err(_))) && !bytes.is_empty();
    let as_named = || {
        has_extension(name, "mbf").then(as_mbf).or_else(|| replay::read_as_named(bytes, name).map(recorded))
    };
    (is_unread.then(as_named).flatten().unwrap_or(contents), text)
}

fn read_grid(text: &str, name: &str) -> Option<Result<Puzzle, ReadError>> {
    let is_mines = ["mine", "mines", "board"].iter().any(|extension| has_extension(name, extension));
    let game = is_mines.then_some(Game::Mines).or(NonogramFormat::of_file(name).map(|_| Game::Nonogram));
    let puzzle = match grid::read(&Lines::new(text), None) {
        Some(Err(ReadError { cause: Cause::Ambiguous(Doubt::Game), .. })) => {
            grid::read(&Lines::new(text), game)
        }
        puzzle => puzzle,
    };
    // A sentence with a code in it must not be skipped as a grid's title.
    let puzzle = puzzle.filter(|puzzle| puzzle.is_err() || !list::has_code(text));
    puzzle.map(|puzzle| puzzle.or_else(|error| list::read_unwrapped(text).ok_or(error)))
}

fn one(puzzle: Result<impl Into<Puzzle>, impl Into<ReadError>>) -> Contents {
    Contents::One(puzzle.map(|puzzle| puzzle.into().into()).map_err(Into::into))
}

fn recorded(recording: Result<Recording, Cause>) -> Contents {
    Contents::One(recording.map(Entry::from).map_err(Into::into))
}

fn sound(puzzle: Result<impl Into<Puzzle>, ReadError>) -> Option<Contents> {
    puzzle.is_ok().then(|| one(puzzle))
}

fn refusal(error: impl Into<ReadError>) -> Contents {
    Contents::One(Err(error.into()))
}
