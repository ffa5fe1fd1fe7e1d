//! Parses command-line arguments. A subcommand takes its options, and then calls `into_operands`.

use maze::problem::{PROBLEMS, Problem};
use maze::snippets::input::MAX_SIDE;
use std::ffi::{OsStr, OsString};

pub struct Args {
    /// The arguments before `--` that have not been taken.
    remaining: Vec<OsString>,
    /// The arguments after `--`.
    pub command: Vec<OsString>,
}

impl Args {
    pub fn new(mut arguments: impl Iterator<Item = OsString>) -> Args {
        let remaining: Vec<OsString> =
            arguments.by_ref().take_while(|argument| argument != "--").collect();
        Args { remaining, command: arguments.collect() }
    }

    /// Removes the flag `name`, and returns whether it was present.
    pub fn take_flag(&mut self, name: &str) -> bool {
        self.remaining.extract_if(.., |argument| argument == name).count() > 0
    }

    /// Removes `name VALUE` or `name=VALUE`, and returns the parsed value. `expected` describes the
    /// values that `parse_value` accepts.
    pub fn take_option<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse_value: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let has_name =
            |argument: &OsString| argument.to_string_lossy().split('=').next() == Some(name);
        let Some(index) = self.remaining.iter().position(has_name) else { return Ok(None) };
        let value = match self.remaining.remove(index).to_string_lossy().split_once('=') {
            Some((_, value)) => value.to_string(),
            None if index < self.remaining.len() => {
                self.remaining.remove(index).to_string_lossy().into()
            }
            None => String::new(),
        };
        parse_value(&value).map(Some).ok_or(format!("{name}: expected {expected}, found {value:?}"))
    }

    pub fn take_first(&mut self) -> Option<OsString> {
        (!self.remaining.is_empty()).then(|| self.remaining.remove(0))
    }

    /// Returns the remaining arguments. If they are not `min_count` to `max_count` operands, returns
    /// an error that shows `usage`.
    pub fn into_operands(
        self,
        min_count: usize,
        max_count: usize,
        usage: &str,
    ) -> Result<Vec<OsString>, String> {
        let is_option = |argument: &&OsString| {
            argument.len() > 1 && argument.to_string_lossy().starts_with('-')
        };
        let unknown_option = self.remaining.iter().find(is_option);
        match unknown_option.or(self.remaining.get(max_count)).or(self.command.first()) {
            Some(argument) => Err(format!("unexpected {argument:?}: expected `maze {usage}`")),
            None if self.remaining.len() < min_count => {
                Err(format!("missing operand: expected `maze {usage}`"))
            }
            None => Ok(self.remaining),
        }
    }
}

pub fn parse_problem(name: &OsStr) -> Result<Problem, String> {
    let names = PROBLEMS.map(|problem| problem.name).join(", ");
    PROBLEMS
        .into_iter()
        .find(|problem| name == problem.name)
        .ok_or(format!("unknown problem {name:?}: expected one of {names}"))
}

pub fn parse_side(value: &str) -> Option<i32> {
    value.parse().ok().filter(|side| (1..=MAX_SIDE as i32).contains(side))
}
