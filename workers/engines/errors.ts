/** The codes are the variant names of the Rust core's error type. */
const MESSAGES = {
  BadPoint: 'The bytes are not the compressed encoding of a curve point.',
  OutsideSubgroup: 'The point lies outside the prime-order subgroup.',
  Identity: 'The identity is no key and no signature.',
  BadSecretKey: 'A secret key is 32 bytes that hold a number from 1 to r − 1.',
  BadThreshold: 'The threshold must be between 1 and the size of the committee.',
  UnknownSigner: 'A signer is not in the committee.',
  RepeatedSigner: 'A signer appears twice.',
  TooFewSigners: 'There are too few distinct signers.',
  BadShare: 'A share has one signer, and an index other than 0.',
  BadCall: 'The arguments do not fit this call.',
} as const;

export type BlsErrorCode = keyof typeof MESSAGES;

/** How every engine refuses bad input. Any other exception is a fault of the engine or the device. */
export class BlsError extends Error {
  override readonly name = 'BlsError';

  constructor(readonly code: BlsErrorCode) {
    super(MESSAGES[code]);
  }
}

/** The result, or undefined if the engine refused the input. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof BlsError) return undefined;
    throw error;
  }
}
