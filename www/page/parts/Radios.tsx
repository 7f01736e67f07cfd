import "./radios.css";

interface RadiosProps<T extends string> {
  label: string;
  /** The text of each value. */
  of: Record<T, string>;
  value: T | null | undefined;
  pick: (value: T) => void;
  /** Whether the buttons take the whole width, under their label. */
  isWide?: boolean;
}

/** A choice of a few values, as buttons in a row. */
export function Radios<T extends string>({ label, of, value, pick, isWide }: RadiosProps<T>) {
  return (
    <div class={isWide ? "field wide-radios" : "field"} role="radiogroup" aria-label={label}>
      {label}
      <div class="radios">
        {(Object.keys(of) as T[]).map((own) => (
          <label key={own}>
            <input type="radio" name={label} checked={own === value} onChange={() => pick(own)} />
            {of[own]}
          </label>
        ))}
      </div>
    </div>
  );
}
