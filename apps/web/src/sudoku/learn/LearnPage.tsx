import './learn.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { route } from '../../frame/route.ts';
import { scanWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { Contents } from './Contents.tsx';
import { Lesson } from './Lesson.tsx';

/** The lesson that `?t=` names, or else the contents. */
export function LearnPage(): JSX.Element | undefined {
  const lists = useAnswer('lists', () => scanWorker.run((api) => Promise.all([api.techniques(), api.drills()])));
  const lastRead = useRef<string>(undefined);
  if (lists === undefined) return undefined;
  const [techniques, drills] = lists;
  const index = techniques.findIndex(({ id }) => id === route.value.query.get('t'));
  if (index < 0) return <Contents techniques={techniques} from={lastRead.current} />;
  lastRead.current = techniques[index].id;
  return (
    <Lesson
      technique={techniques[index]}
      hasDrill={drills.some(({ id }) => id === lastRead.current)}
      before={techniques[index - 1]}
      after={techniques[index + 1]}
    />
  );
}
