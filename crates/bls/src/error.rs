/// Why bytes or a set of votes were refused. The names are part of the JavaScript interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its documentation")]
pub enum Error {
    #[error("the bytes are not the compressed encoding of a curve point")]
    BadPoint,
    #[error("the point lies outside the prime-order subgroup")]
    OutsideSubgroup,
    #[error("the identity is no key and no signature")]
    Identity,
    #[error("a secret key is 32 bytes that hold a number from 1 to r - 1")]
    BadSecretKey,
    #[error("the threshold must be between 1 and the size of the committee")]
    BadThreshold,
    #[error("a signer is not in the committee")]
    UnknownSigner,
    #[error("a signer appears twice")]
    RepeatedSigner,
    #[error("too few distinct signers")]
    TooFewSigners,
    #[error("a share has one signer, and an index other than 0")]
    BadShare,
    #[error("the arguments do not fit this call")]
    BadCall,
}

/// The result of anything that can be refused.
pub type Result<T> = core::result::Result<T, Error>;
