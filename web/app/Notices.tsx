import { bundles } from '../../workers/results/bundle.ts';
import { download } from '../export/download.ts';
import { plural } from '../figures/format.ts';
import { offlineCopy } from '../hosting/offline.ts';
import { runs } from '../run/runner.ts';
import { unsaved } from './keep-runs.ts';
import { useStore } from './store.ts';

/** What the visitor must hear of in whichever view. */
export function Notices() {
  const { reports, cause } = useStore(unsaved);
  const outdated = useStore(offlineCopy) === 'outdated';
  const running = useStore(runs).latest?.status === 'running';
  return (
    <>
      {reports.length > 0 && (
        <div className="notice page-notice" role="alert">
          <p>
            This browser’s storage is {cause}, so {plural(reports.length, 'run')} will be lost when this tab closes.
          </p>
          <button
            type="button"
            onClick={() => bundles(reports).forEach((file, i) => download(`unsaved-runs-${i + 1}.json`, file))}
          >
            Download unsaved runs
          </button>
        </div>
      )}
      {outdated && !running && (
        <div className="notice page-notice">
          <output>A newer version of Quorumlab is ready.</output>
          <button type="button" onClick={reloadWithoutRunning}>
            Reload
          </button>
        </div>
      )}
    </>
  );
}

function reloadWithoutRunning(): void {
  const url = new URL(location.href);
  url.searchParams.delete('run');
  history.replaceState(null, '', url);
  location.reload();
}
