import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['yes (please|)', '(yeah|yep|yup|sure|yeah sure)'],
  'AMAZON.NoIntent': ['no (thanks|thank you|)', 'nope'],
  'AMAZON.HelpIntent': ['help (me|)'],
  'AMAZON.StopIntent': ['(stop|off|shut up|be quiet|exit|quit)'],
  'AMAZON.CancelIntent': ['(cancel|never mind|forget it)'],
  'AMAZON.PauseIntent': ['pause'],
  'AMAZON.ResumeIntent': ['(resume|continue|keep going)'],
  'AMAZON.RepeatIntent': ['repeat (that|)', 'say that again'],
  'AMAZON.NextIntent': ['next'],
  'AMAZON.MoreIntent': [],
  'AMAZON.StartOverIntent': ['(start over|restart|start again)'],
  'AMAZON.NavigateHomeIntent': ['(go|) home'],
  'AMAZON.FallbackIntent': [],
};
