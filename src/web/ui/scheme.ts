import { preferences } from '../storage/preferences.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export function applyScheme(): void {
  const { scheme } = preferences();
  const isDark = scheme === 'auto' ? prefersDark.matches : scheme === 'dark';
  document.documentElement.dataset.scheme = isDark ? 'dark' : 'light';
  const paper = getComputedStyle(document.documentElement).getPropertyValue('--paper');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
}

export function followScheme(): void {
  applyScheme();
  prefersDark.addEventListener('change', applyScheme);
}
