//! The table of formats. The content tells a format first, and the extension second.

use flate2::read::MultiGzDecoder;

use self::Format::Named;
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

/// What an input is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Codes, links or one-line positions.
    List,
    Grid,
    Moves,
    /// Clues with no words to say which are the rows'.
    ClueList,
    /// By a name that is the same in every language.
    Named(&'static str),
}

pub(super) struct Detected {
    pub format: Option<Format>,
    pub contents: Contents,
    /// Empty for a binary file.
    pub text: String,
}

/// Takes a text and its file's name, and gives `None` if the text is not in its format.
type Reader = fn(&str, &str) -> Option<Contents>;

const NON: Format = Named(".non");
const OLSAK: Format = Named("Olšák .g");
const PBM: Format = Named("PBM");
const MINE: Format = Named(".mine");
const MBF: Format = Named("MBF");

/// The first to claim a text has it.
const FORMATS: &[(Format, Reader)] = &[
    // Those with a signature or keywords.
    (Named("webpbn XML"), |text, _| {
        webpbn::matches(text).then(|| Contents::PuzzleSet(webpbn::PuzzleSet::default()))
    }),
    (Named(".rawvf"), |text, name| {
        unread::is_rawvf(text, name).then(|| refusal(Cause::from(Unplayable::Format(Packing::Rawvf))))
    }),
    (Format::List, |text, _| list::read_as_one(text).map(|entry| Contents::One(Ok(entry)))),
    (OLSAK, |text, _| olsak::matches(text).then(|| one(olsak::read(text)))),
    (Named("Tatham .sav"), |text, _| sav::matches(text).then(|| one(sav::read(text)))),
    (Named("Metasweeper .board"), |text, _| metasweeper::matches(text).then(|| one(metasweeper::read(text)))),
    (Named("JSON"), |text, _| json::read(text).map(|puzzles| Contents::Several(puzzles.into_iter()))),
    (PBM, |text, _| pbm::read_plain(text).map(one)),
    (Named(".nonpack"), |text, _| non::is_pack(text).then_some(Contents::Pack)),
    (NON, |text, _| non::matches(text).then(|| one(non::read(Lines::new(text))))),
    (MINE, |text, _| mine::matches(text).then(|| one(mine::read(text).map(Puzzle::MinesPosition)))),
    // Bare numbers and symbols, if they are sound.
    (Format::ClueList, |text, name| sound(bare::read(text, NonogramFormat::of_file(name)))),
    (Format::Grid, |text, name| sound(read_grid(text, name)?)),
    (Format::Moves, |text, _| list::read_moves(text).map(Contents::One)),
    (Format::List, |text, _| {
        list::matches(text).then(|| list::open(text).map_or_else(refusal, Contents::List))
    }),
    (MBF, |text, _| mbf::from_hex(text).map(|bytes| one(mbf::read(&bytes).map(Puzzle::Mines)))),
    // Nothing fits, and what the text most looks like can say best what is wrong.
    (Format::ClueList, |text, name| {
        let named = NonogramFormat::of_file(name);
        (bare::seems_so(text, named) && !has_extension(name, "mine")).then(|| one(bare::read(text, named)))
    }),
    (Format::Grid, |text, name| read_grid(text, name).map(one)),
    (Format::List, |text, _| Lines::new(text).next_content().is_none().then(|| refusal(Cause::Empty))),
    (MINE, |text, name| {
        has_extension(name, "mine").then(|| one(mine::read(text).map(Puzzle::MinesPosition)))
    }),
    (NON, |text, name| has_extension(name, "non").then(|| one(non::read(Lines::new(text))))),
    (OLSAK, |text, name| has_extension(name, "g").then(|| one(olsak::read(text)))),
    (Format::ClueList, |text, name| {
        let named = NonogramFormat::of_file(name).filter(|&named| named != NonogramFormat::Xml)?;
        Some(one(bare::read(text, Some(named))))
    }),
];

pub(super) fn contents(bytes: &[u8], name: &str) -> Detected {
    const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];
    if bytes.len() > MAX_FILE_BYTES {
        return Detected::refused(Cause::TooLarge);
    }
    if !bytes.starts_with(&GZIP_MARK) {
        return plain_contents(bytes, name);
    }
    match unpack(MultiGzDecoder::new(bytes), Packing::Gzip) {
        Ok(bytes) => plain_contents(&bytes, name.to_lowercase().trim_end_matches(".gz")),
        Err(cause) => Detected::refused(cause),
    }
}

impl Detected {
    fn binary(format: Format, contents: Contents) -> Self {
        Self { format: Some(format), contents, text: String::new() }
    }

    fn refused(error: impl Into<ReadError>) -> Self {
        Self { format: None, contents: refusal(error), text: String::new() }
    }
}

fn plain_contents(bytes: &[u8], name: &str) -> Detected {
    let as_mbf = || Detected::binary(MBF, one(mbf::read(bytes).map(Puzzle::Mines)));
    let binary = (replay::read(bytes).map(recorded))
        .or_else(|| mbf::matches(bytes).then(as_mbf))
        .or_else(|| Some(Detected::binary(PBM, one(pbm::read_raw(bytes)?))));
    if let Some(binary) = binary {
        return binary;
    }
    let detected = text_contents(decode(bytes), name);
    let is_unread = matches!(detected.contents, Contents::One(Err(_))) && !bytes.is_empty();
    let as_named = || {
        has_extension(name, "mbf").then(as_mbf).or_else(|| replay::read_as_named(bytes, name).map(recorded))
    };
    is_unread.then(as_named).flatten().unwrap_or(detected)
}

fn text_contents(text: String, name: &str) -> Detected {
    // Zeros mean a binary file, UTF-32 or unmarked UTF-16. Any large binary file has lines that look
    // like scrambles.
    if text.contains('\0') {
        return Detected::refused(Cause::Unrecognised);
    }
    match FORMATS.iter().find_map(|(format, read)| Some((*format, read(&text, name)?))) {
        Some((format, contents)) => Detected { format: Some(format), contents, text },
        None => {
            let line = Lines::new(&text).next_content().map(|line| line.number);
            Detected::refused(ReadError { line, cause: Cause::Unrecognised })
        }
    }
}

fn read_grid(text: &str, name: &str) -> Option<Result<Puzzle, ReadError>> {
    let is_mines = ["mine", "mines", "board"].iter().any(|extension| has_extension(name, extension));
    let game = is_mines.then_some(Game::Mines).or(NonogramFormat::of_file(name).map(|_| Game::Nonogram));
    let puzzle = match grid::read(&Lines::new(text), None) {
        Some(Err(ReadError { cause: Cause::Ambiguous(Doubt::Game, _), .. })) => {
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

fn recorded((format, recording): (&'static str, Result<Recording, Cause>)) -> Detected {
    Detected::binary(Named(format), Contents::One(recording.map(Entry::from).map_err(Into::into)))
}

fn sound(puzzle: Result<impl Into<Puzzle>, ReadError>) -> Option<Contents> {
    puzzle.is_ok().then(|| one(puzzle))
}

fn refusal(error: impl Into<ReadError>) -> Contents {
    Contents::One(Err(error.into()))
}
