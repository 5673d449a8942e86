/** Small values that outlast a reload. Storage may be blocked or full, and the page works without it. */

/** For this tab alone. */
export const tabMemory = <T>(name: string) => memory<T>(() => sessionStorage, name);

/** For every tab, and for later visits. */
export const deviceMemory = <T>(name: string) => memory<T>(() => localStorage, name);

function memory<T>(storage: () => Storage, name: string) {
  const key = `quorumlab:${name}`;
  return {
    read(): T | undefined {
      try {
        // oxlint-disable-next-line no-unsafe-type-assertion -- only `write` stores under this key.
        return (JSON.parse(storage().getItem(key) ?? 'null') as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T | undefined): void {
      try {
        storage().removeItem(key);
        if (value !== undefined) storage().setItem(key, JSON.stringify(value));
      } catch {
        // The value then lasts until the next reload.
      }
    },
  };
}
