import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { completeAddress } from '../../lib/inputs/address';
import { Field } from '../ui/Field';

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** What each kind of field makes of its text. What cannot be read stays text, for the schema to refuse. */
const READERS = {
  text: (text: string): unknown => text,
  password: (text: string): unknown => text,
  optional: (text: string): unknown => text.trim() || null,
  number: (text: string): unknown => (text.trim() ? (Number.isFinite(Number(text)) ? Number(text) : text) : null),
  address: (text: string): unknown => (text.trim() ? completeAddress(text.trim()) : null),
  lines: linesOf,
  addresses: (text: string): unknown => linesOf(text).map(completeAddress),
};

export type TextKind = keyof typeof READERS;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

interface Props<Value> {
  kind: TextKind;
  label: string;
  hint?: string;
  placeholder?: string;
  error?: string;
  value: Value;
  /** The value is as typed: it has its type only once the form's schema has passed it. */
  onChange: (value: Value) => void;
}

export function TextField<Value>({ kind, value, onChange, placeholder, ...field }: Props<Value>): JSX.Element {
  const [typed, setTyped] = useState('');
  const read = READERS[kind];
  const control = {
    value: isSame(read(typed), value) ? typed : [value ?? ''].flat().join('\n'),
    placeholder,
    spellcheck: false,
    'aria-invalid': field.error !== undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
      setTyped(currentTarget.value);
      onChange(read(currentTarget.value) as Value);
    },
  };
  return (
    <Field {...field}>
      {kind === 'lines' || kind === 'addresses' ? (
        <textarea {...control} rows={3} />
      ) : kind === 'password' ? (
        <input {...control} type="password" autocomplete="new-password" />
      ) : (
        <input {...control} type="text" autocomplete="off" inputMode={kind === 'number' ? 'decimal' : undefined} />
      )}
    </Field>
  );
}
