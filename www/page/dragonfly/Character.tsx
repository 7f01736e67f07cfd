interface Props {
  value: string;
  /** Its name, unless a label around it gives that. */
  label?: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

/** A field for one ASCII character, or none. Typing replaces it, wherever the caret is. */
export function Character({ value, label, placeholder, onChange }: Props) {
  return (
    <input
      type="text"
      aria-label={label}
      value={value.trim()}
      placeholder={placeholder}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget: input }) => {
        const typed = input.value.replace(value, "") || input.value;
        const next = /[ -~]$/.exec(typed)?.[0] ?? (typed && value);
        input.value = next.trim();
        onChange(next.trim());
      }}
    />
  );
}
