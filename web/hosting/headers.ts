/** public/_headers is the one statement of the page's headers. The build and every server read it through this. */

export const POLICY = 'Content-Security-Policy';

export function parseHeaders(text: string): Record<string, string> {
  return Object.fromEntries([...text.matchAll(/^ +([\w-]+): *(.+?)\r?$/gm)].map(([, name, value]) => [name, value]));
}
