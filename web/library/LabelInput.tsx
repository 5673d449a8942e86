import { MAX_LABEL } from '../../workers/results/limits.ts';

interface Props {
  id?: string;
  name?: string;
  value: string;
  placeholder?: string;
  onCommit: (label: string) => void;
}

/** A name that is edited in place. Enter or leaving it commits, and Escape takes the edit back. */
export function LabelInput({ id, name, value, placeholder, onCommit }: Props) {
  return (
    <input
      key={value}
      id={id}
      aria-label={name}
      defaultValue={value}
      placeholder={placeholder}
      maxLength={MAX_LABEL}
      autoComplete="off"
      onBlur={({ target }) => {
        const label = target.value.trim();
        if (label !== value && (label || placeholder)) onCommit(label);
        else target.value = value;
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = value;
        if (key === 'Enter') currentTarget.blur();
      }}
    />
  );
}
