//! A sliding position given as moves: `R2 D L`.

use super::error::{Cause, Doubt, Meaning};
use super::text::{check_side, fold, is_number, is_quote, number, words};
use super::{Entry, LONGEST_PUZZLE_BYTES, MovesAs, Puzzle};
use crate::games::sliding::{SIDES, Tiles};
use crate::grid::{Direction, Size};

#[derive(Default)]
pub(super) struct Moves {
    /// Each with its count.
    steps: Vec<(Direction, usize)>,
    pub size: Option<Size>,
    pub meaning: Option<MovesAs>,
    /// Timers set each move of a scramble apart, and solvers run a solution's together.
    runs_together: bool,
}

impl Moves {
    /// Before the moves may stand a list's `1.`, a size, and the word `scramble` or `solution`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST_PUZZLE_BYTES {
            return None;
        }
        let mut moves = Self::default();
        // An apostrophe among the moves belongs to a cube's scramble.
        let blank = |c| if c == ':' || is_quote(c) && c != '\'' { ' ' } else { c };
        let folded: String = text.trim().trim_matches(is_quote).chars().map(fold).map(blank).collect();
        for word in words(&folded) {
            let size =
                word.split_once('x').and_then(|(width, height)| number(width).ok().zip(number(height).ok()));
            match (word, size) {
                _ if !moves.steps.is_empty() => moves.push(word)?,
                ("scramble", _) => moves.meaning = Some(MovesAs::Scramble),
                ("solution", _) => moves.meaning = Some(MovesAs::Solution),
                (_, Some((width, height))) => moves.size = Some(Size::new(width, height)),
                _ if word.strip_suffix('.').is_some_and(is_number) => {}
                _ => moves.push(word)?,
            }
        }
        (!moves.steps.is_empty()).then_some(moves)
    }

    pub fn read(&self) -> Result<Entry, Cause> {
        for side in self.size.iter().flat_map(|size| [size.width, size.height]) {
            check_side(side, SIDES)?;
        }
        let opposite = || self.steps.iter().map(|&(direction, count)| (direction.opposite(), count));
        // A scramble may name the gap's moves instead of the tiles'. Only one of the two can leave the corner.
        let scrambled = self.play(self.steps.iter().copied()).or_else(|| self.play(opposite()));
        let undone = self.play(opposite().rev());
        let (tiles, meaning) = match (scrambled, undone, self.meaning) {
            (Some(one), Some(other), None) if self.runs_together && one != other => {
                let readings =
                    [(Meaning::Scramble, Puzzle::Sliding(one)), (Meaning::Solution, Puzzle::Sliding(other))];
                return Err(Doubt::Moves.between(readings));
            }
            (Some(tiles), _, None | Some(MovesAs::Scramble)) => (tiles, MovesAs::Scramble),
            (_, Some(tiles), None | Some(MovesAs::Solution)) => (tiles, MovesAs::Solution),
            _ => return Err(Cause::MovesOffBoard),
        };
        Ok(Entry { sized_by_moves: self.size.is_none().then_some(meaning), ..Puzzle::Sliding(tiles).into() })
    }

    /// Slides the tiles of the solved board: the stated one, or the smallest square that has room.
    fn play(&self, steps: impl Iterator<Item = (Direction, usize)> + Clone) -> Option<Tiles> {
        let on = |size| {
            let mut tiles = Tiles::solved(size).ok()?;
            steps
                .clone()
                .all(|(direction, count)| (0..count).all(|_| tiles.slide(direction)))
                .then_some(tiles)
        };
        self.size.map_or_else(|| SIDES.into_iter().find_map(|side| on(Size::new(side, side))), on)
    }

    fn push(&mut self, word: &str) -> Option<()> {
        let mut rest = word;
        while let Some(letter) = rest.chars().next() {
            let after = &rest[letter.len_utf8()..];
            rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
            let count = &after[..after.len() - rest.len()];
            let count = if count.is_empty() { 1 } else { number(count).ok().filter(|&count| count > 0)? };
            self.steps.push((direction(letter)?, count));
            self.runs_together |= !rest.is_empty();
        }
        Some(())
    }
}

fn direction(letter: char) -> Option<Direction> {
    match letter {
        'u' | '↑' | '￪' => Some(Direction::Up),
        'd' | '↓' | '￬' => Some(Direction::Down),
        'l' | '←' | '￩' => Some(Direction::Left),
        'r' | '→' | '￫' => Some(Direction::Right),
        _ => None,
    }
}
