//! A day's four puzzles, wherever they are shown, and the calendar of all days.

use chrono::{Datelike, Months, NaiveDate};
use slint::{ComponentHandle, Model, SharedString};

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::files::Sharing;
use crate::app::layer::Screen;
use crate::app::models::{sync_model, to_int};
use crate::app::sender::Sender;
use crate::app::text::precise_clock_text;
use crate::app::ui;
use crate::platform;
use crate::play::{Dailies, GameKind, Standing};

const WEEK: u32 = 7;

pub struct CalendarScreen {
    pub chosen: NaiveDate,
}

pub fn connect(window: &ui::AppWindow, sender: &Sender) {
    let view = window.global::<ui::DailyView>();
    let play = sender.ask_with(|(game, date): (ui::GameKind, ui::Date)| {
        let date = NaiveDate::from_ymd_opt(date.year, date.month.cast_unsigned(), date.day.cast_unsigned());
        date.map_or(Action::Nothing, |date| Action::DealDaily(game.into(), date))
    });
    view.on_play(move |game, date| play((game, date)));
    view.on_share(sender.ask_with(|words: SharedString| Action::Share(Sharing::Result(words.into()))));
    view.on_choose_day(sender.call_with(CalendarScreen::choose_day));
    view.on_turn_months(sender.call_with(CalendarScreen::turn_months));
}

pub fn present_day(date: NaiveDate, dailies: &Dailies, cx: &Context) {
    let view = cx.view::<ui::DailyView>();
    // Which day is today changes at midnight.
    cx.wake_at(cx.now + platform::until_next_look(cx.moment));
    view.set_date(ui::Date { year: date.year(), month: to_int(date.month()), day: to_int(date.day()) });
    view.set_date_text(date.to_string().into());
    view.set_is_today(date == cx.today());
    view.set_streak(to_int(dailies.streak(cx.today())));
    let puzzles = GameKind::ALL.map(|game| {
        let win = dailies.first_win(game, date);
        ui::DailyPuzzle {
            game: game.into(),
            done: dailies.is_done(game, date),
            time: win.map(|win| precise_clock_text(win.time)).unwrap_or_default(),
            assisted: win.is_some_and(|win| win.standing() == Standing::Assisted),
        }
    });
    view.set_solved(to_int(puzzles.iter().filter(|puzzle| puzzle.done).count()));
    view.set_next(puzzles.iter().find(|puzzle| !puzzle.done).map(|puzzle| puzzle.game).unwrap_or_default());
    view.set_puzzles(sync_model(view.get_puzzles(), puzzles));
}

impl CalendarScreen {
    fn choose_day(&mut self, day: i32, _: &mut Context) {
        self.chosen = self.chosen.with_day(day.cast_unsigned()).unwrap_or(self.chosen);
    }

    fn turn_months(&mut self, months: i32, _: &mut Context) {
        let turn = if months < 0 { NaiveDate::checked_sub_months } else { NaiveDate::checked_add_months };
        self.chosen = turn(self.chosen, Months::new(months.unsigned_abs())).unwrap_or(self.chosen);
    }
}

impl Screen for CalendarScreen {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Calendar
    }

    fn present(&mut self, cx: &Context) {
        let (view, today) = (cx.view::<ui::DailyView>(), cx.today());
        self.chosen = self.chosen.min(today);
        let dailies = cx.store.records().dailies();
        present_day(self.chosen, &dailies, cx);

        let month: Vec<NaiveDate> = (1..).map_while(|day| self.chosen.with_day(day)).collect();
        let blanks = month[0].weekday().num_days_from_monday();
        let days = month.iter().enumerate().map(|(slot, &date)| {
            let done = GameKind::ALL.map(|game| dailies.is_done(game, date));
            ui::CalendarDay {
                day: to_int(date.day()),
                column: to_int((blanks + date.day0()) % WEEK),
                row: to_int((blanks + date.day0()) / WEEK),
                done: sync_model(view.get_days().row_data(slot).unwrap_or_default().done, done),
                solved: to_int(done.iter().filter(|&&is_done| is_done).count()),
                is_today: date == today,
                is_to_come: date > today,
            }
        });
        view.set_days(sync_model(view.get_days(), days));
        view.set_has_later_month(!month.contains(&today));
    }
}
