// npm runs this before it packs, when it installs from git, and after a plain install in a checkout. Only the last
// needs no build. Plain JavaScript, because the packages may not be installed yet.
import { execSync } from 'node:child_process';
import { relative } from 'node:path';

const { npm_command: command, npm_config_global: global, INIT_CWD: origin = '.' } = process.env;
const inCheckout = !relative('.', origin).startsWith('..');

// Otherwise npm links the global package to its temporary clone, deletes that, and reports success.
if (global === 'true' && /git-clone\w+$/.test(process.cwd()) && process.env.npm_config_install_links !== 'true') {
  console.error('A global install from git needs one more flag: npm install -g --install-links URL');
  process.exit(1);
}

if (command === 'pack' || command === 'publish' || global === 'true' || !inCheckout) {
  // The outer npm's flags must not reach the inner one, and its standard output must name only the tarball.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  execSync('npm run -s build', { env, stdio: ['ignore', 2, 2] });
}
