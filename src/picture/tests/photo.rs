use super::{as_image, largest_difference, ninths, open, painted, ramp};
use crate::grid::Size;
use crate::picture::Photo;

#[test]
fn pixels_must_fill_the_size() {
    assert!(Photo::from_rgb(Size::new(2, 1), &[0; 6]).is_some());
    assert!(Photo::from_rgb(Size::new(2, 1), &[0; 7]).is_none());
    assert!(Photo::from_rgb(Size::new(0, 0), &[]).is_none());
    assert!(Photo::from_rgb(Size::new(usize::MAX, 2), &[0; 6]).is_none());
}

#[test]
fn serde_round_trips_and_validates() {
    let photo = ramp(7, 5);
    let json = serde_json::to_string(&photo).unwrap();
    assert_eq!(serde_json::from_str::<Photo>(&json).unwrap(), photo);
    assert!(serde_json::from_str::<Photo>(&json.replace("\"width\":7", "\"width\":8")).is_err());
}

#[test]
fn turns_agree_with_the_image_crate() {
    let photo = ramp(170, 137);
    let image = as_image(&photo);
    for (turns, expected) in
        [(1, image.rotate90()), (2, image.rotate180()), (3, image.rotate270()), (4, image)]
    {
        assert!(as_image(&photo.turned(turns)) == expected, "{turns} turns");
    }
}

#[test]
fn resizing_keeps_the_picture() {
    let photo = ramp(120, 90);
    for (width, height) in [(30, 30), (333, 201), (120, 45)] {
        let resized = photo.resized(width, height);
        assert_eq!(resized.size(), Size::new(width, height));
        assert!(largest_difference(&ninths(&resized), &ninths(&photo)) <= 1);
    }
    assert_eq!(photo.resized(0, 0).size(), Size::new(1, 1));
    assert_eq!(photo.shrunk_to(40).size(), Size::new(40, 30));
    assert_eq!(photo.shrunk_to(400), photo);
}

#[test]
fn shrinking_fine_stripes_gives_grey_and_no_moire() {
    let stripes = painted(300, 20, |cell| [if cell.x % 2 == 0 { 0 } else { 255 }; 3]);
    assert!(stripes.resized(41, 4).rgb().iter().all(|value| value.abs_diff(128) < 12));
}

#[test]
fn shades_are_the_mean_grey_of_each_cell() {
    let colours = [[0, 0, 0], [255, 255, 255], [0, 255, 0], [0, 0, 255]];
    let photo = painted(40, 10, |cell| colours[cell.x / 10]);
    assert_eq!(photo.shades(Size::new(4, 1)), [0, 255, 149, 29]);
    assert_eq!(photo.shades(Size::new(2, 2)), [128, 90, 128, 90]);
    assert_eq!(painted(1, 1, |_| [9; 3]).shades(Size::new(3, 2)), [9; 6]);
}

#[test]
fn the_stored_copy_reads_back() {
    let photo = ramp(200, 150);
    let copy = open(&photo.encode()).unwrap();
    assert_eq!(copy.size(), photo.size());
    assert!(largest_difference(copy.rgb(), photo.rgb()) <= 6);
}
