// A question that the user must answer before work goes on.

import { signal } from "@preact/signals";
import { oneAtATime } from "../../core/queue";

export interface Question<T extends string = string> {
  title: string;
  text: string;
  /** The one that does nothing comes first. Dismissing the dialog gives it. */
  answers: readonly [T, ...T[]];
  /** The one that Enter gives, if not the first. */
  suggested?: NoInfer<T>;
}

export class Questions {
  readonly #current = signal<Question & { answer: (answer: string) => void }>();
  readonly #enqueue = oneAtATime();

  /** The question that is on screen. */
  get current() {
    return this.#current.value;
  }

  /** Resolves once every question asked so far has been answered, and acted on. */
  answered(): Promise<void> {
    return this.#enqueue(() => Promise.resolve());
  }

  ask<const T extends string>(question: Question<T>): Promise<T> {
    const show = () =>
      new Promise<string>((answer) => (this.#current.value = { ...question, answer }));
    const hide = () => (this.#current.value = undefined);
    return this.#enqueue(() => show().finally(hide)) as Promise<T>;
  }
}
