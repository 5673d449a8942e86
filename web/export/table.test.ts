import { expect, test } from 'vitest';
import { csv, latex, markdown } from './table.ts';

const table = {
  columns: ['Series', 'Leader (ms)', 'Votes'],
  rows: [
    ['=1+1', { median: 12.3456789, ci95: [12.01, 13] }, 1024],
    ['a|b <img> 50% & \\x_{1}', { median: 0.5, ci95: null }, undefined],
  ],
};

test('CSV has one number in each cell, and no formulas', () => {
  expect(csv(table).split('\n')).toEqual([
    'Series,Leader (ms),Leader (ms) 95% low,Leader (ms) 95% high,Votes',
    `"'=1+1",12.3457,12.01,13,1024`,
    'a|b <img> 50% & \\x_{1},0.5,,,',
    '',
  ]);
});

test('Markdown keeps text as text', () => {
  expect(markdown(table, 'A *caption*').split('\n')).toEqual([
    '| Series | Leader (ms) | Votes |',
    '| :-- | --: | --: |',
    '| =1+1 | 12.3 (12.0–13.0) | 1024 |',
    '| a\\|b \\<img\\> 50% \\& \\\\x\\_{1} | 0.500 | – |',
    '',
    'A \\*caption\\*',
    '',
  ]);
});

test('LaTeX keeps text as text', () => {
  const source = latex(table, '95% at 5\u00a0µs');
  expect(source).toContain('\\caption{95\\% at 5~$\\mu$s}');
  expect(source).toContain('\\begin{tabular}{lrr}');
  expect(source).toContain('=1+1 & 12.3 (12.0--13.0) & 1024 \\\\');
  expect(source).toContain(
    'a\\textbar{}b \\textless{}img\\textgreater{} 50\\% \\& \\textbackslash{}x\\_\\{1\\} & 0.500 & -- \\\\',
  );
});
