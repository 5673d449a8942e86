import { defineConfig } from '@playwright/test';
import { chromiumPath } from './tools/chromium.ts';

const port = Number(process.env.PORT ?? 4319);

export default defineConfig({
  testDir: 'e2e',
  // Each test starts many workers of its own.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { baseURL: `http://localhost:${port}`, launchOptions: { executablePath: chromiumPath() } },
  webServer: {
    command: `npx vite preview --port ${port} --strictPort --bypass-lock`,
    port,
    // Killed outright, Vite leaves a lock that can refuse the next start.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});
