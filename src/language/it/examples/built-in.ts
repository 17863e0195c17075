import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['sì (grazie|per favore|)', 'certo'],
  'AMAZON.NoIntent': ['no (grazie|)'],
  'AMAZON.HelpIntent': ['(aiuto|aiutami)'],
  'AMAZON.StopIntent': ['(stop|basta|ferma|fermati|smettila|spegniti|silenzio|esci|chiudi)'],
  'AMAZON.CancelIntent': ['(annulla|lascia perdere)'],
  'AMAZON.PauseIntent': ['(pausa|metti in pausa)'],
  'AMAZON.ResumeIntent': ['(riprendi|continua|prosegui)'],
  'AMAZON.RepeatIntent': ['(ripeti|ripetilo|puoi ripetere)'],
  'AMAZON.NextIntent': ['(avanti|prossimo|successivo)'],
  'AMAZON.StartOverIntent': ['(ricomincia|ricomincia da capo|riavvia)'],
  'AMAZON.NavigateHomeIntent': ['(vai|torna) alla home'],
  'AMAZON.FallbackIntent': [],
};
