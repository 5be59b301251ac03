import { spawnSync } from 'node:child_process';
import type { Peer } from '@deduce/bench';
import { UsageError } from '../frame/exit.ts';

const START_UPS = 3;

/** Runs a shell command on some input, and takes the CPU time of its processes from bash. */
function timed(command: string, input: string): { seconds: number; output: string } {
  const { status, error, output } = spawnSync(
    'bash',
    ['-c', '(eval "$1"); status=$?; times >&3; exit $status', 'bash', command],
    {
      input,
      encoding: 'latin1',
      maxBuffer: 2 ** 30,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    },
  );
  if (status !== 0)
    throw new Error(`it failed: ${output?.[2]?.trim().split('\n')[0] || (error?.message ?? `exit ${status}`)}`);
  const parts = Array.from(
    (output[3] ?? '').matchAll(/(\d+)m(\d+)[.,](\d+)s/g),
    ([, minutes, whole, fraction]) => 60 * Number(minutes) + Number(`${whole}.${fraction}`),
  );
  return { seconds: parts.reduce((sum, part) => sum + part, 0), output: output[1] ?? '' };
}

/** The peer that `NAME=COMMAND` describes. Its start-up is what it takes on an empty input. */
export function peerOf(option: string): Peer {
  const [, name, command] = /^([^=]+)=(.+)$/s.exec(option) ?? [];
  if (name === undefined) throw new UsageError(`--peer needs NAME=COMMAND, not "${option}"`);
  const startUp = (): number => {
    try {
      return timed(command, '').seconds;
    } catch {
      // Some programs refuse an empty input. One that cannot run at all is reported when it is timed.
      return 0;
    }
  };
  return {
    name,
    startSeconds: Math.min(...Array.from({ length: START_UPS }, startUp)),
    run: (input) => timed(command, input),
  };
}
