// Installs the npm packages unless they are all there. Plain JavaScript, because nothing can run TypeScript yet.
import { execSync } from 'node:child_process';

try {
  execSync('npm ls --include=dev', { stdio: 'ignore' });
} catch {
  execSync('npm ci --include=dev', { stdio: 'inherit' });
}
