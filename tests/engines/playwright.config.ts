import { defineConfig } from '@playwright/test';
import { ENGINES } from './engines';

/** Playwright only runs these tests. WebDriver drives the browsers. */
export default defineConfig({
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Two windows of WebKit would share one screen, and so one pointer.
  projects: Object.keys(ENGINES).map((name) => ({ name, workers: 1 })),
});
