//! Chooses which copy of the generic engine to run.
//!
//! `N` is how many inks the engine has room for. With `N` at 1 its loops over inks compile away, so
//! black and white pays nothing for colour.

/// Calls a function that is generic over `N`.
macro_rules! by_inks {
    ($palette:expr, $function:ident $(::<$word:ty>)? ($($argument:expr),*)) => {
        if $palette.is_empty() {
            $function::<$($word,)? 1>($($argument),*)
        } else {
            $function::<$($word,)? { $crate::games::nonogram::MAX_COLOURS }>($($argument),*)
        }
    };
}

/// Calls a function that is generic over a word and `N`, to suit some clues or a bitmap.
macro_rules! by_word_and_inks {
    ($grid:expr, $function:ident($($argument:expr),*)) => {
        // The line solver needs two spare bits.
        if $grid.size().width.max($grid.size().height) + 2 <= u64::BITS as usize {
            $crate::games::nonogram::kind::by_inks!($grid.palette(), $function::<u64>($($argument),*))
        } else {
            $crate::games::nonogram::kind::by_inks!($grid.palette(), $function::<u128>($($argument),*))
        }
    };
}

pub(super) use {by_inks, by_word_and_inks};
