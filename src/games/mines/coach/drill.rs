//! Makes drills, by playing small random boards until the wanted technique is the easiest way forward.

use super::argument::shown_number;
use super::hint::hint;
use super::patterns::{Pattern, pairs, singles};
use super::proof::touches;
use super::{Saying, Step};
use crate::control::Control;
use crate::games::coach::{Drill, Sign, Technique};
use crate::games::mines::solver::{Analysis, Fact, Knowledge, Site, State, best_guess};
use crate::games::mines::{Board, Mark, Minesweeper, Move, Position, Seen};
use crate::grid::{Cell, Size};
use crate::random::Random;

const SIDE: usize = 8;
const SIZE: Size = Size::new(SIDE, SIDE);
/// After this many boards, the search goes on from a seed that is known to end it soon.
const MOST_BOARDS: usize = 200;
const SPARE_SEED: u64 = 1;
const MOST_STEPS: usize = 8;
/// A mine count is drilled with at most this many cells undecided, and a chain or a guess with more.
const ENDGAME_CELLS: usize = 16;
/// No other cell of a guessing drill is more than this safe, relative to the best.
const RUNNER_UP_SAFETY: f64 = 0.88;

pub fn drill(technique: Technique, random: &mut Random) -> Drill<Minesweeper> {
    (0..MOST_BOARDS).find_map(|_| try_board(technique, random)).unwrap_or_else(|| spare(technique))
}

fn spare(technique: Technique) -> Drill<Minesweeper> {
    let mut random = Random::from_seed(SPARE_SEED);
    (0..MOST_BOARDS).find_map(|_| try_board(technique, &mut random)).expect("the technique is the course's")
}

fn try_board(technique: Technique, random: &mut Random) -> Option<Drill<Minesweeper>> {
    match technique {
        Technique::JustEnough | Technique::Satisfied | Technique::Chording => {
            Play::scattered(11, random)?.seek_single(technique, random)
        }
        // These are too rare to wait for.
        Technique::OneTwoOne => Play::walled("?.*.*.?", random)?.pair_drill(technique),
        Technique::OneTwoTwoOne => Play::walled("*..**..*", random)?.pair_drill(technique),
        Technique::Chain | Technique::MineCount | Technique::Guessing => {
            Play::scattered(16, random)?.seek_stall(technique, random)
        }
        _ => Play::scattered(13, random)?.seek_pair(technique, random),
    }
}

/// A board in play, on which every flag is proved.
struct Play {
    board: Board,
    knowledge: Knowledge,
    moves: Vec<Move>,
}

impl Play {
    fn new(mines: Vec<Cell>, dug: &[Cell]) -> Option<Self> {
        let board = Board::new(SIZE, mines, None).ok()?;
        let mut play = Self { knowledge: Knowledge::new(board.spec()), board, moves: Vec::new() };
        dug.iter().for_each(|&cell| play.take(Fact { site: play.knowledge.site(cell), is_mine: false }));
        Some(play)
    }

    fn scattered(mines: usize, random: &mut Random) -> Option<Self> {
        let start = SIZE.cell(random.below(SIZE.area()));
        let mut cells: Vec<Cell> = SIZE.cells().filter(|&cell| !touches(cell, start)).collect();
        random.shuffle(&mut cells);
        cells.truncate(mines);
        Self::new(cells, &[start])
    }

    /// Lays a wall as drawn, where `?` is left to chance, and opens two lines in front of all but its ends.
    fn walled(drawing: &str, random: &mut Random) -> Option<Self> {
        // The wall may run up to two cells off either edge.
        let (shift, row) = (random.below(SIDE + 5 - drawing.len()), 1 + random.below(SIDE - 3));
        let [mirrors, flips, transposes] = [(); 3].map(|()| random.chance(1, 2));
        let turned = |Cell { x, y }| {
            let cell =
                Cell::new(if mirrors { SIDE - 1 - x } else { x }, if flips { SIDE - 1 - y } else { y });
            if transposes { cell.transposed() } else { cell }
        };
        let (mut mines, mut dug) = (Vec::new(), Vec::new());
        for cell in SIZE.cells() {
            let place = (cell.x + 2).checked_sub(shift);
            let drawn = place.and_then(|place| drawing.as_bytes().get(place)).filter(|_| cell.y == row);
            let is_inner = place.is_some_and(|place| (1..drawing.len() - 1).contains(&place));
            if is_inner && (row + 1..=row + 2).contains(&cell.y) {
                dug.push(turned(cell));
            } else if drawn == Some(&b'*') || drawn != Some(&b'.') && random.chance(1, 5) {
                mines.push(turned(cell));
            }
        }
        Self::new(mines, &dug)
    }

    fn take(&mut self, fact: Fact) {
        if self.knowledge.state(fact.site) != State::Undecided {
            return;
        }
        let cell = self.knowledge.cell(fact.site);
        if fact.is_mine {
            self.moves.push(Move::Mark(cell, Mark::Flag));
            self.knowledge.learn(fact);
        } else {
            self.moves.push(Move::Dig(cell));
            self.open(fact.site);
        }
    }

    fn open(&mut self, site: Site) {
        let number = self.board.number(self.knowledge.cell(site));
        self.knowledge.open(site, number);
        for next in self.knowledge.ring(site) {
            if number == 0 && self.knowledge.state(next) == State::Undecided {
                self.open(next);
            }
        }
    }

    fn take_pattern(&mut self, pattern: Pattern) {
        self.knowledge.facts(pattern.found).for_each(|fact| self.take(fact));
    }

    /// Digs a safe cell beside a number, as a lucky guess would. `None` if there is none.
    fn guess(&mut self, random: &mut Random) -> Option<()> {
        let knowledge = &self.knowledge;
        let frontier = knowledge.active_numbers().flat_map(|number| knowledge.undecided_around(number));
        let safe: Vec<Site> = frontier.filter(|&site| !self.board.is_mine(knowledge.cell(site))).collect();
        let site = (!safe.is_empty()).then(|| safe[random.below(safe.len())])?;
        self.take(Fact { site, is_mine: false });
        Some(())
    }

    fn seek_single(mut self, technique: Technique, random: &mut Random) -> Option<Drill<Minesweeper>> {
        let mut to_pass = random.below(4);
        loop {
            let easiest = singles(&self.knowledge).min_by_key(Pattern::rank)?;
            let safe: Vec<Site> = self.knowledge.patch_sites(easiest.found.safe).collect();
            // A dig that opens an empty area could do a chord's work in one click too.
            let has_number = |&site: &Site| self.board.number(self.knowledge.cell(site)) > 0;
            let fits = match technique {
                Technique::JustEnough => safe.is_empty(),
                Technique::Satisfied => safe.len() == 1,
                _ => safe.len() > 2 && safe.iter().all(has_number),
            };
            if fits && to_pass == 0 {
                return self.confirmed(technique);
            }
            to_pass -= usize::from(fits);
            self.take_pattern(easiest);
        }
    }

    /// Plays all that single numbers prove, and returns the easiest pair after that.
    fn next_pair(&mut self) -> Option<Pattern> {
        while let Some(single) = self.knowledge.next_single() {
            self.knowledge.facts(single).for_each(|fact| self.take(fact));
        }
        pairs(&self.knowledge).map(|pair| pair.extended(&self.knowledge)).min_by_key(Pattern::rank)
    }

    fn pair_drill(mut self, technique: Technique) -> Option<Drill<Minesweeper>> {
        self.next_pair().filter(|pair| pair.technique == technique)?;
        self.confirmed(technique)
    }

    fn seek_pair(mut self, technique: Technique, random: &mut Random) -> Option<Drill<Minesweeper>> {
        loop {
            match self.next_pair() {
                Some(pair) if pair.technique == technique => return self.confirmed(technique),
                Some(pair) => self.take_pattern(pair),
                None => self.guess(random)?,
            }
        }
    }

    fn seek_stall(mut self, technique: Technique, random: &mut Random) -> Option<Drill<Minesweeper>> {
        loop {
            while let Some(local) = self.knowledge.next_deduction() {
                self.knowledge.facts(local).for_each(|fact| self.take(fact));
            }
            let is_endgame = self.knowledge.undecided_count() <= ENDGAME_CELLS;
            if is_endgame != (technique == Technique::MineCount) {
                if is_endgame {
                    return None;
                }
                self.guess(random)?;
                continue;
            }
            let analysis = Analysis::new(self.knowledge.clone(), &Control::default()).ok()?;
            let is_news = |fact: &Fact| self.knowledge.state(fact.site) == State::Undecided;
            let facts: Vec<Fact> = analysis.facts().filter(is_news).collect();
            let fits = match technique {
                Technique::Guessing => facts.is_empty() && self.has_clear_guess(&analysis),
                _ => !facts.is_empty() && self.knowledge.mines_left() > 0,
            };
            if fits {
                return self.confirmed(technique);
            } else if facts.is_empty() {
                self.guess(random)?;
            }
            facts.into_iter().for_each(|fact| self.take(fact));
        }
    }

    /// Whether one cell is much the safest, and is safe, and is the hint's guess.
    fn has_clear_guess(&self, analysis: &Analysis) -> bool {
        let chances = analysis.chances();
        let mut sites: Vec<Site> = self.knowledge.sites(State::Undecided).collect();
        sites.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        let [best, runner_up, ..] = sites[..] else { return false };
        analysis.is_exact()
            && 1.0 - chances[runner_up] < RUNNER_UP_SAFETY * (1.0 - chances[best])
            && !self.board.is_mine(self.knowledge.cell(best))
            && !analysis.is_endgame()
            && matches!(best_guess(analysis, |_| false, &Control::default()), Ok(Some(guess)) if guess.site == best)
    }

    /// The hint has the last word.
    fn confirmed(self, technique: Technique) -> Option<Drill<Minesweeper>> {
        let seen = |cell| match self.knowledge.site(cell) {
            site if self.knowledge.state(site) == State::Open => {
                Seen::Open(shown_number(&self.knowledge, site))
            }
            site if self.knowledge.state(site) == State::Mine => Seen::Flagged,
            _ => Seen::Covered,
        };
        let position = Position::of_game(self.board.spec(), SIZE.cells().map(seen).collect());
        let deduction = hint(&position, &Control::default()).ok()??;
        let is_bare =
            |step: &Step| matches!(step.saying, Saying::EveryWay { .. } | Saying::EveryCount { .. });
        let is_plain = deduction.steps.len() <= MOST_STEPS && !deduction.steps.iter().any(is_bare);
        if deduction.technique != Some(technique) || !is_plain {
            return None;
        }
        let mines = matches!(deduction.moves[0], Move::Mark(..));
        let task = match technique {
            Technique::Chording => {
                let around = self.knowledge.undecided_around(self.knowledge.site(deduction.moves[0].cell()));
                Step::new(Saying::FindChord).with(Sign::Shade, around.map(|site| self.knowledge.cell(site)))
            }
            Technique::MineCount => {
                Step::new(Saying::FindByCount { mines, left: self.knowledge.mines_left() })
            }
            Technique::Guessing => Step::new(Saying::FindGuess),
            _ => Step::new(Saying::Find { mines }),
        };
        Some(Drill { puzzle: self.board, rules: (), setup: self.moves, task, deduction })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::coach::Coached;

    #[test]
    fn the_spare_seed_has_a_drill_for_every_technique() {
        for &technique in Minesweeper::COURSE {
            assert_eq!(spare(technique).deduction.technique, Some(technique));
        }
    }
}
