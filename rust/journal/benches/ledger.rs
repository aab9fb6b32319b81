//! What replay costs in Rust: hashing a step's key, building the lookup, and answering from it.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use perdure_journal::Records;
use perdure_journal::key::{Hash, request_hash, step_key};
use perdure_journal::ledger::Ledger;
use perdure_journal::record::{TAGGED_FIELDS, TAGGED_KINDS, Token, Writer, tag_or_name};

const STEPS: u64 = 100_000;

fn request(step: u64) -> Hash {
    request_hash(b"step:increment", &u128::from(step).to_be_bytes())
}

fn record(kind: &str, fields: &[(&str, Token<'_>)]) -> Vec<u8> {
    let common = [("kind", tag_or_name(&TAGGED_KINDS, kind)), ("time", Token::Int(1_800_000_000_000_000))];
    let mut writer = Writer::default();
    writer.write(Token::Map((common.len() + fields.len()) as u32)).unwrap();
    for &(name, value) in common.iter().chain(fields) {
        writer.write(tag_or_name(&TAGGED_FIELDS, name)).unwrap();
        writer.write(value).unwrap();
    }
    writer.finish()
}

fn history() -> Records {
    let mut records = Records::new(0);
    for step in 0..STEPS {
        let (slot, request) = (Token::Int(records.len() as i64), request(step));
        let described =
            [("request", Token::Bytes(&request)), ("name", Token::Str(b"increment")), ("preview", Token::Str(b"1234"))];
        records.push(&record("step_started", &described), 1);
        records.push(&record("step_completed", &[("answers", slot), ("value", Token::Bytes(b"1234"))]), 1);
    }
    records
}

fn keys(criterion: &mut Criterion) {
    criterion.bench_function("key/request", |bencher| bencher.iter(|| request(black_box(7))));
    criterion.bench_function("key/step", |bencher| {
        bencher.iter(|| step_key(black_box("ship#0"), black_box(&[7; 16]), black_box(3)));
    });
}

fn lookup(criterion: &mut Criterion) {
    let records = history();
    let requests: Vec<_> = (0..STEPS).map(request).collect();
    let mut group = criterion.benchmark_group("lookup");
    group.throughput(Throughput::Elements(STEPS)).sample_size(20);
    group.bench_function("build", |bencher| bencher.iter(|| Ledger::new(&records).unwrap()));
    group.bench_function("answer", |bencher| {
        let answer_all = |ledger: &mut Ledger| {
            for request in &requests {
                ledger.accept(ledger.offer("", request).unwrap());
            }
        };
        bencher.iter_batched_ref(|| Ledger::new(&records).unwrap(), answer_all, BatchSize::PerIteration);
    });
    group.finish();
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    targets = keys, lookup
}
criterion_main!(benches);
