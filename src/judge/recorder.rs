//! Records a program's results, and runs it on further mazes to diagnose a failure.

use super::feedback::{Feedback, Score};
use super::runner::RunResult;
use super::test_cases::{MAX_SMALL_CELLS, MAX_SMALL_SIDE, TestCase, iter_test_cases};
use super::verdict::Verdict;
use crate::diagnosis::{
    BugSet, Hint, MAX_DIAGNOSED_CELLS, Observation, ProgramOutput, diagnose_program, list_bug_sets,
    retain_matching_sets, select_smallest_sets,
};
use crate::generator::{Family, GeneratorConfig};
use crate::maze::{Maze, START};
use crate::problem::Problem;
use crate::search::search_maze;
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

/// The total time that the program may run on further small mazes after a failure.
const DIAGNOSIS_TIMEOUT: Duration = Duration::from_secs(3);
/// An open maze with a smaller side has too few shortest routes for their number to cause a failure.
const MIN_EXPONENTIAL_SIDE: i32 = 6;
/// An open maze with this side has billions of shortest routes.
const MAX_EXPONENTIAL_SIDE: i32 = 20;

/// Any search that terminates finishes a maze with this many cells at once, even by backtracking.
const MAX_TINY_CELLS: usize = 25;

pub struct History<RunProgram> {
    problem: Problem,
    run_program: RunProgram,
    observations: Vec<Observation>,
    score: Score,
    /// The number of mazes with the error `ExtraOutput`.
    extra_output_count: usize,
    /// The hint for a timeout on a tiny maze, if there was one.
    timeout_hint: Option<Hint>,
}

impl<RunProgram: FnMut(&[u8]) -> io::Result<RunResult>> History<RunProgram> {
    pub fn new(problem: Problem, run_program: RunProgram) -> Self {
        History {
            problem,
            run_program,
            observations: Vec::new(),
            score: Score::default(),
            extra_output_count: 0,
            timeout_hint: None,
        }
    }

    /// Runs the program on a test case, and records the result.
    pub fn judge_case(
        &mut self,
        TestCase { maze, input, .. }: &TestCase,
    ) -> io::Result<(RunResult, Verdict)> {
        let run: RunResult = (self.run_program)(input)?;
        let verdict: Verdict =
            Verdict::from_run(&run, self.problem, &search_maze(maze, &self.problem.moves));
        if maze.count_cells() <= MAX_DIAGNOSED_CELLS && !verdict.has_exceeded_limit() {
            let output: ProgramOutput = match verdict {
                Verdict::RuntimeError(_) => ProgramOutput::RuntimeError,
                _ => ProgramOutput::Stdout(run.stdout.clone()),
            };
            self.observations.push(Observation { maze: maze.clone(), output });
        }
        if maze.get_longest_side() <= MAX_SMALL_SIDE {
            self.score.run_count += 1;
            self.score.route_only_count += verdict.is_count_unchecked() as usize;
            self.score.passed_count +=
                (verdict == Verdict::Accepted || verdict.is_presentation_error()) as usize;
        }
        self.extra_output_count += verdict.is_extra_output() as usize;
        if matches!(verdict, Verdict::TimeLimitExceeded(_)) && self.suggests_infinite_search(maze) {
            self.timeout_hint = Some(Hint::InfiniteSearch { cell_count: maze.count_cells() });
        }
        Ok((run, verdict))
    }

    /// Returns whether a timeout on `maze` could come from a search that never marks cells. Such a
    /// search must be able to leave the start. A maze solved earlier rules out a slow startup.
    fn suggests_infinite_search(&self, maze: &Maze) -> bool {
        self.score.passed_count > 0
            && maze.count_cells() <= MAX_TINY_CELLS
            && maze.count_open_neighbors(START) > 0
    }

    /// Returns the feedback for the program, which has just got `verdict` on `maze`. The further
    /// mazes that it is run on have sides up to `max_side`.
    pub fn diagnose_failure(
        &mut self,
        maze: &Maze,
        verdict: &Verdict,
        max_side: i32,
    ) -> io::Result<Feedback> {
        let mut feedback: Feedback = Feedback::default();
        if !verdict.has_exceeded_limit() {
            let bug_sets: Vec<BugSet> = self.run_small_mazes(max_side)?;
            feedback.score = Some(Score {
                follows_presentation_error: verdict.is_presentation_error(),
                ..self.score
            });
            if self.extra_output_count > 1 {
                feedback.hints.push(Hint::ExtraOutput { maze_count: self.extra_output_count });
            } else if !verdict.is_presentation_error() && maze.count_cells() <= MAX_DIAGNOSED_CELLS
            {
                feedback.hints.extend(diagnose_program(&bug_sets, &self.observations));
            }
        }
        feedback.hints.extend(self.timeout_hint.take());
        let may_be_exponential: bool =
            matches!(verdict, Verdict::RuntimeError(_) | Verdict::TimeLimitExceeded(_));
        if may_be_exponential && self.is_search_exponential(maze)? {
            feedback.hints.push(Hint::ExponentialSearch);
        }
        Ok(feedback)
    }

    /// Runs the program on the remaining small mazes, until `DIAGNOSIS_TIMEOUT`. Returns the sets of
    /// bugs that match all observations.
    fn run_small_mazes(&mut self, max_side: i32) -> io::Result<Vec<BugSet>> {
        let problem: Problem = self.problem;
        let mut bug_sets: Vec<BugSet> = list_bug_sets(problem);
        // The mazes are in increasing size, so few sets remain for the slow searches of large ones.
        for Observation { maze, output } in &self.observations {
            retain_matching_sets(&mut bug_sets, problem, maze, output);
        }
        let mut pending: VecDeque<TestCase> = self.list_pending_cases(max_side);
        let mut best_sets: Vec<BugSet> = Vec::new();
        let mut total_time: Duration = Duration::ZERO;
        while total_time <= DIAGNOSIS_TIMEOUT {
            // The timeout may prevent later runs, so the mazes that test the current hint go first.
            let has_best_set: bool = best_sets.iter().any(|best_set| bug_sets.contains(best_set));
            if !has_best_set && !bug_sets.is_empty() {
                best_sets = select_smallest_sets(&bug_sets);
                pending
                    .make_contiguous()
                    .sort_by_cached_key(|case| are_all_correct(&best_sets, problem, &case.maze));
            }
            let Some(case) = pending.pop_front() else { break };
            let (run, verdict): (RunResult, Verdict) = self.judge_case(&case)?;
            total_time += run.time;
            if verdict.has_exceeded_limit() {
                // No bug in the catalogue exceeds a limit.
                bug_sets.clear();
                break;
            }
            let Observation { maze, output } =
                self.observations.last().expect("the run was recorded");
            retain_matching_sets(&mut bug_sets, problem, maze, output);
        }
        self.score.skipped_count = pending.len();
        Ok(bug_sets)
    }

    /// Returns the small test cases that have not been run.
    fn list_pending_cases(&self, max_side: i32) -> VecDeque<TestCase> {
        let is_new =
            |maze: &Maze| self.observations.iter().all(|observation| observation.maze != *maze);
        iter_test_cases(self.problem, max_side)
            .take_while(|case| case.maze.count_cells() as i32 <= MAX_SMALL_CELLS)
            .filter(|case| case.maze.get_longest_side() <= MAX_SMALL_SIDE && is_new(&case.maze))
            .collect()
    }

    /// Returns whether the program fails `failed_maze` for its number of routes, and not its size:
    /// it passes a serpentine, but not an open maze of the same size.
    fn is_search_exponential(&mut self, failed_maze: &Maze) -> io::Result<bool> {
        let side: i32 = failed_maze.row_count.min(failed_maze.col_count).min(MAX_EXPONENTIAL_SIDE);
        if side < MIN_EXPONENTIAL_SIDE
            || !failed_maze.iter_cells().all(|cell| failed_maze.is_open(cell))
        {
            return Ok(false);
        }
        let mut passes_family = |family: Family| {
            let config: GeneratorConfig =
                GeneratorConfig { problem: self.problem, family, size: (side, side), seed: 0 };
            let case: TestCase = TestCase::from_config(config);
            io::Result::Ok(
                case.maze != *failed_maze && self.judge_case(&case)?.1 == Verdict::Accepted,
            )
        };
        Ok(passes_family(Family::SerpentineRows)? && !passes_family(Family::Open)?)
    }
}

/// Returns whether a program with any one of `bug_sets` would still answer `maze` correctly.
fn are_all_correct(bug_sets: &[BugSet], problem: Problem, maze: &Maze) -> bool {
    let expected: ProgramOutput = ProgramOutput::Stdout(problem.solve_maze(maze).into());
    let mut passing_sets: Vec<BugSet> = bug_sets.to_vec();
    retain_matching_sets(&mut passing_sets, problem, maze, &expected);
    passing_sets.len() == bug_sets.len()
}
