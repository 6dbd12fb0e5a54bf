use chrono::Days;

use crate::play::TryOutcome::{Helped, Missed, Right, Wrong};
use crate::play::{AttemptId, Skill, Try, TryOutcome};
use crate::testing::win;

fn skill(first_id: u64, outcomes: &[TryOutcome]) -> Skill {
    let mut skill = Skill::default();
    for (id, &outcome) in (first_id..).zip(outcomes) {
        skill.add(Try { id: AttemptId(id), at: win(0).finished, outcome });
    }
    skill
}

#[test]
fn mastery_follows_the_recent_lead_of_right_answers() {
    let cases: [(&[TryOutcome], usize); 7] = [
        (&[], 0),
        (&[Missed], 0),
        (&[Helped; 8], 1),
        (&[Helped, Right, Right], 2),
        (&[Right, Right, Missed], 1),
        (&[Right; 6], 4),
        (&[Wrong, Wrong, Wrong, Right, Right, Right, Right, Right, Right, Right], 4),
    ];
    for (outcomes, mastery) in cases {
        assert_eq!(skill(0, outcomes).mastery(), mastery, "{outcomes:?}");
    }
}

#[test]
fn a_mastered_technique_rests_for_ten_days() {
    let (mastered, today) = (skill(0, &[Right; 6]), win(0).finished.date);
    assert_eq!([9, 10].map(|days| mastered.is_due(today + Days::new(days))), [false, true]);
    let [missed, new] = [skill(0, &[Missed]), Skill::default()].map(|skill| skill.urgency(today));
    assert!(missed < new && new < mastered.urgency(today));
}

#[test]
fn merging_twice_adds_nothing_twice() {
    let mut ours = skill(0, &[Right, Right]);
    (0..2).for_each(|_| ours.merge(skill(1, &[Right, Right])));
    assert_eq!(ours, skill(0, &[Right; 3]));
}
