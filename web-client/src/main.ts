import './shared/styles/tokens.css';
import './shared/styles/base.css';
import './shared/styles/controls.css';

import { mount } from 'svelte';
import App from './site/App.svelte';

const target = document.getElementById('app');
if (target && document.getElementById('too-old')?.hidden) mount(App, { target });
