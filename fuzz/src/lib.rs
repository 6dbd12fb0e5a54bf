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
            assert_eq!(formats::read_pasted(&formats::nonogram_code(clues)), Ok(clues.clone().into()));
            for text in
                NonogramFormat::ALL.into_iter().filter_map(|format| format.write(clues, credits, None))
            {
                let Ok(Puzzle::Nonogram { clues: read, .. }) = formats::read_pasted(&text) else {
                    panic!("{text}")
                };
                // A file that uses one colour or none may come back in black and white.
                let has_same_runs = read.rows() == clues.rows() && read.columns() == clues.columns();
                assert!(read == *clues || read.palette().is_empty() && has_same_runs, "{text}");
            }
        }
        Puzzle::Sliding(tiles) => {
            assert_eq!(formats::read_pasted(&formats::sliding_code(tiles)).as_ref(), Ok(&puzzle))
        }
        Puzzle::MinesPosition(position) => assert_eq!(position.cells().len(), position.size().area()),
    }
}
