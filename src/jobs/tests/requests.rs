use std::fs;

use tempfile::tempdir;

use super::jobs;
use crate::control::Control;
use crate::games::mines::{self, Mode, Preset};
use crate::games::nonogram;
use crate::grid::{Cell, Size};
use crate::jobs::{
    CropPhoto, DealGradedMines, DealMines, DealNonogram, DecodeError, DecodePhoto, Failure, FindLookAlikes,
    FrameSubject, ImportNonogram, InspectNonogram, Job, MendNonogram, MinesHint, MinesProbabilities,
    MinesReview, MinesVerdict, Reply, Request, ResizePhoto, TracePhoto,
};
use crate::picture::{Crop, MAX_FILE_BYTES, Photo, PhotoError};
use crate::play::{Attempt, Origin};
use crate::testing::ms;

/// Sends the request and the reply as bytes, as they go to a browser's worker and back.
pub fn ask<J: Job>(job: J) -> Reply<J> {
    let (jobs, _cache) = jobs();
    let bytes = serde_json::to_vec::<Request>(&job.into()).unwrap();
    let request: Request = serde_json::from_slice(&bytes).unwrap();
    let mut reply = Vec::new();
    request.run(&jobs.context(&Control::default()), &mut serde_json::Serializer::new(&mut reply)).unwrap();
    let result: Result<J::Output, J::Error> = serde_json::from_slice(&reply).unwrap();
    result.map_err(Failure::Refused)
}

#[test]
fn minesweeper_is_dealt_analysed_and_judged() {
    let start = Cell::new(0, 0);
    let board = ask(DealMines { spec: Preset::Expert.spec(), start, mode: Mode::NoGuess, seed: 1 }).unwrap();
    let mine = board.mines().next().unwrap();
    let mut attempt = Attempt::<mines::Minesweeper>::new(board, (), None, Origin::Dealt);
    attempt.play(mines::Move::Dig(start), ms(0));
    let position = attempt.game().position();
    assert!(ask(MinesProbabilities(position.clone())).unwrap().exact);
    assert_eq!(MinesVerdict::of(&attempt), None);

    attempt.play(mines::Move::Dig(mine), ms(1));
    let verdict = ask(MinesVerdict::of(&attempt).unwrap()).unwrap();
    assert_eq!(
        format!("{verdict:?}"),
        format!("{:?}", mines::verdict(&position, mine, &Control::default()).unwrap())
    );
}

#[test]
fn a_graded_board_is_dealt_hinted_and_reviewed() {
    let (start, wanted) = (Cell::new(4, 4), mines::Difficulty::Hard);
    let (board, grade) =
        ask(DealGradedMines { spec: Preset::Expert.spec(), start, wanted, seed: 1 }).unwrap();
    assert_eq!(grade, wanted);
    let mine = board.mines().next().unwrap();
    let mut attempt = Attempt::<mines::Minesweeper>::new(board, (), None, Origin::Dealt);
    attempt.play(mines::Move::Dig(start), ms(0));
    assert!(ask(MinesHint::from(attempt.game())).unwrap().unwrap().technique.is_some());

    attempt.play(mines::Move::Dig(mine), ms(1));
    let review = ask(MinesReview::from(attempt.saved())).unwrap();
    assert_eq!(review.0.iter().map(|remark| remark.events).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_nonogram_is_dealt_and_imported() {
    let dealt = ask(DealNonogram {
        size: Size::new(6, 5),
        difficulty: nonogram::Difficulty::Easy,
        colours: 3,
        seed: 1,
    })
    .unwrap();
    let imported = ask(ImportNonogram { clues: dealt.clues().clone(), credits: Default::default() }).unwrap();
    assert_eq!(imported.solution(), dealt.solution());
    assert_eq!(imported.clues().palette().len(), 3);
}

#[test]
fn a_drawing_is_inspected_and_mended() {
    let picture = nonogram::Bitmap::from_rows(&["#.", ".#"]).unwrap();
    assert_eq!(ask(InspectNonogram(picture.clone())).unwrap().unreached.len(), 4);
    let mended = ask(MendNonogram { picture, costs: Some(vec![9, 0, 9, 9]) }).unwrap().unwrap();
    assert_eq!(mended.to_string(), "##\n.#");
}

#[test]
fn a_photo_is_cropped_stored_read_back_and_traced() {
    let (size, board) = (Size::new(120, 90), Size::new(3, 3));
    let pixels: Vec<u8> = size.cells().flat_map(|cell| [if cell.y < 60 { 230 } else { 20 }; 3]).collect();
    let (photo, crop) = (Photo::from_rgb(size, &pixels).unwrap(), Crop::centred(size, board));
    let cropped = ask(CropPhoto { photo: photo.clone(), crop }).unwrap();
    assert!(!ask(FindLookAlikes { photo, crop: Some(crop), board }).unwrap().is_empty());

    let photo = ask(DecodePhoto::Bytes(cropped.encoded)).unwrap();
    assert_eq!(photo.size(), Size::new(90, 90));
    let size = Size::new(6, 6);
    assert_eq!(ask(ResizePhoto { photo: photo.clone(), crop: None, size }).unwrap().size(), size);
    let crop = ask(FrameSubject { photo: photo.clone(), shape: size }).unwrap();
    let candidates = ask(TracePhoto { photo, crop: Some(crop), size }).unwrap();
    assert!(candidates.len() > 1 && candidates.iter().all(|candidate| candidate.picture.size() == size));
}

#[test]
fn a_file_that_gives_no_photo_names_the_cause() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("photo.jpg");
    let cause = |path: &std::path::Path| match ask(DecodePhoto::File(path.into())) {
        Err(Failure::Refused(cause)) => cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause(&path), DecodeError::Missing);
    assert!(matches!(cause(folder.path()), DecodeError::Unreadable { .. }));
    fs::write(&path, "just words").unwrap();
    assert_eq!(cause(&path), PhotoError::NotAPicture.into());
    let bytes = MAX_FILE_BYTES + 1;
    fs::File::create(&path).unwrap().set_len(bytes).unwrap();
    assert_eq!(cause(&path), PhotoError::FileTooLarge { bytes, max_bytes: MAX_FILE_BYTES }.into());
}
