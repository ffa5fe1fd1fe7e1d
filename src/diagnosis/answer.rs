//! Selects the hint for one wrong answer.

use super::bug::{Bug, BugSet, has_missing_move, list_bug_sets};
use super::buggy_searches::ExitCheck;
use super::hint::{Hint, list_explanations};
use super::matching::{MAX_DIAGNOSED_CELLS, retain_sets_that_print};
use crate::checker::{CheckError, CheckErrorKind};
use crate::maze::{DOWN, Maze, RIGHT};
use crate::problem::Problem;

/// Returns the hint for one `answer` that has `error`, when no other output is known.
pub fn diagnose_answer(
    problem: Problem,
    maze: &Maze,
    answer: &[u8],
    error: &CheckError,
) -> Option<Hint> {
    // With these errors, the answer is correct or its meaning is unknown.
    let is_undiagnosable = matches!(
        error.kind,
        CheckErrorKind::Presentation(_)
            | CheckErrorKind::LimitExceeded(_)
            | CheckErrorKind::AmbiguousMoves { .. }
            | CheckErrorKind::UnsupportedEncoding(_)
            | CheckErrorKind::Unparsable(_)
    );
    if is_undiagnosable || maze.count_cells() > MAX_DIAGNOSED_CELLS {
        return None;
    }
    // One answer is weak evidence, so combinations and bugs that match almost anything are excluded.
    let other_no_route_value = if problem.no_route_value == 0 { -1 } else { 0 };
    let mut bug_sets = list_bug_sets(problem, &[None, Some(other_no_route_value)]);
    bug_sets.retain(|bug_set| bug_set.count_bugs() == 1);
    bug_sets.retain(|bug_set| match bug_set.further_bug {
        Some(Bug::NegativeIndex(_) | Bug::MissingWallCheck(_) | Bug::InvertedCells(_)) => false,
        Some(Bug::PopCount(search)) => search.marks_start && search.exit_check == ExitCheck::OnPop,
        _ => true,
    });
    let is_pop_count = |bug_set: &BugSet| matches!(bug_set.further_bug, Some(Bug::PopCount(_)));
    let (mut pop_count_sets, mut bug_sets): (Vec<BugSet>, Vec<BugSet>) =
        bug_sets.into_iter().partition(is_pop_count);
    retain_sets_that_print(&mut bug_sets, problem, maze, answer);
    // Both of these match every false "no route", so neither is evidence if both match.
    if has_missing_move(&bug_sets, RIGHT) && has_missing_move(&bug_sets, DOWN) {
        bug_sets
            .retain(|bug_set| !matches!(bug_set.further_bug, Some(Bug::MissingMove(RIGHT | DOWN))));
    }
    // The move orders give many different pop counts, so any other match is more specific.
    if bug_sets.is_empty() {
        retain_sets_that_print(&mut pop_count_sets, problem, maze, answer);
        bug_sets = pop_count_sets;
    }
    list_explanations(&bug_sets).map(Hint::AnswerBugs)
}
