import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['sim (por favor|)', 'claro'],
  'AMAZON.NoIntent': ['não (obrigado|obrigada|)'],
  'AMAZON.HelpIntent': ['(ajuda|me ajuda|me ajude)'],
  'AMAZON.StopIntent': ['(parar|pare|para|sair|silêncio|cala a boca)'],
  'AMAZON.CancelIntent': ['(cancelar|cancela|esquece|deixa pra lá)'],
  'AMAZON.PauseIntent': ['(pausar|pausa)'],
  'AMAZON.ResumeIntent': ['(continuar|continua|retomar)'],
  'AMAZON.RepeatIntent': ['(repetir|repete|repita)'],
  'AMAZON.NextIntent': ['(próxima|próximo)'],
  'AMAZON.StartOverIntent': ['(recomeçar|reiniciar|começar de novo)'],
  'AMAZON.NavigateHomeIntent': ['tela inicial'],
  'AMAZON.FallbackIntent': [],
};
