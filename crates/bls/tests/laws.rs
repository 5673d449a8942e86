//! The algebraic laws of the schemes, for both placements.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quorumlab_bls::collector::{Collector, Slot};
use quorumlab_bls::committee::{Certificate, Committee};
use quorumlab_bls::curve::{Placement, Point};
use quorumlab_bls::keys::{PublicKey, SecretKey, hash_message};
use quorumlab_bls::weights::Weights;
use quorumlab_bls::{Error, dealer, threshold};

const SEED: [u8; 32] = [7; 32];
const MESSAGE: &[u8] = b"block 1";

fn for_all<S: Strategy>(cases: u32, strategy: S, law: impl Fn(S::Value)) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let run = TestRunner::new(config).run(&strategy, |value| {
        law(value);
        Ok(())
    });
    run.unwrap();
}

fn key<P: Placement>(index: u16) -> SecretKey<P> {
    dealer::independent_key(&SEED, index).unwrap()
}

fn sign<P: Placement>(key: &SecretKey<P>) -> P::Signature {
    key.sign(&hash_message::<P>(MESSAGE))
}

/// A multisignature collector that holds the vote of signer i in slot i.
fn voted<P: Placement>(n: u16) -> Collector<P> {
    let keys: Vec<_> = (0..n).map(|signer| Some(key::<P>(signer).public_key())).collect();
    let mut collector = Collector::new(Rc::new(Committee::new_unchecked(Certificate::Multisig, &keys).unwrap()));
    for signer in 0..n {
        collector.add(vec![signer], &sign(&key::<P>(signer)).compress()).unwrap();
    }
    collector.hash(MESSAGE);
    collector
}

fn any_k_shares_recover_the_signature_of_the_secret<P: Placement>() {
    let committees =
        (1..200u16).prop_flat_map(|n| (Just(n), subsequence((0..n).collect::<Vec<_>>(), 1..=n.into()).prop_shuffle()));
    for_all(12, committees, |(n, signers)| {
        let (secret, k) = (key::<P>(0), signers.len() as u16);
        let shares = dealer::split(&secret, k, n, &SEED).unwrap();
        let signed = signers.iter().map(|&i| (threshold::share_index(i), sign(&shares[usize::from(i)])));
        assert_eq!(threshold::recover(k, signed.collect()), Ok(sign(&secret)));
    });
}

fn repeated_shares_count_once<P: Placement>() {
    let secret = key::<P>(0);
    let shares = dealer::split(&secret, 4, 7, &SEED).unwrap();
    let recover = |k, indices: &[u32]| {
        threshold::recover(k, indices.iter().map(|&x| (x, sign(&shares[x as usize - 1]))).collect())
    };
    assert_eq!(recover(4, &[1, 1, 2, 3, 4]), Ok(sign(&secret)));
    assert_eq!(recover(4, &[1, 1, 2, 3]), Err(Error::TooFewSigners));
    assert_eq!(recover(0, &[1, 2, 3, 4]), Err(Error::BadThreshold));
    assert_ne!(recover(3, &[1, 2, 3]), Ok(sign(&secret)));
}

fn the_secret_is_no_share<P: Placement>() {
    assert_eq!(threshold::recover(1, vec![(0, sign(&key::<P>(0)))]), Err(Error::BadShare));
}

fn the_dealer_refuses_impossible_thresholds<P: Placement>() {
    for k in [0, 5] {
        assert_eq!(dealer::split(&key::<P>(0), k, 4, &SEED).err(), Some(Error::BadThreshold));
    }
}

fn merging_is_associative<P: Placement>() {
    for_all(6, (Just((0..9).collect::<Vec<Slot>>()).prop_shuffle(), 1..9usize), |(slots, cut)| {
        let mut collector = voted::<P>(9);
        let halves = [&slots[..cut], &slots[cut..]].map(|half| collector.combine(half).unwrap());
        let (merged, flat) = (collector.combine(&halves).unwrap(), collector.combine(&slots).unwrap());
        assert_eq!(collector.encode(merged), collector.encode(flat));
        assert_eq!(collector.verify_unchecked(merged), Ok(true));
        assert_eq!(collector.pair_every_key_unchecked(merged), Ok(true));
    });
}

fn aggregates_that_overlap_do_not_merge<P: Placement>() {
    let mut collector = voted::<P>(3);
    let parts = [[0, 1], [1, 2]].map(|slots| collector.combine(&slots).unwrap());
    assert_eq!(collector.combine(&parts), Err(Error::RepeatedSigner));
}

fn a_signature_binds_its_message_and_its_signers<P: Placement>() {
    let mut collector = voted::<P>(3);
    let aggregate = collector.combine(&[0, 1]).unwrap();
    let relabelled = collector.add(vec![0, 2], &collector.encode(aggregate).unwrap()).unwrap();
    assert_eq!(collector.verify_unchecked(relabelled), Ok(false));
    collector.hash(b"block 2");
    assert_eq!(collector.verify_unchecked(aggregate), Ok(false));
}

fn weights_expose_swapped_votes_that_a_plain_sum_hides<P: Placement>() {
    let mut collector = voted::<P>(2);
    let swapped =
        [(0, 1), (1, 0)].map(|(signer, slot)| collector.add(vec![signer], &collector.encode(slot).unwrap()).unwrap());
    let weights = Weights::split(vec![3, 5], 2).unwrap();
    let sums = [collector.combine(&swapped), collector.weigh(&swapped, &weights), collector.weigh(&[0, 1], &weights)];
    assert_eq!(sums.map(|sum| collector.verify_unchecked(sum.unwrap()).unwrap()), [true, false, true]);
}

fn a_possession_proof_fits_one_key_and_is_no_signature<P: Placement>() {
    let (secret, other) = (key::<P>(0), key::<P>(1));
    let public = secret.public_key();
    assert!(public.verify_possession(&secret.prove_possession()));
    assert!(!public.verify_possession(&other.prove_possession()));
    assert!(!public.verify_possession(&secret.sign(&hash_message::<P>(&public.point().compress()))));
}

fn arbitrary_bytes_are_refused_without_a_panic<P: Placement>() {
    let bytes =
        prop_oneof![0..200usize, Just(48), Just(96)].prop_flat_map(|length| prop::collection::vec(any::<u8>(), length));
    for_all(500, bytes, |bytes| {
        assert!(PublicKey::<P>::from_bytes(&bytes).is_err());
        if let Ok(point) = P::Signature::decompress_unchecked(&bytes) {
            assert_eq!(point.compress(), bytes);
        }
    });
}

fn a_misused_collector_answers_with_errors<P: Placement>() {
    let mut collector = voted::<P>(2);
    let vote = collector.encode(0).unwrap();
    assert_eq!(collector.add(vec![2], &vote), Err(Error::UnknownSigner));
    assert_eq!(collector.add(vec![], &vote), Err(Error::TooFewSigners));
    assert_eq!(collector.add_recovered(&vote), Err(Error::BadCall));
    assert_eq!(collector.encode(9), Err(Error::BadCall));
    assert_eq!(collector.combine(&[]), Err(Error::TooFewSigners));
    assert_eq!(collector.weigh(&[0, 1], &Weights::split(vec![1], 1).unwrap()), Err(Error::BadCall));
}

macro_rules! for_both_placements {
    ($($law:ident),+ $(,)?) => {
        mod both_placements {
            use quorumlab_bls::bls12_381::{SignaturesInG1, SignaturesInG2};
            $(#[test]
            fn $law() {
                super::$law::<SignaturesInG1>();
                super::$law::<SignaturesInG2>();
            })+
        }
    };
}

for_both_placements!(
    any_k_shares_recover_the_signature_of_the_secret,
    repeated_shares_count_once,
    the_secret_is_no_share,
    the_dealer_refuses_impossible_thresholds,
    merging_is_associative,
    aggregates_that_overlap_do_not_merge,
    a_signature_binds_its_message_and_its_signers,
    weights_expose_swapped_votes_that_a_plain_sum_hides,
    a_possession_proof_fits_one_key_and_is_no_signature,
    arbitrary_bytes_are_refused_without_a_panic,
    a_misused_collector_answers_with_errors,
);
