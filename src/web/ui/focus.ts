import { useLayoutEffect, useRef } from 'preact/hooks';

/** Moves the focus to an element when it appears, so that keyboards and screen readers follow. */
export function useFocus<Element extends HTMLElement>(wanted = true) {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus({ preventScroll: true });
  }, [wanted]);
  return ref;
}
