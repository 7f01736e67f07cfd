// The field that is being typed in. Its text is committed before anything else happens.

export class Typing {
  #commit: (() => void) | undefined;

  /** Notes that a field holds text that is not in its file yet. `commit` is called once. */
  begin(commit: () => void): void {
    this.commit();
    this.#commit = commit;
  }

  /** Commits the field that is being typed in, if there is one. */
  commit(): void {
    const commit = this.#commit;
    this.#commit = undefined;
    commit?.();
  }
}
