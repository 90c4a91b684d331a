use crate::{Durability, Error, Result};
use std::fmt::Display;
use std::str::FromStr;

/// The common settings and the engine's own options, by name.
pub struct Options<'a>(pub(crate) &'a str);

impl Options<'_> {
    /// Returns the text of a value, if it is given.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix('='))
    }

    /// Parses a value, if it is given.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            text.parse()
                .map_err(|why| Error::bad_option(format!("{name} cannot be '{text}': {why}")))
        };
        self.text(name).map(parse).transpose()
    }

    /// Parses a common setting. On open these are the ones that the description lists.
    pub fn setting<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        self.get(name)?
            .ok_or_else(|| Error::new(format!("the description lists no setting {name}")))
    }

    /// Returns what an acknowledged write must survive.
    pub fn durability(&self) -> Durability {
        match self.text("durability") {
            Some("buffered") => Durability::Buffered,
            Some("fsync") => Durability::Fsync,
            _ => Durability::Process,
        }
    }
}

/// Named values on their way to kvbench.
#[derive(Default)]
pub struct Report(pub(crate) String);

impl Report {
    /// Adds a value.
    pub fn add(&mut self, name: impl Display, value: impl Display) {
        self.0 += &format!("{name}={value}").replace(['\n', '\r'], " ");
        self.0.push('\n');
    }
}
