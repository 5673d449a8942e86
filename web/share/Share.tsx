import { useEffect, useId, useState } from 'react';
import { fragmentOf } from '../../workers/results/link.ts';
import type { Report } from '../../workers/results/schema.ts';
import { deviceMemory } from '../app/tab-memory.ts';
import { CopyField } from './CopyField.tsx';
import { isLoopback } from './loopback.ts';
import { MAX_QR_BYTES, QrCode } from './QrCode.tsx';
import './share.css';

const hostedCopy = deviceMemory<string>('hosted-copy');

/** Undefined unless another device could open it. */
function publicPage(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(address);
  return /^https?:$/.test(protocol) && !isLoopback(hostname) ? origin + pathname : undefined;
}

/** A run's share link and its QR code. */
export function Share({ report }: { report: Report }) {
  const id = useId();
  const [made, setMade] = useState<{ of: Report; fragment: string }>();
  const [address, setAddress] = useState(hostedCopy.read() ?? '');
  useEffect(() => void fragmentOf(report).then((fragment) => setMade({ of: report, fragment })), [report]);
  if (made?.of !== report) return null;

  const page = publicPage(location.href) ?? publicPage(address);
  const link = `${page ?? location.origin + location.pathname}?view=compare${made.fragment}`;
  const scanned = page ? link : made.fragment;
  return (
    <div className="share">
      {scanned.length <= MAX_QR_BYTES ? (
        <QrCode text={scanned} label="QR code of this run" />
      ) : (
        <p className="remark">This run has too many series for a QR code. The link holds them all.</p>
      )}
      <div>
        <CopyField label="Share link" text={link} />
        <p className="help">
          The link itself holds the label, the device, the config and the medians. No server sees them.
        </p>
        {isLoopback(location.hostname) && (
          <div className="field">
            <label htmlFor={id}>Address of a hosted copy</label>
            <input
              id={id}
              type="url"
              placeholder="https://…"
              value={address}
              aria-invalid={address !== '' && !page}
              onChange={({ target: { value } }) => {
                setAddress(value);
                hostedCopy.write(value);
              }}
            />
            <p className="help">
              Only this machine can open this page. Until you give an address that others can open, the code holds the
              result alone, to paste into any Compare view.
            </p>
          </div>
        )}
      </div>
    </div>
  );
}
