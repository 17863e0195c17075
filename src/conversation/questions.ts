/** Every kind of question: how it is asked, what answers it, and whether anything outlives it. */

import { required } from '../engine/invariant.ts';
import { CLUB_CODE_DIGITS } from '../engine/player/club.ts';
import { MEND_CREDITS } from '../engine/player/daily-run.ts';
import { isSameName } from '../engine/player/given-name.ts';
import type { HeardName } from '../hearing/details.ts';
import type { Meaning, MeaningOf } from '../hearing/meaning.ts';
import { traitsOf } from '../hearing/meaning.ts';
import type { Prompt } from '../language/speech.ts';
import { cell, PAUSE, SILENCE, say, sentences } from '../language/speech.ts';
import type { Aim } from './aim.ts';
import { GAME_QUESTIONS } from './game-questions.ts';
import { memberName, seatName } from './naming.ts';
import { whatWouldBeLost } from './narration/status.ts';
import type { QuestionOf, Rules, RulesFor } from './question-rules.ts';
import type { Scene } from './scene.ts';
import type { Question } from './session.ts';

function eraseIfNamed(
  { member }: QuestionOf<'whoseData'>,
  { who, isGuess }: MeaningOf<'namePlayer' | 'removePlayer'>,
): Aim | null {
  const isNamed = !isGuess && 'name' in who && member.name !== null && isSameName(who.name, member.name);
  return isNamed ? { kind: 'erasePlayer', member } : null;
}

const nameNewcomer = (newcomer: QuestionOf<'whoIs'>, who: HeardName): Aim => ({
  ...newcomer,
  kind: 'nameNewcomer',
  who,
});

export const WHICH_WAS_MEANT: Question = { kind: 'cell', doubt: { kind: 'garble' }, correcting: true };

const tellMore = ({ portions }: QuestionOf<'more'>): Aim => ({ kind: 'portions', portions });

const QUESTIONS: RulesFor<Question['kind']> = {
  ...GAME_QUESTIONS,
  cell: {
    ask: askAboutCell,
    expecting: 'cell',
    consent: () => 'okay',
    answers: {
      yes({ doubt, correcting }) {
        const [cells, rival] = doubt.kind === 'which' ? doubt.options : [];
        return cells && !rival ? { kind: 'flip', cells, correcting } : { kind: 'askAgain' };
      },
    },
  },
  confirm: {
    ask({ order }, scene) {
      const prompt = scene.says.questions.confirm[order];
      return order === 'giveUp' ? { ...prompt, cue: sentences(whatWouldBeLost(scene), prompt.cue) } : prompt;
    },
    expecting: 'yesOrNo',
    consent: ({ order }) => (traitsOf(order).stake === 'grave' ? 'yes' : 'okay'),
    answers: { yes: ({ order }) => ({ kind: order }) },
  },
  seat: {
    ask: ({ change, called }, { says }) => says.party.confirm[change](called),
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: { yes: ({ change, who }) => ({ kind: 'changeSeat', change, who }) },
  },
  lastCard: {
    ask(_, { says, view: { game } }) {
      const [standings, card] = [game?.standings, game?.lastMiss.at(-1)];
      if (!standings || !card) return says.questions.whichWasMeant;
      return says.party.lastPlayersCard(seatName(says.status, standings.lastSeat, standings.names), card.cell);
    },
    expecting: 'yesOrNo',
    consent: () => 'yes',
    answers: {
      yes: ({ cells }) =>
        cells.length > 0 ? { kind: 'flip', cells, correcting: true } : { kind: 'ask', question: WHICH_WAS_MEANT },
    },
  },
  hintAbout: {
    ask: (_, { says }) => says.questions.confirm.hint,
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: { yes: (question) => question, hint: (question, { isGuess }) => (isGuess ? null : question) },
  },
  more: {
    ask: (_, { says }) => says.questions.more,
    expecting: 'yesOrNo',
    consent: () => 'guess',
    answers: { yes: tellMore, more: tellMore, next: tellMore, resume: tellMore },
  },
  delete: {
    ask: (_, { says }) => says.questions.delete,
    expecting: 'yesOrNo',
    consent: () => 'yes',
    // Whoever has been added since it was asked is not meant.
    answers: { yes: () => ({ kind: 'erasePlayer' }) },
    otherwise: { kind: 'keepData' },
  },
  whoseData: {
    ask: ({ member }, { says }) => says.household.whoseData(memberName(says, member)),
    expecting: 'whose',
    consent: () => 'yes',
    answers: {
      justMe: ({ member }, { isGuess }) => (isGuess ? null : { kind: 'erasePlayer', member }),
      removePlayer: eraseIfNamed,
      namePlayer: (question, meaning) => eraseIfNamed(question, meaning) ?? { kind: 'keepData' },
      firstPlayer: ({ member }, { isGuess }) => (isGuess || member.name ? null : { kind: 'erasePlayer', member }),
      everyone: (_, { isGuess }) => (isGuess ? null : { kind: 'eraseEveryone' }),
      yes: () => ({ kind: 'askAgain' }),
    },
    otherwise: { kind: 'keepData' },
  },
  removePlayer: {
    ask: ({ member }, { says }) => says.household.remove(memberName(says, member)),
    expecting: 'yesOrNo',
    consent: () => 'yes',
    answers: { yes: ({ member }) => ({ kind: 'erasePlayer', member }) },
    otherwise: { kind: 'keepData' },
  },
  name: {
    ask: (_, { says }) => says.household.whichName,
    expecting: 'name',
    consent: () => 'guess',
    answers: { yes: () => ({ kind: 'askAgain' }), namePlayer: ({ purpose }, { who }) => ({ kind: purpose, who }) },
  },
  addPlayer: {
    ask: ({ name, voice }, { says }) => says.household.add(name, voice !== null),
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: {
      yes: ({ name, voice }) => ({ kind: 'addPlayer', name, voice }),
      // A parent may be speaking for a child.
      no: ({ name, voice }) =>
        voice ? { kind: 'ask', question: { kind: 'addPlayer', name, voice: null } } : { kind: 'notAdded', name },
    },
  },
  switchPlayer: {
    ask: ({ name }, { says }) => says.household.switchTo(name),
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: {
      yes: ({ name }) => ({ kind: 'switchPlayer', who: { name } }),
      no: ({ heard }) => (heard ? { kind: 'offerToAdd', name: heard } : null),
    },
  },
  whoIsMeant: {
    ask: ({ speaker }, { says, session }) =>
      says.household.whoIsMeant(memberName(says, speaker), memberName(says, session.member)),
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: {
      yes: ({ speaker, asked }) => ({ kind: 'meantFor', speaker, asked }),
      no: ({ asked }) => ({ kind: 'meantFor', speaker: null, asked }),
      switchPlayer: ({ speaker, asked }, { who }) =>
        'name' in who && isSameName(who.name, speaker.name ?? '') ? { kind: 'meantFor', speaker, asked } : null,
    },
  },
  knowVoice: {
    ask: (_, { says, session }) => says.household.knowVoice(memberName(says, session.member)),
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: { yes: ({ voice }) => ({ kind: 'knowVoice', voice }), no: () => ({ kind: 'resume' }) },
  },
  whoIs: {
    ask: ({ displayName }, { says, names }) => says.mates.whoIs(names.player(displayName)),
    expecting: 'name',
    consent: () => 'guess',
    answers: {
      yes: () => ({ kind: 'askAgain' }),
      no: () => ({ kind: 'letsPlay' }),
      forgot: () => ({ kind: 'letsPlay' }),
      namePlayer: (question, { who }) => nameNewcomer(question, who),
      nickname: (question, { member, who }) => (member ? null : nameNewcomer(question, who)),
      // "This is Kate."
      switchPlayer: (question, { who }) => ('name' in who ? nameNewcomer(question, who) : null),
    },
  },
  clubCode: {
    ask: ({ digits }, { says: { club } }) =>
      digits ? club.restOfCode(CLUB_CODE_DIGITS - digits.length) : club.whichCode,
    expecting: 'digits',
    consent: () => 'guess',
    answers: {
      yes: () => ({ kind: 'askAgain' }),
      joinClub: (question, { digits }) => ({
        kind: 'joinClub',
        digits: digits.length >= CLUB_CODE_DIGITS ? digits : question.digits + digits,
      }),
    },
  },
  mend: {
    ask: ({ days }, { says }) => says.questions.mend(days, MEND_CREDITS),
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: { yes: () => ({ kind: 'mend' }), no: () => ({ kind: 'declineMend' }) },
  },
  reminderOffer: {
    ask: (_, { says }) => says.reminders.offer,
    expecting: 'yesOrNo',
    consent: () => 'guess',
    answers: { yes: () => ({ kind: 'remind', time: {} }), no: () => ({ kind: 'declineReminder' }) },
  },
  reminderTime: {
    ask: ({ heard: { hour, minute = 0 } }, { says: { reminders } }) =>
      hour === undefined ? reminders.whatTime : reminders.whichOf({ hour, minute }, { hour: hour + 12, minute }),
    expecting: 'time',
    consent: () => 'guess',
    answers: {
      remind: ({ heard }, { time }) => ({ kind: 'remind', time: { ...heard, ...time } }),
      yes: () => ({ kind: 'askAgain' }),
      no: () => ({ kind: 'declineReminder' }),
    },
  },
  reminder: {
    ask: ({ time }, { says }) => says.reminders.confirm(time),
    expecting: 'time',
    consent: () => 'okay',
    answers: {
      // "No, in the evening" keeps the hour.
      remind: ({ time: { hour, minute } }, { time }) =>
        time.dayPart ? { kind: 'remind', time: { hour: hour % 12 || 12, minute, ...time } } : null,
      yes: ({ time }) => ({ kind: 'setReminder', time }),
      no: () => ({ kind: 'declineReminder' }),
    },
  },
  subscribe: {
    ask: (_, { says }) => says.questions.subscribe,
    expecting: 'yesOrNo',
    consent: () => 'okay',
    answers: {
      yes: () => ({ kind: 'buy' }),
      no: () => ({ kind: 'declineOffer' }),
      more: () => ({ kind: 'describePass' }),
    },
  },
};

export const rulesOf = <Kind extends Question['kind']>({ kind }: { readonly kind: Kind }): Rules<QuestionOf<Kind>> =>
  QUESTIONS[kind];

/** The aim of a meaning, taken as one of `kind`, if that answers the question. */
export function answerTo<Kind extends Meaning['kind']>(
  question: Question,
  kind: Kind,
  meaning: MeaningOf<Kind>,
): Aim | null {
  return rulesOf(question).answers[kind]?.(question, meaning) ?? null;
}

export const askQuestion = (question: Question, scene: Scene): Prompt => rulesOf(question).ask(question, scene);

function askAboutCell({ doubt }: QuestionOf<'cell'>, { says: { questions, list }, view }: Scene): Prompt {
  const game = required(view.game, 'game');
  switch (doubt.kind) {
    case 'which':
      return doubt.options.length === 1
        ? questions.didYouMean(doubt.options.flat())
        : questions.whichOf(
            doubt.options.map((cells) => say`${list(cells.map(cell))}${cells.length > 1 ? PAUSE : SILENCE}`),
          );
    case 'whichRow':
      return questions.whichRow(doubt.before, doubt.column, game);
    case 'whichColumn':
      return questions.whichColumn(doubt.before, doubt.row, game);
    default:
      return questions.whichWasMeant;
  }
}
