//! Lagrange coefficients against known answers and their definition.

use quorumlab_bls::bls12_381::Fr;
use quorumlab_bls::curve::Scalar;
use quorumlab_bls::lagrange;
use quorumlab_bls::weights::Weights;

fn integer(value: i64) -> Fr {
    let magnitude = Fr::from(value.unsigned_abs());
    if value < 0 { -magnitude } else { magnitude }
}

fn scalar(bytes: [u8; 32]) -> Fr {
    Fr::from_le_bytes(bytes).unwrap()
}

fn coefficients(indices: &[u32]) -> Vec<Fr> {
    let fractions = lagrange::at_zero::<Fr>(indices).unwrap();
    let scale = scalar(fractions.denominator).inverse();
    lagrange::alternate(fractions.numerators.into_iter().map(scalar)).map(|numerator| numerator * scale).collect()
}

#[test]
fn signs_do_not_depend_on_the_size_of_the_set() {
    assert_eq!(coefficients(&[1, 2, 3]), [3, -3, 1].map(integer));
    assert_eq!(coefficients(&[1, 2, 3, 4]), [4, -6, 4, -1].map(integer));
}

#[test]
fn coefficients_equal_their_definition_also_once_they_wrap() {
    let irregular: Vec<u32> = (1..=1024).filter(|x| x * x % 11 < 4).collect();
    for indices in [&[5][..], &[2, 1024], &[3, 9, 27, 65_536], &irregular] {
        let defined = indices.iter().map(|&i| {
            let others = indices.iter().filter(|&&j| j != i).map(|&j| i64::from(j));
            let (above, below) = others.fold((integer(1), integer(1)), |(above, below), j| {
                (above * integer(j), below * integer(j - i64::from(i)))
            });
            above * below.inverse()
        });
        assert_eq!(coefficients(indices), defined.collect::<Vec<_>>());
    }
}

#[test]
fn the_first_42_signers_have_binomial_coefficients() {
    let fractions = lagrange::at_zero::<Fr>(&(1..=42).collect::<Vec<_>>()).unwrap();
    assert_eq!(scalar(fractions.denominator), integer(1));
    assert_eq!(Weights::split(fractions.numerators.into_flattened(), 42).unwrap().bits(), 39);
}
