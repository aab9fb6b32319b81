//! What a stream says about itself, so that it can be listed without being read.

use crate::wire::{Input, Put};

/// The journal stores and filters on these fields, and gives them no meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary<Group = String> {
    pub state: u8,
    pub wake: Option<i64>,
    pub group: Group,
    pub created: i64,
    pub updated: i64,
    pub base: i64,
    pub mark: i64,
}

impl<Group> Summary<Group> {
    /// The same summary, with its group held another way.
    pub fn with_group<Other>(&self, group: Other) -> Summary<Other> {
        let Self { state, wake, created, updated, base, mark, .. } = *self;
        Summary { state, wake, group, created, updated, base, mark }
    }
}

impl Summary {
    pub fn borrowed(&self) -> Summary<&str> {
        self.with_group(&*self.group)
    }
}

impl<'a> Summary<&'a str> {
    pub fn owned(&self) -> Summary {
        self.with_group(self.group.to_owned())
    }

    /// Later times are stored as differences, which are short.
    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.push(self.state);
        out.put_bytes(self.group.as_bytes());
        out.put_signed(self.created);
        out.put_signed(self.updated.wrapping_sub(self.created));
        out.put_signed(self.base);
        out.put_signed(self.mark);
        out.push(self.wake.is_some().into());
        if let Some(wake) = self.wake {
            out.put_signed(wake.wrapping_sub(self.updated));
        }
    }

    #[inline(always)]
    pub(crate) fn decode(input: &mut Input<'a>) -> Option<Self> {
        let (state, group, created) = (input.byte()?, input.text()?, input.signed()?);
        let (updated, base, mark) = (created.wrapping_add(input.signed()?), input.signed()?, input.signed()?);
        let wake = if input.byte()? == 0 { None } else { Some(updated.wrapping_add(input.signed()?)) };
        Some(Self { state, wake, group, created, updated, base, mark })
    }
}
