import './drill.css';
import type { TechniqueInfo } from '@deduce/coach';
import { isClassic, ruleSentences } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../frame/messages.ts';
import { route } from '../../frame/route.ts';
import { Card } from '../../ui/Card.tsx';
import { Game } from '../../ui/Game.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf, useKeys } from '../../ui/keyboard.ts';
import { isRoomy } from '../../ui/roomy.ts';
import { Status } from '../../ui/Status.tsx';
import { scanWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { boardKey } from '../input/keys.ts';
import { ScratchField } from '../study/ScratchField.tsx';
import { SPOTTING } from '../learn/spotting.ts';
import { Attempt } from './attempt.ts';
import { Answering, Outcome, setRemoving, taskOf } from './Dock.tsx';
import { progressOf } from './progress.ts';
import { useDeal } from './useDeal.ts';

function drillKey(attempt: Attempt, next: () => void, event: KeyboardEvent): boolean {
  const { name, shift } = keyOf(event);
  const isOver = attempt.proof.value?.isAtEnd ?? attempt.success.value !== undefined;
  if (name === 'h') attempt.prove(shift ? -1 : 1);
  else if (name === 'n') setRemoving(attempt, !attempt.noteMode.value);
  else if (name === 'm') attempt.marker.toggle();
  else if (['enter', 'escape'].includes(name) && attempt.reason.value !== undefined) attempt.reason.value = undefined;
  else if (name === 'enter' && isOver) next();
  else if (name === 'escape' && attempt.proof.value !== undefined) attempt.proof.value = undefined;
  else return boardKey(attempt, event);
  return true;
}

/** The last attempt. It is kept, so that a look at its lesson loses neither the answer nor the place in the proof. */
let latest: { key: string; attempt: Attempt } | undefined;

function Drills({ technique: { id, name, summary } }: { technique: TechniqueInfo }): JSX.Element {
  const seed = route.value.query.get('seed');
  const { drill, next } = useDeal(id, seed);
  const key = `${id} ${seed}`;
  if (drill && latest?.key !== key) latest = { key, attempt: new Attempt(drill, seed ?? '') };
  const attempt = latest?.key === key ? latest.attempt : undefined;
  useEffect(() => attempt && announce(`${name}. ${taskOf(attempt)}`), [attempt]);
  useKeys((event) => attempt !== undefined && drillKey(attempt, next, event));
  const walk = attempt?.proof.value ?? attempt?.success.value ?? attempt?.reason.value;
  const variant = attempt?.drill.position.variant;
  const rules = variant && !isClassic(variant) && ruleSentences(variant).join(' ');
  // An objection names a cell, so the rows and columns get their numbers.
  const objected = attempt?.objection.value === undefined || attempt.marker.highlight.value ? undefined : { cells: [] };
  return (
    <Game
      name="Practise"
      class="drill"
      status={
        <>
          <a class="button" href={`#/learn?t=${id}`}>
            <Icon name="book" />
            Lesson
          </a>
          <Status title={name}>{progressOf(id) ?? 'Your first drill'}</Status>
        </>
      }
      controls={attempt && <Answering attempt={attempt} onSkip={next} />}
      cards={
        attempt && walk ? (
          <Outcome attempt={attempt} onNext={next} />
        ) : (
          isRoomy.value && (
            <Card title="What to look for">
              <p>{summary}</p>
              <p>{SPOTTING[id]}</p>
              {rules && <small>{rules}</small>}
            </Card>
          )
        )
      }
    >
      {attempt ? (
        <ScratchField scratch={attempt} walk={walk} drawing={walk?.scene.value.newest ?? objected} />
      ) : (
        <label class="dealing">
          Finding a position… <progress />
        </label>
      )}
    </Game>
  );
}

export function DrillPage(): JSX.Element | undefined {
  const drills = useAnswer('drills', () => scanWorker.run((api) => api.drills()));
  const id = route.value.query.get('t');
  const technique = drills?.find((each) => each.id === id);
  if (technique !== undefined) return <Drills key={id} technique={technique} />;
  return (
    drills && (
      <div class="page">
        <h1>No such drill</h1>
        <p>
          {id && `There is no drill for “${id}”. `}
          <a href="#/learn">Choose a technique</a> to practise.
        </p>
      </div>
    )
  );
}
