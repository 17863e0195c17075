import type { Examples, ExamplesOf } from '../../../hearing/examples.ts';

const FLIP = '(virar|vira|abre)';
const THE = '(o|a|o outro|a outra|)';
const LINE = '(linha {row}|coluna {column}|{row} linha|{column} coluna)';
const CLOCK = '(relógio|cronômetro|tempo|timer|limite de tempo)';

export const MOVE_EXAMPLES: Examples['moves'] = {
  // No two cells stand side by side: "B três e quatro" would arrive as B3 and a sure E4.
  flip: [
    '(virar|vira|vire|) {first} (e {second}|com {second}|)',
    '(virar|vira|) {first} e {second} e {third}',
    '(vira a|abre|abre a|mostra|quero|escolho|tenta|que tal) {first} (e {second}|)',
    '{first} (depois|e depois|e a) {second}',
    '{first} por favor',
  ],
  other: [
    'não eu (disse|falei|quis dizer) {first} (e {second}|)',
    '(correção|quis dizer|na verdade) {first}',
    'eu (disse|falei) {first} (não {wrong}|e {second}|)',
    'não {first}',
    '{column}',
    '{row}',
    '{choice}',
    '(vira|) {place}',
  ],
};

export const PLAY_EXAMPLES: ExamplesOf<'play' | 'board'> = {
  undo: [
    '(desfazer|desfaz isso|desvira|desvira essa|volta|volta atrás|errado|está errado|carta errada|ops|essa não|não é essa|não era essa (carta|))',
    'não (foi|é|era) (isso|essa|o) que eu (disse|falei|pedi|queria)',
    '(eu|) não (disse|falei|pedi|queria|escolhi) (essa|essa carta)',
    'você (entendeu errado|ouviu errado|virou a (carta|) errada|errou a carta)',
    '(eu (disse|falei|pedi|queria) outra (carta|)|falei errado|me enganei)',
    '{first} (e|) não {wrong}',
  ],
  whatWas: [
    'o que (tinha|tem|era|estava|saiu) (na|no|em|a|) {first}',
    '(qual|que carta) era (a|o|) {first}',
    '(a|o|) {first} (já saiu|já foi|ainda está no jogo|está livre)',
    '(eu|) já (virei|abri|tentei) (a|o|) {first}',
  ],
  hint: [
    '(me dá|me dê|dá|me dar|quero|preciso de|manda|usar|pedir|) (uma|outra|mais uma|) dica',
    '(me dá|me dar|quero|preciso de|) uma (pista|ajudinha|diquinha|colinha|mãozinha|luz)',
    '(dicas|pista|tem (uma|alguma) dica|alguma dica|usar (a|) minha dica|gastar uma dica|travei|empaquei|uma dica ia bem)',
    '(me mostra|mostra|revela|me fala|me diz|entrega|sopra|me sopra) (um par|onde tem um par|onde está o par|duas iguais)',
    'me ajuda a (achar|encontrar) (um par|o par|a outra)',
    '(me ajuda|me salva|quebra (o|) meu galho) com uma dica',
    'qual (combina com essa|é o par dessa)',
  ],
  lastHint: [
    '(repete|qual (foi|era)|como era|esqueci|não ouvi) a (última|) dica',
    '(fala a dica de novo|o que a dica dizia)',
  ],
  newCard: [
    `(${FLIP}|escolhe|) (uma carta nova|uma nova carta|outra carta|qualquer carta|uma carta qualquer|qualquer uma|uma carta aleatória|uma nova)`,
    `${FLIP} (uma carta|uma|outra|uma qualquer|uma diferente|a próxima carta|a próxima|carta nova)`,
    '(carta nova|nova carta|tanto faz|me surpreenda)',
    '(escolhe você|você escolhe|você decide|escolhe (uma|uma carta|) por mim|escolhe uma carta|sorteia uma (carta|))',
    `(${FLIP}|) uma (carta|) que (eu|) (ainda|) não (vi|virei|saiu|foi virada)`,
  ],
  next: [
    '(a|) (próxima carta|carta seguinte|seguinte)',
    '(a próxima|o próximo|avançar|(vai|passa) (pra|para) (a|) próxima)',
  ],
  nextTwo: [
    `(${FLIP}|) (as|) (próximas duas|duas próximas|duas seguintes) (cartas|)`,
    `(${FLIP}|) (duas cartas novas|duas novas|mais duas|mais duas cartas|outras duas|duas quaisquer)`,
  ],
  whereIs: [
    `(cadê|onde (está|estava|fica|ficava|era|saiu|apareceu|foi parar|é que (está|estava)|que (está|estava))) ${THE} {card}`,
    `(onde (foi que|) eu (vi|ouvi)|estou procurando|não acho|me ajuda a achar) ${THE} {card}`,
    '(você sabe|você lembra|me lembra|esqueci|não lembro|não sei) onde (está|estava) (o|a) {card}',
    '(qual (carta|número|) era|em que (lugar|casa) (está|estava)) (o|a) {card}',
    '(uma|) dica (do|da|sobre o|sobre a) {card}',
  ],
  didIFind: [
    '(eu|) já (achei|encontrei|peguei|vi|achamos) (o|a|) {card}',
    '(o|a) {card} (já (saiu|foi)|ainda está (no jogo|na mesa))',
  ],
  cardAlone: ['(o|a|o outro|a outra) {card}'],
  cardAt: [
    `${THE} {card} (está|estava|é|era|deve estar|) (na|no|em) {first}`,
    '(a|o|) {first} (é|era|tinha) (o|a|) {card}',
  ],
  finish: [
    '(terminar (o jogo|a partida)|termina logo|termina o tabuleiro|completar|fecha o último par)',
    `(${FLIP}|) (as duas últimas|as últimas duas|as últimas cartas|o último par|as que sobraram|a que sobrou)`,
    `${FLIP} (o resto|as duas)`,
  ],
  forgot: [
    '(eu|) (já|me|) esqueci (tudo|onde (estava|era|está)|qual era|)',
    '(eu|) não (me|) lembro (mais|onde (estava|era|está)|qual era|de nada|)',
    'onde (estava|era|está) (mesmo|a outra|o outro|essa|o par)',
    '(deu branco|me deu um branco|fugiu da cabeça|não faço ideia|sei lá|não sei|não sei onde (está|estava)|não consigo lembrar|perdi a conta)',
    '(eu já (vi|ouvi) essa|essa já saiu|eu sei que já vi|minha memória é (péssima|ruim)|está na ponta da língua)',
  ],
  despair: [
    '(eu|) (desisto|me rendo|estou quase desistindo|não consigo|não aguento mais|não dou conta|nunca vou (conseguir|ganhar|achar)|não acerto (uma|nada|nenhuma)|só erro)',
    '(está|é|isso é|esse jogo é) (muito difícil|difícil demais|difícil|impossível|complicado)',
    '(muito difícil|difícil demais|que difícil|não tem jeito|não adianta|assim não dá|que raiva)',
    '(eu|) sou (péssimo|péssima|ruim|muito ruim) (nisso|nesse jogo)',
  ],
  giveUp: [
    '(desistir|abandonar)',
    '(desistir (do|desse) jogo|desistir (da|dessa|desta) partida|abandonar (o|esse) jogo|abandonar (a|essa) partida|desisto (do jogo|da partida))',
  ],
  dropGame: [
    '(encerrar|cancelar|descartar|apagar) (o jogo|a partida|essa partida|esse jogo)',
    '(quero desistir|você ganhou|você venceu|jogo a toalha|entrego os pontos)',
  ],
  stopClock: [
    `(parar|para|desligar|tirar|desativar|remover|cancelar) o ${CLOCK}`,
    `(jogar|continuar|) sem (o|) ${CLOCK}`,
    'não (quero|gosto do) (relógio|cronômetro|limite de tempo)',
    '((parar|para) de (contar o tempo|cronometrar)|preciso de mais tempo|o relógio me (estressa|atrapalha)|tempo ilimitado|tempo livre)',
  ],
  status: [
    '(status|status do jogo|situação|situação do jogo|resumo|resumo do jogo|me atualiza)',
    'como (está|vai|anda) (o jogo|a partida|o meu jogo)',
    'como (eu|) (estou|estou indo|estou me saindo|estamos)',
    '(onde (eu parei|paramos|a gente parou)|qual é a situação|em que pé estamos|como está a carga|quantas cartas você (conhece|sabe))',
    'quantas jogadas (eu|) (já|) (fiz|foram)',
    'quantos pares (você tem|você fez|(o|a|) {givenName} tem)',
    'o que eu já (achei|acertei)',
  ],
  board: [
    '(qual (é|) o tamanho do tabuleiro|como é o tabuleiro|o que estamos jogando|que jogo é esse|que tema é esse|até que letra vai)',
    'quantas (linhas|colunas|linhas e colunas) (tem|são)',
    'quais são as (linhas|colunas|letras)',
  ],
  partnerOf: [
    'o que (combina|faz par|vai) com (o|a|) {card}',
    'qual (é|) o par (de|do|da) {card}',
    '(o|a|) {card} combina com o quê',
  ],
  whoseTurn: [
    '(de quem é a vez|é a vez de quem|vez de quem|quem (joga|vai) agora|quem joga|quem é agora|quem é o próximo|quem começa|sou eu)',
    '(é|) (a|) (minha|sua) vez',
  ],
  whatsLeft: [
    'o que (sobrou|resta|falta|ainda tem) (no tabuleiro|na mesa|)',
    `(o que (sobrou|resta|falta|tem)|quais (sobraram|faltam)|sobrou alguma) na ${LINE}`,
    '(quais|que) cartas (ainda|) (sobraram|restam|faltam|estão na mesa|estão em jogo|estão escondidas|estão disponíveis)',
    'quais (ainda|) (sobraram|restam|faltam|posso (virar|escolher))',
    '(lê|descreve) (o tabuleiro|a linha {row}|a coluna {column})',
    '(quais são as|lista as|) cartas (restantes|que sobraram|que faltam)',
  ],
  untried: [
    '(quais|quais cartas|que cartas|o que) (eu|) (ainda|) não (virei|vi|abri|tentei)',
    '(quais|quais cartas) (ainda|) não (saíram|foram viradas)',
    '(quais (eu|) já (virei|tentei)|onde eu ainda não (olhei|fui)|quais são novas)',
  ],
  lastFlip: [
    '(o que|qual carta|que carta|qual) (eu|) (acabei de (virar|abrir|tirar)|virei|virei antes|virei por último)',
    '(qual (foi|era)|repete) a (minha|) última (carta|jogada)',
    '(quais (foram|eram) as (duas|) últimas (cartas|)|última jogada|última carta|que carta (era|foi) essa|qual era a (primeira|segunda|outra) carta|o que acabou de sair|deu par)',
  ],
  replay: [
    'o que você (fez|acabou de fazer|pegou|virou|jogou|achou)',
    '(qual foi|repete) a sua (última|) jogada',
    '(quais|que) (pares|cartas) você (pegou|virou|fez)',
  ],
  whoLeads: [
    'quem (está (ganhando|vencendo|na frente|perdendo)|tem mais pares)',
    '(eu|você|) está (ganhando|na frente)',
    '(eu|) (estou (ganhando|perdendo|na frente)|ganhei|venci|perdi)',
    '(o jogo (já|) acabou|já acabou)',
  ],
  faceUp: [
    '(qual|que) carta (está|ficou) (aberta|virada|virada (pra|para) cima)',
    '(qual (está|ficou)|tem (alguma|) carta) (aberta|virada)',
    '(o que|que carta) (eu|) (estou procurando|tenho que achar)',
    'qual (é|era) a minha (primeira|) carta',
  ],
  pairsLeft: [
    'quantos (pares|) (ainda|) (faltam|restam|sobraram|falta)',
    '(faltam|restam|sobraram) quantos (pares|)',
    'quantas (cartas|) (faltam|restam|sobraram)',
    'quantos pares (eu|) (já|) (achei|fiz|tenho|encontrei)',
    '(falta (muito|pouco)|quanto falta|estou quase (lá|acabando)|pares restantes|quantos pares (ainda|) tem|é o último par)',
  ],
  timeLeft: [
    'quanto tempo (eu|) (ainda|) (falta|resta|tenho|sobrou)',
    'quantos (minutos|segundos) (faltam|restam|eu tenho)',
    '(tempo restante|falta quanto tempo|quanto tempo já (passou|foi)|como está o (relógio|meu tempo)|o tempo está acabando|ainda tenho tempo|tem limite de tempo)',
  ],
  hintsLeft: [
    'quantas dicas (eu|) (ainda|) (tenho|restam|sobraram|faltam|usei)',
    '(ainda tenho (dica|dicas)|sobrou alguma dica|dicas restantes|acabaram as dicas)',
  ],
  score: [
    '(placar|pontuação|minha pontuação|meus pontos)',
    '(qual (é|foi|)|como está) (o placar|a minha pontuação|minha pontuação|a pontuação)',
    'quantos pontos (eu|) (tenho|fiz|ganhei|)',
    '(quanto está o jogo|estou com quantos pontos)',
  ],
  streak: [
    '(qual (é|) a|) minha sequência (de vitórias|de dias|atual|)',
    '(quantos (dias|acertos) seguidos|quantas vitórias seguidas)',
  ],
};
