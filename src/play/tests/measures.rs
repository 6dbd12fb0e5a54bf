use std::time::Duration;

use crate::games::mines::Clicks;
use crate::play::{Measure, Outcome, Record};
use crate::testing::win;

fn loss() -> Record {
    Record {
        outcome: Outcome::Lost,
        time: Duration::from_secs(20),
        three_bv: Some(150),
        cleared_three_bv: Some(50),
        clicks: Some(Clicks { left: 40, right: 25, double: 15 }),
        ..win(1)
    }
}

#[test]
fn a_loss_is_measured_by_what_was_cleared() {
    let figures =
        [Measure::EstimatedTime, Measure::ThreeBvPerSecond, Measure::Efficiency].map(|it| it.of(&loss()));
    assert_eq!(figures, [Some(60.0), Some(2.5), Some(62.5)]);
    assert_eq!((Measure::EstimatedTime.charted(&loss()), Measure::Time.charted(&loss())), (Some(60.0), None));
}

#[test]
fn nothing_is_made_up_for_a_result_that_cannot_tell() {
    assert_eq!(Measure::EstimatedTime.of(&Record { cleared_three_bv: Some(0), ..loss() }), None);
    assert_eq!(Measure::ThreeBvPerSecond.of(&Record { time: Duration::ZERO, ..loss() }), None);
    assert_eq!(Measure::Efficiency.of(&Record { clicks: None, ..loss() }), None);
    assert_eq!(Measure::Time.charted(&Record { assisted: true, ..win(1) }), None);
}
