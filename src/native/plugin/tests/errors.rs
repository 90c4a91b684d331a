//! What `?` takes, and what the user then reads.

use kvbench_plugin::{Error, Result};
use std::sync::Mutex;

fn nested() -> anyhow::Error {
    anyhow::Error::from(std::io::Error::other("disk full")).context("cannot flush")
}

fn message(call: impl FnOnce() -> Result<()>) -> String {
    call().unwrap_err().message().to_owned()
}

#[test]
fn an_anyhow_error_keeps_its_causes() {
    assert_eq!(message(|| Err(nested())?), "cannot flush: disk full");
}

#[test]
fn a_boxed_error_keeps_its_causes() {
    let plain: Box<dyn std::error::Error> = nested().into();
    assert_eq!(message(|| Err(plain)?), "cannot flush: disk full");
    let thread_safe = Error::boxed(nested().into());
    assert_eq!(thread_safe.message(), "cannot flush: disk full");
}

#[test]
fn an_error_that_borrows_and_cannot_be_sent_is_taken() {
    let lock = Mutex::new(());
    let poisoned = std::sync::PoisonError::new(lock.lock().unwrap());
    assert!(message(|| Err(poisoned)?).contains("poisoned"));
}
