/** A value that outlasts a reload of this tab. Storage may be blocked or full, and the page works without it. */
export function tabMemory<T>(name: string) {
  const key = `quorumlab:${name}`;
  return {
    read(): T | undefined {
      try {
        // oxlint-disable-next-line no-unsafe-type-assertion -- only `write` stores under this key.
        return (JSON.parse(sessionStorage.getItem(key) ?? 'null') as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T | undefined): void {
      try {
        sessionStorage.removeItem(key);
        if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The value then lasts until the next reload.
      }
    },
  };
}
