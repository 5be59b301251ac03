import './learn.css';
import type { TechniqueInfo } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { startPosition } from '@deduce/core/sudoku';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../../frame/messages.ts';
import { navigate, route } from '../../frame/route.ts';
import { changeSettings } from '../../storage/settings.ts';
import { Choice } from '../../ui/Choice.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { coachWorker, jobWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { showGame, startGame } from '../game.ts';
import { Example } from './Example.tsx';

function Lesson({ technique: { id, name, summary } }: { technique: TechniqueInfo }): JSX.Element {
  const seed = useSignal('first');
  const lesson = useAnswer(`${id} ${seed.value}`, (signal) =>
    coachWorker.run((api) => api.teach(id, seed.value), signal),
  );
  async function practise(fromTheStart: boolean): Promise<void> {
    const { position } = await jobWorker.run((api) => api.teach(id, freshSeed()));
    startGame(fromTheStart ? startPosition(position.givens) : position, { source: 'practice' });
    if (!fromTheStart) changeSettings({ autoScan: true });
    showGame();
  }
  return (
    <div class="lesson">
      <div class="stack about">
        <h2>{name}</h2>
        <p>{summary}</p>
      </div>
      {lesson && <Example lesson={lesson} onAnother={() => (seed.value = freshSeed())} />}
      <div class="choices">
        <Choice
          name="Practise: find it"
          about="In a position where it is next"
          onClick={() => attempt(practise(false))}
        />
        <Choice name="Practise: a whole puzzle" about="One that needs it" onClick={() => attempt(practise(true))} />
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
    <div class="page learn">
      <div class="row lessons">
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
        <IconButton
          icon="back"
          label="Previous technique"
          repeat="previous"
          idle={index === 0}
          onClick={() => open(index - 1)}
        />
        <IconButton
          icon="forward"
          label="Next technique"
          repeat="following"
          idle={index === techniques.length - 1}
          onClick={() => open(index + 1)}
        />
      </div>
      {techniques.length > 0 && <Lesson technique={techniques[index]} />}
    </div>
  );
}
