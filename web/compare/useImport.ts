/** Takes in files and links: picked, dropped anywhere, pasted anywhere, or in the page's own address. */
import { useEffect, useEffectEvent, useState } from 'react';
import { Unreadable } from '../../workers/results/limits.ts';
import { payloadsIn } from '../../workers/results/link.ts';
import { readReports } from '../../workers/results/read.ts';
import type { Report } from '../../workers/results/schema.ts';
import { rewrite } from '../app/route.ts';
import { plural } from '../figures/format.ts';
import type { Listing } from '../library/database.ts';
import { keepImported } from '../library/library.ts';

export interface Receipt {
  summary?: string;
  refusals: string[];
}

export const asFile = (text: string, name = payloadsIn(text).length > 0 ? 'The link' : 'The text') =>
  new File([text], name);

/** `onLinked` hears of the run in the page's address. */
export function useImport(onLinked: (listing: Listing) => void) {
  const [receipt, setReceipt] = useState<Receipt>({ refusals: [] });

  async function take(files: readonly File[]): Promise<Listing | undefined> {
    const reports: Report[] = [];
    const refusals: string[] = [];
    setReceipt({ summary: 'Reading…', refusals: [] });
    for (const file of files) {
      try {
        reports.push(...(await readReports(file)));
      } catch (error) {
        refusals.push(
          `${file.name} ${error instanceof Unreadable ? error.message : `cannot be read (${String(error)})`}.`,
        );
      }
    }
    const { added, first } = await keepImported(reports);
    const known = reports.length > added ? ` Already here: ${reports.length - added}.` : '';
    setReceipt({ summary: reports.length > 0 ? `Imported ${plural(added, 'run')}.${known}` : undefined, refusals });
    return first;
  }

  const receive = useEffectEvent((event: Event, data: DataTransfer | null) => {
    const isTyping = event.target instanceof HTMLInputElement;
    const text = data?.getData('text') ?? '';
    const files = data?.files.length ? [...data.files] : text && !isTyping ? [asFile(text)] : [];
    if (files.length === 0) return;
    event.preventDefault();
    void take(files);
  });

  const arrive = useEffectEvent(async () => {
    if (payloadsIn(location.hash).length === 0) return;
    const linked = await take([asFile(location.hash)]);
    if (!linked) return;
    onLinked(linked);
    // Otherwise a reload would bring back a run that has been deleted.
    rewrite(location.search);
  });

  useEffect(() => {
    const leaving = new AbortController();
    addEventListener('paste', (event) => receive(event, event.clipboardData), { signal: leaving.signal });
    addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal: leaving.signal });
    addEventListener('dragover', (event) => event.preventDefault(), { signal: leaving.signal });
    // oxlint-disable-next-line set-state-in-effect -- the address is an outside source, read once on arrival.
    void arrive();
    return () => leaving.abort();
  }, []);

  return { receipt, take };
}
