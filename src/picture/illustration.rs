//! The built-in pictures: square SVG drawings, sharp at any size.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Illustration {
    #[default]
    Sunset,
    Balloons,
    Reef,
    City,
    Fox,
    Rocket,
    Garden,
    Lighthouse,
}

impl Illustration {
    pub const ALL: [Self; 8] = [
        Self::Sunset,
        Self::Balloons,
        Self::Reef,
        Self::City,
        Self::Fox,
        Self::Rocket,
        Self::Garden,
        Self::Lighthouse,
    ];
}

#[cfg(feature = "gui")]
impl Illustration {
    /// Draws the picture `side` pixels square (at least 1, at most 8,192).
    pub fn render(self, side: usize) -> super::Photo {
        use resvg::{tiny_skia, usvg};

        let side = side.clamp(1, 8192);
        let tree =
            usvg::Tree::from_str(self.svg(), &usvg::Options::default()).expect("the drawing is valid SVG");
        let mut canvas = tiny_skia::Pixmap::new(side as u32, side as u32).expect("the side is in range");
        canvas.fill(tiny_skia::Color::WHITE);
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
        let pixels = canvas.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]);
        super::Photo::new(crate::grid::Size::new(side, side), pixels.collect())
    }

    fn svg(self) -> &'static str {
        match self {
            Self::Sunset => include_str!("illustrations/sunset.svg"),
            Self::Balloons => include_str!("illustrations/balloons.svg"),
            Self::Reef => include_str!("illustrations/reef.svg"),
            Self::City => include_str!("illustrations/city.svg"),
            Self::Fox => include_str!("illustrations/fox.svg"),
            Self::Rocket => include_str!("illustrations/rocket.svg"),
            Self::Garden => include_str!("illustrations/garden.svg"),
            Self::Lighthouse => include_str!("illustrations/lighthouse.svg"),
        }
    }
}

#[cfg(all(test, feature = "gui"))]
mod tests {
    use super::Illustration;
    use crate::grid::Size;
    use crate::picture::look_alikes;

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
}
