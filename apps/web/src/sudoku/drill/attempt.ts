import type { Answer } from '@deduce/coach';
import { BLANK, type Digit } from '@deduce/core/sudoku';
import type { Drill } from '@deduce/worker';
import { signal } from '@preact/signals';
import { announce, attempt } from '../../frame/messages.ts';
import { coachWorker } from '../../workers/client.ts';
import type { Manner } from '../input/controls.ts';
import { glanceOf, lineOf, prefaceOf, proofOf } from '../proof/lines.ts';
import { Walk } from '../proof/walk.ts';
import { Scratch } from '../study/scratch.ts';
import { count } from './progress.ts';

/** Of an answer in several cells, the one that comes first here is reported. */
const VERDICTS = ['wrong', 'true', 'right', 'void'];

/** A player's try at one drill. A digit is an answer, and note mode makes it a removal. */
export class Attempt extends Scratch {
  readonly drill: Drill;
  /** Why the last answer did not count. */
  readonly objection = signal<string>();
  /** Why the last answer was wrong, as a line to draw. */
  readonly reason = signal<Walk>();
  /** The right answer, as a line to draw. */
  readonly success = signal<Walk>();
  readonly proof = signal<Walk>();
  private readonly seed: string;
  /** The instance to prove: the player's own, once they have found one. */
  private instance: Pick<Drill, 'step' | 'words'>;

  constructor(drill: Drill, seed: string) {
    super(drill.position);
    this.drill = this.instance = drill;
    this.seed = seed;
    this.noteMode.value = drill.step.place.length === 0;
  }

  /** With candidates on show, a single would need no finding. */
  override get manner(): Manner {
    const { step, position } = this.drill;
    const isBare = step.technique.endsWith('-single') || step.technique === 'full-house';
    return { ...super.manner, autoScan: !isBare || position.struck.some(Boolean) };
  }

  override press(digit: Digit): void {
    if (digit === BLANK) this.marker.toggle();
    else super.press(digit);
  }

  override enter(digit: Digit, removes: boolean = this.noteMode.value): void {
    if (digit === BLANK || (this.success.value ?? this.proof.value) !== undefined) return;
    this.armed.value = this.reason.value = this.objection.value = undefined;
    const move = removes ? 'remove' : 'place';
    if (this.selected.value.length === 0) this.object('Select a cell first.');
    else attempt(this.answer(this.selected.value.map((cell) => ({ move, cell, digit }))));
  }

  /** Opens the proof, or moves through it. Before an answer, that gives the drill up. */
  prove(by: number = 1): void {
    const { step, words } = this.instance;
    count(step.technique, this.seed, false);
    this.reason.value = undefined;
    const isOpen = this.proof.value !== undefined;
    this.proof.value ??= new Walk([...(this.success.value ? [] : [prefaceOf(words)]), ...proofOf(step, words)]);
    this.proof.value.step(isOpen ? by : 0);
  }

  private object(text: string): void {
    this.objection.value = text;
    announce(text);
  }

  private async answer(answers: Answer[]): Promise<void> {
    const marked = await Promise.all(
      answers.map(async (answer) => ({
        answer,
        ...(await coachWorker.run((api) => api.markAnswer(this.drill, answer))),
      })),
    );
    if ((this.success.value ?? this.proof.value) !== undefined) return;
    const [first] = marked.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
    if (first.verdict === 'right' || first.verdict === 'wrong')
      count(this.drill.step.technique, this.seed, first.verdict === 'right');
    if (first.verdict === 'true') return this.object('True, but this technique does not show it. Try another.');
    if (first.verdict !== 'right') {
      if (first.verdict === 'void') return this.object(first.reason.text);
      this.reason.value = new Walk([first.reason]);
      return announce(`No. ${first.reason.text}`);
    }
    const { answer, step, words } = first;
    if (step && words) this.instance = { step, words };
    const line =
      step && words
        ? { ...glanceOf(step, words), text: `${words.name}. ${words.move}` }
        : lineOf('A forcing chain shows that. The proof on offer is of another.', { [answer.move]: [answer] });
    this.success.value = new Walk([line]);
    announce(`Right. ${line.text}`);
  }
}
