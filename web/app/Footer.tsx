import { describeDevice } from '../../workers/measure/device.ts';
import { deviceInWords } from '../export/caption.ts';
import { offlineCopy } from '../hosting/offline.ts';
import { platform } from '../run/platform.ts';
import { useStore } from './store.ts';

export function Footer() {
  const found = useStore(platform);
  const worksOffline = useStore(offlineCopy) === 'kept';
  return (
    <footer>
      <p>
        Every time here is measured with real signatures, or credited to its paper. No result leaves this device unless
        you share it.{worksOffline && ' This page now works offline.'}
      </p>
      {found && <p>{deviceInWords(describeDevice(found.tickMs, found.kernel.name))}</p>}
    </footer>
  );
}
