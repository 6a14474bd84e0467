import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { appText } from '../../i18n/text/app.js';
import { gameText } from '../../i18n/text/game.js';
import { Icon } from './icon.js';

interface PageProps {
  readonly title: string;
  readonly class?: string;
  readonly back?: { readonly label: string; readonly to: string } | null;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

const home = () => ({ label: appText.home(), to: '#/' });

export function Page({ title, class: name = 'page', back = home(), tools, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title === gameText.name() ? title : appText.pageTitle({ title });
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) heading.current?.focus();
  }, [title]);

  return (
    <>
      <header class="bar" data-over={name}>
        {back && (
          <a class="tool" href={back.to} aria-label={back.label}>
            <Icon name="back" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1} dir="auto" style={{ '--letters': String(title.length) }}>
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
          {appText.home()}
        </a>
      )}
    </Page>
  );
}
