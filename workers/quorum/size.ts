/** How many Byzantine replicas a committee of n tolerates. */
export function faultsTolerated(n: number): number {
  return Math.floor((n - 1) / 3);
}

/** The smallest k for which any two quorums share an honest replica. */
export function quorumSize(n: number): number {
  return Math.ceil((n + faultsTolerated(n) + 1) / 2);
}
