//! The replay lookup, against a model that searches the records afresh for every answer.

use perdure_journal::Records;
use perdure_journal::key::{Hash, step_key};
use perdure_journal::ledger::Ledger;
use perdure_journal::record::{Outline, TAGGED_FIELDS, TAGGED_KINDS, Token, Writer, tag_or_name};

const BRANCHES: [&str; 5] = ["", "a", "a/b", "a/bc", "d/e"];

fn record(kind: &str, fields: &[(&str, Token<'_>)]) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.write(Token::Map(fields.len() as u32 + 1)).unwrap();
    for &(name, value) in [("kind", tag_or_name(&TAGGED_KINDS, kind))].iter().chain(fields) {
        writer.write(tag_or_name(&TAGGED_FIELDS, name)).unwrap();
        writer.write(value).unwrap();
    }
    writer.finish()
}

fn started(branch: &str, request: &Hash, count: i64) -> Vec<u8> {
    let branch = Token::Str(branch.as_bytes());
    record("step_started", &[("request", Token::Bytes(request)), ("count", Token::Int(count)), ("branch", branch)])
}

fn completed(slot: usize) -> Vec<u8> {
    record("step_completed", &[("answers", Token::Int(slot as i64)), ("value", Token::Bytes(b"v"))])
}

fn ledger(list: &[Vec<u8>]) -> Ledger {
    let mut records = Records::new(0);
    list.iter().for_each(|record| records.push(record, 0));
    Ledger::new(&records).unwrap()
}

#[test]
fn identical_requests_are_offered_their_answers_in_order() {
    let request = [1; 16];
    let mut ledger = ledger(&[started("", &request, 0), started("", &request, 1), completed(1), completed(0)]);
    assert!(ledger.offer("other", &request).is_none());
    for expected in [3, 2] {
        let offer = ledger.offer("", &request).unwrap();
        assert_eq!(offer.answer, expected);
        ledger.accept(offer);
    }
    assert!(ledger.offer("", &request).is_none());
    assert_eq!((ledger.ask("", &request), ledger.missed(), ledger.reached()), (2, 0, 3));
}

#[test]
fn anything_unusual_makes_a_step_irregular() {
    let request = [1; 16];
    let (start, end) = (started("", &request, 0), completed(0));
    assert_eq!(ledger(&[start.clone(), end.clone()]).irregular().count(), 0);
    let note = |about| record("note", &[("about", Token::Int(about))]);
    let histories = [
        vec![start.clone()],
        vec![start.clone(), end.clone(), end.clone()],
        vec![start.clone(), end.clone(), note(0)],
        vec![start.clone(), end.clone(), note(1)],
        vec![start.clone(), record("step_failed", &[("answers", Token::Int(0))])],
        vec![start, record("step_completed", &[("answers", Token::Int(0)), ("version", Token::Int(2))])],
        vec![record("step_started", &[("request", Token::Bytes(&request)), ("undo", Token::Nil)]), end],
    ];
    for history in histories {
        let ledger = ledger(&history);
        assert!(ledger.irregular().eq(0..history.len()), "{history:?}");
        assert!(ledger.offer("", &request).is_none(), "{history:?}");
    }
}

#[test]
fn a_record_cut_anywhere_or_padded_is_refused() {
    let whole = started("a/b", &[1; 16], 300);
    assert!(Outline::parse(&whole).is_ok());
    assert!((0..whole.len()).all(|len| Outline::parse(&whole[..len]).is_err()));
    assert!(Outline::parse(&[&whole[..], &[0]].concat()).is_err());
}

#[derive(Clone, Default)]
struct Modelled {
    opens: Option<(&'static str, Hash)>,
    answers: Option<usize>,
    claimed: bool,
    excused: bool,
    void: bool,
}

fn is_at_or_below(branch: &str, above: &str) -> bool {
    above.is_empty() || branch == above || branch.starts_with(&format!("{above}/"))
}

fn assert_agrees(ledger: &Ledger, model: &[Modelled], keys: &[Hash], seed: u64) {
    let slots = || model.iter().enumerate().filter(|(_, record)| record.opens.is_some());
    let ahead = || slots().filter(|(_, slot)| !slot.claimed && !slot.void);
    let missed = || ahead().filter(|(_, slot)| !slot.excused);
    assert_eq!((ledger.ahead(), ledger.missed()), (ahead().count(), missed().count()), "seed {seed}");
    assert!(ledger.unclaimed(true).eq(ahead().map(|(index, _)| index)), "seed {seed}");
    assert!(ledger.unclaimed(false).eq(missed().map(|(index, _)| index)), "seed {seed}");
    for key in keys {
        let latest = slots().rfind(|(_, slot)| !slot.void && slot.opens.unwrap().1 == *key);
        assert_eq!(ledger.find(key), latest.filter(|(_, slot)| !slot.claimed).map(|(index, _)| index), "seed {seed}");
    }
    for (index, _) in slots() {
        let latest = model.iter().rposition(|record| record.answers == Some(index) && !record.void);
        assert_eq!(ledger.answer(index), latest, "seed {seed}");
    }
    for branch in BRANCHES.into_iter().chain(["d", "a/b/c", "z"]) {
        let related = |other| is_at_or_below(other, branch) || is_at_or_below(branch, other);
        let expected = missed().any(|(_, slot)| related(slot.opens.unwrap().0));
        assert_eq!(ledger.missed_around(branch), expected, "seed {seed}, branch {branch:?}");
    }
}

#[test]
fn random_histories_and_changes_agree_with_the_model() {
    let keys = BRANCHES.map(|branch| step_key(branch, &[1; 16], 0));
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut history, mut model) = (Vec::new(), Vec::new());
        for index in 0..16 {
            let (which, answered) = (random.usize(..BRANCHES.len()), random.usize(..=index));
            let (record, modelled) = if random.bool() {
                let opens = Some((BRANCHES[which], keys[which]));
                (started(BRANCHES[which], &[1; 16], 0), Modelled { opens, ..Modelled::default() })
            } else {
                (completed(answered), Modelled { answers: Some(answered), ..Modelled::default() })
            };
            history.push(record);
            model.push(modelled);
        }
        let mut ledger = ledger(&history);
        for _ in 0..40 {
            assert_agrees(&ledger, &model, &keys, seed);
            let (index, flag, key) = (random.usize(..model.len()), random.bool(), keys[random.usize(..keys.len())]);
            let record = &mut model[index];
            match random.u8(..7) {
                0..3 => {
                    ledger.set_claimed(index, flag);
                    record.claimed = flag;
                }
                3..5 => {
                    ledger.set_excused(index, flag);
                    record.excused = flag;
                }
                5 => {
                    ledger.void(index);
                    record.void = true;
                }
                _ => {
                    ledger.rekey(index, key);
                    record.opens = record.opens.map(|(branch, _)| (branch, key));
                }
            }
        }
    }
}
