//! What the benchmarks, the fuzz targets and the packages use. It changes without notice.

#[cfg(library_has_window)]
pub mod app {
    pub use crate::app::host::fake::FakeHost;
    pub use crate::app::running::RunningApp;
    pub use crate::app::ui;
}

#[cfg(not(target_arch = "wasm32"))]
pub mod cli {
    pub use crate::cli::definition;
}

pub mod control {
    pub use crate::control::Control;
}

pub mod formats {
    pub use crate::formats::{
        Entry, NonogramFormat, Puzzle, ReadError, mines_code, nonogram_code, read, read_first, read_pasted,
        sliding_code, write_mbf,
    };
}

pub mod games {
    pub use crate::games::{Game, Status};

    pub mod coach {
        pub use crate::games::coach::{Coached, Deduction, Technique};
    }

    pub mod mines {
        pub use crate::games::mines::{
            Board, Difficulty, Mark, Minesweeper, Mode, Move, Position, Preset, Saying, Seen, Spec, generate,
            generate_graded, probabilities,
        };
    }

    pub mod nonogram {
        pub use crate::games::nonogram::{
            Bitmap, Budget, Clues, Credits, Difficulty, Ink, Move, Nonogram, PALETTES, Phrase, Puzzle, Rules,
            Tool, Verdict, generate, inspect, mend, solve,
        };
    }

    pub mod sliding {
        pub use crate::games::sliding::{
            Budget, Difficulty, Move, Puzzle, Sliding, Solution, Tables, Tiles, generate, shuffle,
            solve_within,
        };
    }
}

pub mod grid {
    pub use crate::grid::{Cell, Direction, Size};
}

pub mod input {
    pub use crate::input::Point;
}

pub mod picture {
    pub use crate::picture::{Crop, Photo, decode, look_alikes, subject_crop, tracings};
}

pub mod platform {
    pub use crate::platform::{Folder, Folders, now};
}

pub mod play {
    pub use crate::play::{
        Attempt, AttemptId, Category, Origin, Outcome, Record, Records, Replay, SavedAttempt,
    };
}

pub mod random {
    pub use crate::random::Random;
}

pub mod store {
    pub use crate::store::{Backup, Store};
}
