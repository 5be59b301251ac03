/** A finger that comes down this soon after a tap, and this near it, is tapping twice. A mouse counts for itself. */
const SOON_MS = 350;
const NEAR_PX = 32;

type Presses = Pick<WindowEventMap, 'pointerdown' | 'mousedown' | 'pointerup' | 'click'>;

function follows({ timeStamp, clientX, clientY }: PointerEvent, lift: PointerEvent): boolean {
  return timeStamp - lift.timeStamp < SOON_MS && Math.hypot(clientX - lift.clientX, clientY - lift.clientY) < NEAR_PX;
}

function runOf({ target }: Event): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-repeat]')?.dataset.repeat : undefined;
}

/**
 * Drops the second tap of a double tap, so that it can neither repeat an action nor land on whatever the first one
 * brought up. Controls that are meant to be tapped in a run, such as cells, digits and Next, share a `data-repeat` name.
 */
export function guardDoubleTaps(): void {
  let last: { lift: PointerEvent; run: string | undefined } | undefined;
  let run: string | undefined;
  let isMouse = true;
  let isDropped = false;

  function judge(event: MouseEvent, isSecond: boolean): void {
    run = runOf(event);
    isDropped = isSecond && (run === undefined || run !== last?.run);
  }

  function on<Type extends keyof Presses>(type: Type, look?: (event: Presses[Type]) => void): void {
    const listener = (event: Presses[Type]): void => {
      look?.(event);
      // A click with no count comes from a key or a screen reader.
      if (!isDropped || (type === 'click' && event.detail === 0)) return;
      event.stopPropagation();
      // A mouse's double click on words still selects them.
      if (type === 'click' || !isMouse) event.preventDefault();
    };
    addEventListener(type, listener, true);
  }

  on('pointerdown', (event) => {
    isMouse = event.pointerType === 'mouse';
    judge(event, !isMouse && last !== undefined && follows(event, last.lift));
  });
  on('mousedown', (event) => isMouse && judge(event, event.detail > 1));
  // Not on `click`, which never comes if the press has removed what it began on.
  on('pointerup', (lift) => (last = { lift, run: isDropped ? last?.run : run }));
  on('click');
}
