/** A room's two secrets. They lie beside its results, so that links outlast a restart and the results can be passed on. */
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export interface Keys {
  /** In the QR code: lets a device read the config and post its own result. */
  token: string;
  /** Reads the results and changes the config. */
  lecturer: string;
}

const newKey = () => randomBytes(16).toString('base64url');

export function loadKeys(path: string): Keys {
  if (!existsSync(path)) writeFileSync(path, `${newKey()}\n${newKey()}\n`, { mode: 0o600 });
  const [token, lecturer] = readFileSync(path, 'utf8').match(/[\w-]{22}/g) ?? [];
  if (!token || !lecturer) throw new Error(`${path} is damaged; delete it to get new links`);
  return { token, lecturer };
}

export const digest = (secret: string) => createHash('sha256').update(secret).digest();

export const matches = (given: string, key: string) => timingSafeEqual(digest(given), digest(key));
