//! What must hold for anything that a reader returns.

use fairgrid::internals::formats::{self, NonogramFormat, Puzzle, ReadError};

/// An error is safe to print, and a puzzle survives every format that can hold it.
pub fn check(result: Result<Puzzle, ReadError>) {
    let puzzle = match result {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    match &puzzle {
        Puzzle::Mines(board) => {
            assert_eq!(formats::read_pasted(&formats::mines_code(board)).as_ref(), Ok(&puzzle));
            let again = formats::read_first(&formats::write_mbf(board), None);
            assert!(matches!(again, Ok(Puzzle::Mines(read)) if read.mines().eq(board.mines())));
        }
        Puzzle::Nonogram { clues, credits, .. } => {
            let files = NonogramFormat::ALL.map(|format| format.write(clues, credits, None));
            for text in files.into_iter().chain([formats::nonogram_code(clues)]) {
                let again = formats::read_pasted(&text);
                assert!(
                    matches!(again, Ok(Puzzle::Nonogram { clues: read, .. }) if read == *clues),
                    "{text}"
                );
            }
        }
        Puzzle::Sliding(tiles) => {
            assert_eq!(formats::read_pasted(&formats::sliding_code(tiles)).as_ref(), Ok(&puzzle))
        }
        Puzzle::MinesPosition(position) => assert_eq!(position.cells().len(), position.size().area()),
    }
}
