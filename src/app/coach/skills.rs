//! The player's skills, as they are stored: a document for each, so that damage to one spares the rest.

use serde_json::Value;

use crate::app::context::Context;
use crate::games::coach::Technique;
use crate::play::Skill;
use crate::store::Backup;

pub fn load(technique: Technique, cx: &Context) -> Skill {
    cx.store.load(&document(technique)).unwrap_or_default()
}

/// It is read afresh, since another window may have changed it.
pub fn change(technique: Technique, cx: &Context, change: impl FnOnce(&mut Skill)) -> Skill {
    let before = load(technique, cx);
    let mut skill = before.clone();
    change(&mut skill);
    if skill != before {
        cx.store.save(&document(technique), skill.clone());
    }
    skill
}

/// What to practise next. Among new techniques it is the first of the course.
pub fn weakest(course: &[Technique], cx: &Context) -> Technique {
    let urgency = |&technique: &Technique| load(technique, cx).urgency(cx.today());
    course.iter().copied().min_by_key(urgency).expect("a course has techniques")
}

/// Returns how many of the backup's skills held JSON, but no skill.
pub fn import(techniques: &[Technique], backup: &Backup, cx: &Context) -> usize {
    let mut unusable = 0;
    for &technique in techniques {
        match backup.document(&document(technique)) {
            Some(theirs) => _ = change(technique, cx, |skill| skill.merge(theirs)),
            None => unusable += usize::from(backup.document::<Value>(&document(technique)).is_some()),
        }
    }
    unusable
}

fn document(technique: Technique) -> String {
    let name = serde_json::to_value(technique).unwrap_or_default();
    format!("skill-{}", name.as_str().unwrap_or_default())
}
