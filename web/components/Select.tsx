interface Props<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({ label, options, value, onChange }: Props<Value>) {
  return (
    <label className="select">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => onChange(options[target.selectedIndex]![0])}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
