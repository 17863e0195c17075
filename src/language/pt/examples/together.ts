import type { ExamplesOf } from '../../../hearing/examples.ts';

const GIVEN = '(o|a|) {givenName}';

export const TOGETHER_EXAMPLES: ExamplesOf<'people' | 'club'> = {
  switchPlayer: [
    '(aqui é|quem fala é|quem está jogando é|aqui quem fala é) (o|a|) {name}',
    '(jogar como|trocar para o perfil (de|do|da)) {name}',
    `(sou|eu sou|trocar (pra|para)|mudar (pra|para)|é) ${GIVEN}`,
    '(trocar|mudar) (de|o) (jogador|perfil|usuário)',
    'é outra pessoa',
  ],
  addPlayer: [
    '(adicionar (o jogador|a jogadora)|criar um perfil (pra|para)) {name}',
    `adicionar ${GIVEN}`,
    `${GIVEN} quer jogar`,
    '(adicionar (um|outro|) jogador|novo jogador|novo perfil|criar um perfil)',
  ],
  firstPlayer: [
    '(voltar ao|voltar (pro|para o)|trocar (pro|para o)|aqui é o|sou o) (perfil principal|primeiro jogador|jogador principal)',
  ],
  namePlayer: [
    '(me chame de|me chama de|pode me chamar de|meu nome é|o meu nome é|eu me chamo|me chamo|mudar meu nome (pra|para)) {name}',
    '(escolher|usar) (o|) meu (próprio nome|nome de verdade)',
  ],
  removePlayer: [
    '(apagar|excluir) (o jogador|a jogadora|o perfil (de|do|da)) {name}',
    `(apagar|excluir) ${GIVEN}`,
    '(apagar|excluir) um (jogador|perfil)',
  ],
  dropPlayer: ['remover (o|a|o jogador|a jogadora|) {name}', 'remover um jogador'],
  whoIsPlaying: [
    '(quem (mais|) está jogando|quem são os jogadores|quem joga aqui|lista os jogadores|quais são os perfis)',
  ],
  nameSeat: [
    `(o|) (jogador|participante) (um|dois|três|quatro) (é ${GIVEN}|se chama {name})`,
    '(dar nome aos jogadores|usar os nossos nomes)',
  ],
  startClub: [
    '(criar|abrir|fazer|montar|começar|fundar) (um|um novo|o meu|) clube',
    '(desafiar|convidar) (um amigo|uma amiga|meus amigos|minha família)',
    'novo clube',
  ],
  joinClub: [
    '(entrar no|participar do|entrar com o código|entrar no clube com o código) (clube|) {digits}',
    '(o código é|o código do clube é|clube|código) {digits}',
    '(entrar (no|em um|num) clube|participar de um clube|tenho um código (de clube|))',
  ],
  club: [
    'como (vai|está|anda) (o meu|meu|o|o nosso) clube',
    '(meu clube|(ranking|tabela|placar|classificação|resultados) do (meu|) clube|tabela da semana)',
    'quem (está (ganhando|na frente|)|jogou hoje) no (meu|) clube',
    'como (estão|foram) (os|) meus amigos',
  ],
  clubYesterday: [
    '(quem (ganhou|venceu|foi melhor)|como foi o (meu|) clube|como foram meus amigos|alguém ganhou de mim) ontem',
    '(quem (ganhou|venceu) o desafio|resultado|resultados|tabela) de ontem',
    'quem ganhou ontem no clube',
  ],
  rivalToday: [
    `${GIVEN} (ganhou de mim|me venceu|me passou|já jogou|já fez o desafio|está na minha frente) (hoje|)`,
    '(o|a|) {name} ganhou de mim hoje',
    '(eu|) (ganhei|estou ganhando|estou na frente) (de|do|da) {givenName} (hoje|)',
    `(quanto|quantos pontos) ${GIVEN} fez (hoje|)`,
  ],
  rivalYesterday: [
    '(o|a|) {name} (ganhou de mim|me venceu|foi melhor que eu) ontem',
    '(eu|) (ganhei|perdi) (de|do|da) {name} ontem',
    `(quanto|quantos pontos) ${GIVEN} fez ontem`,
    `${GIVEN} jogou ontem`,
  ],
  clubCode: [
    '(qual (é|) o|repete o|me fala o|) código do (meu|) clube',
    '(qual era o código|repete o código|como (eu|) convido alguém)',
  ],
  leaveClub: [
    '(sair do|deixar o|abandonar o|me tira do) (meu|) clube',
    'não quero mais (ficar no|participar do) clube',
  ],
  nickname: [
    '(essa é a|esse é o|é a minha|é o meu|o nome (dela|dele) é|chama (ela|ele) de) {givenName}',
    '(chamar|apelidar) (o|a|) {member} de {name}',
    '(o|a|) {member} é (o|a|) {name}',
  ],
};
