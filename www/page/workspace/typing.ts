// The field that is being typed in. Its text is committed before anything else happens.

export class Typing {
  #finish: ((keepsText: boolean) => void) | undefined;

  /** Notes that a field holds text that is not in its file yet. `finish` is called once. */
  begin(finish: (keepsText: boolean) => void): void {
    this.commit();
    this.#finish = finish;
  }

  /** Commits the field that is being typed in, if there is one. */
  commit(): void {
    this.#take()?.(true);
  }

  /** Takes back what was typed in the field, and says whether there was one. */
  cancel(): boolean {
    const finish = this.#take();
    finish?.(false);
    return finish !== undefined;
  }

  #take() {
    const finish = this.#finish;
    this.#finish = undefined;
    return finish;
  }
}
