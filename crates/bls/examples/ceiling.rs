//! Times the Signatures view's operations on native blst, with its assembly, on one thread.
//!
//! `cargo run --release --example ceiling -- SAMPLES SIZE…` prints a line of JSON for each task.
//! workers/replica/operations/operations.ts defines what each operation includes.

use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use quorumlab_bls::bls12_381::{SignaturesInG1, SignaturesInG2};
use quorumlab_bls::collector::{Collector, Slot};
use quorumlab_bls::committee::{Certificate, Committee};
use quorumlab_bls::curve::{Placement, Point, Scalar};
use quorumlab_bls::keys::{SecretKey, hash_message};
use quorumlab_bls::signer_set::Signer;
use quorumlab_bls::threshold::share_index;
use quorumlab_bls::weights::Weights;
use quorumlab_bls::{Result, dealer, lagrange};

const SEED: [u8; 32] = [1; 32];
const WEIGHT_BYTES: usize = 16;
/// A sample takes new inputs until its timed steps add up to this.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(20);

const SINGLE: [&str; 7] = ["keygen", "hash", "sign", "decompress", "subgroup", "pairing", "verify"];
const SIZED: [&str; 5] = ["aggregate", "multisig", "lagrange", "recover", "batch"];

fn main() -> core::result::Result<(), Box<dyn core::error::Error>> {
    let numbers = std::env::args().skip(1).map(|text| text.parse()).collect::<core::result::Result<Vec<u16>, _>>()?;
    let (&samples, sizes) = numbers.split_first().ok_or("usage: ceiling SAMPLES SIZE…")?;
    report::<SignaturesInG2>("g2", samples, sizes)?;
    Ok(report::<SignaturesInG1>("g1", samples, sizes)?)
}

fn report<P: Placement>(sig: &str, samples: u16, sizes: &[u16]) -> Result<()> {
    for &signers in [1].iter().chain(sizes) {
        let mut panel = Panel::<P>::new(signers)?;
        let (operations, n) =
            if signers == 1 { (&SINGLE[..], "".into()) } else { (&SIZED[..], format!(r#","n":{signers}"#)) };
        for operation in operations {
            panel.sample(operation)?;
            let times = (0..samples).map(|_| panel.sample(operation)).collect::<Result<Vec<_>>>()?;
            println!(r#"{{"config":{{"operation":"{operation}","sig":"{sig}"{n}}},"samplesMs":{times:?}}}"#);
        }
    }
    Ok(())
}

/// A committee in which `signers` replicas are a two-thirds quorum.
struct Panel<P: Placement> {
    signers: u16,
    shares: Vec<SecretKey<P>>,
    multisig: Rc<Committee<P>>,
    threshold: Rc<Committee<P>>,
    draws: u64,
}

impl<P: Placement> Panel<P> {
    fn new(signers: u16) -> Result<Self> {
        let secret = dealer::independent_key::<P>(&SEED, 0)?;
        let shares = dealer::split(&secret, signers, signers + signers.div_ceil(2), &SEED)?;
        let keys: Vec<_> = shares.iter().map(|share| Some(share.public_key())).collect();
        let seat = |certificate| Committee::new_unchecked(certificate, &keys).map(Rc::new);
        let threshold = seat(Certificate::Threshold { k: signers, group_key: secret.public_key() })?;
        Ok(Self { signers, shares, multisig: seat(Certificate::Multisig)?, threshold, draws: 0 })
    }

    fn draw(&mut self) -> P::Scalar {
        self.draws += 1;
        P::Scalar::derive(&SEED, &self.draws.to_le_bytes())
    }

    /// In ms for one input.
    fn sample(&mut self, operation: &str) -> Result<f64> {
        let (mut total, mut inputs) = (Duration::ZERO, 0);
        while total < SHORTEST_SAMPLE {
            total += self.time_once(operation)?;
            inputs += 1;
        }
        Ok(total.as_secs_f64() * 1e3 / f64::from(inputs))
    }

    /// On a new message and a new random set of signers.
    fn time_once(&mut self, operation: &str) -> Result<Duration> {
        let (message, secret) = (self.draw().to_le_bytes(), SecretKey::<P>::new(self.draw())?);
        let mut signers: Vec<Signer> = (0..).take(self.shares.len()).collect();
        signers.sort_by_cached_key(|_| self.draw().to_le_bytes());
        signers.truncate(self.signers.into());
        signers.sort_unstable();
        let weights = signers.iter().flat_map(|_| self.draw().to_le_bytes().into_iter().take(WEIGHT_BYTES));
        let weights = Weights::split(weights.collect(), signers.len())?;
        let indices: Vec<u32> = signers.iter().copied().map(share_index).collect();

        let hashed = hash_message::<P>(&message);
        let votes: Vec<_> = signers.iter().map(|&id| self.shares[usize::from(id)].sign(&hashed).compress()).collect();
        let decode = |collector: &mut Collector<P>| -> Result<Vec<Slot>> {
            signers.iter().zip(&votes).map(|(&id, vote)| collector.add(vec![id], vote)).collect()
        };
        let mut collector =
            Collector::new(if operation == "recover" { &self.threshold } else { &self.multisig }.clone());
        let slots = decode(&mut collector)?;
        let combined = collector.combine(&slots)?;
        let certificate = collector.encode(combined)?;
        collector.hash(&message);
        assert!(collector.verify_unchecked(combined)?, "the certificate does not verify");

        let verify = |collector: &mut Collector<P>, slots: &[Slot]| {
            collector.hash(&message);
            let in_subgroup = slots.iter().all(|&slot| collector.in_subgroup(slot) == Ok(true));
            let slot = if let &[only] = slots { only } else { collector.weigh(slots, &weights)? };
            Ok(in_subgroup && collector.verify_unchecked(slot)?)
        };
        let start = Instant::now();
        let is_right = match operation {
            "keygen" => !black_box(secret.public_key().point().compress()).is_empty(),
            "hash" => hash_message::<P>(black_box(&message)) == hashed,
            "sign" => !black_box(secret.sign(&hash_message::<P>(&message)).compress()).is_empty(),
            "decompress" => decode(&mut collector).is_ok(),
            "subgroup" => collector.in_subgroup(combined)?,
            "pairing" => collector.verify_unchecked(combined)?,
            "verify" | "batch" => decode(&mut collector).and_then(|slots| verify(&mut collector, &slots))?,
            "aggregate" | "recover" => {
                collector.combine(&slots).and_then(|slot| collector.encode(slot))? == certificate
            }
            "multisig" => {
                collector.add(signers.clone(), &certificate).and_then(|slot| verify(&mut collector, &[slot]))?
            }
            "lagrange" => black_box(lagrange::at_zero::<P::Scalar>(&indices)).is_ok(),
            _ => unreachable!("{operation} is in neither list"),
        };
        let elapsed = start.elapsed();
        assert!(is_right, "{operation} gave a wrong answer");
        Ok(elapsed)
    }
}
