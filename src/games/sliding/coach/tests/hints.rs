use std::collections::{HashSet, VecDeque};

use super::super::Saying;
use super::super::drill::shuffle_from;
use super::super::goal::{Goal, Kind};
use super::super::route::{Route, Stage};
use super::{after, game, hint};
use crate::games::coach::{Coached, Deduction, Sign, Technique};
use crate::games::sliding::tests::{breadth_first, cancelled, every_size, scramble, solvable_tiles};
use crate::games::sliding::{Sliding, Tiles};
use crate::grid::{Cell, Direction, Size};
use crate::random::Random;

fn moves_left(hint: &Deduction<Sliding>) -> usize {
    match hint.steps.last().unwrap().saying {
        Saying::Slide { moves_left, .. } => moves_left,
        other => panic!("a hint ends in {other:?}"),
    }
}

fn sayings(text: &str) -> Vec<Saying> {
    hint(&scramble(text)).unwrap().steps.iter().map(|step| step.saying).collect()
}

/// Checks that the hint says what its move does, and that the move is a step towards the goal that
/// leaves the earlier goals alone. Where that holds in every position, hints must end solved.
#[track_caller]
fn follow(tiles: &Tiles, now: &Deduction<Sliding>) -> (Tiles, Option<Deduction<Sliding>>) {
    let (goal, last) = (Goal::next(tiles).unwrap(), now.steps.last().unwrap());
    let [step] = now.moves[..] else { panic!("not one gesture in {tiles:?}") };
    let run = game(tiles).run(step.0).unwrap();
    let (tile, length, left) = (tiles.tile_at(step.0), run.cells.len(), moves_left(now));
    assert_eq!(last.saying, Saying::Slide { tile, direction: run.direction, length, moves_left: left });
    assert_eq!(last.cells(Sign::Target), [step.0]);
    assert!(!run.cells.iter().any(|&cell| goal.is_finished(cell)), "{tiles:?}");

    let moved = after(tiles, &now.moves);
    let next = hint(&moved);
    assert_eq!(goal.is_reached(&moved), left == length, "{tiles:?}");
    assert_eq!(next.is_none(), moved.is_solved());
    if let Some(next) = &next {
        assert_eq!(next.steps[0].saying == now.steps[0].saying, left > length, "{tiles:?}");
        assert!(left == length || moves_left(next) == left - length, "{tiles:?}");
    }
    (moved, next)
}

/// A position for each way in which the gap and the goal's tiles can lie. Routes see nothing else.
fn placements(goal: Goal, random: &mut Random) -> Vec<Tiles> {
    let key = |tiles: &Tiles| (tiles.gap(), goal.tiles().map(|tile| tiles.cell_of(tile)).collect::<Vec<_>>());
    let mut found = vec![shuffle_from(goal, random).tiles().clone()];
    let mut seen = HashSet::from([key(&found[0])]);
    let mut visited = 0;
    while let Some(tiles) = found.get(visited).cloned() {
        visited += 1;
        for direction in Direction::ALL {
            let mut next = tiles.clone();
            if next.slide(direction) && !goal.is_finished(next.gap()) && seen.insert(key(&next)) {
                found.push(next);
            }
        }
    }
    found.retain(|tiles| Goal::next(tiles) == Some(goal));
    found
}

#[test]
fn every_position_of_the_smallest_boards_is_led_forward() {
    for (width, height) in [(2, 2), (2, 3), (3, 2)] {
        for (tiles, _) in breadth_first(Size::new(width, height), usize::MAX).into_iter().skip(1) {
            follow(&tiles, &hint(&tiles).unwrap());
        }
    }
}

#[test]
fn every_placement_of_every_goal_is_led_forward() {
    let mut random = Random::from_seed(0);
    for (width, height) in [(3, 3), (2, 5), (5, 2), (4, 3), (3, 4), (4, 4)] {
        for goal in Goal::all(Size::new(width, height)) {
            let placements = placements(goal, &mut random);
            assert!(placements.len() >= 11);
            for tiles in placements {
                follow(&tiles, &hint(&tiles).unwrap());
            }
        }
    }
}

#[test]
fn following_hints_solves_large_boards() {
    let mut random = Random::from_seed(1);
    for (width, height) in [(5, 5), (2, 10), (10, 2), (3, 9), (8, 4), (10, 10)] {
        let mut tiles = solvable_tiles(Size::new(width, height), &mut random);
        let mut next = hint(&tiles);
        while let Some(now) = next {
            (tiles, next) = follow(&tiles, &now);
        }
        assert!(tiles.is_solved());
    }
}

#[test]
fn routes_solve_every_size() {
    let mut random = Random::from_seed(2);
    for size in every_size() {
        let mut tiles = solvable_tiles(size, &mut random);
        while let Some(route) = Route::find(&tiles) {
            assert!(route.moves.iter().all(|&direction| tiles.slide(direction)));
            assert!(route.goal.is_reached(&tiles));
        }
        assert!(tiles.is_solved());
    }
}

/// By brute force, moving no tile of an earlier goal.
fn fewest_moves(start: &Tiles, goal: Goal) -> usize {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start.clone(), 0)]));
    loop {
        let (tiles, moves) = queue.pop_front().unwrap();
        if goal.is_reached(&tiles) {
            return moves;
        }
        for direction in Direction::ALL {
            let mut next = tiles.clone();
            if next.slide(direction)
                && !goal.is_finished(next.gap())
                && seen.insert((next.gap(), goal.tiles().map(|tile| next.cell_of(tile)).collect::<Vec<_>>()))
            {
                queue.push_back((next, moves + 1));
            }
        }
    }
}

#[test]
fn a_lone_tile_and_the_last_square_take_the_fewest_moves() {
    let mut random = Random::from_seed(3);
    for goal in Goal::all(Size::new(4, 3)).filter(|goal| matches!(goal.kind, Kind::Tile | Kind::Square)) {
        for tiles in placements(goal, &mut random) {
            assert_eq!(moves_left(&hint(&tiles).unwrap()), fewest_moves(&tiles, goal), "{tiles:?}");
        }
    }
}

#[test]
fn a_pair_is_parked_where_the_hint_shows_unless_it_lines_up_sooner() {
    let mut random = Random::from_seed(4);
    let (mut parked, mut lined_up) = (0, 0);
    for goal in Goal::all(Size::new(4, 3)).filter(|goal| matches!(goal.kind, Kind::RowEnd | Kind::Column)) {
        for mut tiles in placements(goal, &mut random) {
            let (route, step) = (Route::find(&tiles).unwrap(), hint(&tiles).unwrap().steps.remove(1));
            if route.stage == Stage::Finish {
                continue;
            }
            let is_parked = |tiles: &Tiles| {
                goal.tiles().all(|tile| step.cells(Sign::Label(tile as u8)) == [tiles.cell_of(tile)])
            };
            let passes = route.moves.iter().any(|&direction| tiles.slide(direction) && is_parked(&tiles));
            assert!(passes || route.stage == Stage::Park);
            *(if passes { &mut parked } else { &mut lined_up }) += 1;
        }
    }
    assert!(parked > 4 * lined_up, "{parked} parked, {lined_up} lined up");
}

#[test]
fn a_hint_shows_the_tiles_their_homes_and_where_they_wait() {
    let hint = hint(&scramble("1 2 7 9/5 6 0 8/3 10 11 4/13 14 15 12")).unwrap();
    assert_eq!(hint.technique, Some(Technique::RowEnd));
    let (goal, park) = (&hint.steps[0], &hint.steps[1]);
    assert_eq!(goal.saying, Saying::BringPair([3, 4]));
    assert_eq!(goal.cells(Sign::Clue), [Cell::new(0, 2), Cell::new(3, 2)]);
    assert_eq!(goal.cells(Sign::Shade), [Cell::new(2, 0), Cell::new(3, 0)]);
    assert_eq!(goal.cells(Sign::Label(4)), [Cell::new(3, 0)]);
    assert_eq!(park.saying, Saying::ParkRowEnd([3, 4]));
    assert_eq!(park.cells(Sign::Dots), [Cell::new(3, 0), Cell::new(3, 1)]);
}

#[test]
fn the_trick_fits_the_position() {
    assert!(sayings("1 3 2/4 0 5/8 7 6").contains(&Saying::InTheWay([2, 3])));
    let slide = Saying::Slide { tile: 2, direction: Direction::Up, length: 1, moves_left: 1 };
    assert_eq!(sayings("1 0 3/4 2 5/7 8 6"), [Saying::BringPair([2, 3]), Saying::LinedUp([2, 3]), slide]);
    assert_eq!(sayings("1 2 3/5 6 0/7 8 4")[1..3], [Saying::ParkColumn([4, 7]), Saying::TurnColumn([4, 7])]);
    assert_eq!(sayings("1 2/0 3")[1], Saying::Circle { clockwise: true });
    assert_eq!(sayings("1 0/3 2")[1], Saying::Circle { clockwise: false });
}

#[test]
fn a_lone_tile_is_shown_its_path() {
    let hint = hint(&scramble("2 0 1/4 5 3/8 7 6")).unwrap();
    assert_eq!((hint.technique, hint.steps[1].saying), (Some(Technique::OneTile), Saying::Steer(1)));
    assert_eq!(hint.steps[1].cells(Sign::Dots), [Cell::new(0, 0), Cell::new(1, 0)]);
}

#[test]
fn there_is_no_hint_for_a_solved_or_unsolvable_board_or_once_cancelled() {
    assert_eq!(hint(&scramble("1 2/3 0")), None);
    assert_eq!(hint(&scramble("2 1 3/4 5 6/7 8 0")), None);
    assert!(Sliding::deduce(&scramble("1 2/0 3"), &cancelled()).is_err());
}
