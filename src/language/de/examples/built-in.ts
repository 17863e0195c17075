import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['ja (bitte|gerne|)', '(jawohl|klar|ja klar|sicher)'],
  'AMAZON.NoIntent': ['nein (danke|)', '(nee|nö)'],
  'AMAZON.HelpIntent': ['(hilfe|hilf mir)'],
  'AMAZON.StopIntent': ['(stopp|stop|aus|hör auf|aufhören|ruhe|sei still|beenden|verlassen)'],
  'AMAZON.CancelIntent': ['(abbrechen|abbruch|vergiss es)'],
  'AMAZON.PauseIntent': ['(pause|pausieren)'],
  'AMAZON.ResumeIntent': ['(fortsetzen|fortfahren|weitermachen)'],
  'AMAZON.RepeatIntent': ['(wiederholen|wiederhole|wiederhole das)', 'sag das noch mal'],
  'AMAZON.NextIntent': ['(weiter|nächste|nächstes)'],
  'AMAZON.StartOverIntent': ['(neu starten|neustart|von vorne)'],
  'AMAZON.NavigateHomeIntent': ['(zur|) startseite'],
  'AMAZON.FallbackIntent': [],
};
