import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Keeps a folder of the client from importing from `others`. */
const keepApart = (folder, others) => ({
  files: [`web-client/src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: `^(\\.\\./)+(${others.join('|')})/` }] }] },
});

export default defineConfig(
  globalIgnores(['target', '**/dist', '**/.venv', '**/test-results', 'web-client/src/protocol.ts', '**/generated']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { rules: { eqeqeq: 'error' } },
  keepApart('shared', ['site', 'shengji', 'tiles']),
  keepApart('shengji', ['site', 'tiles']),
  keepApart('tiles', ['site', 'shengji']),
);
