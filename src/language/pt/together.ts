import { LONGEST_NAME } from '../../engine/player/given-name.ts';
import { masculine } from '../nouns.ts';
import type { TogetherSentences } from '../sentences/together.ts';
import { asking, say } from '../speech.ts';
import { counted, list, nthPlace, of, YES_OR_NO } from './grammar.ts';
import { inFeminine, inWords } from './numbers.ts';

export const TOGETHER_SENTENCES: TogetherSentences = {
  household: {
    firstPlayer: 'o perfil principal',
    playingAs: (name) => `Jogando como ${name}.`,
    welcome: (name) => `Boas-vindas, ${name}! Você tem as suas próprias partidas e pontos.`,
    wayBack: 'Para trocar de novo, diga “voltar ao perfil principal”.',
    alone: 'Só você joga aqui. Para entrar, outra pessoa pode se apresentar, assim: “aqui é a Ana”.',
    players: (present, others) => say`Quem está jogando é ${present}. Também conheço ${list(others)}.`,
    named: (name) => `Certo, vou chamar você de ${name}.`,
    bothNames: (name, generated) => `Para mim você é ${name}, e no ranking, ${generated}.`,
    voiceKnown: (name) => `Vou reconhecer ${name} por esta voz.`,
    removed: (name) => `Removi ${name}, com todas as partidas e pontos.`,
    notAdded: (name) => `Tudo bem. Se estas partidas já são suas, diga “me chame de ${name}”.`,
    badName: {
      tooLong: `Esse é meio comprido para mim. Um nome pode ter até ${LONGEST_NAME} letras.`,
      gameWord: 'Isso parece uma palavra do jogo, e eu ia me confundir. Tente um apelido.',
    },
    nameTaken: (name) => `Já tem alguém com o nome ${name}. Para usar esse perfil, diga “aqui é ${name}”.`,
    noSuchPlayer: (name) => `Não conheço ninguém com o nome ${name}.`,
    full: (most) =>
      `Cabem ${inFeminine(most)} pessoas, e já lotou. Para abrir uma vaga, diga, por exemplo, “remover Ana”.`,
    howToNameSeats: 'Os nomes entram com uma partida nova. Para isso, diga assim: “jogar com Ana e Pedro”.',
    whichName: asking('Qual é o nome?', 'Diga só o primeiro nome.'),
    add: (name, withVoice) =>
      asking(
        withVoice
          ? `Quer que eu adicione ${name}, e reconheça essa pessoa por esta voz?`
          : `Quer que eu crie um perfil para ${name}?`,
        'Cada pessoa tem as suas próprias partidas e pontos.',
      ),
    switchTo: (name) => asking(`Quer trocar para ${name}?`),
    whoIsMeant: (speaker, present) =>
      asking(
        `Quem está jogando é ${present}, mas a voz parece ${of(speaker)}. É para ${speaker}?`,
        `Diga “sim” para ${speaker}, ou “não” para ${present}.`,
        `É para ${speaker}?`,
      ),
    knowVoice: (name) => asking(`Quer que eu passe a reconhecer ${name} por esta voz?`, YES_OR_NO),
    remove: (name) =>
      asking(
        `Isso apaga todas as partidas e pontos ${of(name)}, e não tem volta. Quer remover ${name}?`,
        'Diga “sim” para remover, ou “não” para manter.',
        `Quer remover ${name}?`,
      ),
    whoseData: (name) =>
      asking(
        `Apagar partidas e pontos não tem volta. Apago só os ${of(name)}, ou os de todo mundo?`,
        'Diga “só os meus”, “de todo mundo” ou “não”.',
        `Só os ${of(name)}, ou os de todo mundo?`,
      ),
  },
  club: {
    tip: 'Para comparar com a sua turma, diga “criar um clube”.',
    started: 'Criei o seu clube, para você comparar os desafios do dia com a sua turma.',
    code: (code) =>
      say`O código do clube é ${code} Para entrar, é só dizer “entrar no clube” e o código. Ele também está no aplicativo Alexa.`,
    card: (code) => ({
      title: 'Seu clube do Vira Cartas',
      text: `Código do clube: ${code}\nPara entrar, diga: Alexa, abrir Vira Cartas e entrar no clube ${code}`,
    }),
    whichCode: asking('Qual é o código do clube?', 'São oito dígitos. Pode dizer de quatro em quatro.'),
    restOfCode: (digits) =>
      asking(
        digits === 1 ? 'E o último dígito?' : `E os outros ${inWords(digits)} dígitos?`,
        'O código tem oito dígitos.',
      ),
    joined: (members) => `Você entrou! O clube tem ${counted(members, masculine('membro'))}.`,
    notJoined: {
      alreadyMember: 'Você já está nesse clube.',
      inAnotherClub: 'Você está em outro clube. Para trocar, diga primeiro “sair do clube”.',
      badCode: 'Esse não é um código de clube. Talvez eu tenha entendido errado algum dígito.',
      noSuchClub: 'Nenhum clube tem esse código. Confira com quem convidou você.',
      clubFull: 'Esse clube está lotado, com vinte membros. Para ter o seu, diga “criar um clube”.',
      tooManyTries: 'Foram muitas tentativas por hoje. Tente de novo amanhã.',
    },
    left: 'Você saiu do clube, e os seus pontos saíram da tabela.',
    none: 'Você não está em nenhum clube. Diga “criar um clube”, ou “entrar no clube” e o código.',
    alone: 'Por enquanto, só tem você no clube. Para convidar alguém, pergunte “qual é o código do clube”.',
    nobodyToday: 'Ninguém do seu clube terminou o desafio de hoje ainda.',
    today: 'Hoje no seu clube.',
    week: 'Nesta semana.',
    weekIsToday: 'Por enquanto, essa também é a tabela da semana.',
    score: ({ place, name, score }) => `Em ${nthPlace(place)}, ${name ?? 'você'}: ${score}.`,
    placeToday: (place, finishers) =>
      finishers === 1
        ? 'Você foi a primeira pessoa do clube a terminar.'
        : `No seu clube, é o ${nthPlace(place)}, entre ${finishers}.`,
    nicknamed: (member, nickname) => `Certo, ${member} é ${nickname}. Só você vai ouvir esse nome.`,
    noSuchMember: 'Ninguém mais no seu clube tem esse nome. Para ouvir os nomes, pergunte “como vai o meu clube”.',
  },
};
