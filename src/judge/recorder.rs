//! Runs a program on test cases, and records an observation of each run.

use super::runner::{RunError, RunResult, Termination};
use super::verdict::Verdict;
use crate::diagnosis::{Limit, MAX_DIAGNOSED_CELLS, Observation, Outcome};
use crate::maze::Maze;
use crate::problem::Problem;
use crate::search::search_maze;

type RunProgram<'a> = dyn FnMut(&[u8]) -> Result<RunResult, RunError> + 'a;

pub struct Recorder<'a> {
    pub(super) problem: Problem,
    run_program: Box<RunProgram<'a>>,
    /// These are in the order of the runs. To save memory, an accepted run on a maze of over
    /// `MAX_DIAGNOSED_CELLS` cells is omitted.
    pub(super) observations: Vec<Observation>,
}

impl<'a> Recorder<'a> {
    /// Creates a recorder for the program that `run_program` runs on one input.
    pub fn new(
        problem: Problem,
        run_program: impl FnMut(&[u8]) -> Result<RunResult, RunError> + 'a,
    ) -> Recorder<'a> {
        Recorder { problem, run_program: Box::new(run_program), observations: Vec::new() }
    }

    /// Runs the program on `input`, which is the text of `maze`, and records the outcome.
    pub(super) fn record_run(
        &mut self,
        maze: &Maze,
        input: &[u8],
    ) -> Result<(RunResult, Verdict), RunError> {
        let mut run = (self.run_program)(input)?;
        // One run can be slow because the machine is loaded, or because a virus scanner reads a new
        // executable.
        if let Termination::TimeLimitExceeded(_) = run.termination {
            run = (self.run_program)(input)?;
        }
        let verdict =
            Verdict::from_run(&run, self.problem, &search_maze(maze, &self.problem.moves));
        if verdict != Verdict::Accepted || maze.count_cells() <= MAX_DIAGNOSED_CELLS {
            let outcome = create_outcome(&verdict, &run.stdout);
            self.observations.push(Observation { maze: maze.clone(), outcome });
        }
        Ok((run, verdict))
    }
}

fn create_outcome(verdict: &Verdict, stdout: &[u8]) -> Outcome {
    match verdict {
        Verdict::Accepted => Outcome::Output { stdout: stdout.into(), error: None },
        Verdict::Rejected(error) => {
            Outcome::Output { stdout: stdout.into(), error: Some(error.clone()) }
        }
        Verdict::RuntimeError(_) => Outcome::RuntimeError,
        Verdict::TimeLimitExceeded(_) => Outcome::LimitExceeded(Limit::Time),
        Verdict::OutputLimitExceeded(_) => Outcome::LimitExceeded(Limit::Output),
    }
}
