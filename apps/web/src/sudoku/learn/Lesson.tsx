import type { TechniqueInfo } from '@deduce/coach';
import { freshSeed } from '@deduce/core';
import { isClassic, ruleSentences, startPosition } from '@deduce/core/sudoku';
import { makeLink } from '@deduce/formats';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cameFrom, navigate } from '../../frame/route.ts';
import { Icon } from '../../ui/Icon.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { coachWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { progressOf } from '../drill/progress.ts';
import { Example } from './Example.tsx';
import { lettersIn, turnedTo } from './fitting.ts';
import { wordsIn } from './glossary.ts';
import { SPOTTING } from './spotting.ts';

interface LessonProps {
  technique: TechniqueInfo;
  hasDrill: boolean;
  /** Its neighbours in the order of learning. */
  before?: TechniqueInfo;
  after?: TechniqueInfo;
}

function open(technique: TechniqueInfo | undefined): void {
  if (technique !== undefined) navigate(`#/learn?t=${technique.id}`);
}

export function Lesson({ technique: { id, name, summary }, hasDrill, before, after }: LessonProps): JSX.Element {
  const seed = useSignal<{ id: string; seed: string }>();
  const wanted = seed.value?.id === id ? seed.value.seed : undefined;
  const latest = useAnswer(`${id} ${wanted}`, (signal) => coachWorker.run((api) => api.teach(id, wanted), signal));
  // An example stays until the next of its technique has been made, so that nothing jumps.
  const shown = useRef(latest);
  const lesson = (shown.current = latest ?? (shown.current?.step.technique === id ? shown.current : undefined));
  const variant = lesson && !isClassic(lesson.position.variant) ? lesson.position.variant : undefined;
  const [idea, spotting] = [summary, SPOTTING[id]].map((text) => (lesson ? turnedTo(lesson.step, text) : text));
  const proof = lesson
    ? [lesson.words.name, lesson.words.notation, ...lesson.words.statements.map(({ text }) => text)]
    : [];
  const back = /^(#\/(sudoku|analyse|drill)|$)/.test(cameFrom.hash ?? '#') ? cameFrom.hash || '#/sudoku' : undefined;
  useLayoutEffect(() => scrollTo(0, 0), [id]);
  return (
    <div class="page learn">
      <div class="row lessons">
        {back && (
          <a class="button quiet" href={back} aria-label="Back to the puzzle">
            <Icon name="undo" /> Back
          </a>
        )}
        <a class="button quiet" href="#/learn" aria-label="All techniques">
          <Icon name="list" /> <span>All</span>
        </a>
        <IconButton icon="back" label="Previous technique" idle={!before} onClick={() => open(before)} />
        <IconButton icon="forward" label="Next technique" idle={!after} onClick={() => open(after)} />
        {hasDrill && (
          <a class="button primary" href={`#/drill?t=${id}`}>
            Practise
          </a>
        )}
      </div>
      <div class="lesson">
        <div class="stack about">
          <div class="titled">
            <h1>{name}</h1>
            <small>{progressOf(id)}</small>
          </div>
          <p>
            {idea} {lesson && <b>{lettersIn(lesson.step, summary)}</b>}
          </p>
          {lesson && variant && (
            <small>
              {ruleSentences(variant).join(' ')} <a href={makeLink(startPosition(lesson.position))}>Play it</a>
            </small>
          )}
          {lesson && !hasDrill && <small>It has no drills, because a simpler step always comes first.</small>}
        </div>
        {lesson && (
          <Example
            lesson={lesson}
            isWaiting={!latest}
            onAnother={() => latest && (seed.value = { id, seed: freshSeed() })}
          />
        )}
      </div>
      <div class="lesson-notes">
        <section class="stack">
          <h2>How to spot it</h2>
          <p>{spotting}</p>
        </section>
        <section class="stack">
          <h2>Words used here</h2>
          <dl>
            {wordsIn([name, idea, spotting, ...proof].join(' ')).map(([word, meaning]) => (
              <div key={word}>
                <dt>{word}</dt> <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
    </div>
  );
}
