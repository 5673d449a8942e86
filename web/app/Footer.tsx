import { describeDevice } from '../../workers/measure/device.ts';
import { deviceInWords } from '../export/caption.ts';
import { platform } from '../run/platform.ts';
import { useStore } from './store.ts';

export function Footer() {
  const found = useStore(platform);
  return (
    <footer>
      <p>
        Every time here is measured on this device with real signatures, or credited to its paper. Nothing leaves the
        page.
      </p>
      {found && <p>{deviceInWords(describeDevice(found.tickMs, found.kernel.name))}</p>}
    </footer>
  );
}
