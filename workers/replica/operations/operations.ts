/** Each operation: what comes before the clock starts, what is timed, and how the answer is checked afterwards. */
import { equalBytes } from '@noble/curves/utils.js';
import { lagrangeAtZero } from '../../engines/js/lagrange.ts';
import type { Collector, Engine, Signed, Slot } from '../../engines/scheme.ts';
import { verifyTogether } from '../../quorum/strategies.ts';
import type { OperationName } from './catalogue.ts';
import type { Certificate, Input } from './inputs.ts';

export interface Tools {
  engine: Engine;
  /** An empty collector, which is freed after the check. */
  collector: (kind?: Certificate) => Collector;
}

/** Prepares, and returns the step to time. */
export type Operation = (input: Input, tools: Tools) => Step;
/** Does the work, and returns the check of its answer. */
export type Step = () => () => boolean;

function step<Answer>(work: () => Answer, isRight: (answer: Answer) => boolean): Step {
  return () => {
    const answer = work();
    return () => isRight(answer);
  };
}

/** Every input is valid, so a verdict is right if it accepts. */
const verdict = (work: () => boolean) => step(work, Boolean);

function decode(collector: Collector, votes: readonly Signed[]): Slot[] {
  const slots = collector.add(votes);
  if (slots.every((slot) => slot !== undefined)) return slots;
  throw new Error('An engine refused a valid signature.');
}

/** From bytes to a verdict, with every check. */
function verifying(collector: Collector, votes: readonly Signed[], { message }: Input): Step {
  return verdict(() => {
    const slots = decode(collector, votes);
    collector.hash(message);
    return slots.every((slot) => collector.inSubgroup(slot)) && verifyTogether(collector, slots);
  });
}

/** From decoded votes to the certificate's bytes. */
function combining(kind: Certificate): Operation {
  return (input, tools) => {
    const collector = tools.collector(kind);
    const slots = decode(collector, input.votes);
    return step(
      () => collector.encode(collector.combine(slots)),
      (bytes) => equalBytes(bytes, input.certificate(kind)),
    );
  };
}

function holdingOneVote({ votes }: Input, tools: Tools): [Collector, Slot] {
  const collector = tools.collector();
  return [collector, decode(collector, votes)[0]!];
}

export const OPERATIONS: Record<OperationName, Operation> = {
  keygen: ({ panel: { sig, host }, secretKey }, { engine }) =>
    step(
      () => engine.publicKey(sig, secretKey),
      (key) => equalBytes(key, host.publicKey(sig, secretKey)),
    ),

  hash(input, tools) {
    const [collector, slot] = holdingOneVote(input, tools);
    // The vote verifies against no other point than the one that was signed.
    return step(
      () => collector.hash(input.message),
      () => collector.verifyUnchecked(slot),
    );
  },

  sign: (input, { engine }) =>
    step(
      () => engine.sign(input.panel.sig, [input.secretKey], input.message)[0]!,
      (signature) => equalBytes(signature, input.signature(input.secretKey)),
    ),

  decompress({ votes }, tools) {
    const collector = tools.collector();
    return step(
      () => decode(collector, votes)[0]!,
      (slot) => equalBytes(collector.encode(slot), votes[0]!.signature),
    );
  },

  subgroup(input, tools) {
    const [collector, slot] = holdingOneVote(input, tools);
    return verdict(() => collector.inSubgroup(slot));
  },

  pairing(input, tools) {
    const [collector, slot] = holdingOneVote(input, tools);
    collector.hash(input.message);
    return verdict(() => collector.verifyUnchecked(slot));
  },

  verify: (input, tools) => verifying(tools.collector(), input.votes, input),

  aggregate: combining('multisig'),

  multisig: (input, tools) =>
    verifying(tools.collector(), [{ signers: input.signers, signature: input.certificate('multisig') }], input),

  lagrange({ signers }, { engine }) {
    const indices = signers.map((id) => id + 1);
    return step(
      () => engine.lagrange(indices),
      (read) => {
        const { numerators, denominator } = lagrangeAtZero(indices);
        return read().join() === [...numerators, denominator].join();
      },
    );
  },

  recover: combining('threshold'),

  batch: (input, tools) => verifying(tools.collector(), input.votes, input),
};
