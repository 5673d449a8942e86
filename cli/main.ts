#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { httpUrl, jsonObject, label, percentage, wholeNumber } from './arguments.ts';
import { BROWSER_NAMES } from './browsers/catalogue.ts';
import { compare } from './commands/compare.ts';
import { run } from './commands/run.ts';
import { RESULTS_FILE, serve } from './commands/serve.ts';
import { verify } from './commands/verify.ts';
import { causeOf, Failure } from './failure.ts';
import { warn } from './terminal.ts';

// npm runs a script in the package's folder, but paths are meant from where the user stands.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

const program = new Command('quorumlab')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('afterAll', '\nExit status: 0 success, 1 a failed run or check, 2 bad usage or an unreadable file.')
  .exitOverride();

program
  .command('run')
  .description('run the page in a real browser, and print its times')
  .argument('[query]', 'a link to a run or its query, such as "n=63&sig=g1" or "view=standard"', '')
  .addOption(new Option('--browser <name>', 'by default, the first that is installed').choices(BROWSER_NAMES))
  .option(
    '--repeat <count>',
    'start this many fresh browsers, and take the interval across them',
    wholeNumber(1, 100),
    1,
  )
  .option('--label <text>', 'name the device in the result', label)
  .option('--json', 'print the result file in place of a table')
  .option('--webdriver <url>', 'use a W3C WebDriver endpoint, such as Selenium Grid', httpUrl)
  .option('--capabilities <json>', 'ask the endpoint for exactly these capabilities', jsonObject)
  .option('--page <url>', 'a hosted copy of the page, for a browser that cannot reach this machine', httpUrl)
  .action(run);

program
  .command('compare')
  .description('print ratios against the first result, with 95% intervals')
  .argument('<file...>', 'result files or share links; - reads standard input')
  .option(
    '--fail-slower <percent>',
    'exit with 1 if a whole interval is slower by more than this, such as 10%',
    percentage,
  )
  .action(compare);

program
  .command('verify')
  .description('check the certificates in a result file, or one bare certificate')
  .argument('<file>', '- reads standard input')
  .action(verify);

program
  .command('serve')
  .description('serve the page on this machine, or to a class')
  .option('--port <number>', '0 takes any free port', wholeNumber(0, 65_535), 8080)
  .option('--room', 'serve on the LAN, and collect the results of the devices that join')
  .option('--config <query>', 'what the room runs; at first, the standard run')
  .option('--results <file>', `where the room’s results are appended (default: ${RESULTS_FILE})`)
  .option('--public-url <url>', 'the address at which a proxy offers the room', httpUrl)
  .option('--host <address>', 'the one address on which the room listens')
  .action(serve);

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else {
    warn(error instanceof Error && error.name === 'AbortError' ? 'Interrupted.' : causeOf(error));
    process.exitCode = error instanceof Failure ? error.exitCode : 1;
  }
}
