import type { ComponentProps } from 'react';
import type { Parameters } from '../../workers/experiments/parameters.ts';
import { Field } from './Field.tsx';

/** All of an experiment's parameters, side by side. */
export function FieldRow({
  parameters,
  session,
}: { parameters: Parameters } & Pick<ComponentProps<typeof Field>, 'session'>) {
  return (
    <div className="field-row">
      {Object.entries(parameters).map(([name, parameter]) => (
        <Field key={name} name={name} parameter={parameter} session={session} several />
      ))}
    </div>
  );
}
