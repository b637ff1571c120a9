import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the components and tells them when it changes. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected notify() {
    for (const listener of this.listeners) listener();
  }
}

export function useChanges(observable: Observable) {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => observable.subscribe(() => setChanges((changes) => changes + 1)), [observable]);
}
