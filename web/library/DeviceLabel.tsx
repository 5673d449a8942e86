import { useId } from 'react';
import { describeDevice } from '../../workers/measure/device.ts';
import { useStore } from '../app/store.ts';
import { deviceLabel } from './device-label.ts';
import { LabelInput } from './LabelInput.tsx';

export function DeviceLabel({ help, onChange }: { help: string; onChange?: (label: string) => void }) {
  const id = useId();
  const automatic = describeDevice(0, '').label;
  function commit(label: string) {
    deviceLabel.set(label);
    onChange?.(label || automatic);
  }
  return (
    <div className="field">
      <label htmlFor={id}>Device label</label>
      <LabelInput id={id} value={useStore(deviceLabel)} placeholder={automatic} onCommit={commit} />
      <p className="help">{help}</p>
    </div>
  );
}
