import { useId } from 'react';
import { type Parameter, splitList } from '../../workers/experiments/parameters.ts';
import type { Session } from '../run/useExperiment.ts';
import { Choices } from './Choices.tsx';

interface Props {
  name: string;
  parameter: Parameter<unknown>;
  session: Pick<Session<unknown>, 'draft' | 'problems' | 'edit'>;
  /** Whether a list parameter takes several values just now. */
  several?: boolean;
  /** Shown while the value is `auto`. */
  placeholder?: string;
}

/** The control for one parameter, with its explanation or what is wrong with it. */
export function Field({ name, parameter, session: { draft, problems, edit }, several, placeholder = 'auto' }: Props) {
  const id = useId();
  const { label, help, choices, fallback, list } = parameter;
  const text = draft[name] ?? fallback;
  const problem = problems.find((candidate) => candidate.parameter === name);
  const isAuto = fallback === 'auto';
  return (
    <div className="field">
      {choices ? (
        <>
          <span className="label">{label}</span>
          <Choices
            label={label}
            options={Object.entries(choices)}
            chosen={splitList(text)}
            multiple={list && several}
            describedBy={`${id}-help`}
            onChange={(chosen) => edit({ [name]: chosen.join() })}
          />
        </>
      ) : (
        <>
          <label htmlFor={id}>{label}</label>
          <input
            id={id}
            inputMode={list && several ? 'text' : 'numeric'}
            autoComplete="off"
            spellCheck={false}
            value={isAuto && text === 'auto' ? '' : text}
            placeholder={isAuto ? placeholder : undefined}
            aria-invalid={problem !== undefined}
            aria-describedby={`${id}-help`}
            onChange={({ target: { value } }) => edit({ [name]: isAuto && value.trim() === '' ? 'auto' : value })}
          />
        </>
      )}
      <p id={`${id}-help`} className={problem ? 'help problem' : 'help'}>
        {problem?.message ?? help}
      </p>
    </div>
  );
}
