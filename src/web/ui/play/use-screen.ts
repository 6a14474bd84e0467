import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Controller } from '../../../present/controller.js';
import type { Input } from '../../../present/inputs.js';
import type { Screen } from '../../../present/screen.js';

export interface PlayProps {
  readonly screen: Screen;
  send(input: Input): void;
}

/** Draws the component again whenever the source calls its `onChange`. */
export function useChanges(source: { onChange: () => void } | null): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    if (source) source.onChange = () => redraw(undefined);
  }, [source]);
}

export function useScreen(controller: Controller): PlayProps {
  useChanges(controller);
  return { screen: controller.screen, send: (input) => controller.input(input) };
}
