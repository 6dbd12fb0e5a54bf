//! What can be done with one of the player's own puzzles.

use crate::app::action::{Action, Question};
use crate::app::active_game::all::ActiveGames;
use crate::app::context::Context;
use crate::app::files::{Purpose, Sharing};
use crate::app::games::nonogram::editor::EditorScreen;
use crate::app::games::nonogram::exporting::export;
use crate::app::games::nonogram::library::{Contents, OwnPuzzle};
use crate::app::games::nonogram::{dealing, library};
use crate::app::layer::Sheet;
use crate::app::text::shortened;
use crate::app::ui::{self, OwnCommand};
use crate::formats;

pub struct OwnPuzzleSheet(pub OwnPuzzle);

impl OwnPuzzleSheet {
    pub fn command(&mut self, command: OwnCommand, cx: &mut Context) -> Action {
        let puzzle = &self.0;
        match command {
            OwnCommand::Play => dealing::play_own(puzzle, cx),
            OwnCommand::Edit => {
                EditorScreen::reopen(puzzle).map_or(Action::Nothing, |editor| Action::Push(Box::new(editor)))
            }
            OwnCommand::Share => {
                Action::CloseSheet.then(Action::Share(Sharing::Code(formats::nonogram_code(&puzzle.clues()))))
            }
            OwnCommand::Export => Action::ChooseFile(Purpose::Save(export(
                puzzle.clues(),
                puzzle.credits.clone(),
                puzzle.picture(),
            ))),
            OwnCommand::Delete => {
                let document = puzzle.document.clone();
                let delete = Action::send(move |_: &mut ActiveGames, cx| {
                    library::remove(&document, cx);
                    Action::Reload
                });
                Action::Confirm(Question::DeletePuzzle, Box::new(delete))
            }
        }
    }
}

impl Sheet for OwnPuzzleSheet {
    fn kind(&self) -> ui::Overlay {
        ui::Overlay::OwnPuzzle
    }

    fn present(&self, cx: &Context) {
        let view = cx.view::<ui::GalleryView>();
        view.set_chosen_title(shortened(self.0.title()));
        view.set_chosen_is_drawn(matches!(self.0.contents, Contents::Drawn(_)));
    }
}
