// All that other sizes and rules add to the page. It loads in one piece, with the first such puzzle.
export { RuleLine } from './RuleLine.tsx';
export { GameRules } from './GameRules.tsx';
export { ZoomButton } from './ZoomButton.tsx';
export { CageCard } from './CageCard.tsx';
