//! The layouts in which batches and rows cross the boundary.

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

impl<'a> Iterator for Writes<'a> {
    type Item = Write<'a>;

    #[inline]
    fn next(&mut self) -> Option<Write<'a>> {
        let (kind, rest) = self.0.split_first()?;
        let (key_length, rest) = rest.split_first_chunk()?;
        let (value_length, rest) = rest.split_first_chunk()?;
        let (key, rest) = rest.split_at(u32::from_le_bytes(*key_length) as usize);
        let (value, rest) = rest.split_at(u32::from_le_bytes(*value_length) as usize);
        self.0 = rest;
        Some(match kind {
            0 => Write::Put(key, value),
            1 => Write::Delete(key),
            _ => Write::Merge(key, value),
        })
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
        for part in [key, value] {
            let length = u32::try_from(part.len()).expect("a row is larger than 4 GiB");
            self.bytes.extend_from_slice(&length.to_le_bytes());
        }
        self.bytes.extend_from_slice(key);
        self.bytes.extend_from_slice(value);
        self.rows += 1;
    }
}
