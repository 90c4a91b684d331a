use std::fmt::Display;

/// What every call to an engine returns.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure that kvbench shows to its user. `?` makes one from any standard error.
#[derive(Debug)]
pub struct Error {
    pub(crate) message: String,
    pub(crate) bad_option: bool,
}

impl Error {
    /// Says that the engine failed.
    pub fn new(message: impl Display) -> Self {
        Self {
            message: message.to_string(),
            bad_option: false,
        }
    }

    /// Says that the user gave an option a value that will not do. Name the option.
    pub fn bad_option(message: impl Display) -> Self {
        Self {
            bad_option: true,
            ..Self::new(message)
        }
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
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
