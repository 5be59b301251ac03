/** What a game supplies so that undo, bookmarks and saving can be written once for every game. */
export interface Rules<Setup, State, Move> {
  /** The state before any move. */
  start(setup: Setup): State;
  /** The next state; `state` itself when the move is refused or changes nothing. */
  apply(state: State, move: Move): State;
  /** Whether `next` overwrites all that `previous` did, so that the two are one undo step. */
  replaces?(previous: Move, next: Move): boolean;
}

/** Every move of a game and the state after each. Moves from `cursor` on were undone and can be redone. */
export interface History<State, Move> {
  readonly moves: readonly Move[];
  /** `states[n]` is the state after `n` moves. */
  readonly states: readonly State[];
  readonly cursor: number;
}

/** The history of `moves` from the start, standing after the first `cursor` of them. */
export function replay<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  setup: Setup,
  moves: readonly Move[] = [],
  cursor: number = moves.length,
): History<State, Move> {
  const states = [rules.start(setup)];
  for (const move of moves) states.push(rules.apply(states[states.length - 1], move));
  return seek({ moves, states, cursor: 0 }, cursor);
}

/** The state that the player sees. */
export function currentState<State>(history: History<State, unknown>): State {
  return history.states[history.cursor];
}

/** Makes a move, dropping the moves that were undone. A move that changes nothing is not recorded. */
export function play<Setup, State, Move>(
  rules: Rules<Setup, State, Move>,
  history: History<State, Move>,
  move: Move,
): History<State, Move> {
  const { moves, states, cursor } = history;
  if (rules.apply(states[cursor], move) === states[cursor]) return history;
  // After an undo the player has gone back on purpose, so the move before it stays a step of its own.
  const merges = cursor > 0 && cursor === moves.length && rules.replaces?.(moves[cursor - 1], move) === true;
  const kept = merges ? cursor - 1 : cursor;
  const before = { moves: moves.slice(0, kept), states: states.slice(0, kept + 1), cursor: kept };
  const state = rules.apply(states[kept], move);
  if (state === states[kept]) return before;
  return { moves: [...before.moves, move], states: [...before.states, state], cursor: kept + 1 };
}

/** Stands after `cursor` moves, as far as there are any: one less is undo, one more is redo. */
export function seek<State, Move>(history: History<State, Move>, cursor: number): History<State, Move> {
  return { ...history, cursor: Math.max(0, Math.min(history.moves.length, cursor)) };
}
