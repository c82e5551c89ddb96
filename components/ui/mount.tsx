import { type ComponentChildren, render } from 'preact';
import { Confirmation } from './confirm';
import { Toasts } from './toast';
import './tokens.css';
import './base.css';
import './controls.css';
import './feedback.css';
import './list.css';

/** Shows a page of the extension, with the styles and the places for `confirm` and `toast`. */
export function mount(page: ComponentChildren): void {
  render(
    <>
      {page}
      <Confirmation />
      <Toasts />
    </>,
    document.body,
  );
}
