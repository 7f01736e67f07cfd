// Messages and progress.

import { computed, signal } from "@preact/signals";

export interface Progress {
  label: string;
  /** From 0 to 1, if it is known. */
  share?: number;
  cancel?: () => void;
}

export interface Message {
  text: string;
  kind: "warning" | "done";
  /** The path of the sprite that it is about. It shows only while that is selected. */
  about?: string;
  /** A button that offers a way on. */
  action?: { label: string; act: () => void };
}

const MOST_MESSAGES = 3;
/** Milliseconds for which good news stays. */
const DONE_TIME = 5000;

export class Status {
  readonly #messages = signal<readonly Message[]>([]);
  readonly #progress = signal<Progress>();
  readonly #isBusy = computed(() => this.#progress.value !== undefined);

  get messages(): readonly Message[] {
    return this.#messages.value;
  }

  get progress(): Progress | undefined {
    return this.#progress.value;
  }

  get isBusy(): boolean {
    return this.#isBusy.value;
  }

  setProgress(progress: Progress | undefined): void {
    this.#progress.value = progress;
  }

  /** Says what went wrong, until the user dismisses it. */
  warn(text: string, about?: string, action?: Message["action"]): void {
    this.#add({ text, kind: "warning", about, action });
  }

  /** Says for a moment that something worked. */
  done(text: string): void {
    const message: Message = { text, kind: "done" };
    this.clear(({ kind }) => kind === "done");
    this.#add(message);
    setTimeout(() => this.clear((other) => other === message), DONE_TIME);
  }

  dismiss(text: string): void {
    this.clear((message) => message.text === text);
  }

  clear(which: (message: Message) => boolean = () => true): void {
    const all = this.#messages.peek();
    if (all.some(which)) this.#messages.value = all.filter((message) => !which(message));
  }

  #add(message: Message): void {
    const others = this.#messages.peek().filter(({ text }) => text !== message.text);
    this.#messages.value = [...others, message].slice(-MOST_MESSAGES);
  }
}
