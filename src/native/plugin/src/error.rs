use std::fmt::Display;

/// What every call to an engine returns.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure that kvbench shows to its user. `?` makes one, with its causes, from any standard
/// error, a `Box<dyn Error>` or an `anyhow::Error`.
#[derive(Debug)]
pub struct Error {
    pub(crate) message: String,
    pub(crate) status: Status,
}

/// The header's codes of failure.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Status {
    Error = -1,
    BadOption = -2,
    Conflict = -3,
}

impl Error {
    /// Says that the engine failed.
    pub fn new(message: impl Display) -> Self {
        Self {
            message: message.to_string(),
            status: Status::Error,
        }
    }

    /// Takes a thread-safe boxed error with its causes. `?` cannot take a `Box<dyn Error + Send + Sync>`,
    /// since Rust allows no second conversion beside the one for all standard errors.
    pub fn boxed(error: Box<dyn std::error::Error + Send + Sync>) -> Self {
        Self::from(error as Box<dyn std::error::Error>)
    }

    /// Says that the user gave an option a value that will not do. Name the option.
    pub fn bad_option(message: impl Display) -> Self {
        Self {
            status: Status::BadOption,
            ..Self::new(message)
        }
    }

    /// Says that a [`Transaction`](crate::Transaction) must run again.
    pub fn conflict() -> Self {
        Self {
            status: Status::Conflict,
            ..Self::new("the transaction met a conflict")
        }
    }

    /// Returns the text that the user will see.
    pub fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn not_implemented(call: &str) -> Self {
        Self::new(format!("{call} is not implemented"))
    }
}

impl<'a, E: Into<Box<dyn std::error::Error + 'a>>> From<E> for Error {
    fn from(error: E) -> Self {
        let error = error.into();
        let mut message = error.to_string();
        for cause in std::iter::successors(error.source(), |cause| cause.source()) {
            let cause = cause.to_string();
            if !message.contains(&cause) {
                message = format!("{message}: {cause}");
            }
        }
        Self::new(message)
    }
}
