// Labelled inputs, each with room for a message.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Entry } from "./answers";
import { useLab } from "./lab";

interface FieldProps {
  id: string;
  label: string;
  value: string;
  onChange(value: string): void;
  message?: string;
  hint?: string;
}

function Field({
  id,
  label,
  message,
  hint,
  children,
}: Omit<FieldProps, "value" | "onChange"> & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="inputs">{children}</div>
      {message ? (
        <p id={`${id}-message`} class="message" role="alert" lang="en">
          {message}
        </p>
      ) : (
        hint && <small>{hint.split("`").map((part, i) => (i % 2 ? <code>{part}</code> : part))}</small>
      )}
    </div>
  );
}

export function TextField(props: FieldProps & { rows?: number; placeholder?: string }): JSX.Element {
  const { id, value, rows, placeholder, message } = props;
  const shared = {
    id,
    value,
    placeholder,
    spellcheck: false,
    autocapitalize: "off",
    "aria-invalid": !!message,
    "aria-describedby": message && `${id}-message`,
  } as const;
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    props.onChange(currentTarget.value);
  return (
    <Field {...props}>
      {rows ? <textarea {...shared} rows={rows} onInput={onInput} /> : <input {...shared} onInput={onInput} />}
    </Field>
  );
}

type Choices = [value: string, label: string][];

function Select({
  id,
  value,
  choices,
  onChange,
}: Pick<FieldProps, "id" | "value" | "onChange"> & { choices: Choices }): JSX.Element {
  const all: Choices = choices.some(([known]) => known === value) ? choices : [...choices, [value, value.slice(0, 40)]];
  // A presenter's clicker sends the page and arrow keys, and must not choose.
  const isPointedAt = useRef(false);
  return (
    <select
      id={id}
      value={value}
      onPointerDown={() => (isPointedAt.current = true)}
      onBlur={() => (isPointedAt.current = false)}
      onKeyDown={(event) => event.key.startsWith("Page") && event.preventDefault()}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value);
        if (isPointedAt.current) currentTarget.blur();
      }}
    >
      {all.map(([choice, label]) => (
        <option value={choice}>{label}</option>
      ))}
    </select>
  );
}

export function ChoiceField(props: FieldProps & { choices: Choices }): JSX.Element {
  return (
    <Field {...props}>
      <Select {...props} />
    </Field>
  );
}

export const nameIn = (spec: string): string => spec.split(":")[0];

/** A game or an engine, as name:options. `none` labels the choice of neither. */
export function SpecField(props: FieldProps & { entries: Entry[]; none?: string }): JSX.Element {
  const { words } = useLab();
  const { id, value, entries, none, onChange } = props;
  const name = nameIn(value),
    options = value.slice(name.length + 1);
  const entry = entries.find((known) => known.name === name);
  const choices: Choices = entries.map((known) => [known.name, known.name]);
  return (
    <Field {...props} hint={entry && words.fromModule(entry.summary)}>
      <Select id={id} value={name} choices={none ? [["", none], ...choices] : choices} onChange={onChange} />
      {!!(options || entry?.options.length) && (
        <input
          id={`${id}-options`}
          aria-label={`${props.label}: ${words.options}`}
          value={options}
          spellcheck={false}
          autocapitalize="off"
          placeholder={entry?.options.join(",")}
          title={entry?.options.join(",")}
          onInput={({ currentTarget }) => onChange(currentTarget.value ? `${name}:${currentTarget.value}` : name)}
        />
      )}
    </Field>
  );
}
