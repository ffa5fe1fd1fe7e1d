//! Selects and formats the hint for a wrong answer or a failing program.

use super::bug::{Bug, BugSet, list_bug_sets, select_smallest_sets};
use super::buggy_searches::ExitCheck;
use super::matching::{MAX_DIAGNOSED_CELLS, Observation, ProgramOutput, retain_sets_that_print};
use crate::maze::{DOWN, LEFT, Maze, Move, RIGHT, UP};
use crate::problem::Problem;
use std::fmt;

/// The descriptions of the bugs that together explain an output.
type Explanation = Vec<String>;

#[derive(Debug, PartialEq)]
pub enum Hint {
    /// The alternative explanations for one answer. Each has one bug.
    AnswerBugs(Vec<Explanation>),
    /// The alternative explanations for all of a program's outputs. They have equal lengths.
    ProgramBugs(Vec<Explanation>),
    ConstantOutput,
    /// For `maze_count` mazes, the output contains a correct answer among other lines.
    ExtraOutput {
        maze_count: usize,
    },
    /// The program fails on an open maze, but solves a corridor of the same size.
    ExponentialSearch,
    /// The program solved a maze, but timed out on one with only `cell_count` cells.
    InfiniteSearch {
        cell_count: usize,
    },
}

/// Returns the hint for a program, given all its `observations` and the `bug_sets` that match them.
pub fn diagnose_program(bug_sets: &[BugSet], observations: &[Observation]) -> Option<Hint> {
    // Several bugs never find a route, so a constant output does not identify one.
    let first: &ProgramOutput = &observations.first()?.output;
    if observations.iter().all(|observation| observation.output == *first) {
        return (observations.len() > 2 && *first != ProgramOutput::RuntimeError)
            .then_some(Hint::ConstantOutput);
    }
    list_explanations(&select_smallest_sets(bug_sets)).map(Hint::ProgramBugs)
}

/// Returns the hint for one wrong `answer`, when no other output is known.
pub fn diagnose_answer(problem: Problem, maze: &Maze, answer: &[u8]) -> Option<Hint> {
    if maze.count_cells() > MAX_DIAGNOSED_CELLS {
        return None;
    }
    // One answer is weak evidence, so combinations and bugs that match almost anything are excluded.
    let mut bug_sets: Vec<BugSet> = select_smallest_sets(&list_bug_sets(problem));
    bug_sets.retain(|bug_set| match bug_set.further_bug {
        Some(Bug::NegativeIndex(_) | Bug::MissingWallCheck | Bug::InvertedCells { .. }) => false,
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

fn has_missing_move(bug_sets: &[BugSet], direction: Move) -> bool {
    bug_sets.iter().any(|bug_set| bug_set.further_bug == Some(Bug::MissingMove(direction)))
}

/// Returns the distinct explanations for `bug_sets`, or `None` if there is no set.
fn list_explanations(bug_sets: &[BugSet]) -> Option<Vec<Explanation>> {
    // `OnlyRightAndDown` lacks two moves, so it is redundant if lacking one explains the output.
    let lacks_one_move: bool = has_missing_move(bug_sets, UP) || has_missing_move(bug_sets, LEFT);
    let mut explanations: Vec<Explanation> = Vec::new();
    for bug_set in bug_sets {
        let explanation: Explanation = bug_set.list_descriptions();
        let is_redundant: bool =
            lacks_one_move && bug_set.further_bug == Some(Bug::OnlyRightAndDown);
        if !is_redundant && !explanations.contains(&explanation) {
            explanations.push(explanation);
        }
    }
    (!explanations.is_empty()).then_some(explanations)
}

fn join_explanations(explanations: &[Explanation], separator: &str) -> String {
    Vec::from_iter(explanations.iter().map(|descriptions| descriptions.join(", and ")))
        .join(separator)
}

impl fmt::Display for Hint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Hint::AnswerBugs(explanations) if explanations.len() == 1 => {
                write!(formatter, "This is what {} would print.", explanations[0][0])
            }
            Hint::AnswerBugs(explanations) => {
                let bugs: String = join_explanations(explanations, "; or ");
                write!(formatter, "Several bugs would print this: {bugs}.")
            }
            Hint::ProgramBugs(explanations) if explanations[0].len() == 1 => {
                let bugs: String = join_explanations(explanations, ", or ");
                write!(formatter, "Every answer is what {bugs} would give.")
            }
            Hint::ProgramBugs(explanations) => write!(
                formatter,
                "Every answer is what {} bugs together would give: {}.",
                explanations[0].len(),
                join_explanations(explanations, "; or ")
            ),
            Hint::InfiniteSearch { cell_count } => write!(
                formatter,
                "It solved another maze, but timed out on one with only {cell_count} cells. One \
                 possible cause is that cells are never marked as visited."
            ),
            Hint::ConstantOutput => formatter.write_str(
                "The output was the same for every maze, as when a program does not read stdin, \
                 calls freopen, or never reaches the exit.",
            ),
            Hint::ExtraOutput { maze_count } => {
                write!(
                    formatter,
                    "On {maze_count} other mazes, a correct answer is among other lines."
                )
            }
            Hint::ExponentialSearch => formatter.write_str(
                "It solves a winding corridor, but not an open maze of the same size. Two causes \
                 of that are marking cells when they are taken, and not when they are queued; and \
                 backtracking, which tries every route.",
            ),
        }
    }
}
