//! Puzzle codes and files, one file a format.
