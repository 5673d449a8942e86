/** The votes that a replica has taken from its queue, and those that it has thrown out. */
import type { Collector, Signed, Slot } from '../engines/scheme.ts';

/** A vote or an aggregate, and the replica that answers for it. */
export interface Ballot extends Signed {
  sender: number;
  /** A replica's own vote in a tree needs no check. */
  trusted?: boolean;
}

export interface Held {
  ballot: Ballot;
  slot: Slot;
  valid: boolean;
}

export class Tally {
  readonly blamed = new Set<number>();
  held: Held[] = [];
  private readonly counted = new Set<number>();

  /** `enough` is the number of signers at which the replica stops reading its queue. */
  constructor(
    private readonly collector: Collector,
    private queue: readonly Ballot[],
    public enough: number,
  ) {}

  get signers(): number[] {
    return [...this.counted];
  }

  get unverified(): Held[] {
    return this.held.filter(({ valid }) => !valid);
  }

  /** Decodes ballots, in order of arrival, until there are enough or none is left. */
  fill(): void {
    for (let wave = this.nextWave(); wave.length > 0; wave = this.nextWave()) {
      const slots = this.collector.add(wave);
      for (const [i, ballot] of wave.entries()) {
        const slot = slots[i];
        if (slot === undefined) this.blame(ballot);
        else this.held.push({ ballot, slot, valid: ballot.trusted === true });
      }
    }
  }

  /** Records a verdict on every unverified ballot. */
  settle(valid: readonly Held[]): void {
    for (const held of valid) held.valid = true;
    for (const { ballot } of this.unverified) this.blame(ballot);
    this.held = this.held.filter((held) => held.valid);
  }

  /** A ballot that repeats a signer keeps its place in the queue, in case the earlier one proves bad. */
  private nextWave(): Ballot[] {
    const wave = new Set<Ballot>();
    for (const ballot of this.queue) {
      if (this.counted.size >= this.enough) break;
      if (ballot.signers.some((signer) => this.counted.has(signer))) continue;
      for (const signer of ballot.signers) this.counted.add(signer);
      wave.add(ballot);
    }
    if (wave.size > 0) this.queue = this.queue.filter((ballot) => !wave.has(ballot));
    return [...wave];
  }

  private blame({ sender, signers }: Ballot): void {
    this.blamed.add(sender);
    for (const signer of signers) this.counted.delete(signer);
  }
}
