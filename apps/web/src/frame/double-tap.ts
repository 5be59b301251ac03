/** A finger that comes down this soon after a tap, and this near it, is tapping twice. A mouse counts for itself. */
const SOON_MS = 350;
const NEAR_PX = 32;

function runOf({ target }: Event): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-repeat]')?.dataset.repeat : undefined;
}

/**
 * Drops the second tap of a double tap, so that it can neither repeat an action nor land on whatever the first one
 * brought up. Controls that are meant to be tapped in a run, such as cells, digits and Next, share a `data-repeat` name.
 */
export function guardDoubleTaps(): void {
  let last: { click: MouseEvent; run: string | undefined } | undefined;
  let run: string | undefined;
  let isDropped = false;

  function press(event: MouseEvent, isSecond: boolean): void {
    run = runOf(event);
    isDropped = isSecond && (run === undefined || run !== last?.run);
  }

  function isSoonAndNear({ timeStamp, clientX, clientY }: MouseEvent): boolean {
    if (last === undefined || timeStamp - last.click.timeStamp > SOON_MS) return false;
    return Math.hypot(clientX - last.click.clientX, clientY - last.click.clientY) < NEAR_PX;
  }

  let isMouse = true;
  function watch(event: MouseEvent): void {
    if (event.type === 'pointerdown') {
      isMouse = (event as PointerEvent).pointerType === 'mouse';
      press(event, !isMouse && isSoonAndNear(event));
    } else if (event.type === 'mousedown' && isMouse) press(event, event.detail > 1);
    // A click with no count comes from a key, a screen reader or a label.
    else if (event.type === 'click' && event.detail === 0) return;
    else if (event.type === 'click') last = { click: event, run: isDropped ? last?.run : run };
    if (!isDropped) return;
    event.stopPropagation();
    // A double click on words still selects them.
    if (event.type === 'click' || !isMouse) event.preventDefault();
  }

  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const) addEventListener(type, watch, true);
}
