/** Requests to the room that served this page. Paths are relative, so a proxy may put it under any prefix. */

const PATIENCE_MS = 10_000;

/** The room has answered no, and would again. Any other failure is worth a retry. */
export class Refusal extends Error {}

export interface Credentials {
  key: string;
  participant?: string;
}

export async function request<Answer>({ key, participant }: Credentials, path: string, body?: object): Promise<Answer> {
  const response = await fetch(`room/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      Authorization: `Bearer ${key}`,
      'Content-Type': 'application/json',
      ...(participant && { 'X-Participant': participant }),
    },
    body: JSON.stringify(body),
    // A page that is closing may still say that its run is over.
    keepalive: path === 'presence',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response.json();
  const answer: { error?: string } = await response.json().catch(() => ({}));
  if (response.status >= 500 || [408, 429].includes(response.status)) throw new Error(answer.error);
  throw new Refusal(answer.error ?? 'There is no room at this address.');
}

export function troubleWith(error: unknown): string {
  return error instanceof Refusal ? error.message : 'The room cannot be reached just now. This page keeps trying.';
}

/** The value of a name in the fragment, if it could be a key. */
export function keyInAddress(name: string): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name)?.match(/^[\w-]+/)?.[0];
}
