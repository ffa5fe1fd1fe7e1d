//! Runs a failing program on further mazes, for the score and the hints that follow its verdict.

use super::Failure;
use super::recorder::Recorder;
use super::runner::RunError;
use super::score::Score;
use super::test_cases::{TestCase, iter_small_cases};
use crate::diagnosis::{Hint, diagnose_program, find_observation, select_probe};
use std::fmt;

#[derive(Debug)]
pub struct Feedback {
    /// This is `None` if the failing run exceeded a limit, as further runs would be slow.
    pub score: Option<Score>,
    pub hints: Vec<Hint>,
}

/// Returns the feedback for the program of `recorder`, which has just had `failure`. The small
/// mazes and the probes have sides up to `max_side`. Before each run for the score, `show_progress`
/// gets the number of mazes that remain.
pub fn collect_feedback(
    mut recorder: Recorder,
    failure: &Failure,
    max_side: i32,
    mut show_progress: impl FnMut(usize),
) -> Result<Feedback, RunError> {
    let problem = recorder.problem;
    let mut score = None;
    if !failure.verdict.has_exceeded_limit() {
        let cases: Vec<TestCase> = iter_small_cases(problem, max_side)
            .filter(|case| find_observation(&recorder.observations, &case.maze).is_none())
            .collect();
        let mut remaining_count = cases.len();
        for case in &cases {
            show_progress(remaining_count);
            remaining_count -= 1;
            let (_, verdict) = recorder.record_run(&case.maze, &case.input)?;
            if verdict.has_exceeded_limit() {
                break;
            }
        }
        score = Some(Score::new(&recorder.observations, remaining_count));
    }
    while let Some(maze) = select_probe(problem, &recorder.observations)
        && maze.get_longest_side() <= max_side
    {
        recorder.record_run(&maze, problem.format_input(&maze).as_bytes())?;
    }
    Ok(Feedback { score, hints: diagnose_program(problem, &recorder.observations) })
}

/// Writes one line for the score, and one for each hint.
impl fmt::Display for Feedback {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.score.iter().try_for_each(|score| writeln!(formatter, "{score}"))?;
        self.hints.iter().try_for_each(|hint| writeln!(formatter, "{hint}"))
    }
}
