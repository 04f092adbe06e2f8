import { defineConfig } from '@playwright/test';
import { ENGINES } from './engines';

/** Playwright only runs these tests. WebDriver drives the browsers. */
export default defineConfig({
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // Two windows of WebKit would share one screen, and so one pointer.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: Object.keys(ENGINES).map((name) => ({ name })),
});
