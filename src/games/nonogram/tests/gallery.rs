use std::collections::HashSet;

use crate::control::Control;
use crate::games::nonogram::gallery::{self, Artwork, Entry};
use crate::games::nonogram::{Budget, Colour, Difficulty, Verdict, solve};

fn artworks() -> Vec<&'static Artwork> {
    gallery::packs().iter().flat_map(|pack| &pack.artworks).collect()
}

#[test]
fn every_picture_is_unique_and_needs_only_line_logic() {
    for entry in gallery::entries().chain(gallery::dailies()) {
        let solved = solve(entry.puzzle().clues(), Budget::DEFAULT, &Control::default()).unwrap();
        assert_eq!(solved.verdict, Verdict::Unique, "{}", entry.id());
        assert_eq!(solved.solution, Some(entry.bitmap()), "{}", entry.id());
        assert!(entry.difficulty().is_some_and(|grade| grade < Difficulty::Expert), "{}", entry.id());
    }
}

#[test]
fn there_are_240_pictures_and_a_third_are_colour_puzzles() {
    let colour = artworks().iter().filter(|artwork| artwork.is_colour_puzzle).count();
    assert!(artworks().len() >= 240 && 3 * colour >= artworks().len(), "{colour} of {}", artworks().len());
    assert!(artworks().iter().any(|artwork| artwork.is_mosaic()));
}

#[test]
fn each_pack_rises_within_5_to_30_a_side() {
    for pack in gallery::packs() {
        let sizes: Vec<_> = pack.entries().map(Entry::size).collect();
        assert!(sizes.iter().all(|size| (5..=30).contains(&size.width) && (5..=30).contains(&size.height)));
        assert!(sizes.is_sorted_by_key(|size| size.width.max(size.height)), "{}", pack.cover.id);
    }
}

#[test]
fn each_puzzle_has_its_own_id_and_drawing_and_each_picture_its_own_name() {
    let (mut ids, mut drawings) = (HashSet::new(), HashSet::new());
    for entry in gallery::entries() {
        assert!(ids.insert(entry.id()) && drawings.insert(entry.bitmap()), "{}", entry.id());
    }
    for entry in gallery::dailies() {
        assert!(ids.insert(entry.id()) && !drawings.contains(&entry.bitmap()), "{}", entry.id());
    }
    let names: HashSet<_> = artworks().iter().map(|artwork| artwork.name.english).collect();
    assert_eq!(names.len(), artworks().len());
}

#[test]
fn every_solved_picture_has_several_colours() {
    for artwork in artworks() {
        let colours: HashSet<Colour> = artwork.size().cells().map(|cell| artwork.colour(cell)).collect();
        assert!(colours.len() > 1, "{}", artwork.id);
    }
}

#[test]
fn a_mosaics_tiles_make_up_its_picture() {
    for artwork in artworks().into_iter().filter(|artwork| artwork.is_mosaic()) {
        assert!((4..=9).contains(&artwork.tiles.area()));
        for cell in artwork.size().cells() {
            let tile = Entry::covering(artwork, cell);
            let within = (cell.x % tile.size().width, cell.y % tile.size().height);
            assert_eq!(tile.colour(within.into()), artwork.colour(cell));
        }
    }
}

/// Saved games are filed under their clues, so these must stay as they were released.
#[test]
fn the_pictures_of_format_version_1_keep_their_ids_and_cells() {
    let released = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/gallery-v1.txt"));
    let lines: Vec<&str> = released.lines().collect();
    for block in lines.split(|line| line.is_empty()) {
        let (id, name) = block[0].split_once(": ").unwrap();
        let entry = gallery::find(id).unwrap();
        assert_eq!(entry.artwork.name.english, name);
        assert_eq!(entry.bitmap().to_rows('#', '.'), block[1..]);
    }
}
