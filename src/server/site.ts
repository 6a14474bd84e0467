/** The browser game as an HTTP application. */
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import type { Metrics } from './metrics.js';
import type { Rooms } from './rooms/index.js';

export interface Site {
  /** The built game's folder. */
  readonly root: string;
  /** The address that links should carry, if not the page's own. */
  publicAddress(): string | undefined;
  /** Unset when rooms are off. */
  rooms(): Rooms | undefined;
  readonly metrics: Metrics | undefined;
  /** The origins that may show the game in a frame. */
  readonly embedders: readonly string[];
}

const LARGE_FILE_BYTES = 200_000;

/** In Safari 15 `'self'` doesn't cover a WebSocket. So the page allows any, and this narrows it. */
function policyFor(host = '', embedders: readonly string[] = []): string {
  const sockets = /^[\w.-]+(:\d+)?$/.test(host) ? ` ws://${host} wss://${host}` : '';
  return `default-src 'self'; connect-src 'self'${sockets}; frame-ancestors ${embedders.join(' ') || "'none'"}`;
}

export function createSite({ root, publicAddress, rooms, metrics, embedders }: Site) {
  const startedAt = Date.now();
  return new Hono<{ Bindings: HttpBindings }>()
    .use(compress())
    .use(async (context, next) => {
      await next();
      // Assets have a hash in their name, so they never change.
      const isAsset = context.req.path.startsWith('/assets/') && context.res.ok;
      context.header('Cache-Control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
      // The page has the rest of its policy in a meta tag, which static hosts serve too.
      const host = context.req.header('X-Forwarded-Host') ?? context.req.header('Host');
      context.header('Content-Security-Policy', policyFor(host, embedders));
      context.header('X-Content-Type-Options', 'nosniff');
    })
    .use(async (context, next) => {
      const [, fragment] = /%23(.*)/.exec(new URL(context.req.url).pathname) ?? [];
      if (fragment === undefined) return next();
      // A link whose # was escaped on its way here. The answer is relative, to suit any proxy's path.
      return context.redirect(`./${'../'.repeat(fragment.split('/').length - 1)}#${fragment}`);
    })
    .get('/site.json', (context) =>
      context.json({
        address: publicAddress(),
        rooms: rooms() !== undefined,
        embedders: embedders.length > 0 ? embedders : undefined,
      }),
    )
    .get('/healthz', async (context) => {
      const cause = (await rooms()?.health()) ?? 'no-store';
      return cause === 'ok' ? context.json({ ok: true }) : context.json({ ok: false, cause }, 503);
    })
    .get('/metrics', async (context) => {
      if (!metrics) return context.notFound();
      const isHealthy = (await rooms()?.health()) === 'ok';
      return metrics.response({ connections: 0, rooms: 0, ...rooms()?.count(), isHealthy });
    })
    .use(etag({ weak: true }))
    .use('/assets/*', async (context, next) => {
      await next();
      if (Number(context.res.headers.get('Content-Length')) > LARGE_FILE_BYTES)
        await rooms()?.paceLargeFile(context.env.incoming);
      // Its name has a hash already, so its bytes needn't be read for one.
      if (context.res.ok) context.header('ETag', `W/"${encodeURI(context.req.path)}"`);
    })
    .use('/hangman.html', async (context, next) => {
      await rooms()?.paceLargeFile(context.env.incoming);
      await next();
      // It is the whole game in one file, whose inline code this server's policy would stop.
      context.header('Content-Disposition', 'attachment');
      context.header('ETag', `W/"${context.res.headers.get('Content-Length')}-${startedAt}"`);
    })
    .use(serveStatic({ root, precompressed: true }));
}
