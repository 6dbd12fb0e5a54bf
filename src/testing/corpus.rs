//! Outside puzzles and photos with reference answers. Benchmarks include this file too.

use std::collections::HashMap;
use std::path::PathBuf;

pub fn path(relative: &str) -> PathBuf {
    let root = std::env::var_os("FAIRGRID_CORPUS").expect("FAIRGRID_CORPUS must name the corpus folder");
    PathBuf::from(root).join(relative)
}

/// The rows of a tab-separated file, keyed by its header.
pub fn table(relative: &str) -> Vec<HashMap<String, String>> {
    let text = std::fs::read_to_string(path(relative)).expect("the corpus has this table");
    let mut rows = text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t'));
    let header: Vec<&str> = rows.next().expect("the table has a header").collect();
    rows.map(|row| header.iter().zip(row).map(|(key, value)| (key.to_string(), value.to_string())).collect())
        .collect()
}
