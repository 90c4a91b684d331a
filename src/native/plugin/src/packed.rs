//! The layouts in which batches, keys, values and rows cross the boundary.

use crate::{Error, Result};

const PUT: u8 = 0;
const DELETE: u8 = 1;
const MERGE: u8 = 2;
const ABSENT: u32 = u32::MAX;
const PAGE_BYTES: usize = 65536;

/// One write of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write<'a> {
    /// A key and its new value.
    Put(&'a [u8], &'a [u8]),
    /// A key to remove.
    Delete(&'a [u8]),
    /// A key and what to append to its value. Only with [`crate::Capability::NativeMerge`].
    Merge(&'a [u8], &'a [u8]),
}

/// The writes of a batch, in order. Clone it to walk them again.
#[derive(Clone)]
pub struct Writes<'a>(pub(crate) &'a [u8]);

impl<'a> Writes<'a> {
    /// Walks the whole batch first, so that none of a bad one is applied.
    pub(crate) fn checked(packed: &'a [u8]) -> Result<Self> {
        let mut rest = Self(packed);
        rest.by_ref().for_each(drop);
        match rest.0.first() {
            None => Ok(Self(packed)),
            Some(&(PUT | DELETE | MERGE)) => Err(Error::new("a batch ends within a write")),
            Some(kind) => Err(Error::new(format!(
                "unknown kind of write in a batch: {kind}"
            ))),
        }
    }
}

impl<'a> Iterator for Writes<'a> {
    type Item = Write<'a>;

    #[inline]
    fn next(&mut self) -> Option<Write<'a>> {
        let (kind, rest) = self.0.split_first()?;
        let (key_length, rest) = split_length(rest)?;
        let (value_length, rest) = split_length(rest)?;
        let (key, rest) = rest.split_at_checked(key_length)?;
        let (value, rest) = rest.split_at_checked(value_length)?;
        let write = match *kind {
            PUT => Write::Put(key, value),
            DELETE => Write::Delete(key),
            MERGE => Write::Merge(key, value),
            _ => return None,
        };
        self.0 = rest;
        Some(write)
    }
}

/// The keys of a multi-get, which are in no order and may repeat. Clone it to walk them again.
#[derive(Clone)]
pub struct Keys<'a>(pub(crate) &'a [u8]);

impl<'a> Iterator for Keys<'a> {
    type Item = &'a [u8];

    #[inline]
    fn next(&mut self) -> Option<&'a [u8]> {
        let (length, rest) = split_length(self.0)?;
        let (key, rest) = rest.split_at(length);
        self.0 = rest;
        Some(key)
    }
}

/// Where a multi-get puts its answers, in the order of its keys.
pub struct Values<'a> {
    pub(crate) bytes: &'a mut Vec<u8>,
    pub(crate) count: i32,
}

impl Values<'_> {
    /// Adds a copy of the next key's value, or that it has none.
    #[inline]
    pub fn push(&mut self, value: Option<impl AsRef<[u8]>>) {
        match value {
            Some(value) => {
                push_length(self.bytes, value.as_ref());
                self.bytes.extend_from_slice(value.as_ref());
            }
            None => self.bytes.extend_from_slice(&ABSENT.to_le_bytes()),
        }
        self.count += 1;
    }
}

/// Where a get puts the value that it found. The key counts as absent until then.
pub struct Value<'a> {
    pub(crate) bytes: &'a mut Vec<u8>,
    pub(crate) found: bool,
}

impl Value<'_> {
    /// Takes a copy of the key's value, or that it has none.
    #[inline]
    pub fn set(&mut self, value: Option<impl AsRef<[u8]>>) {
        self.found = value.is_some();
        self.bytes.clear();
        if let Some(value) = value {
            self.bytes.extend_from_slice(value.as_ref());
        }
    }
}

/// Where a cursor puts the rows that it reads.
pub struct Page<'a> {
    pub(crate) bytes: &'a mut Vec<u8>,
    pub(crate) rows: i32,
    pub(crate) limit: i32,
}

impl Page<'_> {
    /// Returns whether another row is wanted. Ask before reading it, so that none is read in vain.
    #[inline]
    pub fn has_room(&self) -> bool {
        self.rows < self.limit && self.bytes.len() < PAGE_BYTES
    }

    /// Adds a copy of a row.
    #[inline]
    pub fn push(&mut self, key: &[u8], value: &[u8]) {
        push_length(self.bytes, key);
        push_length(self.bytes, value);
        self.bytes.extend_from_slice(key);
        self.bytes.extend_from_slice(value);
        self.rows += 1;
    }
}

#[inline]
fn split_length(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    Some((u32::from_le_bytes(*length) as usize, rest))
}

#[inline]
fn push_length(bytes: &mut Vec<u8>, of: &[u8]) {
    let length = u32::try_from(of.len()).expect("a key or value is larger than 4 GiB");
    bytes.extend_from_slice(&length.to_le_bytes());
}
