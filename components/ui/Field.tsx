import type { ComponentChildren, JSX } from 'preact';

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  error?: string;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

export const Field = ({ label, hint, error, children }: FieldProps): JSX.Element => (
  <div class="field">
    {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
    <label>
      <span class="field-label">{label}</span>
      {children}
    </label>
    {hint && <span class="muted small">{hint}</span>}
    {error && (
      <span class="toned small" data-tone="broken" role="alert">
        {error}
      </span>
    )}
  </div>
);

interface CheckboxProps {
  label: ComponentChildren;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export const Checkbox = ({ label, hint, onChange, ...state }: CheckboxProps): JSX.Element => (
  <label class="checkbox">
    <input type="checkbox" {...state} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span>
      {label}
      {hint && <span class="muted small">{hint}</span>}
    </span>
  </label>
);
