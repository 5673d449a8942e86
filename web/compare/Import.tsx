import { useRef, useState } from 'react';
import { asFile, type Receipt } from './useImport.ts';

const MAX_REFUSALS = 10;

export function Import({ receipt, onFiles }: { receipt: Receipt; onFiles: (files: File[]) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const { summary, refusals } = receipt;
  return (
    <>
      <form
        className="import field"
        aria-label="Import"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) onFiles([asFile(text)]);
          setText('');
        }}
      >
        <button type="button" onClick={() => picker.current?.click()}>
          Import files
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          aria-label="Result files"
          onChange={({ target }) => {
            onFiles([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <input
          aria-label="Share links"
          placeholder="Paste share links"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit">Add</button>
        <output className="help">{summary ?? 'Or drop or paste files and links anywhere on this page.'}</output>
      </form>
      {refusals.length > 0 && (
        <div className="notice error" role="alert">
          {refusals.slice(0, MAX_REFUSALS).map((refusal, i) => (
            <p key={i}>{refusal}</p>
          ))}
          {refusals.length > MAX_REFUSALS && <p>{refusals.length - MAX_REFUSALS} more could not be read.</p>}
        </div>
      )}
    </>
  );
}
