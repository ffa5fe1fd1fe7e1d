//! The wall layouts of the structured families.

use super::Rng;
use crate::maze::{Cell, DOWN, LEFT, MOVES, Maze, Move, RIGHT, START, Size, UP};
use crate::search::search_maze;

/// Opens the start and the exit of `maze`. Then, until there is a route, opens a wall next to the
/// reachable cell that is nearest to the exit.
pub fn ensure_route(maze: &mut Maze) {
    let exit = maze.get_exit();
    maze.set_open(START, true);
    maze.set_open(exit, true);
    while let Some(nearest) = search_maze(maze, &MOVES).nearest_to_exit.filter(|&cell| cell != exit)
    {
        let direction = if exit.row - nearest.row > exit.col - nearest.col { DOWN } else { RIGHT };
        maze.set_open(nearest.get_neighbor(direction), true);
    }
}

/// Returns whether the cell at `offset` in a `line` of a serpentine is open. Even lines are open,
/// and odd lines are walls with one opening, at alternating ends.
pub fn is_serpentine_open(line: i32, offset: i32, line_length: i32) -> bool {
    line % 2 == 0 || offset == if line % 4 == 1 { line_length - 1 } else { 0 }
}

/// Returns the index of the active cell to extend next, given the number of active cells.
type SelectIndex = fn(&mut Rng, usize) -> usize;

/// Runs the growing-tree algorithm from the start. Each step carves `passage_length` cells in a
/// random direction for which `can_carve` is true.
fn grow_tree(
    (row_count, col_count): Size,
    rng: &mut Rng,
    select_index: SelectIndex,
    passage_length: i32,
    can_carve: impl Fn(&Maze, Cell, Move) -> bool,
) -> Maze {
    let mut maze = Maze::from_fn(row_count, col_count, |cell| cell == START);
    let mut active_cells = vec![START];
    while !active_cells.is_empty() {
        let index = select_index(rng, active_cells.len());
        let cell = active_cells[index];
        let directions =
            MOVES.map(|direction| can_carve(&maze, cell, direction).then_some(direction));
        let direction_count = directions.iter().flatten().count().max(1);
        if let Some(direction) =
            directions.into_iter().flatten().nth(rng.sample_below(direction_count))
        {
            active_cells.push(carve_passage(&mut maze, cell, direction, passage_length));
        } else {
            active_cells.swap_remove(index);
        }
    }
    maze
}

/// Returns a spanning tree of the cells with even coordinates. Selecting the newest active cell
/// gives long corridors, and selecting a random one gives many dead ends.
pub fn generate_spanning_tree(
    row_count: i32,
    col_count: i32,
    rng: &mut Rng,
    select_index: SelectIndex,
) -> Maze {
    grow_tree((row_count, col_count), rng, select_index, 2, |maze, cell, direction| {
        let target = cell.get_neighbor(direction).get_neighbor(direction);
        maze.contains_cell(target) && !maze.is_open(target)
    })
}

/// Returns diagonal walls with one opening, at alternating ends. They form one long corridor that
/// turns at every move.
pub fn generate_staircases(row_count: i32, col_count: i32) -> Maze {
    Maze::from_fn(row_count, col_count, |Cell { row, col }| {
        let diagonal = row + col;
        let is_top_or_right = row == 0 || col == col_count - 1;
        let is_bottom_or_left = col == 0 || row == row_count - 1;
        diagonal % 3 != 2 || if diagonal % 6 == 2 { is_top_or_right } else { is_bottom_or_left }
    })
}

/// Returns a tree whose leaves are all at the same distance from the start, so that they are in the
/// queue at the same time. One leaf in the bottom row of leaves is connected to the exit.
pub fn generate_h_tree(row_count: i32, col_count: i32, rng: &mut Rng) -> Maze {
    let mut maze = Maze::from_fn(row_count, col_count, |cell| cell == START);
    let top = carve_passage(&mut maze, START, RIGHT, col_count / 2);
    let mut leaves = vec![carve_passage(&mut maze, top, DOWN, row_count / 2)];
    let (mut branch_width, mut branch_height) = (col_count / 4, row_count / 4);
    // A branch of length 1 would be adjacent to its parent branch.
    while branch_width.min(branch_height) >= 2 {
        for (directions, length) in [([LEFT, RIGHT], branch_width), ([UP, DOWN], branch_height)] {
            let branches =
                leaves.iter().flat_map(|&leaf| directions.map(|direction| (leaf, direction)));
            leaves = branches
                .map(|(leaf, direction)| carve_passage(&mut maze, leaf, direction, length))
                .collect();
        }
        branch_width /= 2;
        branch_height /= 2;
    }
    let bottom_row = leaves[leaves.len() - 1].row;
    let bottom_leaves: Vec<&Cell> = leaves.iter().filter(|leaf| leaf.row == bottom_row).collect();
    let exit_leaf = *bottom_leaves[rng.sample_below(bottom_leaves.len())];
    let bottom = carve_passage(&mut maze, exit_leaf, DOWN, row_count - 1 - exit_leaf.row);
    carve_passage(&mut maze, bottom, RIGHT, col_count - 1 - exit_leaf.col);
    // Extend each leaf by one cell in every direction that creates no loop.
    for neighbor in
        leaves.iter().flat_map(|leaf| MOVES.map(|direction| leaf.get_neighbor(direction)))
    {
        if maze.can_extend_passage(neighbor) {
            maze.set_open(neighbor, true);
        }
    }
    maze
}

/// Opens the `length` cells after `cell` in `direction`, and returns the last.
fn carve_passage(maze: &mut Maze, mut cell: Cell, direction: Move, length: i32) -> Cell {
    for _ in 0..length {
        cell = cell.get_neighbor(direction);
        maze.set_open(cell, true);
    }
    cell
}

/// Generates candidates until one is suitable as an exercise. Its shortest route must move up or
/// left, and pass junctions if the size allows. The last row and the last column must each have an
/// open cell besides the exit.
pub fn generate_detour(row_count: i32, col_count: i32, rng: &mut Rng) -> Maze {
    loop {
        let maze = generate_detour_candidate(row_count, col_count, rng);
        let route = search_maze(&maze, &MOVES).build_route().expect("a candidate has a route");
        let is_junction =
            |&&cell: &&Cell| maze.count_open_neighbors(cell) - (cell != START) as usize > 1;
        let junction_count = route.iter().filter(is_junction).count() as i32;
        let has_junctions = junction_count >= (row_count.min(col_count) - 2).min(2);
        let uses_last_row =
            (0..col_count - 1).any(|col| maze.is_open(Cell { row: row_count - 1, col }));
        let uses_last_col =
            (0..row_count - 1).any(|row| maze.is_open(Cell { row, col: col_count - 1 }));
        let has_detour = route.len() as i32 > row_count + col_count - 1;
        if has_detour && has_junctions && uses_last_row && uses_last_col {
            return maze;
        }
    }
}

/// Grows a tree one cell at a time, so that it reaches every edge at any size, and then opens a
/// few walls to create loops.
fn generate_detour_candidate(row_count: i32, col_count: i32, rng: &mut Rng) -> Maze {
    let select_mostly_newest: SelectIndex =
        |rng, count| if rng.sample_below(16) > 0 { count - 1 } else { rng.sample_below(count) };
    let mut maze =
        grow_tree((row_count, col_count), rng, select_mostly_newest, 1, |maze, cell, direction| {
            // Diagonally adjacent passages would split the walls into isolated blocks.
            let target = cell.get_neighbor(direction);
            let perpendiculars = [(direction.1, direction.0), (-direction.1, -direction.0)];
            let corners =
                perpendiculars.map(|side| target.get_neighbor(direction).get_neighbor(side));
            maze.can_extend_passage(target) && !corners.iter().any(|&corner| maze.is_open(corner))
        });
    for cell in maze.iter_cells() {
        let are_open =
            |sides: [Move; 2]| sides.iter().all(|&side| maze.is_open(cell.get_neighbor(side)));
        let joins_passages = maze.count_open_neighbors(cell) == 2
            && (are_open([UP, DOWN]) || are_open([LEFT, RIGHT]));
        if joins_passages && rng.sample_below(10) == 0 {
            maze.set_open(cell, true);
        }
    }
    ensure_route(&mut maze);
    maze
}
