import { signal } from '@preact/signals';

const query = matchMedia('screen and (aspect-ratio > 5/4) and (min-width: 900px) and (min-height: 640px)');

/** Whether the dock has room for a card under the controls, as in `styles/game.css`. */
export const isRoomy = signal(query.matches);

query.addEventListener('change', () => (isRoomy.value = query.matches));
