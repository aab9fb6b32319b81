//! How requests and steps are identified. These hashes are stored, so they must never change.

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_128;

/// An xxh3-128 digest, most significant byte first.
pub type Hash = [u8; 16];

/// The fingerprint of a request that has no arguments.
pub const NO_ARGUMENTS: Hash = [0; 16];

/// The hash of a request. Names and keys hold no NUL, so it separates them without ambiguity.
pub fn request(kind: &str, name: &str, key: Option<&str>, fingerprint: &[u8]) -> Hash {
    let mut tag = SmallVec::<[u8; 96]>::from_slice(kind.as_bytes());
    for part in [name].into_iter().chain(key) {
        tag.push(0);
        tag.extend_from_slice(part.as_bytes());
    }
    request_hash(&tag, fingerprint)
}

/// What is asked for: `tag` holds the kind, name and key, and `fingerprint` stands for the arguments.
fn request_hash(tag: &[u8], fingerprint: &[u8]) -> Hash {
    hash_fields([tag, fingerprint])
}

/// The identity of the request that `branch` makes after `count` identical ones.
pub fn step_key(branch: &str, request: &Hash, count: u64) -> Hash {
    hash_fields([branch.as_bytes(), request, &count.to_le_bytes()])
}

/// Each field follows its length, so that moving a byte from one field to the next changes the hash.
#[inline(always)]
fn hash_fields<const N: usize>(fields: [&[u8]; N]) -> Hash {
    const PREFIX_BYTES: usize = size_of::<u64>();
    let total = fields.iter().map(|field| PREFIX_BYTES + field.len()).sum();
    let (mut stack, mut heap) = ([0; 128], Vec::new());
    let buffer = stack.get_mut(..total).unwrap_or_else(|| {
        heap.resize(total, 0);
        &mut heap
    });
    let mut at = 0;
    for field in fields {
        buffer[at..][..PREFIX_BYTES].copy_from_slice(&(field.len() as u64).to_le_bytes());
        buffer[at + PREFIX_BYTES..][..field.len()].copy_from_slice(field);
        at += PREFIX_BYTES + field.len();
    }
    xxh3_128(buffer).to_be_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_length_prefixed_at_every_size() {
        for len in 0..300 {
            let tag = vec![7; len];
            let spelled = [&(len as u64).to_le_bytes()[..], &tag, &2u64.to_le_bytes(), b"ab"].concat();
            assert_eq!(request_hash(&tag, b"ab"), xxh3_128(&spelled).to_be_bytes());
        }
        assert_ne!(request_hash(b"ab", b"c"), request_hash(b"a", b"bc"));
    }

    #[test]
    fn every_part_of_a_key_matters() {
        let key = step_key("a", &[1; 16], 0);
        assert_ne!(key, step_key("b", &[1; 16], 0));
        assert_ne!(key, step_key("a", &[2; 16], 0));
        assert_ne!(key, step_key("a", &[1; 16], 1));
    }
}
