import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a program, and asks it to stop when the test `t` ends. */
export function runCommand(t, command, args, { cwd, env } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, CONTEST_ADMIN_TOKEN: undefined, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output))
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const closed = once(child, 'close');

  /** Waits for its end, after that signal if one is given. */
  async function end(signal) {
    if (signal) child.kill(signal);
    const [code] = await closed;
    return { code, ...output };
  }
  t.after(() => end('SIGTERM'));

  /** Waits until what it has printed for a person matches. */
  async function printed(pattern) {
    while (!pattern.test(output.stderr)) {
      const hasEnded = await Promise.race([once(child.stderr, 'data').then(() => false), closed]);
      if (hasEnded) throw new Error(`It ended without printing ${pattern}:\n${output.stderr}`);
    }
    return pattern.exec(output.stderr);
  }
  return { end, printed };
}
