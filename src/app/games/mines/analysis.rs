//! A position whose mines are not known: its odds, and the coach's answer to "was there a safe move?".

use slint::SharedString;

use super::board::{LIMITS, lies_across};
use super::renderer::{Renderer, Sight};
use super::sayings;
use crate::app::action::Action;
use crate::app::coach::guide::{Guide, Purpose};
use crate::app::context::{Context, Surface};
use crate::app::conversions::direction_of;
use crate::app::drawing::board_view::{BoardView, Layout};
use crate::app::layer::Screen;
use crate::app::models::to_int;
use crate::app::problem;
use crate::app::text::{figure_text, shortened};
use crate::app::ui::{self, Command};
use crate::games::coach::{Sign, Technique};
use crate::games::mines::{Minesweeper, Position, Probabilities, Seen, Tile};
use crate::grid::Cell;
use crate::input::{Gesture, Rect};
use crate::jobs::ExplainPosition;
use crate::play::GameKind;

struct AnalysisScreen {
    name: SharedString,
    position: Position,
    odds: Probabilities,
    /// None if every safe cell is open.
    guide: Option<Guide<Minesweeper>>,
    view: BoardView,
    renderer: Renderer,
}

/// `file` is empty for a pasted text.
pub fn open(position: Position, file: &str, cx: &Context) -> Action {
    let name = shortened(file);
    Action::wait_for_result(ui::Task::Opening, ExplainPosition(position.clone()), cx, move |result, _| {
        let (odds, deduction) = match result {
            Ok(found) => found,
            Err(error) => return Action::Report(problem::in_file(error, &name)),
        };
        let guide = deduction.and_then(|deduction| Guide::new(deduction, Purpose::Proof));
        let (view, renderer) = Default::default();
        Action::Push(Box::new(AnalysisScreen { name, position, odds, guide, view, renderer }))
    })
}

fn sight(cell: Cell, position: &Position, odds: &Probabilities) -> Sight {
    let tile = match position.seen(cell) {
        Seen::Open(number) => Tile::Open(number),
        Seen::Covered => Tile::Covered,
        Seen::Flagged => Tile::Flag,
    };
    Sight { tile, is_dimmed: false, blooms: false, chance: odds.cells[position.size().index(cell)] }
}

impl AnalysisScreen {
    fn turn_page(&mut self, page: impl FnOnce(&Guide<Minesweeper>) -> usize) {
        if let Some(guide) = &mut self.guide {
            guide.index = page(guide);
            self.view.point_out(guide.step().cells_named());
        }
    }

    fn present_coach(&self, cx: &Context) {
        let coach = cx.view::<ui::CoachView>();
        coach.set_study(ui::Study { kind: ui::StudyKind::Position, ..Default::default() });
        let Some(guide) = &self.guide else {
            coach.set_card(ui::CoachCard::default());
            return self.view.present_signs(&[], cx);
        };
        let next = match guide.index {
            _ if !guide.is_at_end() => ui::Offer::Next,
            0 => ui::Offer::None,
            _ => ui::Offer::StartOver,
        };
        coach.set_card(ui::CoachCard { next, ..guide.card() });
        cx.view::<ui::MinesView>().set_saying(sayings::describe(&guide.step().saying));
        // Every cell shows its odds already.
        let mut signs = guide.step().signs.clone();
        signs.retain(|(_, sign)| {
            guide.deduction.technique != Some(Technique::Guessing) || !matches!(sign, Sign::Label(_))
        });
        self.view.present_signs(&signs, cx);
    }
}

impl Screen for AnalysisScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Position
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Mines)
    }

    fn gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::DragStart(drag) | Gesture::DragMove(drag) => self.view.viewport.pan(drag.delta),
            Gesture::Pinch(pinch) => self.view.viewport.pinch(pinch),
            _ => return,
        }
        self.view.note_touch();
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Hint | Command::Primary => {
                self.turn_page(|guide| if guide.is_at_end() { 0 } else { guide.index + 1 })
            }
            Command::PreviousStep => self.turn_page(|guide| guide.index.saturating_sub(1)),
            _ => {
                if let Some(direction) = direction_of(command) {
                    self.view.move_cursor(direction);
                } else {
                    self.view.zoom_as_told(command);
                }
            }
        }
    }

    fn present(&mut self, cx: &Context) {
        let Self { position, odds, view, renderer, .. } = self;
        let (size, Surface { width, height, .. }) = (position.size(), cx.surface);
        let mut layout = Layout::new(size, Rect::new(0.0, 0.0, width, height), LIMITS);
        layout.is_turned = lies_across(position.spec(), width, height);
        let first_named = self.guide.as_ref().and_then(|guide| guide.deduction.steps[0].cells_named().next());
        layout.opening.about = first_named.unwrap_or(size.centre());
        view.arrange(layout, cx.scale_factor());
        view.present(cx);
        view.present_highlights(Vec::new(), cx);
        renderer.present_board(view, |cell| sight(cell, position, odds), cx);

        let markup = cx.view::<ui::MinesView>();
        markup.set_pointer(ui::ReplayPointer::default());
        markup.set_analysis(ui::PositionAnalysis {
            name: self.name.clone(),
            size: size.into(),
            mines: to_int(position.mine_count()),
            safe_cells: to_int(odds.cells.iter().filter(|&&chance| chance == Some(0.0)).count()),
            exact: odds.exact,
            cursor_percent: figure_text(sight(view.cursor, position, odds).percent().map(i32::cast_unsigned)),
        });
        self.present_coach(cx);
    }
}
