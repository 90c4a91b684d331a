//! What a folder needs and an object store does not.

use std::fs::{self, File};
use std::io::{ErrorKind, Result};
use std::path::Path;

/// Writes a folder's files to the device, as the other engines do with each table that they make.
pub fn sync_all(folder: &Path) -> Result<()> {
    if !folder.exists() {
        return Ok(());
    }
    for entry in fs::read_dir(folder)? {
        match File::open(entry?.path()) {
            // The garbage collector has just removed it.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            file => file?.sync_data()?,
        }
    }
    Ok(())
}
