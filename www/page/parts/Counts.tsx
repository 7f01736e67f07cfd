import type { Severity } from "#wasm";
import { counted } from "../words";
import { Icon } from "./Icon";

/** The numbers of errors and of warnings, each only if there are any. */
export function Counts({ errors, warnings }: { errors: number; warnings: number }) {
  return (
    <>
      <Count count={errors} severity="error" />
      <Count count={warnings} severity="warning" />
    </>
  );
}

function Count({ count, severity }: { count: number; severity: Severity }) {
  return count === 0 ? null : (
    <span class={`count ${severity}`} role="img" aria-label={counted(count, severity)}>
      <Icon name={severity} />
      {count}
    </span>
  );
}
