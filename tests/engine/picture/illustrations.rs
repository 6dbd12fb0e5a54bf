use fairgrid::grid::Size;
use fairgrid::picture::{Illustration, look_alikes};

#[test]
fn no_two_tiles_of_an_illustration_look_alike() {
    for illustration in Illustration::ALL {
        let photo = illustration.render(360);
        assert_eq!(photo.size(), Size::new(360, 360));
        for side in 3..=6 {
            let twins = look_alikes(&photo, Size::new(side, side));
            assert!(twins.is_empty(), "{illustration:?} at {side}x{side}: {twins:?}");
        }
    }
}
