//! What a run derives from its secret nonce. These end up with other systems, so they must never change.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::key::Hash;

const SALT_BYTES: usize = 8;
const NAME_CHARS: usize = 200;

/// Keyed BLAKE2b of fields that each follow their length. A number is given in decimal.
pub fn digest(secret: &[u8], fields: &[&[u8]]) -> Hash {
    let mut state = blake2b_simd::Params::new().hash_length(size_of::<Hash>()).key(secret).to_state();
    for field in fields {
        state.update(&(field.len() as u32).to_le_bytes()).update(field);
    }
    let mut hash = Hash::default();
    hash.copy_from_slice(state.finalize().as_bytes());
    hash
}

/// All that makes one slot differ from every other, in any run.
#[derive(Clone, Copy, Debug)]
pub struct SlotIdentity {
    pub nonce: Hash,
    pub generation: u64,
    pub key: Hash,
    /// How often a person, or a failed `verify`, has had it done anew.
    pub redo: u32,
}

impl SlotIdentity {
    fn derive(&self, purpose: &str) -> Hash {
        let (generation, redo) = (self.generation.to_string(), self.redo.to_string());
        digest(&self.nonce, &[purpose.as_bytes(), generation.as_bytes(), &self.key, redo.as_bytes()])
    }

    pub fn step_idempotency_key(&self) -> String {
        as_uuid(self.derive("step"))
    }

    pub fn undo_idempotency_key(&self) -> String {
        as_uuid(self.derive("undo"))
    }

    pub fn child_id(&self, workflow: &str) -> String {
        let end = workflow.char_indices().nth(NAME_CHARS).map_or(workflow.len(), |(at, _)| at);
        format!("{}-{:020x}", &workflow[..end], u128::from_be_bytes(self.derive("child")) >> 48)
    }

    /// A MAC, the salt it covers, and the run's id. The "p" keeps it from looking like a command-line option.
    pub fn token(&self, run_id: &str) -> String {
        let salt = &self.derive("promise")[..SALT_BYTES];
        let mac = digest(&self.nonce, &[b"token", salt]);
        format!("p{}", URL_SAFE_NO_PAD.encode([&mac, salt, run_id.as_bytes()].concat()))
    }
}

pub fn token_leads_to(token: &str, run_id: &str) -> bool {
    let bytes = URL_SAFE_NO_PAD.decode(token.get(1..).unwrap_or_default()).unwrap_or_default();
    bytes.get(size_of::<Hash>() + SALT_BYTES..) == Some(run_id.as_bytes())
}

/// A version 4 UUID, which every API that takes an idempotency key accepts.
fn as_uuid(mut bytes: Hash) -> String {
    bytes[6] = bytes[6] & 0x0f | 0x40;
    bytes[8] = bytes[8] & 0x3f | 0x80;
    let hex = format!("{:032x}", u128::from_be_bytes(bytes));
    [&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-")
}
