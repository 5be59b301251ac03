// All that a hint needs. It loads in one piece, when the first one is asked for.
export { Sketch } from '../proof/Sketch.tsx';
export { GuideCard } from './GuideCard.tsx';
export { pressHint } from './hints.ts';
