/** Public test vectors, read from shared/vectors beside the checkout. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { verifyCertificate } from '../../quorum/certificate.ts';
import { collect, withCollector } from '../../quorum/collect.ts';
import { decodeAggregate, encodeAggregate, encodeVote } from '../../quorum/wire.ts';
import { splitKey } from '../blst.ts';
import { unlessRefused } from '../errors.ts';
import { CORES, DEALER, ENGINES } from './engines.ts';

const FOLDER = resolve(import.meta.dirname, '../../../../shared/vectors');
const absent = !existsSync(FOLDER) && !process.env.QUORUMLAB_REQUIRE_VECTORS;
if (absent) process.stderr.write(`The test vector tests are skipped: there is no ${FOLDER}.\n`);

const bytes = (text) => hexToBytes(text.replace(/^0x/, ''));
const hex = (value) => (value ? `0x${bytesToHex(value)}` : null);
const read = (...path) => JSON.parse(readFileSync(join(FOLDER, ...path), 'utf8'));

/** Checks every case of an Ethereum suite, and that there are as many as there should be. */
function ethereum(suite, count, answer) {
  const files = readdirSync(join(FOLDER, 'eth-bls12-381-tests', suite));
  expect(files).toHaveLength(count);
  for (const file of files) {
    const { input, output } = read('eth-bls12-381-tests', suite, file);
    expect(answer(input), file).toEqual(output);
  }
}

function multisigScheme(engine, keys, k) {
  return engine.scheme({ sig: 'g2', n: keys.length, k, publicKeys: new Map(keys.map((key, id) => [id, bytes(key)])) });
}

function signedByAll(engine, keys, message, signature) {
  const certificate = encodeAggregate({ signers: [...keys.keys()], signature: bytes(signature) }, keys.length);
  return (
    unlessRefused(() => verifyCertificate(multisigScheme(engine, keys, keys.length), bytes(message), certificate)) ??
    false
  );
}

/** The compressed point of RFC 9380's affine coordinates. */
function compressed({ x, y }) {
  const element = (text) =>
    text.includes(',') ? { c0: BigInt(text.split(',')[0]), c1: BigInt(text.split(',')[1]) } : BigInt(text);
  return bls12_381[x.includes(',') ? 'G2' : 'G1'].Point.fromAffine({ x: element(x), y: element(y) }).toBytes();
}

describe.skipIf(absent).each(ENGINES)('$name', ({ engine }) => {
  test('Ethereum: sign', () =>
    ethereum('sign', 10, ({ privkey, message }) =>
      hex(unlessRefused(() => engine.sign('g2', [bytes(privkey)], bytes(message))[0])),
    ));

  test('Ethereum: verify', () =>
    ethereum('verify', 29, ({ pubkey, message, signature }) => signedByAll(engine, [pubkey], message, signature)));

  test('Ethereum: fast aggregate verify', () =>
    ethereum('fast_aggregate_verify', 12, ({ pubkeys, message, signature }) =>
      signedByAll(engine, pubkeys, message, signature),
    ));

  test('Ethereum: any k shares of a published key give the published signature', () => {
    const { input, output } = read('eth-bls12-381-tests/sign/sign_case_11b8c7cad5238946.json');
    const [secret, message] = [bytes(input.privkey), bytes(input.message)];
    const shares = splitKey(DEALER, secret, 5, 7, new Uint8Array(32));
    const publicKeys = new Map(shares.map((share, id) => [id, engine.publicKey('g2', share)]));
    const scheme = engine.scheme({ sig: 'g2', n: 7, k: 5, publicKeys, groupKey: engine.publicKey('g2', secret) });
    const votes = engine.sign('g2', shares, message);
    for (const signers of ['01234', '65432', '60241']) {
      const inbox = Array.from(signers, Number).map((from) => ({ from, bytes: encodeVote(from, votes[from]) }));
      expect(
        hex(collect(scheme, { replica: 0, fanout: 6, reads: 'votes', verify: 'each', message, inbox }).bytes),
      ).toBe(output);
    }
  });

  test('a mainnet sync committee', () => {
    const { committee, aggregates: updates } = read('eth-sync-committee/mainnet-period-867.json');
    const scheme = multisigScheme(engine, committee.pubkeys, 342);
    expect(updates).toHaveLength(3);
    for (const update of updates) {
      const certificate = concatBytes(bytes(update.sync_committee_bits), bytes(update.sync_committee_signature));
      const root = bytes(update.derived_signing_root);
      expect(verifyCertificate(scheme, root, certificate)).toBe(true);
      expect(verifyCertificate(scheme, root, certificate.with(0, certificate[0] ^ 1))).toBe(false);
      withCollector(scheme, (collector) => {
        const [slot] = collector.add([decodeAggregate(certificate, 512)]);
        expect(hex(collector.encode(slot))).toBe(update.sync_committee_signature);
      });
    }
  });
});

describe.skipIf(absent).each(CORES)('the $name build', ({ core }) => {
  const { G1, G2 } = core.Group;
  const sum = (group, points) =>
    unlessRefused(() => core.sumPoints(group, concatBytes(...points.map(bytes)), points.length));

  test('Ethereum: aggregate', () => ethereum('aggregate', 6, (signatures) => hex(sum(G2, signatures))));

  test('Ethereum: deserialization', () => {
    ethereum('deserialization_G1', 13, ({ pubkey }) => sum(G1, [pubkey]) !== undefined);
    ethereum('deserialization_G2', 15, ({ signature }) => sum(G2, [signature]) !== undefined);
  });

  test('Ethereum: hash to G2', () =>
    ethereum('hash_to_G2', 4, ({ msg }) => {
      const point = core.hashToCurve(
        G2,
        utf8ToBytes(msg),
        utf8ToBytes('QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_'),
      );
      const { x, y } = bls12_381.G2.Point.fromBytes(point).toAffine();
      const write = ({ c0, c1 }) => [c0, c1].map((part) => `0x${part.toString(16).padStart(96, '0')}`).join();
      return { x: write(x), y: write(y) };
    }));

  test.each(['G1', 'G2'])('RFC 9380: hash to %s', (group) => {
    const { dst, vectors } = read(`rfc9380/BLS12381${group}_XMD_SHA-256_SSWU_RO_.json`);
    expect(vectors).toHaveLength(5);
    for (const { msg, P } of vectors)
      expect(core.hashToCurve(core.Group[group], utf8ToBytes(msg), utf8ToBytes(dst))).toEqual(compressed(P));
  });

  test.each([38, 256])('RFC 9380: expand_message_xmd under a tag of %i bytes', (length) => {
    const { DST, tests } = read(`rfc9380/expand_message_xmd_SHA256_${length}.json`);
    expect(tests).toHaveLength(10);
    for (const { msg, len_in_bytes, uniform_bytes } of tests) {
      expect(bytesToHex(core.expandMessage(utf8ToBytes(msg), utf8ToBytes(DST), Number(len_in_bytes)))).toBe(
        uniform_bytes,
      );
    }
  });
});
