import type { AnimationSummary, Summary } from "#wasm";

/** The two steps of a character that dances left and right. Any other sprite has none. */
export function danceSteps({ sings, animations }: Summary): AnimationSummary[] {
  const steps = ["danceLeft", "danceRight"].flatMap(
    (step) => animations.find(({ name, frames }) => name === step && frames > 0) ?? [],
  );
  return sings && steps.length === 2 ? steps : [];
}
