import { useState } from 'react';
import { labelOf } from '../../workers/results/summary.ts';
import type { Listing } from '../library/database.ts';
import { LabelInput } from '../library/LabelInput.tsx';
import { Share } from '../share/Share.tsx';
import { details } from './describe.ts';

interface Props {
  listing: Listing;
  isBaseline: boolean;
  shown: boolean;
  onBaseline: () => void;
  onToggle: () => void;
  onRename: (label: string) => void;
  onDownload: () => void;
  onDelete: () => void;
}

export function RunRow({ listing, isBaseline, shown, onBaseline, onToggle, onRename, onDownload, onDelete }: Props) {
  const [sharing, setSharing] = useState(false);
  const label = labelOf(listing.summary);
  const isStored = listing.origin !== 'reference';
  return (
    <li aria-label={label}>
      <div className="run-name">
        {isStored ? <LabelInput name="Label" value={label} onCommit={onRename} /> : <strong>{label}</strong>}
        <p className="help">{details(listing)}</p>
      </div>
      <div className="run-choices">
        <label className="switch">
          <input type="radio" name="baseline" checked={isBaseline} onChange={onBaseline} />
          Baseline
        </label>
        <label className="switch">
          <input type="checkbox" checked={shown || isBaseline} disabled={isBaseline} onChange={onToggle} />
          Show
        </label>
      </div>
      <div className="actions">
        <button type="button" aria-expanded={sharing} onClick={() => setSharing(!sharing)}>
          Share
        </button>
        <button type="button" onClick={onDownload}>
          Download
        </button>
        <button type="button" disabled={!isStored} onClick={onDelete}>
          Delete
        </button>
      </div>
      {sharing && <Share report={listing.summary} />}
    </li>
  );
}
