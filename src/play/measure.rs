//! The figures by which each game's players judge a result.

use super::{GameKind, Record, Standing};
use crate::games::mines::Clicks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// In seconds, as is the next.
    Time,
    /// Of a loss: what the whole board would have taken at the same pace.
    EstimatedTime,
    ThreeBv,
    ThreeBvPerSecond,
    Clicks,
    Digs,
    Flags,
    Chords,
    /// 3BV cleared for each click, in per cent.
    Efficiency,
    Zini,
    Moves,
    MovesPerSecond,
    MovesOverPar,
}

impl Measure {
    pub fn all_of(game: GameKind) -> &'static [Self] {
        match game {
            GameKind::Mines => &[
                Self::Time,
                Self::EstimatedTime,
                Self::ThreeBv,
                Self::ThreeBvPerSecond,
                Self::Efficiency,
                Self::Zini,
                Self::Clicks,
                Self::Digs,
                Self::Flags,
                Self::Chords,
            ],
            GameKind::Nonogram => &[Self::Time, Self::Moves, Self::MovesPerSecond],
            GameKind::Numbers | GameKind::Picture => {
                &[Self::Time, Self::Moves, Self::MovesPerSecond, Self::MovesOverPar]
            }
        }
    }

    /// None where the result does not hold what it takes, or it would divide by zero.
    pub fn of(self, record: &Record) -> Option<f64> {
        let seconds = record.time.as_millis() as f64 / 1000.0;
        let moves = f64::from(record.moves);
        let three_bv = record.three_bv.map(f64::from);
        let cleared = if record.is_won() { three_bv } else { record.cleared_three_bv.map(f64::from) };
        let clicks = |count: fn(Clicks) -> usize| Some(count(record.clicks?) as f64);
        let figure = match self {
            Self::Time => seconds,
            Self::EstimatedTime if record.is_won() || seconds == 0.0 => return None,
            Self::EstimatedTime => seconds * three_bv? / cleared?,
            Self::ThreeBv => three_bv?,
            Self::ThreeBvPerSecond => cleared? / seconds,
            Self::Clicks => clicks(Clicks::total)?,
            Self::Digs => clicks(|clicks| clicks.left)?,
            Self::Flags => clicks(|clicks| clicks.right)?,
            Self::Chords => clicks(|clicks| clicks.double)?,
            Self::Efficiency => 100.0 * cleared? / clicks(Clicks::total)?,
            Self::Zini => record.zini?.into(),
            Self::Moves => moves,
            Self::MovesPerSecond => moves / seconds,
            Self::MovesOverPar => moves - f64::from(record.par.filter(|_| record.is_won())?),
        };
        figure.is_finite().then_some(figure)
    }

    /// Its value, if the result belongs in a chart: a ranked win, or for an estimate a ranked loss.
    pub fn charted(self, record: &Record) -> Option<f64> {
        let is_comparable = record.standing() == Standing::Ranked && record.category.is_level();
        self.of(record).filter(|_| is_comparable && (record.is_won() || self == Self::EstimatedTime))
    }
}
