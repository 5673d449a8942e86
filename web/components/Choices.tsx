import { useId } from 'react';

interface Props<Value extends string> {
  label: string;
  options: readonly (readonly [Value, string])[];
  chosen: readonly string[];
  multiple?: boolean;
  describedBy?: string;
  onChange: (chosen: Value[]) => void;
}

/** A row of buttons that are radios or, if several may be chosen, checkboxes. */
export function Choices<Value extends string>({
  label,
  options,
  chosen,
  multiple,
  describedBy,
  onChange,
}: Props<Value>) {
  const name = useId();
  function toggle(value: Value) {
    const next = options.map(([option]) => option).filter((option) => chosen.includes(option) !== (option === value));
    if (!multiple) onChange([value]);
    else if (next.length > 0) onChange(next);
  }
  return (
    <fieldset className={multiple ? 'choices multiple' : 'choices'} aria-label={label} aria-describedby={describedBy}>
      {options.map(([value, text]) => (
        <label key={value}>
          <input
            type={multiple ? 'checkbox' : 'radio'}
            name={name}
            checked={chosen.includes(value)}
            onChange={() => toggle(value)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}
