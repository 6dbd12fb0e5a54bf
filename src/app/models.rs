//! Updating the markup's models in place, since replacing one kills its animations and its focus.

use slint::{Model, ModelRc, VecModel};

/// `current`, changed to hold `rows`. Only the rows that differ are touched.
pub fn sync_model<T: Clone + PartialEq + 'static>(
    current: ModelRc<T>,
    rows: impl IntoIterator<Item = T>,
) -> ModelRc<T> {
    let Some(model) = current.as_any().downcast_ref::<VecModel<T>>() else { return new_model(rows) };
    let mut count = 0;
    for row in rows {
        match model.row_data(count) {
            None => model.push(row),
            Some(old) if old != row => model.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    for surplus in (count..model.row_count()).rev() {
        model.remove(surplus);
    }
    current
}

pub fn new_model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// A count or an index as the markup's `int`.
pub fn to_int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// The markup's `int` as a count or an index.
pub fn to_usize(number: i32) -> usize {
    number.try_into().unwrap_or(0)
}
