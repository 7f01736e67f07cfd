// A question that the user must answer before work goes on.

import { signal } from "@preact/signals";
import { oneAtATime } from "../../core/queue";

export interface Asked<T extends string = string> {
  title: string;
  text: string;
  /** The one that does nothing comes first. Dismissing the dialog gives it. */
  answers: readonly [T, ...T[]];
  /** The one that Enter gives, if not the first. */
  suggested?: NoInfer<T>;
}

export const question = signal<Asked & { answer: (answer: string) => void }>();

const enqueue = oneAtATime();

export function ask<const T extends string>(asked: Asked<T>): Promise<T> {
  const put = () => new Promise<string>((answer) => (question.value = { ...asked, answer }));
  return enqueue(() => put().finally(() => (question.value = undefined))) as Promise<T>;
}
