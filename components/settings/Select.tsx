import type { JSX } from 'preact';

interface Props<Value> {
  value: Value;
  options: readonly Value[];
  labelOf: (value: Value) => string;
  onChange: (value: Value) => void;
  /** For one that stands in no `Field`. */
  label?: string;
}

export const Select = <Value,>({ value, options, labelOf, onChange, label }: Props<Value>): JSX.Element => (
  <select
    aria-label={label}
    value={options.indexOf(value)}
    onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
  >
    {options.map((option, index) => (
      <option key={index} value={index}>
        {labelOf(option)}
      </option>
    ))}
  </select>
);
