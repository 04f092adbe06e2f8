import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';

import { mount } from 'svelte';
import App from './App.svelte';

const target = document.getElementById('app');
if (target && document.getElementById('too-old')?.hidden) mount(App, { target });
