import { useState } from 'react';
import { LEADER_PARAMETERS } from '../../workers/experiments/leader/config.ts';
import { leaderExperiment } from '../../workers/experiments/leader/index.ts';
import { type Draft, readQuery, writeQuery } from '../../workers/experiments/parameters.ts';
import { Choices } from '../components/Choices.tsx';
import { Field } from '../components/Field.tsx';
import { type Settings, settingsOf } from './protocol.ts';
import { Refusal } from './request.ts';

const KINDS = [
  ['standard', 'Standard run'],
  ['leader', 'Leader set-up'],
] as const;

function draftOf(settings: Settings): Draft {
  if (settings.view !== 'leader') return { view: 'standard' };
  return leaderExperiment.loosen!(readQuery(writeQuery(settings), Object.keys(settings)));
}

/** Sets what the class runs next. */
export function ConfigForm({ settings, onSubmit }: { settings: Settings; onSubmit: (query: string) => Promise<void> }) {
  const [draft, setDraft] = useState(() => draftOf(settings));
  const [failure, setFailure] = useState<string>();
  const [open, setOpen] = useState(false);
  const { problems } = settingsOf(writeQuery(draft));
  const edit = (change: Draft) => setDraft({ ...draft, ...change });
  function submit() {
    setFailure(undefined);
    onSubmit(writeQuery(draft)).then(
      () => setOpen(false),
      (error: unknown) => setFailure(error instanceof Refusal ? error.message : 'The room did not answer. Try again.'),
    );
  }
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Change the config</summary>
      <div className="room-config">
        <Choices
          label="What to run"
          options={KINDS}
          chosen={[draft.view!]}
          onChange={([view]) => edit({ view: view! })}
        />
        {draft.view === 'leader' &&
          Object.entries(LEADER_PARAMETERS).map(([name, parameter]) => (
            <Field
              key={name}
              name={name}
              parameter={parameter}
              session={{ draft, problems, edit }}
              several={name === 'engines'}
            />
          ))}
        <div className="actions">
          <button type="button" disabled={problems.length > 0} onClick={submit}>
            Start a new round
          </button>
          <p className={failure ? 'help problem' : 'help'} aria-live="polite">
            {failure ?? 'Every device in the room runs it, with no new scan.'}
          </p>
        </div>
      </div>
    </details>
  );
}
