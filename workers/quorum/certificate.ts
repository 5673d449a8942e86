/** What a follower does with the leader's certificate. */
import { unlessRefused } from '../engines/errors.ts';
import type { Bytes, Collector, Roster, Scheme, Slot } from '../engines/scheme.ts';
import { withCollector } from './collect.ts';
import { decodeAggregate } from './wire.ts';

/** Whether at least k replicas signed the message. */
export function verifyCertificate(scheme: Scheme, message: Bytes, certificate: Bytes): boolean {
  return withCollector(scheme, (collector) => {
    const slot = decode(collector, scheme.roster, certificate);
    if (slot === undefined || !collector.inSubgroup(slot)) return false;
    collector.hash(message);
    return collector.verifyUnchecked(slot);
  });
}

function decode(collector: Collector, { n, k, groupKey }: Roster, certificate: Bytes): Slot | undefined {
  if (groupKey) return unlessRefused(() => collector.addRecovered(certificate));
  const aggregate = decodeAggregate(certificate, n);
  return aggregate && aggregate.signers.length >= k ? collector.add([aggregate])[0] : undefined;
}
