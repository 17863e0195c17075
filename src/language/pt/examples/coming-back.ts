import type { ExamplesOf } from '../../../hearing/examples.ts';

const ON = '(no {difficulty}|)';
const TO_PLAY = '(de jogar|do desafio|de fazer o desafio)';
const REMIND = '(me lembra|me lembre|me avisa|lembre-me)';

export const COMING_BACK_EXAMPLES: ExamplesOf<'habit'> = {
  progress: [
    '(eu|) (estou (melhorando|evoluindo|piorando|ficando melhor|jogando melhor)|melhorei|evoluí) (no jogo|essa semana|)',
    '(a|) minha memória (está melhorando|melhorou|está melhor)',
    '(como está|qual é) (a minha evolução|o meu progresso)',
    '(estou melhor que|compara com) (a|na) semana passada',
  ],
  bestTime: [
    `(qual (é|foi|) o|qual|) meu (melhor tempo|recorde de tempo|menor tempo) ${ON}`,
    'qual foi a minha (partida|vitória) mais rápida',
  ],
  fewestTurns: [
    `(qual (é|foi|) o|) meu (recorde|menor número) de jogadas ${ON}`,
    '(em quantas jogadas foi a minha melhor partida|menor número de jogadas)',
  ],
  remind: [
    `${REMIND} (${TO_PLAY}|) {time}`,
    `${REMIND} {time} ${TO_PLAY} ({moreTime}|)`,
    `${REMIND} (${TO_PLAY} (todo dia|todos os dias|amanhã|)|todo dia|todos os dias|amanhã)`,
    '(criar|colocar|ativar|agendar|quero|) (um|) lembrete (diário|) ((pra|para) jogar|) ({time}|)',
    '(mudar|trocar) (o|o meu|o horário do) lembrete ({time}|)',
    'não me deixa esquecer de jogar',
  ],
  stopReminding: [
    '(cancelar|apagar|desativar|desligar|tirar|remover|excluir) (o lembrete|o meu lembrete|meu lembrete|os lembretes|o lembrete diário)',
    '(parar|para) de me (lembrar|avisar)',
    '(não (quero|preciso) mais (de|o|) (lembrete|lembretes)|chega de lembretes|não me (lembre|avise) mais)',
  ],
  myReminder: [
    '(que horas|a que horas|quando) (é o meu lembrete|é o lembrete|você me lembra)',
    '(eu|) tenho (um|algum|) lembrete',
  ],
};
