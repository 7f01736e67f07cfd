// Messages and progress that belong to no one sprite.

import { computed, signal } from "@preact/signals";

export interface Progress {
  label: string;
  /** From 0 to 1, if it is known. */
  share?: number;
  cancel?: () => void;
}

const MOST_MESSAGES = 3;

export const messages = signal<string[]>([]);
export const progress = signal<Progress>();
export const isBusy = computed(() => progress.value !== undefined);

export function notify(message: string): void {
  messages.value = [...messages.peek().filter((old) => old !== message), message].slice(
    -MOST_MESSAGES,
  );
}

export function dismiss(message: string): void {
  messages.value = messages.peek().filter((other) => other !== message);
}
