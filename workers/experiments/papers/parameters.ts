import { oneOf } from '../parameters.ts';

export const PAPER_PARAMETERS = {
  paper: {
    label: 'Paper',
    help: 'Which paper is reproduced.',
    fallback: 'brunner',
    ...oneOf({ brunner: 'Brunner 2022' }),
  },
};
