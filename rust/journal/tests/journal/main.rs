//! The journal through its public API, mostly on the simulated disk.

mod commit;
mod compaction;
mod crashes;
mod damage;
mod directory;
mod feeds;
mod fuzz;
mod model;
mod pieces;
mod spy;
mod streams;
mod support;
mod tools;
