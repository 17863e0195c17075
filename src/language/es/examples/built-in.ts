import type { Examples } from '../../../hearing/examples.ts';

export const BUILT_IN_EXAMPLES: Examples['builtIn'] = {
  'AMAZON.YesIntent': ['sí (por favor|)', 'claro'],
  'AMAZON.NoIntent': ['no (gracias|)'],
  'AMAZON.HelpIntent': ['(ayuda|ayúdame)'],
  'AMAZON.StopIntent': ['(para|parar|detente|alto|stop|apágate|cállate|silencio|salir|sal)'],
  'AMAZON.CancelIntent': ['(cancela|cancelar|olvídalo|no importa)'],
  'AMAZON.PauseIntent': ['(pausa|pausar)'],
  'AMAZON.ResumeIntent': ['(continúa|continuar|sigue|reanuda|reanudar)'],
  'AMAZON.RepeatIntent': ['(repite|repetir|repítelo|otra vez)'],
  'AMAZON.NextIntent': ['siguiente'],
  'AMAZON.StartOverIntent': ['(reinicia|reiniciar|empieza de nuevo|empezar de nuevo|volver a empezar)'],
  'AMAZON.NavigateHomeIntent': ['(ve a|ir a|) inicio'],
  'AMAZON.FallbackIntent': [],
};
