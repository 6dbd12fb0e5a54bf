use std::collections::HashSet;

use crate::control::Control;
use crate::games::nonogram::{Budget, Difficulty, Verdict, gallery, solve};

#[test]
fn every_picture_is_unique_and_needs_only_line_logic() {
    for entry in gallery::all() {
        let solved = solve(entry.puzzle().clues(), Budget::DEFAULT, &Control::default()).unwrap();
        assert_eq!(solved.verdict, Verdict::Unique, "{}", entry.id);
        assert_eq!(solved.solution.as_ref(), Some(&entry.bitmap), "{}", entry.id);
        assert!(solved.difficulty.is_some_and(|grade| grade < Difficulty::Expert), "{}", entry.id);
    }
}

#[test]
fn pictures_grow_from_5_to_20_a_side() {
    let sizes: Vec<_> = gallery::all().iter().map(|entry| entry.bitmap.size()).collect();
    assert!(sizes.len() >= 48);
    assert!(sizes.iter().all(|size| (5..=20).contains(&size.width) && (5..=20).contains(&size.height)));
    assert!(sizes.is_sorted_by_key(|size| size.width.max(size.height).div_ceil(5)));
}

#[test]
fn each_picture_has_its_own_id_name_and_drawing() {
    let (mut ids, mut names, mut drawings) = (HashSet::new(), HashSet::new(), HashSet::new());
    for entry in gallery::all() {
        assert!(entry.id.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_'), "{}", entry.id);
        assert!(
            ids.insert(entry.id) && names.insert(entry.name) && drawings.insert(&entry.bitmap),
            "{}",
            entry.id
        );
    }
}
