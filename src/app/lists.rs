//! Long lists, of which the markup holds only the items in view. The renderer's coordinates have
//! 16 bits, and a frame's cost must not follow a list's length.

use std::ops::Range;

use slint::{ComponentHandle, Model, ModelRc, VecModel};

use super::action::Action;
use super::context::Context;
use super::models::{sync_model, to_int, to_usize};
use super::sender::Sender;
use super::ui;

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let scrolling = window.global::<ui::Scrolling>();
    let app = sender.clone();
    scrolling.on_moved(move |offset| app.notify(Action::Scrolled(offset)));
    let app = sender.clone();
    scrolling
        .on_items_in_view(move |first, end| app.notify(Action::ItemsInView(to_usize(first)..to_usize(end))));
}

pub fn in_view(count: usize, cx: &Context) -> Range<usize> {
    cx.items_in_view.start.min(count)..cx.items_in_view.end.min(count)
}

/// `current`, changed to hold the items in view. One that stays in view keeps its element, and so the keyboard.
pub fn sync_list<T: Clone + PartialEq + 'static>(
    current: ModelRc<T>,
    count: usize,
    cx: &Context,
    mut item: impl FnMut(usize) -> T,
) -> ModelRc<T> {
    let scrolling = cx.view::<ui::Scrolling>();
    let shown_first = to_usize(scrolling.get_first_item());
    let wanted = in_view(count, cx);
    if let Some(model) = current.as_any().downcast_ref::<VecModel<T>>()
        && shown_first.abs_diff(wanted.start) < model.row_count()
    {
        for _ in shown_first..wanted.start {
            model.remove(0);
        }
        for index in (wanted.start..shown_first.min(wanted.end)).rev() {
            model.insert(0, item(index));
        }
    }
    scrolling.set_first_item(to_int(wanted.start));
    scrolling.set_item_count(to_int(count));
    sync_model(current, wanted.map(item))
}
