//! The coach's sayings as the data from which the markup words them.

use crate::app::models::to_int;
use crate::app::ui::{MinesPhrase, MinesSaying};
use crate::games::mines::{Limit, Odds, Saying, Stage};

pub fn describe(saying: &Saying) -> MinesSaying {
    match *saying {
        Saying::FirstDig => of_cells(MinesPhrase::FirstDig, 1),
        Saying::MarkedStart => of_cells(MinesPhrase::MarkedStart, 1),

        Saying::LookAtNumber { number } => of_number(MinesPhrase::LookAtNumber, number),
        Saying::LookAtPair { first, second } => {
            MinesSaying { other_number: second.into(), ..of_number(MinesPhrase::LookAtPair, first) }
        }
        Saying::LookAtNumbers => plain(MinesPhrase::LookAtNumbers),
        Saying::LookAtCount { left } => of_count(MinesPhrase::LookAtCount, 0, left),
        Saying::LookForWrongFlag => plain(MinesPhrase::LookForWrongFlag),
        Saying::LookAtOdds { exact } => MinesSaying { is_estimate: !exact, ..plain(MinesPhrase::LookAtOdds) },

        Saying::Satisfied { number } => of_number(MinesPhrase::Satisfied, number),
        Saying::JustEnough { number } => of_number(MinesPhrase::JustEnough, number),
        Saying::Reduce => plain(MinesPhrase::Reduce),
        Saying::Holds { number, limit, dotted } => of_region(MinesPhrase::Holds, number, limit, dotted),
        Saying::Passes { number, given, limit, dotted } => MinesSaying {
            given: to_int(given.mines()),
            ..of_region(MinesPhrase::Passes, number, limit, dotted)
        },
        Saying::GetsAll { number, needs } => {
            MinesSaying { needs: to_int(needs), ..of_number(MinesPhrase::GetsAll, number) }
        }
        Saying::FallsShort { number, most, needs } => MinesSaying {
            mines: to_int(most),
            needs: to_int(needs),
            ..of_number(MinesPhrase::FallsShort, number)
        },
        Saying::Mirror => plain(MinesPhrase::Mirror),
        Saying::CountUsed { left } => of_count(MinesPhrase::CountUsed, left, left),
        Saying::CountShort { most, left } => of_count(MinesPhrase::CountShort, most, left),
        Saying::EveryWay { numbers } => {
            MinesSaying { count: to_int(numbers), ..plain(MinesPhrase::EveryWay) }
        }
        Saying::EveryCount { left } => of_count(MinesPhrase::EveryCount, 0, left),
        Saying::Chances { inland: None } => plain(MinesPhrase::Chances),
        Saying::Chances { inland: Some(odds) } => of_odds(MinesPhrase::ChancesAndInland, odds),

        Saying::Suppose { is_mine } => MinesSaying { is_mine, ..plain(MinesPhrase::Suppose) },
        Saying::ThenSafe { number } => of_number(MinesPhrase::ThenSafe, number),
        Saying::ThenMines { number } => of_number(MinesPhrase::ThenMines, number),
        Saying::TooMany { number } => of_number(MinesPhrase::TooMany, number),
        Saying::TooFew { number } => of_number(MinesPhrase::TooFew, number),
        Saying::CountExceeded { least, left } => of_count(MinesPhrase::CountExceeded, least, left),
        Saying::CountUnmet { most, left } => of_count(MinesPhrase::CountUnmet, most, left),

        Saying::Safe { cells } => of_cells(MinesPhrase::SafeCells, cells),
        Saying::Mines { cells } => of_cells(MinesPhrase::MineCells, cells),
        Saying::WrongFlags { cells } => of_cells(MinesPhrase::WrongFlags, cells),
        Saying::Chord { number } => of_number(MinesPhrase::Chord, number),
        Saying::Toss => plain(MinesPhrase::Toss),
        Saying::Guess(odds) => of_odds(MinesPhrase::Guess, odds),
        Saying::UnprovenFlag(odds) => of_odds(MinesPhrase::UnprovenFlag, odds),

        Saying::Find { mines } => MinesSaying { is_mine: mines, ..plain(MinesPhrase::Find) },
        Saying::FindByCount { mines, left } => {
            MinesSaying { is_mine: mines, ..of_count(MinesPhrase::FindByCount, 0, left) }
        }
        Saying::FindChord => plain(MinesPhrase::FindChord),
        Saying::FindGuess => plain(MinesPhrase::FindGuess),

        Saying::OtherWay => plain(MinesPhrase::OtherWay),
        Saying::NotAsked => plain(MinesPhrase::NotAsked),
        Saying::MoreClicks => plain(MinesPhrase::MoreClicks),
        Saying::CouldBe { is_mine } => MinesSaying { is_mine, ..plain(MinesPhrase::CouldBe) },
        Saying::Riskier(odds) => of_odds(MinesPhrase::Riskier, odds),

        Saying::Stage(stage) => of_stage(stage),
        Saying::FollowStage => plain(MinesPhrase::FollowStage),
    }
}

fn of_stage(stage: Stage) -> MinesSaying {
    match stage {
        Stage::Dig => of_cells(MinesPhrase::StageDig, 1),
        Stage::Numbers => plain(MinesPhrase::StageNumbers),
        Stage::Hold => of_cells(MinesPhrase::StageHold, 1),
        Stage::DigSafe => of_cells(MinesPhrase::StageDigSafe, 1),
        Stage::Switch => of_cells(MinesPhrase::StageSwitch, 1),
        Stage::Chord => plain(MinesPhrase::StageChord),
        Stage::Zoom => plain(MinesPhrase::StageZoom),
        Stage::Finish => of_cells(MinesPhrase::StageFinish, 3),
    }
}

fn plain(phrase: MinesPhrase) -> MinesSaying {
    MinesSaying { phrase, ..Default::default() }
}

fn of_number(phrase: MinesPhrase, number: u8) -> MinesSaying {
    MinesSaying { number: number.into(), ..plain(phrase) }
}

fn of_cells(phrase: MinesPhrase, cells: usize) -> MinesSaying {
    MinesSaying { count: to_int(cells), ..plain(phrase) }
}

fn of_region(phrase: MinesPhrase, number: u8, limit: Limit, is_dotted: bool) -> MinesSaying {
    let is_at_least = matches!(limit, Limit::AtLeast(_));
    MinesSaying { mines: to_int(limit.mines()), is_at_least, is_dotted, ..of_number(phrase, number) }
}

fn of_count(phrase: MinesPhrase, mines: usize, left: usize) -> MinesSaying {
    MinesSaying { mines: to_int(mines), mines_left: to_int(left), ..plain(phrase) }
}

fn of_odds(phrase: MinesPhrase, odds: Odds) -> MinesSaying {
    MinesSaying { percent: odds.percent().into(), is_estimate: !odds.exact, ..of_cells(phrase, 1) }
}
