//! The nonogram's controls.

mod clues;
mod help;
mod strips;
mod view;

use clues::Gutters;
use help::Help;
use view::Scenery;

use super::direction_of;
use crate::app::context::{Context, Request};
use crate::app::opening::Export;
use crate::app::table::{Board, Layout, Sitting, Stage};
use crate::app::ui;
use crate::formats;
use crate::games::nonogram::{Line, Move, Nonogram, Puzzle, Tool};
use crate::games::{Game, Status};
use crate::grid::{Cell, Size};
use crate::input::{Button, CellLimits, Drag, Gesture, Point, Rect, Source};

const LIMITS: CellLimits = CellLimits { fitted: 84.0, zoomed: 56.0 };

#[derive(Default)]
pub struct NonogramBoard {
    gutters: Gutters,
    touch: Option<Touch>,
    /// The line whose clue is shown large.
    enlarged: Option<Line>,
    help: Help,
    scenery: Scenery,
}

#[derive(Clone, Copy)]
enum Touch {
    Stroke(Stroke),
    /// Began beside the grid, or with the middle button.
    Pan {
        last: Point,
    },
}

#[derive(Clone, Copy)]
struct Stroke {
    step: Move,
    /// The tool chosen, before the first cell's mark may have made it an eraser.
    chosen: Tool,
    finger: Point,
    can_hold: bool,
}

impl Stroke {
    /// A stroke keeps to the axis on which it left its first cell, until it returns there.
    fn extend(&mut self, drag: Drag, stage: &Stage) {
        let window = stage.window();
        // Only cells in view are painted.
        let x = drag.at.x.min(window.x + window.width - 1.0).max(window.x);
        let y = drag.at.y.min(window.y + window.height - 1.0).max(window.y);
        let under = stage.viewport.nearest_cell(Point::new(x, y));
        let (Move { from, to, .. }, moved) = (self.step, drag.at - drag.origin);
        let along_row = if from == to { moved.x.abs() >= moved.y.abs() } else { from.y == to.y };
        self.step.to = if along_row { Cell::new(under.x, from.y) } else { Cell::new(from.x, under.y) };
        self.finger = drag.at;
    }
}

impl NonogramBoard {
    fn stroke(&self) -> Option<Stroke> {
        if let Some(Touch::Stroke(stroke)) = self.touch { Some(stroke) } else { None }
    }

    fn press(&mut self, at: Point, source: Source, sitting: &Sitting<Nonogram>, cx: &Context) {
        let Some(cell) = sitting.stage.cell_at(at) else { return self.touch = Some(Touch::Pan { last: at }) };
        let chosen = match (source, cx.view::<ui::NonogramView>().get_tool()) {
            (Source::Mouse(Button::Right), _) | (_, ui::NonogramTool::Cross) => Tool::Cross,
            (_, ui::NonogramTool::Fill) => Tool::Fill,
            (_, ui::NonogramTool::Pencil) => Tool::Pencil,
        };
        let step = Move::tap(cell, chosen.starting_on(sitting.game().mark(cell)));
        self.touch =
            Some(Touch::Stroke(Stroke { step, chosen, finger: at, can_hold: source == Source::Touch }));
    }

    /// The line whose clue lies at this point.
    fn clue_at(&self, at: Point, stage: &Stage) -> Option<Line> {
        let (window, cell) = (stage.window(), stage.viewport.nearest_cell(at));
        let Gutters { width, height, .. } = self.gutters;
        let beside = Rect { x: window.x - width, width, ..window }.contains(at);
        let above = Rect { y: window.y - height, height, ..window }.contains(at);
        beside.then_some(Line::Row(cell.y)).or(above.then_some(Line::Column(cell.x)))
    }

    fn release(&mut self, sitting: &mut Sitting<Nonogram>, cx: &Context) {
        if let Some(Touch::Stroke(Stroke { step, .. })) = self.touch.take() {
            sitting.stage.cursor = step.to;
            sitting.play(step, cx.now);
        }
    }
}

impl Board for NonogramBoard {
    type Game = Nonogram;

    fn size(puzzle: &Puzzle) -> Size {
        puzzle.size()
    }

    fn layout(&mut self, sitting: &Sitting<Nonogram>, width: f32, height: f32, _: &Context) -> Layout {
        let clues = sitting.attempt.puzzle().clues();
        // A finished picture is shown without its clues.
        let finished = sitting.phase() == ui::Phase::Ended && sitting.game().status() == Status::Won;
        let viewport = &sitting.stage.viewport;
        let zoomed = viewport.can_zoom_out().then(|| viewport.cell_size());
        self.gutters =
            if finished { Gutters::default() } else { Gutters::fitting(clues, width, height, zoomed) };
        let Gutters { width: left, height: top, .. } = self.gutters;
        let area = Rect::new(left, top, width - left, height - top);
        Layout { size: clues.size(), area, limits: LIMITS, turned: false, first_look: Cell::default() }
    }

    fn gesture(&mut self, gesture: Gesture, sitting: &mut Sitting<Nonogram>, cx: &mut Context) {
        match (gesture, &mut self.touch) {
            (Gesture::Press { at, source }, _) => self.press(at, source, sitting, cx),
            (Gesture::ChordHold(at), _) => self.touch = Some(Touch::Pan { last: at }),
            (Gesture::LongPress(_), Some(Touch::Stroke(stroke))) => {
                let other = if stroke.chosen == Tool::Cross { Tool::Fill } else { Tool::Cross };
                stroke.step.tool = other.starting_on(sitting.game().mark(stroke.step.from));
            }
            (Gesture::DragStart(drag) | Gesture::DragMove(drag), Some(Touch::Stroke(stroke))) => {
                stroke.extend(drag, &sitting.stage);
                // The finger may only have hesitated, so a drag after a hold never risks a life.
                if drag.after_long_press && stroke.step.length() > 1 {
                    stroke.step.tool = Tool::Cross.starting_on(sitting.game().mark(stroke.step.from));
                }
            }
            (
                Gesture::DragStart(Drag { at, .. })
                | Gesture::DragMove(Drag { at, .. })
                | Gesture::ChordMove(at),
                Some(Touch::Pan { last }),
            ) => {
                sitting.stage.take_hold();
                sitting.stage.viewport.pan(at - std::mem::replace(last, at));
            }
            (Gesture::Tap { at, .. }, Some(Touch::Pan { .. })) => {
                self.touch = None;
                self.enlarged = self.clue_at(at, &sitting.stage);
                cx.requests.extend(self.enlarged.map(|_| Request::Show(ui::Overlay::Clue)));
            }
            (Gesture::Tap { .. } | Gesture::Release | Gesture::DragEnd(_) | Gesture::ChordRelease(_), _) => {
                self.release(sitting, cx);
            }
            (Gesture::Discard, _) => self.touch = None,
            _ => {}
        }
    }

    fn command(&mut self, command: ui::Command, sitting: &mut Sitting<Nonogram>, cx: &mut Context) {
        let tool = match command {
            ui::Command::Hint => return self.help.next_step(sitting, cx),
            ui::Command::Primary => Tool::Fill,
            ui::Command::Secondary => Tool::Cross,
            ui::Command::Tertiary => Tool::Pencil,
            _ => return direction_of(command).into_iter().for_each(|way| sitting.stage.move_cursor(way)),
        };
        if sitting.stage.use_cursor() {
            let cell = sitting.stage.cursor;
            sitting.play(Move::tap(cell, tool.starting_on(sitting.game().mark(cell))), cx.now);
        }
    }

    fn position_changed(&mut self, sitting: &mut Sitting<Nonogram>, cx: &mut Context) {
        if !sitting.attempt.is_started() {
            cx.view::<ui::NonogramView>().set_tool(ui::NonogramTool::Fill);
        }
        self.help = Help::default();
        self.scenery.position_changed();
        sitting.hint_step = ui::HintStep::None;
    }

    fn advance(&mut self, sitting: &mut Sitting<Nonogram>, cx: &mut Context) {
        self.help.advance(sitting, cx);
    }

    fn present(&mut self, sitting: &Sitting<Nonogram>, cx: &Context) {
        self.present_board(sitting, cx);
    }

    fn awaits_long_press(&self) -> bool {
        self.stroke().is_some_and(|stroke| stroke.can_hold)
    }

    fn code(puzzle: &Puzzle) -> String {
        formats::nonogram_code(puzzle.clues())
    }

    fn export(puzzle: &Puzzle) -> Option<Export> {
        Some(Export::Nonogram(puzzle.clone()))
    }
}
