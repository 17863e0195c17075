import type { ExamplesOf } from '../../../hearing/examples.ts';

const WITH_THEME = '(com {theme}|)';
const A_GAME = '(uma partida|um jogo)';
const AND_SECOND = 'e (o|a|) {secondName}';
const COMPANY = '(filhos|filhas|amigos|amigas|netos|netas|crianças|irmãos)';
const RELATIVE = '(meu (marido|filho|irmão|pai|neto)|minha (esposa|filha|irmã|mãe|neta))';

export const START_EXAMPLES: ExamplesOf<'start' | 'guide'> = {
  letsPlay: [
    '(jogar|começar|iniciar|vamos jogar|vamos começar|quero jogar|eu quero jogar|quero brincar|vamos brincar|começa logo|jogar (o|) jogo da memória)',
  ],
  newGame: [
    '(começar|iniciar|jogar|vamos jogar) (uma partida|um jogo|uma nova partida|um novo jogo|uma partida nova|um jogo novo|novo jogo|nova partida)',
    '(novo jogo|nova partida|jogo novo|partida nova|iniciar jogo|começar jogo|dá as cartas|distribui as cartas)',
  ],
  orderGame: [
    `{verb} ${A_GAME} ({difficulty}|{size}|{pace}|{difficulty} {pace}|{pace} {difficulty}|{size} {pace}) ${WITH_THEME}`,
    `{verb} (uma nova partida|um novo jogo|partida|jogo) {difficulty} ${WITH_THEME}`,
    `{verb} ${A_GAME} ((com|de) {theme}|no (nível|modo|) {difficulty} ${WITH_THEME}|(com|de) {pairs} pares)`,
    `{verb} ${A_GAME} {difficulty} de {theme}`,
    `{verb} ${A_GAME} ({difficulty}|) (de|) {mode} ${WITH_THEME}`,
    `{verb} um {mode} ({difficulty}|) ${WITH_THEME}`,
    `{verb} ${A_GAME} ({difficulty}|) (para|pra|com|de) {players} (pessoas|jogadores) ${WITH_THEME}`,
    `{verb} ${A_GAME} de tamanho {side}`,
  ],
  wishGame: [
    '({difficulty}|{theme}|{size}|{mode}|{pace})',
    `(partida|jogo|modo|nível|tabuleiro|um jogo|uma partida|um tabuleiro|o nível|o modo) {difficulty} ${WITH_THEME}`,
    '(modo|partida|jogo|um jogo|uma partida) ({pace}|{mode})',
    '(jogar|começar|mudar (pra|para)|trocar (pra|para)|coloca|tentar|quero|prefiro|vamos de) (o|) ({difficulty}|{theme}|{mode})',
    `(jogar|começar|coloca|) (com {theme}|(no|no nível|no modo) {difficulty} ${WITH_THEME}|{difficulty} com {theme}|{theme} no {difficulty})`,
    `(jogar|começar) (um|em|no|) {size} ${WITH_THEME}`,
    `(jogar|começar) {mode} ((no|) {difficulty} ${WITH_THEME}|com {theme}|{size}|com {pairs} pares)`,
    '(jogar com o|usar o|quero o|o|) tema (de|) {theme}',
    '(um jogo|uma partida|o|algo|as cartas|jogar com as cartas) (de|com) {theme}',
    'jogar com (os|as) {theme}',
    '(manda|coloca|vamos de|quero) (um|uma) {difficulty}',
    '({theme}|{difficulty}) dessa vez',
    '(jogar com|jogar em|jogar de|somos|para|) {players} (jogadores|pessoas)',
    '(somos|somos em|nós somos|estamos em|um jogo (pra|para)|uma partida (pra|para)|jogar em) {players}',
    `${A_GAME} (para|pra|de|com) {players} (jogadores|pessoas)`,
    `(jogar com|treinar com|começar com|um jogo (de|com)|uma partida (de|com)|só|) {pairs} pares ${WITH_THEME}`,
    '(jogar|jogar a|começar a|ir (pra|para) (a|)|voltar (pra|para) (a|)|repetir a|) (fase {level}|{level} fase)',
    '(jogar o|) nível {level}',
    '(joga|quer jogar|vem jogar) {mode}',
  ],
  daily: [
    '(jogar|começar|fazer|qual é|abrir|) (o|) desafio (do dia|de hoje)',
    '(jogar|começar|fazer) (o|) desafio (diário|)',
  ],
  playAgain: [
    'jogar (de novo|novamente|outra vez|mais uma|mais uma vez|outra|outra partida)',
    '(outra|mais uma) (partida|rodada)',
    '(outro jogo|mais um jogo|revanche|uma revanche|nova rodada|próxima partida|a mesma coisa de novo)',
    '(reiniciar|recomeçar) (o jogo|a partida|a fase)',
    '(começar do zero|começar tudo de novo|embaralhar (de novo|as cartas))',
  ],
  again: ['(de novo|outra vez|faz de novo)'],
  another: ['(outra|outro|mais uma|mais um)'],
  goAgain: ['(tentar (de novo|outra vez)|eu de novo|jogo de novo|sou eu de novo|mais uma (tentativa|chance))'],
  againWith: [
    '(jogar de novo|de novo|outra partida|mais uma|outra) (mas|só que|) (com {theme}|no {difficulty}|{difficulty}|{pace})',
  ],
  nextLevel: [
    '(jogar a|ir (pra|para) (a|)|passar (pra|para) (a|)|a|) (próxima fase|fase seguinte)',
    '(jogar o|ir (pro|para o)|o|) (próximo nível|nível seguinte)',
    '(continuar|retomar|voltar (pra|para)) (a|a minha|minha) jornada',
    'passar de fase',
  ],
  namedParty: [
    `(jogar com|começar uma partida com|uma partida para) (o|a|) {name} ${AND_SECOND}`,
    'jogar com (o|a|) {name} (e|) (o|a|) {secondName} e (o|a|) {thirdName}',
    'jogar com {name} {secondName} {thirdName} (e {fourthName}|{fourthName} e {fifthName}|{fourthName} {fifthName} e {sixthName}|{fourthName} {fifthName} {sixthName} e {seventhName})',
    'jogar com {name} e {secondName} e {thirdName} e {fourthName} (e {fifthName}|e {fifthName} e {sixthName}|)',
    '{givenName} contra {secondName}',
    `(o|a|) {name} ${AND_SECOND} (querem|vão) jogar`,
    '(somos|aqui é|nossos nomes são) {givenName} e {secondName}',
    '(jogar (com|contra)|eu (e|contra)) (o|a|) {givenName}',
  ],
  partyWith: [
    `(jogar com|eu e|uma partida com) (meus|minhas|os meus|as minhas|mais) {players} ${COMPANY}`,
    `jogar com {players} ${COMPANY}`,
    'eu e mais {players} (pessoas|)',
  ],
  partyOfThree: [`(jogar com|eu) ${RELATIVE} e ${RELATIVE}`, '(jogar com|eu e) (os|) meus pais'],
  learnWords: [
    '(me ensina|aprender|praticar|treinar|estudar|jogar com|começar uma partida com) palavras em {language}',
    '(jogar com palavras|jogo de palavras|jogar com outro idioma)',
    '(me ensina|aprender) (um idioma|outro idioma|outra língua|palavras novas)',
    '(quais|que) idiomas (você ensina|posso aprender)',
  ],
  learnLanguage: ['(me ensina|aprender|praticar|treinar|estudar) {language}', '(em|) {language}'],
  readGame: ['jogar com {pairs} pares (e ouvir|ouvindo) as cartas (antes|primeiro)'],
  easier: [
    '(deixa|faz|algo|um|uma|coloca|jogar|) (mais fácil|mais simples|menor)',
    '(um jogo|uma partida|um tabuleiro|um nível|tabuleiro|deixa o jogo|tem um) (mais fácil|mais simples|menor)',
    '(com|jogar com|) menos (cartas|pares)',
    '(diminuir|abaixar|baixar|reduzir) (a dificuldade|o nível|o tabuleiro)',
    '(facilita|facilitar|pega leve|menos difícil|são muitas cartas|tem carta demais|o tabuleiro é muito grande|me deixa ganhar|algo (pra|para) criança)',
  ],
  harder: [
    '(deixa|faz|algo|um|uma|coloca|jogar|) (mais difícil|mais desafiador|maior)',
    '(um jogo|uma partida|um tabuleiro|um nível|tabuleiro|deixa o jogo|tem um) (mais difícil|maior)',
    '(com|jogar com|) mais (cartas|pares)',
    '(aumentar|subir) (a dificuldade|o nível|o tabuleiro)',
    '(está|foi|é|isso é|) (muito fácil|fácil demais|moleza)',
    '(dificulta|dificultar|me desafia|joga melhor)',
  ],
  help: [
    'como (se joga|joga|jogar|eu jogo|que joga|é que (se|) joga|funciona|funciona (o jogo|esse jogo|isso)|eu (viro|escolho) uma carta|faço (pra|para) (jogar|ganhar|virar uma carta)|eu começo)',
    '(preciso de|quero|uma) ajuda',
    '(socorro|e agora|instruções|tutorial|comandos|opções de ajuda|estou (perdido|perdida|confuso|confusa)|não estou entendendo|nunca joguei|é a minha primeira vez)',
    '(quais são as|explica as|me explica as|me fala as|as|) regras (do jogo|)',
    'o que (eu|) (faço|falo|digo|posso (dizer|falar|fazer)|tenho que (fazer|falar)|devo (fazer|dizer))',
    '(me|) (explica|ensina) (o jogo|a jogar|como (joga|se joga|funciona|jogar))',
    '(me explica|quais são os comandos|qual é o objetivo (do jogo|)|o que é o vira cartas|o que é (pra|para) fazer)',
    'não (sei|entendi) (jogar|como (joga|jogar|funciona)|o que fazer|o jogo|as regras)',
  ],
  whoIsThis: [
    'quem (é você|está falando|fala|está aí)',
    '(com quem (eu|) estou falando|qual (é|) o seu nome|você é (um robô|uma pessoa)|que voz é essa)',
  ],
  whatAreWeDoing: [
    'o que (a gente está|estamos|nós estamos|eu estou|a gente estava) fazendo (aqui|)',
    '(o que está acontecendo|isso é um jogo|(pra|para) que serve isso)',
  ],
  strategy: [
    'qual (é|) (a melhor (estratégia|tática)|o (segredo|truque|macete)|o melhor jeito de (jogar|ganhar|lembrar))',
    '(estratégia|tem (alguma estratégia|algum (truque|macete))|algum conselho|como (eu|) (jogo melhor|posso melhorar|ganho de você|decoro as cartas))',
  ],
  whatsNew: ['(o que (tem|há) de novo|tem (alguma|) novidade|quais são as novidades|novidades|o que mudou)'],
  online: [
    '(jogar|modo|partida|tem modo) (online|on line|pela internet|à distância)',
    'jogar (com|contra) (alguém|outras pessoas|um amigo) (online|pela internet)',
    '(achar|procurar) um adversário',
  ],
  teams: [
    'jogar em (times|equipes|equipe|duplas|dupla)',
    '(formar (um time|uma equipe)|tem times|modo cooperativo|dois contra dois|jogar no mesmo time)',
  ],
  ratings: ['(qual (é|) o|) meu (rating|elo)', '(tem rating|qual é a minha nota de habilidade)'],
  ownCards: [
    '(criar|usar|colocar|fazer) (minhas próprias (cartas|palavras|fotos)|as minhas cartas|meu próprio tema|um tema novo)',
    '(cartas personalizadas|adicionar (uma carta|um tema))',
  ],
  volume: [
    '(fala|) mais (alto|baixo)',
    '(aumenta|abaixa|diminui|baixa) (o volume|o som|a voz)',
    'está muito (alto|baixo)',
    'volume (máximo|mínimo|três|cinco|sete|dez)',
  ],
  otherSkill: [
    '(que horas são|que dia é hoje|conta uma piada|quais são as notícias|como está o clima|qual (é|) a previsão do tempo|vai chover (hoje|amanhã))',
    '(toca (uma música|música|a rádio)|(liga|desliga|apaga|acende) a (luz|tv)|coloca um (alarme|timer))',
  ],
  modes: [
    'o que (mais|) (dá (pra|para)|posso|eu posso|tem (pra|para)|podemos) jogar',
    '(quais|que) (modos|modos de jogo|jogos|outros jogos|tipos de jogo) (tem|existem|você tem)',
    'quais são (os modos|os modos de jogo|os jogos|as opções|as dificuldades)',
    '(modos|modos de jogo|lista os modos|menu|opções|tem outros jogos|algo diferente|outra coisa|o que (mais|) você (tem|sabe fazer)|quantas pessoas podem jogar)',
  ],
  themes: [
    '(quais são os|lista os|me fala os|mostra os|) temas',
    '(quais|que) (temas|outros temas|categorias) (tem|existem|você tem|posso (escolher|jogar)|)',
    '((mudar|trocar) (o|de) tema|outro tema|tem outros temas|outras cartas|temas disponíveis)',
  ],
  explain: [
    '(o que (é|são|significa|quer dizer)|como (funciona|funcionam)|explica|me explica) (o|a|os|as|um|uma|) {term}',
    '(quem é a|como (eu|) ganho) {term}',
    '(o que (é|significa)|como (eu|) (ganho|consigo|desbloqueio)) (a conquista|) {achievement}',
    '(o que (é|são)|como (é|funciona)) (o tema|) {theme}',
  ],
  explainSlips: ['(o que conta como deslize|como assim deslize)'],
  explainScoring: [
    'como (funciona a pontuação|funcionam os pontos|os pontos são calculados|(eu|) (ganho|faço) (mais|) pontos)',
    '(explica a pontuação|qual é a pontuação máxima|(pra|para) que servem os pontos)',
  ],
  explainHints: [
    '(o que é uma dica|como funciona a dica|o que a dica faz|quanto custa uma dica|(a|) dica (tira|custa) pontos)',
  ],
  explainSizes: [
    '(qual (é|) o tamanho do|quantas cartas tem o|como é o) {difficulty}',
    '(quais são os tamanhos|qual (é|) o (maior|menor) tabuleiro|qual (é|) a diferença entre (os níveis|o fácil e o médio))',
  ],
  explainSaving: [
    '(o jogo (fica|está) salvo|a partida (fica|está) salva|você (salva|salvou) o jogo|vou perder (o|) meu (jogo|progresso))',
    '(o que acontece se eu|como faço (pra|para)) (sair|parar|pausar|desistir)',
  ],
};
