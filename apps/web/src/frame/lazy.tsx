import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { attempt } from './messages.ts';
import { withRules } from './rules.ts';

/** A component whose code is fetched when it is first drawn. Until then there is nothing, or the `StandIn`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  StandIn?: ComponentType<Props>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  async function fetchOnce(): Promise<void> {
    loaded.value ??= await withRules(load());
  }
  return function Lazy(props: Props): JSX.Element | null {
    useLayoutEffect(() => attempt(fetchOnce()), []);
    const Loaded = loaded.value ?? StandIn;
    return Loaded === undefined ? null : <Loaded {...props} />;
  };
}
