import './learn.css';
import type { TechniqueInfo } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { makeGrid, startPosition, sudokuRules } from '@deduce/core/sudoku';
import type { Api } from '@deduce/worker';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { attempt } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { changeSettings } from '../../storage/settings.ts';
import { Card } from '../../ui/Card.tsx';
import { jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { Diagram } from '../board/Diagram.tsx';
import { viewOf } from '../board/view.ts';
import { showGame, startGame } from '../game.ts';
import { useScan } from '../useScan.ts';

type Taught = Awaited<ReturnType<Api['teach']>>;

function Example({ lesson: { position, step } }: { lesson: Taught }): JSX.Element {
  const state = useMemo(() => ({ ...sudokuRules.start(makeGrid(position.givens)), ...position }), [position]);
  const cells = viewOf(state, { candidates: useScan(state, true), drawing: step });
  return <Diagram cells={cells} links={step.links} />;
}

function Lesson({ technique: { id, name, summary } }: { technique: TechniqueInfo }): JSX.Element {
  const seed = useSignal('first');
  const lesson = useAnswer(`${id} ${seed.value}`, () => jobWorker.run((api) => api.teach(id, seed.value)));
  async function practise(fromTheStart: boolean): Promise<void> {
    const { position } = await jobWorker.run((api) => api.teach(id, freshSeed()));
    startGame(fromTheStart ? startPosition(position.givens) : position);
    if (!fromTheStart) changeSettings({ autoScan: true });
    showGame();
  }
  return (
    <div class="lesson">
      <div class="stack about">
        <h2>{name}</h2>
        <p>{summary}</p>
      </div>
      <div class="example">{lesson && <Example lesson={lesson} />}</div>
      <div class="stack">
        {lesson && (
          <Card title="In this example">
            <p>{lesson.words.reason}</p>
            <p>
              <b>{lesson.words.move}</b>
            </p>
          </Card>
        )}
        <button type="button" onClick={() => (seed.value = freshSeed())}>
          Another example
        </button>
        <button type="button" class="primary" onClick={() => attempt(practise(false))}>
          Practise: find it in a position
        </button>
        <button type="button" onClick={() => attempt(practise(true))}>
          Practise: play a whole puzzle
        </button>
      </div>
    </div>
  );
}

export function LearnPage(): JSX.Element {
  const techniques = useAnswer('techniques', () => jobWorker.run((api) => api.techniques())) ?? [];
  const index = Math.max(
    0,
    techniques.findIndex(({ id }) => id === route.value.query.get('t')),
  );
  const open = (to: number): void => techniques[to] && navigate(`#/learn?t=${techniques[to].id}`);
  return (
    <div class="page">
      <div class="row">
        <h1 class="spacer">Learn</h1>
        <select
          aria-label="Technique"
          value={index}
          onChange={({ currentTarget }) => open(Number(currentTarget.value))}
        >
          {techniques.map(({ id, name }, each) => (
            <option key={id} value={each}>{`${each + 1}. ${name}`}</option>
          ))}
        </select>
        <button type="button" aria-disabled={index === 0} onClick={() => open(index - 1)}>
          Previous
        </button>
        <button type="button" aria-disabled={index === techniques.length - 1} onClick={() => open(index + 1)}>
          Next
        </button>
      </div>
      {techniques.length > 0 && <Lesson technique={techniques[index]} />}
    </div>
  );
}
