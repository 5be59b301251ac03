import { type Clue, parseClue, type Size } from '@deduce/core/mastermind';
import { hintCode, playAll, scanCodes, type Strategy } from '@deduce/engine/mastermind';
import { type Peer, peerContender } from '../peer.ts';
import { contenderOf } from '../stopwatch.ts';
import { checkAnswer, type Trial } from '../trial.ts';

/** Every game of a size. `total` is the published number of guesses, which the answer must match. */
export function playAllTrial(
  strategy: Strategy,
  digits: number,
  symbols: number,
  total: number,
  peers: readonly Peer[],
  first?: number[],
): Trial {
  const size: Size = { digits, symbols, repeats: true };
  const ours = contenderOf(
    'engine',
    [size],
    () => playAll(strategy, size, { first }),
    (result) => checkAnswer(result.ok && result.value?.total === total, `the total is not ${total}`),
  );
  return {
    id: `mastermind/${strategy}`,
    title: `Mastermind: all ${digits}x${symbols} games by ${strategy}`,
    contenders: [ours, ...peers.map((peer) => peerContender(peer, ['once more']))],
  };
}

/** Openings that leave many codes and no unused digit, which is what makes a hint slow. */
const SLOW_HINTS: [digits: number, symbols: number, clues: string[]][] = [
  [4, 10, ['0123=0,1', '4567=0,2']],
  [5, 8, ['00123=0,2', '44567=0,2']],
  [5, 10, ['01234=0,2', '56789=0,2']],
  [8, 10, ['01234567=1,3']],
];

export function codeHintTrial(): Trial {
  const contenders = SLOW_HINTS.map(([digits, symbols, texts]) => {
    const size: Size = { digits, symbols, repeats: true };
    const clues = texts.flatMap((text): Clue[] => [parseClue(text)].flatMap((clue) => (clue.ok ? [clue.value] : [])));
    const scan = scanCodes(size, clues);
    return contenderOf(
      `${digits}x${symbols}`,
      [size],
      () => hintCode(size, clues),
      (hint) =>
        checkAnswer(
          hint.ok && scan.ok && hint.value.count === scan.value.count && hint.value.worst < hint.value.count / 3,
          'the hint splits the codes badly',
        ),
    );
  });
  return { id: 'mastermind/hint', title: 'Mastermind: a slow hint', contenders };
}
