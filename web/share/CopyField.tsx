import { useId, useRef, useState } from 'react';

export function CopyField({ label, text }: { label: string; text: string }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ of: string; words: string }>();
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ of: text, words: 'Copied.' });
    } catch {
      setOutcome({ of: text, words: 'This page may not use the clipboard. The link is selected for you to copy.' });
    }
  }
  return (
    <div className="field copy">
      <label htmlFor={id}>{label}</label>
      <input id={id} ref={input} readOnly value={text} onFocus={({ target }) => target.select()} />
      <button type="button" onClick={() => void copy()}>
        Copy
      </button>
      <p className="help" aria-live="polite">
        {outcome?.of === text && outcome.words}
      </p>
    </div>
  );
}
