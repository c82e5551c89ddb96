import type { Verdict } from '../../model/verdict';

interface Look {
  colour: string;
  /** Each verdict has its own line and sign, so that colour is never the only difference. */
  line: 'solid' | 'dashed' | 'dotted' | 'under';
  sign: string;
}

export const LOOKS: Record<Exclude<Verdict, 'pending'>, Look> = {
  broken: { colour: '#cf222e', line: 'solid', sign: '✕' },
  suspect: { colour: '#b35900', line: 'dashed', sign: '!' },
  unknown: { colour: '#6e56cf', line: 'dotted', sign: '?' },
  skipped: { colour: '#6e7781', line: 'dotted', sign: '–' },
  ok: { colour: '#1a7f37', line: 'under', sign: '' },
};

export const SIGN_SIZE = 14;

export const boxStyle = ({ colour, line }: Look): string =>
  line === 'under'
    ? `position: absolute; background: ${colour}1a; box-shadow: 0 2px 0 ${colour};`
    : `position: absolute; background: ${colour}1f; border-radius: 2px; outline: 2px ${line} ${colour};
       outline-offset: 1px; box-shadow: 0 0 0 3px #fffc;`;

export const signStyle = ({ colour }: Look): string =>
  `position: absolute; width: ${SIGN_SIZE}px; border-radius: 50%; background: ${colour}; color: #fff;
   font: 700 10px/${SIGN_SIZE}px system-ui, sans-serif; text-align: center; box-shadow: 0 0 0 1px #fff;`;
