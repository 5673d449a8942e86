/** For CI, where the smoke tests must run in all three browsers. */
import { BROWSER_NAMES } from '../cli/browsers/catalogue.ts';
import { installOnDebian } from './browsers.ts';

if (!installOnDebian(BROWSER_NAMES)) console.error('Browsers are installed only on Debian, as root.');
