/** The two ways in which a command fails, by exit status. */

/** A run that failed, or a check that found a fault. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** Bad usage, or a file that cannot be read. */
export class UsageError extends Failure {
  override readonly exitCode = 2;
}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && error.cause.message ? error.cause.message : error.message;
}
