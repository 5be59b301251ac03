import './analyse.css';
import { currentState } from '@deduce/core';
import { makeSetup, sightOf } from '@deduce/core/sudoku';
import { parseLink } from '@deduce/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate, route } from '../../frame/route.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { OpenForm } from '../dialogs/OpenForm.tsx';
import { session } from '../play/game.ts';
import { usePasted } from '../open/opening.ts';
import { readOne } from '../open/read-one.ts';
import { addressOf } from './address.ts';
import { Analysis } from './analysis.ts';
import { AnalysisView } from './AnalysisView.tsx';
import { closePanel, panel } from './Panel.tsx';

/** The last analysis, by the address of its start. It is kept, so that a look at a lesson loses no search. */
let latest: { key: string; analysis: Analysis } | undefined;

async function analyseInput(name: string, input: Blob): Promise<string | undefined> {
  const read = await readOne(input);
  if (!read.ok) return `${name} was not opened: ${read.error}.`;
  closePanel();
  navigate(addressOf(read.value));
  return undefined;
}

/** What the address asks for, or why it cannot be had. With no puzzle, it means the game in play. */
function readAddress(): typeof latest | string {
  const { query } = route.value;
  if (query.toString() === '') navigate(addressOf(sightOf(currentState(session.history.value))), { replace: true });
  const link = parseLink(location.hash);
  if (!link.ok) return link.error;
  const start = sightOf(link.value);
  if (makeSetup(link.value) === session.game.peek().setup || makeSetup(start) === makeSetup(session.state.peek()))
    session.noteHelp('analysis');
  const key = addressOf(start);
  if (latest?.key !== key) {
    if (panel.peek() === 'proof') closePanel();
    latest = { key, analysis: new Analysis(start, link.value) };
  }
  latest.analysis.follow(query);
  return latest;
}

export function AnalysePage(): JSX.Element | undefined {
  const [shown, show] = useState<ReturnType<typeof readAddress>>();
  useLayoutEffect(() => show(readAddress()), [route.value]);
  // A proof stays open during a look at its lesson.
  useLayoutEffect(() => () => (route.peek().path === '/learn' && panel.peek() === 'proof') || closePanel(), []);
  usePasted(analyseInput);
  if (typeof shown !== 'string')
    return (
      shown && (
        <>
          <AnalysisView key={shown.key} analysis={shown.analysis} />
          {panel.value === 'open' && (
            <Dialog title="Analyse a puzzle" onClose={closePanel}>
              <OpenForm onInput={analyseInput} />
              <a class="button" href="#/analyse" onClick={closePanel}>
                Analyse my game
              </a>
            </Dialog>
          )}
        </>
      )
    );
  return (
    <div class="page">
      <h1>Analyse</h1>
      <p role="alert" class="problem-text">
        The link was not opened: {shown}.
      </p>
      <OpenForm onInput={analyseInput} />
    </div>
  );
}
