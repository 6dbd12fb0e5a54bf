//! Sharing a code or a result, and pasting a code.

use super::action::Action;
use super::context::Context;
use super::files::Sharing;
use super::host::{Host, Shared};
use super::models::to_usize;
use super::screens::open;
use super::sender::Sender;
use super::{problem, ui};

/// Nobody would copy a longer one from the screen.
const LONGEST_SHOWN_CODE: usize = 1000;

pub fn share(sharing: Sharing, host: &mut dyn Host, sender: &Sender) {
    let text = sharing.text();
    let quoted = if text.len() <= LONGEST_SHOWN_CODE { text.into() } else { Default::default() };
    let copied = match sharing {
        Sharing::Code(_) => ui::ToastKind::CodeCopied,
        Sharing::Result(_) => ui::ToastKind::ResultCopied,
    };
    let answer = sender.reply(move |outcome| match outcome {
        Ok(Shared::Copied) => Action::toast(copied),
        Ok(Shared::LinkCopied) => Action::toast(ui::ToastKind::LinkCopied),
        Ok(Shared::BySystem) => Action::Nothing,
        Err(reason) => {
            Action::Report(ui::Problem { quoted, ..problem::with_detail(ui::Cause::NoClipboard, reason) })
        }
    });
    host.share(sharing, answer);
}

pub fn paste(host: &mut dyn Host, sender: &Sender) {
    host.read_clipboard(sender.reply(|outcome| match outcome {
        Ok(text) => Action::OpenPasted(text),
        Err(reason) => Action::report(problem::with_detail(ui::Cause::NoClipboard, reason)),
    }));
}

pub fn open_pasted(text: &str, cx: &mut Context) -> Action {
    let code = text.trim();
    if code.is_empty() {
        return Action::toast(ui::ToastKind::NothingPasted);
    }
    // A longer paste is opened, but not offered for mending.
    let longest = to_usize(cx.view::<ui::Theme>().get_longest_field());
    if code.len() <= longest && !code.contains('\n') {
        cx.recent.code = code.into();
    }
    open::open_code(text, cx)
}
