//! What replay costs in Rust: hashing a step's key, loading a history, and answering from its index.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use perdure_core::Index;
use perdure_core::key::{self, Hash, step_key};
use perdure_core::record::{Kind, Packed, fields};
use perdure_core::replay::{History, HistoryLoader};

const STEPS: u64 = 100_000;
const TIME: i64 = 1_800_000_000_000_000;

fn request(step: u64) -> Hash {
    key::request("step", "increment", None, &u128::from(step).to_be_bytes())
}

fn records() -> Packed {
    let mut records = Packed::default();
    records.add(&Kind::Started.with(fields::Started::default()), TIME);
    for step in 0..STEPS {
        let answer = fields::Answer { answers: records.len() as Index, value: Some(b"1234"), ..Default::default() };
        let intent = Kind::StepStarted
            .with(fields::Key { request: request(step), ..Default::default() })
            .and(fields::Opening { name: Some("increment"), ..Default::default() })
            .and(fields::Described { preview: Some("1234"), ..Default::default() });
        records.add(&intent, TIME);
        records.add(&Kind::StepCompleted.with(answer), TIME);
    }
    records
}

fn load(records: &Packed) -> History {
    let mut loader = HistoryLoader::new("run".into(), 0);
    loader.reserve(records.len());
    records.iter().for_each(|record| loader.push(record).unwrap());
    loader.finish().unwrap()
}

fn keys(criterion: &mut Criterion) {
    criterion.bench_function("key/request", |bencher| bencher.iter(|| request(black_box(7))));
    criterion.bench_function("key/step", |bencher| {
        bencher.iter(|| step_key(black_box("ship#0"), black_box(&[7; 16]), black_box(3)));
    });
}

fn replay(criterion: &mut Criterion) {
    let records = records();
    let requests: Vec<_> = (0..STEPS).map(request).collect();
    let mut group = criterion.benchmark_group("replay");
    group.throughput(Throughput::Elements(STEPS)).sample_size(20);
    group.bench_function("load", |bencher| bencher.iter(|| load(&records)));
    group.bench_function("answer", |bencher| {
        let answer_all = |history: &mut History| {
            for request in &requests {
                let slot = history.index.ask("", request).slot.unwrap();
                history.index.claim(slot);
                black_box(history.value(history.index.answer(slot).unwrap()).unwrap());
            }
        };
        bencher.iter_batched_ref(|| load(&records), answer_all, BatchSize::PerIteration);
    });
    group.finish();
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2));
    targets = keys, replay
}
criterion_main!(benches);
