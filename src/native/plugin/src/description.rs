use crate::Report;
use std::fmt::Display;

/// What an acknowledged write survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// A clean close.
    Buffered,
    /// The death of the process.
    Process,
    /// Power loss.
    Fsync,
}

/// What an engine does beyond the required operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    /// It implements [`merge`](crate::Store::merge), and takes merges in a batch.
    NativeMerge,
    /// It implements [`flush`](crate::Store::flush).
    Flush,
    /// It implements [`compact`](crate::Store::compact).
    Compact,
    /// It implements [`statistics`](crate::Store::statistics).
    Statistics,
    /// A cursor sees no write made after it was opened, however often it seeks.
    SnapshotCursor,
    /// It writes nothing for a put of the value that the key has already.
    SkipsUnchangedPuts,
}

/// What kvbench emulates or refuses unless the engine [declares](Description::ability) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ability {
    /// [`Store::multi_get`](crate::Store::multi_get).
    MultiGet,
    /// [`Cursor::seek_range`](crate::Cursor::seek_range), forwards.
    BoundedCursor,
    /// [`Cursor::seek_range`](crate::Cursor::seek_range), in both directions.
    ReverseCursor,
    /// [`Store::delete_range`](crate::Store::delete_range).
    DeleteRange,
    /// [`Store::snapshot`](crate::Store::snapshot).
    Snapshot,
    /// [`Store::begin`](crate::Store::begin).
    Transaction,
    /// [`Store::backup`](crate::Store::backup).
    Backup,
}

/// How an engine provides an [`Ability`]. Each clause starts with the engine's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support<'a> {
    /// The engine's own call does the work.
    Native,
    /// The adapter does it with other calls. The clause says how, and stands beside the figures.
    Emulated(&'a str),
    /// kvbench must refuse it and not emulate it. The clause says why.
    Unsupported(&'a str),
}

/// How kvbench reads the user's text for one of the engine's own options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// `64MiB` arrives as `67108864`.
    Size,
    /// `10k` arrives as `10000`.
    Count,
    /// It arrives as `true` or `false`.
    Flag,
    /// It arrives as it was written.
    Text,
}

/// What an engine is and can do.
pub struct Description(pub(crate) Report);

impl Description {
    /// Starts one for an engine that offers those durability classes.
    pub fn new(name: &str, version: &str, durabilities: &[Durability]) -> Self {
        let classes = durabilities.iter().map(|class| match class {
            Durability::Buffered => "buffered",
            Durability::Process => "process",
            Durability::Fsync => "fsync",
        });
        Self(Report::default())
            .line("name", name)
            .line("version", version)
            .line("durabilities", classes.collect::<Vec<_>>().join(","))
    }

    /// Declares all its capabilities.
    pub fn capabilities(self, capabilities: &[Capability]) -> Self {
        let names = capabilities.iter().map(|capability| match capability {
            Capability::NativeMerge => "native-merge",
            Capability::Flush => "flush",
            Capability::Compact => "compact",
            Capability::Statistics => "statistics",
            Capability::SnapshotCursor => "snapshot-cursor",
            Capability::SkipsUnchangedPuts => "skips-unchanged-puts",
        });
        self.line("capabilities", names.collect::<Vec<_>>().join(","))
    }

    /// Declares one ability.
    pub fn ability(self, ability: Ability, support: Support) -> Self {
        let name = match ability {
            Ability::MultiGet => "multi-get",
            Ability::BoundedCursor => "bounded-cursor",
            Ability::ReverseCursor => "reverse-cursor",
            Ability::DeleteRange => "delete-range",
            Ability::Snapshot => "snapshot",
            Ability::Transaction => "transaction",
            Ability::Backup => "backup",
        };
        let line = format!("ability.{name}");
        match support {
            Support::Native => self.line(&line, "native"),
            Support::Emulated(how) => self.line(&line, "emulated").note(name, how),
            Support::Unsupported(why) => self.line(&line, "unsupported").note(name, why),
        }
    }

    /// Declares the longest key and value, in place of 1 MiB and 1 GiB.
    pub fn limits(self, key_bytes: usize, value_bytes: usize) -> Self {
        self.line("max-key-bytes", key_bytes)
            .line("max-value-bytes", value_bytes)
    }

    /// States the value that a common setting would get. One left out counts as not honoured.
    pub fn setting(self, name: &str, value: impl Display) -> Self {
        self.line(&format!("setting.{name}"), value)
    }

    /// Says why a common setting differs, or what a comparison should mention about it.
    pub fn note(self, setting: &str, clause: &str) -> Self {
        self.line(&format!("note.{setting}"), clause)
    }

    /// Adds the [note](Self::note) only if it `applies`.
    pub fn note_if(self, applies: bool, setting: &str, clause: &str) -> Self {
        if applies {
            self.note(setting, clause)
        } else {
            self
        }
    }

    /// Declares one of the engine's own options. kvbench refuses all others.
    pub fn option(self, name: &str, kind: OptionKind) -> Self {
        let kind = match kind {
            OptionKind::Size => "size",
            OptionKind::Count => "count",
            OptionKind::Flag => "flag",
            OptionKind::Text => "text",
        };
        self.line(&format!("option.{name}"), kind)
    }

    fn line(mut self, name: &str, value: impl Display) -> Self {
        self.0.add(name, value);
        self
    }
}
