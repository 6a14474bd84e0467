import type { ButtonHTMLAttributes } from 'preact';
import { useFocus } from './focus.js';

interface Props extends ButtonHTMLAttributes {
  readonly primary?: boolean;
  /** Takes the focus when it appears, or when this becomes true. */
  readonly focus?: boolean;
}

export const Button = ({ primary, focus = false, ...rest }: Props) => (
  <button
    ref={useFocus<HTMLButtonElement>(focus)}
    type="button"
    class={primary ? 'button primary' : 'button'}
    {...rest}
  />
);

export const Submit = (props: Props) => <Button type="submit" primary {...props} />;
