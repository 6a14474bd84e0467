import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { APP_TEXT } from '../../messages/web.js';
import { Icon } from './icon.js';

/** Moves the focus to an element when it appears, so that keyboards and screen readers follow. */
export function useFocus<Element extends HTMLElement>(wanted = true) {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus({ preventScroll: true });
  }, [wanted]);
  return ref;
}

interface PageProps {
  readonly title: string;
  readonly class?: string;
  readonly back?: { readonly label: string; readonly to: string } | null;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

const HOME = { label: APP_TEXT.home, to: '#/' };

export function Page({ title, class: name = 'page', back = HOME, tools, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title === APP_TEXT.name ? title : `${title} · ${APP_TEXT.name}`;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) heading.current?.focus();
  }, [title]);

  return (
    <>
      <header class="bar">
        {back && (
          <a class="tool" href={back.to} aria-label={back.label}>
            <Icon name="back" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {tools}
      </header>
      <main ref={main} class={name}>
        {children}
      </main>
    </>
  );
}

export function Notice({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}) {
  return (
    <Page title={title} class="page centred">
      <p class="lead" role="alert">
        {text}
      </p>
      {children ?? (
        <a class="button primary" href="#/">
          {APP_TEXT.home}
        </a>
      )}
    </Page>
  );
}
