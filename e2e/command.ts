import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { listen } from '../cli/site.ts';
import express from 'express';

export const FIXTURE = resolve('e2e/fixtures/format-1.json');

/** A fresh copy of a real result, under a label and with its times multiplied. */
export function result(label = 'Format 1', factor = 1) {
  const copy = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  copy.device.label = label;
  for (const series of copy.series) {
    const { median, ci95 } = series.leaderMs;
    series.leaderMs = { median: median * factor, ci95: ci95.map((bound) => bound * factor) };
  }
  return copy;
}

export async function freePort() {
  await using server = await listen(express());
  return server.port;
}

/** Like GitHub Pages: a sub-path, and no headers. */
export async function plainHost(folder = 'dist') {
  const requests = [];
  const app = express().use((request, _response, next) => (requests.push(request.path), next()));
  const server = await listen(app.use('/course/lab', express.static(folder)));
  return { ...server, requests, url: `http://localhost:${server.port}/course/lab/` };
}

/** Gives each test the built command, which runs in a folder of its own and ends with the test. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async cli({}, provide) {
    const folder = mkdtempSync(join(tmpdir(), 'quorumlab-test-'));
    const started = [];
    function start(args, env = {}, program = resolve('bin/quorumlab.js')) {
      const child = spawn(process.execPath, [program, ...args], { cwd: folder, env: { ...process.env, ...env } });
      const run = { stdout: '', stderr: '', status: undefined };
      for (const stream of ['stdout', 'stderr'])
        child[stream].setEncoding('utf8').on('data', (text) => (run[stream] += text));
      const ended = once(child, 'close').then(([status]) => Object.assign(run, { status }));
      const stop = (signal) => (child.kill(signal), ended);
      const printed = async (pattern, stream = 'stdout') => {
        await expect.poll(() => run[stream]).toMatch(pattern);
        return run[stream].match(pattern)[1];
      };
      started.push(stop);
      return { ended, stop, printed };
    }
    function file(name, content) {
      writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
      return name;
    }
    await provide({ folder, start, file, run: (...args) => start(args).ended });
    await Promise.all(started.map((stop) => stop('SIGTERM')));
    rmSync(folder, { recursive: true, force: true });
  },
});
