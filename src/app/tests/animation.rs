//! The README's animation: the coach explains a hint, a step at a time.

use std::fs::File;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};

use super::player::{Hand, Player};
use crate::app::ui::{self, Command, Offer, Technique};

const READING_MILLIS: u32 = 2400;

/// With `FAIRGRID_SHOTS` set to a folder, it saves `coach.gif` there.
#[test]
fn each_step_of_a_hint_changes_the_picture() {
    let player = Player::new((844.0, 390.0), Hand::Finger);
    player.press("Learn");
    let learn = player.view::<ui::LearnView>();
    let place = slint::Model::iter(&learn.get_lessons()).position(|it| it.technique == Technique::OneTwoOne);
    learn.invoke_drill(place.unwrap() as i32);
    let mut frames = Vec::new();
    loop {
        player.wait(1000);
        let pixels = player.window().take_snapshot().unwrap();
        frames
            .push(RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.as_bytes().to_vec()).unwrap());
        if player.card().next == Offer::NextDrill {
            break;
        }
        player.view::<ui::PlayView>().invoke_command(Command::Hint);
    }
    assert!(frames.len() > 3 && frames.windows(2).all(|pair| pair[0] != pair[1]));
    if let Ok(folder) = std::env::var("FAIRGRID_SHOTS") {
        let mut encoder = GifEncoder::new_with_speed(File::create(format!("{folder}/coach.gif")).unwrap(), 3);
        encoder.set_repeat(Repeat::Infinite).unwrap();
        let delay = Delay::from_numer_denom_ms(READING_MILLIS, 1);
        encoder.encode_frames(frames.into_iter().map(|frame| Frame::from_parts(frame, 0, 0, delay))).unwrap();
    }
}
