//! A solution with selectable bugs, which shares no code with the project. Tests call
//! `solve_with_bugs`, or compile this file alone and run `buggy_solution PROBLEM BUGS`. `BUGS` is a
//! comma-separated list of the bug names in this file.

use std::collections::VecDeque;

/// Down, left, up, right. No solution uses this order, so ties are broken differently.
pub const MOVE_ORDER: [(i32, i32); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];

type Cell = (i32, i32);

/// The program crashes.
#[derive(Debug)]
pub struct IndexError;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!(
        "{}",
        solve_with_bugs(&args[1], &args[2], MOVE_ORDER, &input).expect("index out of range")
    );
}

struct Solver<'a> {
    row_count: i32,
    col_count: i32,
    open_flags: Vec<bool>,
    moves: Vec<(i32, i32)>,
    bugs: Vec<&'a str>,
}

/// Returns the output for `input`.
pub fn solve_with_bugs(
    problem: &str,
    bugs: &str,
    order: [(i32, i32); 4],
    input: &str,
) -> Result<String, IndexError> {
    let mut numbers = input.split_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut read_side = || if problem == "path_5x5" { 5 } else { numbers.next().unwrap() };
    let (row_count, col_count) = (read_side(), read_side());
    let open_flags = numbers.map(|cell| cell == 0).collect();
    let mut solver = Solver {
        row_count,
        col_count,
        open_flags,
        moves: order.to_vec(),
        bugs: bugs.split(',').collect(),
    };
    for bug in bugs.split(',') {
        match bug {
            "swapped-size" => (solver.row_count, solver.col_count) = (col_count, row_count),
            "no-up" => solver.moves.retain(|&delta| delta != (-1, 0)),
            "no-right" => solver.moves.retain(|&delta| delta != (0, 1)),
            "no-down" => solver.moves.retain(|&delta| delta != (1, 0)),
            "no-left" => solver.moves.retain(|&delta| delta != (0, -1)),
            "right-and-down" => solver.moves.retain(|delta| delta.0 + delta.1 > 0),
            "diagonals" => solver.moves.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
            "never-moves" => solver.moves.clear(),
            "no-start-check" => solver.open_flags[0] = true,
            "inverted-start" => solver.open_flags[0] ^= true,
            "inverted" => solver.open_flags[1..].iter_mut().for_each(|is_open| *is_open ^= true),
            "no-wall-check" => solver.open_flags[1..].fill(true),
            "always-crashes" => return Err(IndexError),
            "small-array" if row_count.max(col_count) > 7 => return Err(IndexError),
            _ => {}
        }
    }
    let half_bound = row_count * col_count / 2 + row_count + col_count;
    let steps = match bugs.split_once('=') {
        Some(("prints", text)) => return Ok(text.into()),
        Some(("ring", "2(m+n)")) => {
            solver.search_with_ring_buffer(2 * (row_count + col_count) as usize, true)
        }
        Some(("ring", capacity)) => solver.search_with_ring_buffer(capacity.parse().unwrap(), true),
        Some(("masked-ring", capacity)) => {
            solver.search_with_ring_buffer(capacity.parse().unwrap(), false)
        }
        Some(("infinity", "mn/2+m+n")) => solver.relax_distances(half_bound, usize::MAX),
        Some(("infinity", value)) => solver.relax_distances(value.parse().unwrap(), usize::MAX),
        Some(("sweeps", count)) => solver.relax_distances(1 << 30, count.parse().unwrap()),
        _ => return Ok(solver.format_output(problem, solver.find_route()?)),
    };
    Ok(format!("{steps}\n"))
}

impl Solver<'_> {
    fn has_bug(&self, name: &str) -> bool {
        self.bugs.contains(&name)
    }

    fn passes_bounds_check(&self, from_row: i32, (row, col): Cell) -> bool {
        if self.has_bug("wraps") {
            return (0..self.row_count * self.col_count).contains(&(row * self.col_count + col));
        }
        let allows_negative = self.has_bug("python-table") || self.has_bug("python-set");
        let excess = self.has_bug("loose-upper-bounds") as i32;
        row < self.row_count + excess
            && col < self.col_count + excess
            && (row >= 0 || allows_negative || self.has_bug("python-rows"))
            && (col >= 0 || allows_negative || self.has_bug("python-cols"))
            && !(from_row == 1 && row == 0 && self.has_bug("row-0-from-below"))
            && !(col >= self.row_count && self.has_bug("column-below-rows"))
    }

    /// Returns the index of a cell in `open_flags`. As in Python, a negative one counts from the end.
    fn get_index(&self, (row, col): Cell) -> Result<usize, IndexError> {
        if self.has_bug("wraps") {
            return Ok((row * self.col_count + col) as usize);
        }
        let wrap_index = |index: i32, length: i32| {
            (-length..length).contains(&index).then(|| index.rem_euclid(length)).ok_or(IndexError)
        };
        Ok((wrap_index(row, self.row_count)? * self.col_count + wrap_index(col, self.col_count)?)
            as usize)
    }

    fn get_cell(&self, index: usize) -> Cell {
        (index as i32 / self.col_count, index as i32 % self.col_count)
    }

    fn iter_neighbors(&self, (row, col): Cell) -> impl Iterator<Item = Cell> + '_ {
        let cells = self.moves.iter().map(move |delta| (row + delta.0, col + delta.1));
        cells.filter(move |&cell| self.passes_bounds_check(row, cell))
    }

    fn iter_open_neighbors(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        self.iter_neighbors(self.get_cell(index))
            .filter_map(|cell| self.get_index(cell).ok())
            .filter(|&index| self.open_flags[index])
    }

    /// Returns the route, and the number of cells that were popped before the exit.
    fn find_route(&self) -> Result<Option<(Vec<Cell>, i32)>, IndexError> {
        let Solver { row_count, col_count, .. } = *self;
        let is_recursive = self.has_bug("recursive");
        let is_depth_first = self.has_bug("depth-first") || is_recursive;
        let marks_on_pop = self.has_bug("marks-on-pop") || is_recursive;
        let mut visited = vec![false; 4 * self.open_flags.len()];
        let get_key = |(row, col): Cell| {
            if self.has_bug("shared-rows") {
                col as usize
            } else if self.has_bug("python-set") {
                ((row + row_count) * 2 * col_count + col + col_count) as usize
            } else {
                self.get_index((row, col)).unwrap()
            }
        };
        // Each node is a cell and the index of its parent.
        let mut nodes = vec![((0, 0), None)];
        let mut queue = VecDeque::from_iter(self.open_flags[0].then_some(0));
        let mut pop_count = 0;
        let exit = (row_count - 1, col_count - 1);
        let build_route = |nodes: &[(Cell, Option<usize>)], last| {
            let indexes =
                Vec::from_iter(std::iter::successors(Some(last), |&node: &usize| nodes[node].1));
            indexes.iter().rev().map(|&node| nodes[node].0).collect()
        };
        while let Some(node) = if is_depth_first { queue.pop_back() } else { queue.pop_front() } {
            let cell = nodes[node].0;
            if visited[get_key(cell)] && is_recursive {
                continue;
            }
            visited[get_key(cell)] |= !self.has_bug("unmarked-start");
            if cell == exit && !self.has_bug("exit-after-search") {
                return Ok(Some((build_route(&nodes, node), pop_count)));
            }
            pop_count += 1;
            for neighbor in self.iter_neighbors(cell) {
                // The nodes are stored in an array of 100,000.
                (nodes.len() < 100_000).ok_or(IndexError)?;
                let index = self.get_index(neighbor)?;
                if self.open_flags[index]
                    && (!visited[get_key(neighbor)] || self.has_bug("never-marks"))
                {
                    visited[get_key(neighbor)] = !marks_on_pop;
                    queue.push_back(nodes.len());
                    nodes.push((
                        if self.has_bug("wraps") { self.get_cell(index) } else { neighbor },
                        Some(node),
                    ));
                    if neighbor == exit && self.has_bug("exit-on-push") {
                        return Ok(Some((build_route(&nodes, nodes.len() - 1), pop_count)));
                    }
                }
            }
        }
        // The exit is looked up in the table, in which a negative index may have marked it.
        let exit_node = nodes.iter().position(|&(cell, _)| get_key(cell) == get_key(exit));
        let is_found = self.has_bug("exit-after-search") && self.open_flags[0];
        Ok(exit_node.filter(|_| is_found).map(|node| (build_route(&nodes, node), pop_count)))
    }

    fn format_output(&self, problem: &str, result: Option<(Vec<Cell>, i32)>) -> String {
        let prints_count = problem != "path_5x5" && problem != "hj43";
        let Some((mut route, pop_count)) = result else {
            let prints_minus_one = (problem == "sunnywhy320") != self.has_bug("other-no-route");
            let value = self.bugs.iter().find_map(|bug| bug.strip_prefix("no-route-value:"));
            let value = value.unwrap_or(if prints_minus_one { "-1" } else { "0" });
            return if prints_count { format!("{value}\n") } else { String::new() };
        };
        let steps = if self.has_bug("counts-pops") { pop_count } else { route.len() as i32 - 1 };
        let count =
            steps + self.has_bug("counts-cells") as i32 - self.has_bug("short-count") as i32;
        if self.has_bug("reversed") {
            route.reverse();
        }
        let space = if (problem == "path_5x5") != self.has_bug("spacing") { " " } else { "" };
        let base = self.has_bug("one-based") as i32;
        let (start, end) =
            (self.has_bug("no-first") as usize, route.len() - self.has_bug("no-last") as usize);
        let prints_route = problem.starts_with("path") || problem == "hj43";
        let mut text = String::new();
        for &(row, col) in route[start..end].iter().filter(|_| prints_route) {
            let (first, second) =
                if self.has_bug("swapped-coordinates") { (col, row) } else { (row, col) };
            text += &format!("({},{space}{})\n", first + base, second + base);
        }
        if self.has_bug("debug-output") {
            text += "1\n2 3 4\n";
        }
        if prints_count { text + &format!("{count}\n") } else { text }
    }

    /// Searches with a ring buffer that has no overflow check. If `wraps_counters`, `head` and
    /// `tail` are compared modulo `capacity`.
    fn search_with_ring_buffer(&self, capacity: usize, wraps_counters: bool) -> i32 {
        let (mut queue, mut distances) = (vec![0; capacity], vec![-1; self.open_flags.len()]);
        let (mut head, mut tail) = (0, self.open_flags[0] as usize);
        distances[0] = 0;
        while if wraps_counters { head % capacity != tail % capacity } else { head < tail } {
            let index = queue[head % capacity];
            head += 1;
            for neighbor in self.iter_open_neighbors(index) {
                if distances[neighbor] < 0 {
                    distances[neighbor] = distances[index] + 1;
                    queue[tail % capacity] = neighbor;
                    tail += 1;
                }
            }
        }
        distances[self.open_flags.len() - 1].max(0)
    }

    /// Relaxes distances that start at `infinity`, in alternating forward and backward sweeps.
    fn relax_distances(&self, infinity: i32, max_sweeps: usize) -> i32 {
        let exit = self.open_flags.len() - 1;
        let mut distances = vec![infinity; exit + 1];
        distances[0] = if self.open_flags[0] { 0 } else { infinity };
        for sweep in 0..max_sweeps {
            let previous = distances.clone();
            for index in (0..=exit).map(|index| if sweep % 2 == 0 { index } else { exit - index }) {
                if distances[index] < infinity {
                    for neighbor in self.iter_open_neighbors(index) {
                        distances[neighbor] = distances[neighbor].min(distances[index] + 1);
                    }
                }
            }
            if distances == previous {
                break;
            }
        }
        if distances[exit] < infinity { distances[exit] } else { 0 }
    }
}
