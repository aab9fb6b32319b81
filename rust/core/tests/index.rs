//! The replay index, against a model that searches the records afresh for every answer.

use perdure_core::Index;
use perdure_core::key::{Hash, step_key};
use perdure_core::record::{Header, Kind, fields};
use perdure_core::replay::{HistoryLoader, ReplayIndex};

const BRANCHES: [&str; 5] = ["", "a", "a/b", "a/bc", "d/e"];

fn started(branch: &str, request: &Hash, count: u64) -> Vec<u8> {
    let key = fields::Key { request: *request, count: Some(count), branch: Some(branch), ..Default::default() };
    Kind::StepStarted.with(key).to_record(0)
}

fn completed(slot: Index) -> Vec<u8> {
    Kind::StepCompleted.with(fields::Answer { answers: slot, value: Some(b"v"), ..Default::default() }).to_record(0)
}

/// Of a generation that has these records after its first, so their indexes begin at 1.
fn load(records: &[Vec<u8>]) -> ReplayIndex {
    let mut loader = HistoryLoader::new("run".into(), 0);
    loader.push(&Kind::Started.with(fields::Started::default()).to_record(0)).unwrap();
    records.iter().for_each(|record| loader.push(record).unwrap());
    loader.finish().unwrap().index
}

#[test]
fn identical_requests_find_their_answers_in_order() {
    let request = [1; 16];
    let mut index = load(&[started("", &request, 0), started("", &request, 1), completed(2), completed(1)]);
    assert_eq!(index.ask("other", &request).slot, None);
    for expected in [4, 3] {
        let slot = index.ask("", &request).slot.unwrap();
        assert_eq!(index.answer(slot), Some(expected));
        index.claim(slot);
    }
    let third = index.ask("", &request);
    assert_eq!((third.count, third.slot, index.missed()), (2, None, 0));
}

#[test]
fn a_voiding_takes_effect_on_loading() {
    let request = [1; 16];
    let voided = Kind::Voided.with(fields::Voided { records: vec![3], ..Default::default() }).to_record(0);
    assert_eq!(load(&[started("", &request, 0), completed(1), completed(1), voided]).answer(1), Some(2));
}

#[test]
fn a_generation_has_its_first_record_first_and_once() {
    let first = Kind::Started.with(fields::Started::default()).to_record(0);
    let new = || HistoryLoader::new("run".into(), 0);
    assert!(new().finish().is_err());
    assert!(new().push(&completed(0)).is_err());
    let mut loader = new();
    loader.push(&first).unwrap();
    assert_eq!(loader.push(&first).unwrap_err().index, 1);
}

#[test]
fn a_record_cut_anywhere_or_padded_is_refused() {
    let whole = started("a/b", &[1; 16], 300);
    assert!(Header::parse(&whole).is_ok());
    assert!((0..whole.len()).all(|len| Header::parse(&whole[..len]).is_err()));
    assert!(Header::parse(&[&whole[..], &[0]].concat()).is_err());
}

#[derive(Clone, Default)]
struct Modelled {
    opens: Option<(&'static str, Hash)>,
    answers: Option<Index>,
    claimed: bool,
    excused: bool,
    void: bool,
}

fn is_at_or_below(branch: &str, above: &str) -> bool {
    above.is_empty() || branch == above || branch.starts_with(&format!("{above}/"))
}

fn assert_agrees(index: &ReplayIndex, model: &[Modelled], keys: &[Hash], seed: u64) {
    let slots = || (1..).zip(model).filter(|(_, record)| record.opens.is_some());
    let ahead = || slots().filter(|(_, slot)| !slot.claimed && !slot.void);
    let missed = || ahead().filter(|(_, slot)| !slot.excused);
    assert_eq!((index.ahead(), index.missed()), (ahead().count(), missed().count()), "seed {seed}");
    assert!(index.unclaimed(true).eq(ahead().map(|(at, _)| at)), "seed {seed}");
    assert!(index.unclaimed(false).eq(missed().map(|(at, _)| at)), "seed {seed}");
    for key in keys {
        let latest = slots().filter(|(_, slot)| !slot.void && slot.opens.unwrap().1 == *key).last();
        assert_eq!(index.find(key), latest.filter(|(_, slot)| !slot.claimed).map(|(at, _)| at), "seed {seed}");
    }
    for (at, _) in slots() {
        let latest = model.iter().rposition(|record| record.answers == Some(at) && !record.void);
        assert_eq!(index.answer(at), latest.map(|position| position as Index + 1), "seed {seed}");
    }
    for branch in BRANCHES.into_iter().chain(["d", "a/b/c", "z"]) {
        let related = |other| is_at_or_below(other, branch) || is_at_or_below(branch, other);
        let expected = missed().any(|(_, slot)| related(slot.opens.unwrap().0));
        assert_eq!(index.missed_around(branch), expected, "seed {seed}, branch {branch:?}");
    }
}

#[test]
fn random_histories_and_changes_agree_with_the_model() {
    let keys = BRANCHES.map(|branch| step_key(branch, &[1; 16], 0));
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut history, mut model) = (Vec::new(), Vec::new());
        for at in 1..=16 {
            let (which, answered) = (random.usize(..BRANCHES.len()), random.u32(..=at));
            let (record, modelled) = if random.bool() {
                let opens = Some((BRANCHES[which], keys[which]));
                (started(BRANCHES[which], &[1; 16], 0), Modelled { opens, ..Modelled::default() })
            } else {
                (completed(answered), Modelled { answers: Some(answered), ..Modelled::default() })
            };
            history.push(record);
            model.push(modelled);
        }
        let mut index = load(&history);
        for _ in 0..40 {
            assert_agrees(&index, &model, &keys, seed);
            let (at, flag, key) = (random.u32(1..=16), random.bool(), keys[random.usize(..keys.len())]);
            let record = &mut model[at as usize - 1];
            match random.u8(..7) {
                0..2 => {
                    index.claim(at);
                    record.claimed = true;
                }
                2..5 => {
                    index.set_excused(at, flag);
                    record.excused = flag;
                }
                5 => {
                    index.void(at);
                    record.void = true;
                }
                _ => {
                    index.rekey(at, key);
                    record.opens = record.opens.map(|(branch, _)| (branch, key));
                }
            }
        }
    }
}
