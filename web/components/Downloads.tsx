import type { ReactNode } from 'react';
import type { AnyResult } from '../../workers/experiments/result.ts';
import { download } from '../export/download.ts';

/** The result file and the raw samples. */
export function Downloads({ result, children }: { result: AnyResult | undefined; children?: ReactNode }) {
  const ready = result?.series.length ? result : undefined;
  const name = `${String(result?.config.view)}-${result?.startedAt.slice(0, 19).replaceAll(':', '')}`;
  async function saveSamples(of: AnyResult) {
    const { samplesCsv } = await import('../export/samples.ts');
    download(`${name}-samples.csv`, samplesCsv(of));
  }
  return (
    <div className="actions">
      <button type="button" disabled={!ready} onClick={() => download(`${name}.json`, JSON.stringify(ready))}>
        Download JSON
      </button>
      <button type="button" disabled={!ready} onClick={() => void (ready && saveSamples(ready))}>
        Samples as CSV
      </button>
      {children}
    </div>
  );
}
