import { toolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { attempt } from '../../frame/messages.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { isRoomy } from '../../ui/roomy.ts';
import { ToolButton } from '../../ui/ToolButton.tsx';
import { Keypad, UndoRedo } from '../input/Keypad.tsx';
import { draft, layer, showsTrue, wantsTrue } from './draft.ts';
import { isGrown } from './gestures.ts';
import { givens } from './givens.ts';
import { CONTROLS, usedTools, workOn } from './layers.ts';
import { MarkPad } from './MarkPad.tsx';
import { marks } from './marks.ts';
import { pen } from './pen.ts';
import { RegionPad } from './Pads.tsx';
import { pasteClipboard } from './paste.ts';
import { regions } from './regions.ts';

function GivenTools(): JSX.Element {
  const { autoScan } = settings.value;
  const hasRules = draft.state.value.variant.rules.length > 0;
  return (
    <>
      <ToolButton icon="close" label="Clear" roomy onClick={() => givens.clear()} />
      {hasRules || showsTrue.value ? (
        <ToolButton
          icon="scan"
          label="Possible"
          on={showsTrue.value}
          onClick={() => (wantsTrue.value = !showsTrue.value)}
        />
      ) : (
        <ToolButton
          icon="scan"
          label="AutoScan"
          on={autoScan}
          onClick={() => changeSettings({ autoScan: !autoScan })}
        />
      )}
      <ToolButton icon="paste" label="Paste" onClick={() => attempt(pasteClipboard())} />
    </>
  );
}

function MarkTools(): JSX.Element {
  const work = pen.work.value;
  return (
    <>
      <ToolButton icon="bin" label="Delete" idle={!work} onClick={() => pen.remove()} />
      {isGrown(pen.tool.gesture) && (
        <ToolButton
          icon={work?.takes ? 'tick' : 'pencil'}
          label={work?.takes ? 'Finish' : 'Reshape'}
          idle={!work}
          onClick={() => pen.toggleShaping()}
        />
      )}
    </>
  );
}

/** On a large screen, the tools that the draft uses are one press away. */
function UsedTools(): JSX.Element | false {
  const present = layer.value === 'marks' ? [pen.type.value] : [];
  const types = [...new Set([...usedTools(), ...present])];
  return (
    types.length > 0 && (
      <div class="used-tools" role="group" aria-label="Tools in use">
        {types.map((type) => (
          <button key={type} type="button" aria-pressed={present.includes(type)} onClick={() => workOn(type)}>
            {toolOf(type).title}
          </button>
        ))}
      </div>
    )
  );
}

/** The keypad and the tools of the layer that is being worked on. */
export function Dock({ onRules, onShare }: Record<'onRules' | 'onShare', () => void>): JSX.Element {
  const controls = CONTROLS[layer.value];
  return (
    <>
      {controls === givens && <Keypad controls={givens} blank={{ icon: 'skip', label: 'Leave blank' }} />}
      {controls === regions && <RegionPad />}
      {controls === marks && <MarkPad />}
      <div class="tools">
        <UndoRedo controls={controls} />
        {controls === givens && <GivenTools />}
        {controls === regions && (
          <>
            <ToolButton icon="close" label="Clear" onClick={() => regions.clear()} />
            <ToolButton icon="again" label="Boxes" onClick={() => regions.makeBoxes()} />
          </>
        )}
        {controls === marks && <MarkTools />}
        {controls !== givens && <ToolButton icon="back" label="Givens" onClick={() => workOn('givens')} />}
        <ToolButton icon="grid" label="Rules" onClick={onRules} />
        <ToolButton icon="share" label="Share" roomy={controls !== givens} onClick={onShare} />
      </div>
      {isRoomy.value && <UsedTools />}
    </>
  );
}
