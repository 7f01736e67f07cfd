// Lifetimes: what is taken within a scope is given back when it closes.

export class Scope {
  #undo: (() => void)[] | undefined = [];

  get closed(): boolean {
    return !this.#undo;
  }

  /** Runs `undo` when the scope closes, or now if it has. */
  defer(undo: () => void): void {
    if (this.#undo) this.#undo.push(undo);
    else undo();
  }

  close(): void {
    const undo = this.#undo;
    this.#undo = undefined;
    undo?.reverse().forEach((each) => each());
  }
}

/** Things made once for all who want them, and kept until the last is done. */
export class Shared<T> {
  readonly #entries = new Map<string, { value: Promise<T>; own: Scope; users: number }>();

  /** The thing called `key`, held until `scope` closes. A failure is not remembered. */
  take(key: string, scope: Scope, make: (own: Scope) => Promise<T>): Promise<T> {
    const own = new Scope();
    const entry = this.#entries.get(key) ?? { value: make(own), own, users: 0 };
    const forget = () => {
      if (this.#entries.get(key) === entry) this.#entries.delete(key);
      entry.own.close();
    };
    if (entry.users++ === 0) entry.value.catch(forget);
    this.#entries.set(key, entry);
    scope.defer(() => --entry.users === 0 && forget());
    return entry.value;
  }

  /** Has the thing called `key` made again for the next who wants it. */
  spoil(key: string): void {
    this.#entries.delete(key);
  }
}
