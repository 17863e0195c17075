import type { ExamplesOf } from '../../../hearing/examples.ts';

const SEAT = '(o|a|) {seat}';
const OF_SEAT = '(de|do|da) {seat}';
const FIRST = '(antes|primeiro|antes de começar)';

export const FAMILY_EXAMPLES: ExamplesOf<'party' | 'learning'> = {
  hearFirst: [
    `(ouvir|escutar|ler|lê|fala|mostra|ver|me deixa ouvir|deixa eu ouvir) (as cartas|todas as cartas|o tabuleiro) ${FIRST}`,
    '(lê|ouvir) (as cartas|todas as cartas)',
    '(decorar as|memorizar as|dar uma espiada nas) cartas',
    '(fala|diz) onde está cada (uma|carta)',
  ],
  heardSoFar: [
    '(o que|quais cartas|que cartas|quais) (eu|) já (ouvi|vi|escutei) (até agora|)',
    '(o que já (saiu|apareceu)|(quais|que|quais as) cartas já (saíram|apareceram)|quais já saíram|refresca a minha memória|(relembra|repete) as cartas que (já|) saíram)',
  ],
  join: [
    `${SEAT} (também (quer|vai) jogar|(quer|vai) jogar também|(quer|vai) (entrar|participar)|quer jogar com a gente|quer entrar no jogo|entrou no jogo|pode (jogar|entrar) também)`,
    `(coloca|inclui|adiciona) ${SEAT} (no jogo|na partida)`,
    `deixa ${SEAT} (entrar|jogar também)`,
    '((tem|chegou|) mais um jogador|mais alguém quer jogar)',
  ],
  leave: [
    `${SEAT} (vai sair|saiu|está saindo|saiu do jogo|vai sair do jogo|desistiu|foi embora|foi dormir|tem que ir|parou de jogar|não (quer|vai) mais jogar|não quer jogar mais)`,
    `(tira|remove) ${SEAT} (do jogo|da partida)`,
    `(continuar|seguir) sem ${SEAT}`,
  ],
  skip: [
    `pular ${SEAT} (dessa vez|)`,
    `(pula|passa) a vez ${OF_SEAT}`,
    `${SEAT} (passa|passa a vez|vai passar a vez|fica de fora dessa)`,
    '((pula|passa|passo) a (minha|) vez|pula a vez (dele|dela)|próximo jogador)',
  ],
  goFirst: [
    `${SEAT} (começa|vai começar|quer começar|vai primeiro|joga primeiro|primeiro)`,
    `(deixa ${SEAT} (começar|ir primeiro)|(começa com|quem começa é) ${SEAT})`,
  ],
  youGoFirst: [
    '(você (começa|primeiro|vai primeiro|joga primeiro)|(começa|vai) você (primeiro|)|joga você primeiro|pode começar você|primeiro as damas)',
  ],
  helpSeat: [
    `(ajudar|dá uma ajuda (pra|para)|dá dicas (pra|para)|facilita (pra|para)|pega leve com) ${SEAT}`,
    `${SEAT} (precisa de|quer) (ajuda|uma ajudinha|uma força)`,
  ],
  stopHelping: [
    `(parar de|para de|não precisa mais|chega de) ajudar ${SEAT}`,
    `não ajuda mais ${SEAT}`,
    `${SEAT} (não precisa (mais|) de ajuda|consegue (sozinho|sozinha))`,
    '(para|parar) de ajudar',
  ],
  tally: [
    '(qual (é|) o|como está o|) placar (total|das partidas|acumulado|de vitórias)',
    'quem (ganhou|venceu) mais (partidas|vezes|)',
    'quem está ganhando no (total|geral)',
    `quantas (partidas|vezes) (cada um|${SEAT}) ganhou`,
  ],
};
