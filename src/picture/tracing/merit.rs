//! Judges which of several regions is a photo's subject. The weights were tuned on sample photos.

/// A region with a lower score is no subject.
const LIKELY_SCORE: f32 = 1.85;
/// A subject is clear if its score and its separation add up to this.
const CLEAR_SUM: f32 = 2.86;
/// The best region is only a part if a clear one is so many times as large...
const WHOLE_AREA: f32 = 1.5;
/// ...and scores at most this much less.
const WHOLE_ALLOWANCE: f32 = 0.2;

/// How much a region looks like a whole subject. Each measure is at most 1.
pub struct Merit {
    /// How plain an edge runs along its rim.
    pub edge: f32,
    /// How little its looks are found outside it.
    pub separation: f32,
    /// Its share of all that stands out.
    pub salience: f32,
    pub area: f32,
}

impl Merit {
    fn score(&self) -> f32 {
        self.edge + 0.5 * self.separation + 1.1 * self.salience - 0.2 * self.area
    }

    pub fn is_clear(&self) -> bool {
        self.score() + self.separation >= CLEAR_SUM
    }

    /// As a person is of their face.
    fn is_whole_of(&self, part: &Self) -> bool {
        self.is_clear() && self.area > WHOLE_AREA * part.area && self.score() > part.score() - WHOLE_ALLOWANCE
    }
}

/// The index of the subject, if any region is likely to be it.
pub fn best(merits: &[Merit]) -> Option<usize> {
    let mut likely: Vec<_> =
        (0..merits.len()).filter(|&index| merits[index].score() >= LIKELY_SCORE).collect();
    likely.sort_by(|&a, &b| merits[b].score().total_cmp(&merits[a].score()));
    let &first = likely.first()?;
    Some(likely.into_iter().find(|&index| merits[index].is_whole_of(&merits[first])).unwrap_or(first))
}
