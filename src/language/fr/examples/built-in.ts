import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ["oui (s'il te plaît|merci|)", '(ouais|bien sûr)'],
  'AMAZON.NoIntent': ['non (merci|)'],
  'AMAZON.HelpIntent': ["(aide|aide-moi|à l'aide)"],
  'AMAZON.StopIntent': ['(stop|arrête|arrêter|arrête-toi|tais-toi|quitte|quitter)'],
  'AMAZON.CancelIntent': ['(annule|annuler|laisse tomber)'],
  'AMAZON.PauseIntent': ['(pause|mets en pause)'],
  'AMAZON.ResumeIntent': ['(continue|continuer|reprends|reprendre)'],
  'AMAZON.RepeatIntent': ['(répète|répéter)'],
  'AMAZON.NextIntent': ['(suivant|suivante)'],
  'AMAZON.StartOverIntent': ['(recommence|recommencer)'],
  'AMAZON.NavigateHomeIntent': ["(retour à l'accueil|accueil)"],
  'AMAZON.FallbackIntent': [],
};
