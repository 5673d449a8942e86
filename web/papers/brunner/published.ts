/** Chapter 5 of the thesis: means of 100 phases in ms, at n = 7, 15, 31 and 63. */

export const CITATION =
  'Julien Brunner, Benchmarking Threshold Signatures for Consensus Protocols. Bachelor thesis, University of Bern, 2022.';

export const CREDIT =
  'Published figures are Brunner’s (2022), from another machine: means of 100 phases in Go on a MacBook Pro with an Intel Core i5.';

export const PUBLISHED = {
  '5.1': [
    [3.9, 5.6, 8.7, 15.2],
    [6.7, 12.7, 26.0, 52.4],
    [6.8, 13.3, 27.8, 58.7],
  ],
  '5.2': [
    [4.9, 9.4, 19.5, 39.7],
    [1.6, 3.1, 6.5, 13.3],
    [0.2, 0.5, 1.1, 3.0],
  ],
  '5.3': [
    [2.2, 3.1, 5.3, 9.6],
    [1.3, 1.2, 1.3, 1.2],
  ],
  '5.4': [
    [3.6, 5.4, 8.8, 15.9],
    [5.9, 12.0, 25.6, 50.8],
    [5.8, 12.6, 27.8, 55.3],
  ],
  '5.5': [
    [4.8, 10.2, 22.3, 42.8],
    [0.9, 1.8, 3.9, 7.7],
    [0.2, 0.4, 0.9, 1.9],
  ],
  '5.6': [
    [2.0, 3.3, 5.6, 10.1],
    [1.1, 1.3, 1.2, 1.3],
  ],
  '5.7': [
    [3.9, 5.7, 8.5, 15.0],
    [6.7, 12.9, 27.0, 51.7],
    [11.9, 46.0, 185.8, 797.0],
  ],
  '5.8': [
    [3.3, 4.9, 8.0, 14.3],
    [5.4, 11.3, 22.8, 45.7],
    [8.0, 25.6, 107.0, 461.1],
  ],
  '5.9': [
    [5.7, 32.2, 158.7, 742.3],
    [2.6, 14.3, 82.3, 412.5],
  ],
} as const;
