//! The hints, and their messages.

use super::bug::{Bug, BugSet, has_missing_move};
use crate::maze::{LEFT, UP};
use crate::text::format_count;
use std::fmt;

/// The descriptions of the bugs that together explain an output.
type Explanation = Vec<String>;

#[derive(Debug, PartialEq)]
pub enum Hint {
    /// The alternative explanations for one answer. Each has one bug.
    AnswerBugs(Vec<Explanation>),
    /// The alternative explanations for all of a program's outputs. They have equal lengths.
    ProgramBugs(Vec<Explanation>),
    /// The output is the same for every maze of more than one cell.
    ConstantOutput,
    /// For `maze_count` mazes besides the reported one, the output contains a correct answer among
    /// other lines.
    ExtraOutput { maze_count: usize },
    /// The program fails on an open maze, but solves a corridor of the same size.
    OpenMazeFailure,
    /// The program solved a maze, but timed out on one with only `cell_count` cells.
    InfiniteSearch { cell_count: usize },
}

/// Returns the distinct explanations for `bug_sets`, or `None` if there is no set.
pub fn list_explanations(bug_sets: &[BugSet]) -> Option<Vec<Explanation>> {
    // `OnlyRightAndDown` lacks two moves, so it is redundant if lacking one explains the output.
    let lacks_one_move = has_missing_move(bug_sets, UP) || has_missing_move(bug_sets, LEFT);
    let mut explanations = Vec::new();
    for bug_set in bug_sets {
        let explanation = bug_set.list_descriptions();
        let is_redundant = lacks_one_move && bug_set.further_bug == Some(Bug::OnlyRightAndDown);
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
                let bugs = join_explanations(explanations, "; or ");
                write!(formatter, "Several bugs would print this: {bugs}.")
            }
            Hint::ProgramBugs(explanations) if explanations[0].len() == 1 => {
                let bugs = join_explanations(explanations, ", or ");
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
                "It solved another maze, but timed out on one with only {}. To end, a search must \
                 mark cells as visited, pop one in each iteration, and stop when the queue is empty.",
                format_count(*cell_count, "cell")
            ),
            Hint::ConstantOutput => formatter.write_str(
                "The output was the same for every maze larger than 1 x 1, as when a program does \
                 not read stdin, calls freopen, or never reaches the exit. The usual causes of \
                 never reaching it are in the bounds, wall and visited checks.",
            ),
            Hint::ExtraOutput { maze_count } => {
                let mazes = format_count(*maze_count, "other maze");
                write!(formatter, "On {mazes}, a correct answer is among other lines.")
            }
            Hint::OpenMazeFailure => formatter.write_str(
                "It solves a single corridor, but not an open maze of the same size. Three possible \
                 causes are a queue with too few slots; marking cells when they are popped, and \
                 not when they are pushed; and backtracking, which tries every route.",
            ),
        }
    }
}
