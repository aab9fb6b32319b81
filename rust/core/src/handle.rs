//! Numbers that stand for the host's objects.
//!
//! Freeing an object can run any code, so dropping a handle only notes that. The host frees the object later, when it
//! is not inside the core.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

#[derive(Default)]
struct Counts {
    references: Vec<u32>,
    released: Vec<u32>,
    free: Vec<u32>,
}

/// Gives out the numbers of one table of objects.
#[derive(Clone, Default)]
pub struct Handles(Rc<RefCell<Counts>>);

impl Handles {
    /// Its number is one that was given back, or else the next after the highest so far.
    pub fn allocate(&self) -> Handle {
        let counts = &mut *self.0.borrow_mut();
        let number = counts.free.pop().unwrap_or_else(|| {
            counts.references.push(0);
            counts.references.len() as u32 - 1
        });
        counts.references[number as usize] = 1;
        Handle { number, handles: self.clone() }
    }

    /// A number that nothing refers to any more. The next allocation may have it.
    pub fn take_released(&self) -> Option<usize> {
        let counts = &mut *self.0.borrow_mut();
        let number = counts.released.pop()?;
        counts.free.push(number);
        Some(number as usize)
    }
}

pub struct Handle {
    number: u32,
    handles: Handles,
}

impl Handle {
    pub fn number(&self) -> usize {
        self.number as usize
    }
}

impl Clone for Handle {
    fn clone(&self) -> Self {
        self.handles.0.borrow_mut().references[self.number()] += 1;
        Self { number: self.number, handles: self.handles.clone() }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let counts = &mut *self.handles.0.borrow_mut();
        counts.references[self.number as usize] -= 1;
        if counts.references[self.number as usize] == 0 {
            counts.released.push(self.number);
        }
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Handle({})", self.number)
    }
}
