import type { ExamplesOf } from '../../../hearing/examples.ts';

const TELL = '(me fala|mostra|me mostra|ver|quais são|)';
const SOUNDS = '(os sons|o som|sons|som|os efeitos|os efeitos sonoros|os barulhos)';
const GENTLE = 'modo (tranquilo|calmo|suave)';
const RANKING = '(ranking|classificação|placar geral|ranking geral|classificação geral)';

export const SETTING_EXAMPLES: ExamplesOf<'setting'> = {
  alwaysUse: [
    '(usar sempre|sempre usar|jogar sempre com|sempre jogar com) (o tema|) {theme}',
    '(jogar sempre|sempre jogar|usar sempre|sempre usar) (no|o|) {difficulty}',
    '(meu tema (favorito|preferido) é|mudar o tema (padrão|) (pra|para)) {theme}',
    '({theme}|{difficulty}) (como padrão|de agora em diante|daqui (pra|para) frente)',
  ],
  shorter: [
    '(fale menos|menos detalhes|menos palavras|menos conversa|mais curto|resume|sem enrolação|direto ao ponto|vai direto ao ponto|não enrola|não fala tanto|não precisa (falar tanto|explicar tudo))',
    '(respostas|frases) (mais|) curtas',
    'seja (mais|) (breve|direta|objetiva)',
    'você fala (demais|muito)',
    '(para|parar) de (enrolar|falar tanto|explicar tudo)',
  ],
  expert: [
    '(ativar o|ligar o|usar o|ativar|) modo (expert|especialista|profissional)',
    '(fala|diz|) (só|apenas) (a carta|o nome da carta|os nomes das cartas)',
    '(só fala a carta|o mínimo de palavras|o mais curto possível)',
  ],
  moreDetail: [
    '(me dá|) mais detalhes',
    'respostas (mais longas|completas|detalhadas)',
    '(fala mais|explica mais|explica melhor)',
  ],
  normalDetail: ['(voltar às|) respostas normais', '(desativar o|desligar o|sair do) modo (expert|especialista)'],
  natoOn: [
    '(usar|ativar|ligar) (o|) alfabeto fonético',
    '(usar palavras (no lugar das|para as) letras|soletrar com palavras)',
  ],
  natoOff: ['(desativar o|desligar o|sem) alfabeto fonético', '(usar letras normais|(fala|usar) só as letras)'],
  soundsOn: [`(ligar|ativar|voltar com) ${SOUNDS}`, '(sons ligados|quero os sons de volta|coloca os sons de volta)'],
  soundsOff: [
    `(desligar|desativar|tirar|silenciar) ${SOUNDS}`,
    '(sem|jogar sem|chega de|não quero) (sons|som|efeitos|efeitos sonoros|barulho)',
    '(sons desligados|modo silencioso|mudo|esses sons (irritam|são chatos)|tira a musiquinha|para com esses sons)',
  ],
  gentleOn: [
    `(ativar o|ligar o|usar o|jogar no|ativar|coloca o|coloca no|) ${GENTLE}`,
    'modo (infantil|criança|(pra|para) (idosos|crianças))',
  ],
  forAnother: [
    '(é|isso é|estou configurando) (pra|para) (minha (mãe|avó)|meu (pai|avô)|a minha (mãe|avó)|o meu (pai|avô))',
    'tem (uma versão|um modo) (mais (lenta|lento|calmo)|(pra|para) (idosos|pessoas idosas))',
    '(minha mãe|meu pai|minha avó) (tem (alzheimer|demência|problema de memória)|ouve mal)',
  ],
  gentleOff: [`(desativar o|desligar o|sair do|tirar o|desativar|sem|não quero o) ${GENTLE}`],
  slower: [
    '(fala|vai|falar|) (mais|) devagar',
    '(fala|) mais (lento|lentamente|pausadamente)',
    '(você fala|você está falando|está|) (muito rápido|rápido demais)',
    '(diminui a velocidade|não fala tão rápido|desacelera|não consigo acompanhar|fala com calma)',
  ],
  faster: [
    '(fala|vai|falar|) mais (rápido|depressa)',
    '(você fala|você está falando|está|) (muito devagar|devagar demais|muito lento)',
    '(aumenta a velocidade|acelera|acelerar|agiliza|anda logo|fala rápido|não fala tão devagar)',
  ],
  normalSpeed: ['(voltar à|voltar (pra|para)|fala na|) velocidade normal', 'fala (normal|normalmente)'],
};

export const ACCOUNT_EXAMPLES: ExamplesOf<'record' | 'shop'> = {
  stats: [
    `${TELL} (as minhas|minhas|as|) estatísticas`,
    '(qual (é|) o|) meu (recorde|histórico|desempenho|aproveitamento)',
    `${TELL} (os meus|meus) (resultados|números)`,
    'como (eu estou|estou|eu estou indo) nas estatísticas',
    '(qual (é|) a|) minha melhor pontuação',
    '(quantas (partidas|vezes)|quantos jogos) (eu|) (já|) (ganhei|venci|joguei|perdi)',
    'quantas (vitórias|dicas extras) (eu|) tenho',
  ],
  achievements: [
    `${TELL} (as minhas|minhas|) (conquistas|medalhas)`,
    '(quais|que|quantas) (conquistas|medalhas) (eu|) (tenho|ganhei|já ganhei)',
    '(meus troféus|o que eu (já|) (desbloqueei|conquistei)|ganhei alguma (medalha|conquista))',
  ],
  achievementsLeft: [
    '(quais|que|quantas) (conquistas|medalhas) (ainda|) (faltam|não tenho|estão bloqueadas)',
    '(o que falta (desbloquear|conquistar)|conquistas (restantes|que faltam))',
  ],
  playedBefore: [
    '(eu|) já joguei (isso|esse jogo|) antes',
    '(eu já joguei (isso|esse jogo)|você (se|) lembra de mim|já estive aqui)',
  ],
  myTime: [
    '(qual foi (o|) meu tempo|meu tempo|quanto tempo (eu|) (levei|demorei|gastei)|quanto tempo durou (o jogo|a partida)|em quanto tempo eu terminei)',
  ],
  playerCount: [
    '(quantos jogadores|quantas pessoas) (tem|existem|jogam|já jogaram|estão no ranking|tem no ranking) (no {difficulty}|)',
  ],
  review: [
    'como (eu|) (me saí|fui|joguei)',
    '(eu|) (fui|joguei|me saí) bem',
    '(quem (ganhou|venceu)|como foi (o meu jogo|a partida|a minha partida)|onde (foi que|) eu errei|o que eu errei|analisa a partida|quantas jogadas eu levei)',
    '(quais foram os|) meus (erros|deslizes)',
    'quantos (erros|deslizes) eu (tive|cometi)',
  ],
  journey: [
    'em (que|qual) (fase|nível) (eu|) estou',
    'como (vai|está) (a minha|minha|a) jornada',
    '(quantas estrelas (eu|) tenho|minhas estrelas|quantas fases (tem|faltam|eu passei))',
  ],
  leaderboard: [
    `(mostra o|mostra a|ver o|ver a|qual (é|) (o|a)|como está (o|a)|o|a|) ${RANKING} ((do|no|) {difficulty}|)`,
    'quem (é o melhor (jogador|)|está em primeiro (lugar|)|tem (o recorde|a maior pontuação|mais pontos)|lidera o ranking|são os melhores)',
    '(melhores (jogadores|pontuações)|top dez|recordes|tabela de líderes)',
  ],
  rank: [
    '(qual (é|) a|qual|) minha (posição|colocação|classificação) (no ranking|no {difficulty}|)',
    'em (que|qual) (lugar|posição) (eu|) (estou|fiquei) (no ranking|)',
    '((qual é o|) meu ranking|onde (eu|) estou no ranking|estou (no ranking|em primeiro|entre os dez melhores))',
  ],
  dailyLeaderboard: [
    '(mostra o|o|) (ranking|classificação|resultado) (de hoje|do dia|do desafio|do desafio do dia)',
    'quem está (ganhando|em primeiro) (hoje|no desafio)',
  ],
  dailyRank: [
    '(qual (é|) a|) minha (posição|colocação) (hoje|no desafio|no desafio de hoje|no ranking de hoje)',
    'em que lugar (eu|) (estou|fiquei) (hoje|no desafio)',
  ],
  myName: [
    '(qual (é|) o meu nome (no jogo|no ranking|)|qual meu nome|meu nome|quem sou eu|como (eu me chamo|você me chama))',
    '(quem é|por que eu sou) {member}',
  ],
  newName: [
    '(me dá|quero|) (um nome novo|outro nome|um novo nome)',
    '((mudar|trocar) (o meu|meu|de) nome|não (gosto|gostei) (desse|do meu) nome)',
  ],
  supportCode: ['(qual (é|) o meu|meu|) código de suporte', '(falar com o suporte|relatar um problema)'],
  deleteData: [
    '(apagar|excluir|deletar|remover|zerar) (meus dados|os meus dados|todos os meus dados|minha conta|a minha conta|meu progresso|meu histórico)',
    '(esquece|apaga) tudo sobre mim',
  ],
  whatCanIBuy: [
    '(o que (eu|) posso comprar|o que tem (à venda|(pra|para) comprar)|loja|temas premium|o que é (o passe de temas|a assinatura)|como consigo mais temas)',
  ],
  price: ['(quanto custa (a assinatura|o passe de temas|)|qual (é|) o preço|é (grátis|de graça|pago)|tem que pagar)'],
  purchases: ['(o que eu (já|) comprei|minhas compras|eu (sou assinante|tenho assinatura))'],
  buy: ['(comprar|assinar) (o passe de temas|a assinatura|os temas premium|)', 'comprar {theme}'],
  cancelPurchase: [
    'cancelar (a|a minha|minha) (assinatura|compra)',
    '(reembolso|quero (um reembolso|meu dinheiro de volta))',
  ],
};
