//! The tree of branches, with how many missed slots each one has. "a/b" is below "a", and all are below "".

use hashbrown::HashMap;

pub type BranchId = u32;

const ROOT: BranchId = 0;

#[derive(Debug, Default)]
struct Branch {
    parent: Option<BranchId>,
    children: HashMap<Box<str>, BranchId>,
    missed_here: i64,
    missed_here_and_below: i64,
}

/// The first is the root, once there is any.
#[derive(Debug, Default)]
pub struct Branches(Vec<Branch>);

impl Branches {
    pub fn intern(&mut self, path: &str) -> BranchId {
        if self.0.is_empty() {
            self.0.push(Branch::default());
        }
        if path.is_empty() {
            return ROOT;
        }
        path.split('/').fold(ROOT, |parent, name| {
            self.child(parent, name).unwrap_or_else(|| {
                let id = self.0.len() as BranchId;
                self.0.push(Branch { parent: Some(parent), ..Branch::default() });
                self.0[parent as usize].children.insert(name.into(), id);
                id
            })
        })
    }

    pub fn add_missed(&mut self, id: BranchId, change: i64) {
        self.0[id as usize].missed_here += change;
        let mut next = Some(id);
        while let Some(id) = next {
            let branch = &mut self.0[id as usize];
            branch.missed_here_and_below += change;
            next = branch.parent;
        }
    }

    pub fn missed(&self) -> usize {
        self.0.first().map_or(0, |root| root.missed_here_and_below as usize)
    }

    pub fn missed_around(&self, path: &str) -> bool {
        if self.missed() == 0 {
            return false;
        }
        let mut id = ROOT;
        if !path.is_empty() {
            for name in path.split('/') {
                if self.0[id as usize].missed_here > 0 {
                    return true;
                }
                let Some(child) = self.child(id, name) else { return false };
                id = child;
            }
        }
        self.0[id as usize].missed_here_and_below > 0
    }

    fn child(&self, parent: BranchId, name: &str) -> Option<BranchId> {
        self.0[parent as usize].children.get(name).copied()
    }
}
