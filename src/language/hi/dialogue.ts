import type { Cell, Grid } from '../../engine/game/cell.ts';
import { columnsOf } from '../../engine/game/cell.ts';
import type { DialogueSentences } from '../sentences/dialogue.ts';
import type { Speech } from '../speech.ts';
import { asking, cell, column, SILENCE, say } from '../speech.ts';
import {
  cellList,
  gameTitle,
  gridName,
  gridRange,
  groupsOn,
  is,
  list,
  outOf,
  SKILL_NAME,
  YES_OR_NO,
} from './grammar.ts';
import { PRODUCT_NAME } from './help.ts';
import { LEXICON } from './lexicon.ts';

const { spelling } = LEXICON;

const nthCard = (place: number): string => `${['पहला', 'दूसरा', 'तीसरा'][place]} कार्ड`;
const after = (cells: readonly Cell[]): Speech => (cells.length > 0 ? say`${cellList(cells)}, फिर ` : SILENCE);
const spellingWords = (grid: Grid): Speech =>
  say`अक्षर की जगह शब्द बोलकर देखिए: ${list(
    columnsOf(grid).map((letter) => spelling[letter]),
    'या',
  )}।`;

const OTHER_GAMES = 'या पूछिए, “और कौन से गेम हैं”।';
const SAME_BOARD = 'इसी बोर्ड के लिए कहिए, “फिर से खेलो”।';
const YES_OR_CARD = '“हाँ” कहिए, या कोई कार्ड बताइए।';

export const DIALOGUE_SENTENCES: DialogueSentences = {
  greetings: {
    welcome: `${SKILL_NAME} में आपका स्वागत है। यह याददाश्त का खेल है, जो सुनकर खेला जाता है।`,
    welcomeBack: [
      'फिर से स्वागत है।',
      'नमस्ते, फिर से स्वागत है।',
      'आपकी आवाज़ सुनकर अच्छा लगा!',
      'आइए, आइए! स्वागत है।',
      'फिर मिलकर ख़ुशी हुई।',
    ],
    welcomeBackTo: (name) => [
      `फिर से स्वागत है, ${name}।`,
      `नमस्ते ${name}, फिर से स्वागत है।`,
      `${name}, आपकी आवाज़ सुनकर अच्छा लगा!`,
      `आइए ${name}, स्वागत है!`,
      `फिर मिलकर ख़ुशी हुई, ${name}।`,
    ],
    hello: 'नमस्ते!',
    thanked: ['कोई बात नहीं।', 'आपका भी शुक्रिया।', 'अरे, इसमें क्या है।'],
    cheered: ['बढ़िया!', 'यह हुई न बात!'],
    consoled: ['कोई बात नहीं।', 'हो जाता है।'],
    takeYourTime: (isInGame) => (isInGame ? 'आराम से। मैं चुप हो जाऊँ, तो भी गेम सेव रहेगा।' : 'आराम से।'),
    goodbyes: ['खेलने के लिए शुक्रिया। फिर मिलेंगे!', 'अच्छा, फिर मिलेंगे!', 'नमस्ते, फिर मिलेंगे!', 'जल्दी आइएगा। फिर मिलेंगे!'],
    gameSaved: (isClockPaused) =>
      `आपका गेम सेव है${isClockPaused ? ', और टाइमर रुका हुआ है' : ''}। आगे खेलने के लिए ${SKILL_NAME} खोलिए।`,
    unchanged: 'ठीक है, मैंने कुछ नहीं बदला।',
    okay: 'ठीक है।',
    nothingMore: 'बस, इतना ही था।',
  },
  prompts: {
    whatNext: asking('अब क्या करें?', 'कहिए, “गेम शुरू करो”, “कौन से गेम हैं”, या “मदद”।'),
    card: (place) => `${nthCard(place)}?`,
    secondCard: ['और?', 'दूसरा कार्ड?', 'और?', 'दूसरा?'],
    nextTurn: ['अगला?', 'अगला कार्ड?', 'अगला?', 'अगली चाल?'],
    expert: { sameTurn: 'और?', newTurn: 'अगला?' },
    whichCard: 'कौन सा कार्ड?',
    seatsCard: (seat, place) => `${seat}, ${nthCard(place)}?`,
    seatsTurn: (seat) => `${seat}, आपकी चाल?`,
    seatGoesOn: (seat) => `${seat}, अगली चाल?`,
    yourTurn: 'आपकी बारी है।',
    yourMove: 'आपकी चाल?',
    yourNextCard: 'आपका अगला कार्ड?',
    reminder: (example) => say`एक अक्षर और एक नंबर बोलिए, जैसे ${cell(example)}, या पूछिए, “क्या बचा है”।`,
    numberReminder: (cards) => `1 से ${cards} तक कोई नंबर बोलिए, या पूछिए, “क्या बचा है”।`,
  },
  offers: {
    first: (game) => asking(`सबसे पहले ${gameTitle(game)} खेलें?`, OTHER_GAMES, 'गेम शुरू करें?'),
    invitation: (game) => asking(`${gameTitle(game)} खेलें?`, OTHER_GAMES, 'खेलें?'),
    deal: () => asking('कार्ड बिछाऊँ?', 'या कहिए, “आसान”, “मीडियम” या “मुश्किल”।'),
    again: () => asking('फिर से खेलें?', 'या कहिए, “मैंने कैसा खेला”, “मेरे आँकड़े”, या “लीडरबोर्ड”।'),
    guess: (game, theme, grid) =>
      asking(
        `${theme ? `${theme} थीम में ` : ''}${grid ? `${gridName(grid)} पर ` : ''}${gameTitle(game)} शुरू करूँ?`,
        YES_OR_NO,
      ),
    usual: (game) => asking(`${gameTitle(game)} हो जाए?`, OTHER_GAMES, 'खेलें?'),
    harder: (game) => asking(`अब ${gameTitle(game)} आज़माएँ?`, SAME_BOARD),
    smaller: (game) => asking(`${groupsOn(game)} का छोटा बोर्ड आज़माएँ?`, YES_OR_NO, 'छोटा बोर्ड आज़माएँ?'),
    bigger: (game) => asking(`${groupsOn(game)} का बड़ा बोर्ड आज़माएँ?`, SAME_BOARD, 'बड़ा बोर्ड आज़माएँ?'),
    nextLevel: (game) => asking(`लेवल ${game.level} पर चलें?`, 'या पूछिए, “मेरा सफ़र कैसा चल रहा है”।'),
    journey: () => asking('एक सफ़र भी है: बीस लेवल, शुरुआत आसान, और हर लेवल पर स्टार। चलें?', YES_OR_NO, 'सफ़र पर चलें?'),
    heardFirst: (game) => asking(`पहले कार्ड सुनकर, ${gameTitle(game)} खेलें?`, YES_OR_NO),
    nearest: (game) =>
      asking(`सबसे क़रीब ${gridName(game)} है, ${groupsOn(game)} वाला। वही बिछाऊँ?`, YES_OR_NO, `${gridName(game)} बिछाऊँ?`),
  },
  questions: {
    stakes: {
      begun: 'इससे अभी वाला गेम ख़त्म हो जाएगा।',
      daily: 'इससे डेली चैलेंज का आपका इकलौता मौक़ा चला जाएगा।',
      earlierDaily: 'इससे एक पुराने दिन के चैलेंज का आपका इकलौता मौक़ा चला जाएगा।',
      solo: (found, groups, groupSize) =>
        `इससे आपका गेम ख़त्म हो जाएगा, जिसमें ${outOf(found, groups, groupSize)} बनी ${is(found)}।`,
      melee: (yours, mine) => `इससे हमारा गेम ख़त्म हो जाएगा, जिसमें आपका स्कोर ${yours} है और मेरा ${mine}।`,
      party: (seats) =>
        say`इससे गेम ख़त्म हो जाएगा, जिसमें स्कोर है: ${list(seats.map(({ name, count }) => `${name} का ${count}`))}।`,
    },
    replace: {
      asked: (stake) => asking(say`${stake} पक्का?`, 'नए गेम के लिए “हाँ” कहिए, यही खेलना हो तो “नहीं”।', 'यह गेम ख़त्म करूँ?'),
      smaller: (stake) =>
        asking(say`मैं छोटा बोर्ड बिछा सकती हूँ। ${stake} बिछाऊँ?`, YES_OR_CARD, 'यह गेम ख़त्म करके छोटा बोर्ड बिछाऊँ?'),
      bought: (stake) =>
        asking(
          say`मैं नया गेम अभी शुरू कर सकती हूँ। ${stake} करूँ?`,
          'नए गेम के लिए “हाँ” कहिए, यही खेलना हो तो “नहीं”।',
          'यह गेम ख़त्म करूँ?',
        ),
    },
    confirm: {
      hint: asking('क्या आपको हिंट चाहिए?', YES_OR_CARD, 'हिंट दूँ?'),
      newCard: asking('कोई नया कार्ड पलटूँ?', YES_OR_CARD),
      finish: asking('आख़िरी कार्ड पलट दूँ?', YES_OR_CARD),
      stopClock: asking('फिर यह गेम लीडरबोर्ड पर नहीं जाएगा। टाइमर बंद करूँ?', YES_OR_NO, 'टाइमर बंद करूँ?'),
      hearFirst: asking('पहले सारे कार्ड सुना दूँ?', YES_OR_NO),
      heardSoFar: asking('एक हिंट के बदले, अब तक सुने कार्ड दोहरा दूँ?', YES_OR_NO),
      giveUp: asking('हार मानकर यह गेम ख़त्म करना है?', 'ख़त्म करने के लिए “हाँ” कहिए, आगे खेलने के लिए “नहीं”।', 'गेम ख़त्म करूँ?'),
      newName: asking('क्या आपको नया नाम चाहिए?', YES_OR_NO),
      cancelPurchase: asking('कोई ख़रीदारी रद्द करनी है?', YES_OR_NO),
      startClub: asking('दोस्तों से डेली चैलेंज के स्कोर मिलाने के लिए क्लब बनाऊँ?', YES_OR_NO, 'क्लब बनाऊँ?'),
      stopReminding: asking('आपका रोज़ का रिमाइंडर हटा दूँ?', YES_OR_NO),
      leaveClub: asking('क्या आपको अपना क्लब छोड़ना है?', YES_OR_NO),
      stop: asking('अभी यहीं रोक दें?', YES_OR_NO),
      shorter: asking('क्या मैं कम बोलूँ?', YES_OR_NO),
      expert: asking('एक्सपर्ट मोड लगाकर सिर्फ़ कार्ड का नाम बोलूँ?', YES_OR_NO),
      moreDetail: asking('खेलते हुए ज़्यादा समझाऊँ?', YES_OR_NO),
      normalDetail: asking('फिर से नॉर्मल जवाब दूँ?', YES_OR_NO),
      natoOn: asking('अक्षरों की जगह शब्द बोलूँ?', YES_OR_NO),
      natoOff: asking('सादे अक्षर बोलूँ?', YES_OR_NO),
      soundsOn: asking('साउंड चालू करूँ?', YES_OR_NO),
      soundsOff: asking('साउंड बंद करूँ?', YES_OR_NO),
      gentleOn: asking('आराम मोड में खेल धीमा और बोर्ड छोटे होते हैं। चालू करूँ?', YES_OR_NO),
      gentleOff: asking('आराम मोड बंद करूँ?', YES_OR_NO),
      slower: asking('क्या मैं धीरे बोलूँ?', YES_OR_NO),
      faster: asking('क्या मैं जल्दी बोलूँ?', YES_OR_NO),
      normalSpeed: asking('नॉर्मल स्पीड में बोलूँ?', YES_OR_NO),
    },
    mend: (days, credits) =>
      asking(`${credits} बोनस हिंट के बदले आपका ${days} दिन का सिलसिला जोड़ दूँ?`, YES_OR_NO, 'सिलसिला जोड़ दूँ?'),
    unknownDifficulty: 'ऐसा गेम मेरे पास नहीं है।',
    difficulty: asking('आसान, मीडियम या मुश्किल?', 'बोर्ड तीन साइज़ के हैं।'),
    didYouMean: (cells) => asking(say`क्या आपने ${cellList(cells)} कहा?`, '“हाँ” कहिए, या कार्ड फिर से बताइए।'),
    whichOf: (options) =>
      asking(say`${list(options, 'या')}?`, `कार्ड फिर से बताइए, या अक्षर की जगह ${spelling.A} जैसा शब्द बोलिए।`),
    whichRow: (before, letter, { rows }) =>
      asking(say`${after(before)}${column(letter)}। कौन सी लाइन?`, `1 से ${rows} तक कोई नंबर बोलिए।`),
    whichColumn: (before, row, grid) =>
      asking(say`${after(before)}लाइन ${row}। कौन सा कॉलम?`, say`${gridRange(grid)}।`),
    whichWasMeant: asking('आपको कौन सा कार्ड चाहिए था?', 'ग़लत वाला मैं वापस पलट दूँगी।'),
    more: asking('और सुनाऊँ?', 'बाक़ी सुनने के लिए कहिए, “और बताओ”।'),
    delete: asking(
      'इससे आपका गेम, आँकड़े, उपलब्धियाँ और लीडरबोर्ड के स्कोर हमेशा के लिए मिट जाएँगे। सब कुछ मिटा दूँ?',
      'मिटाने के लिए “हाँ” कहिए, रखने के लिए “नहीं”।',
      'सब कुछ मिटा दूँ?',
    ),
    subscribe: asking('क्या आपको सब्सक्रिप्शन लेना है?', `${PRODUCT_NAME} के बारे में सुनने के लिए “हाँ” कहिए।`),
    needYesOrNo: 'हाँ या नहीं में बताइए।',
  },
  repair: {
    betweenGames: [
      'माफ़ कीजिए, मैं समझी नहीं। कहिए, “गेम शुरू करो”, या “मदद”।',
      'माफ़ कीजिए, यह भी नहीं समझी। पूछिए, “कौन से गेम हैं”, या कहिए, “बंद करो”।',
    ],
    inGame: (example, hasHints) => [
      say`माफ़ कीजिए, मैं समझी नहीं। कोई कार्ड बताइए, जैसे ${cell(example)}।`,
      `माफ़ कीजिए, यह भी नहीं समझी। कहिए, “नया कार्ड पलटो”, ${hasHints ? '“हिंट”, ' : ''}“मदद”, या “पॉज़”।`,
    ],
    beforeQuestion: ['माफ़ कीजिए, मैं समझी नहीं।', 'माफ़ कीजिए, यह भी नहीं समझी।'],
    garbled: (grid) => [
      say`माफ़ कीजिए, कौन सा कार्ड? ${spellingWords(grid)}`,
      `माफ़ कीजिए। सिर्फ़ कॉलम बोलिए, जैसे ${spelling.B}, लाइन मैं पूछ लूँगी।`,
      say`माफ़ कीजिए। ${gridRange(grid)}। या कहिए, “नया कार्ड पलटो”।`,
    ],
    spellingWords,
    noSuchNumber: (cards) => `कार्ड के नंबर 1 से ${cards} तक हैं।`,
    noSuchNeighbour: 'वहाँ पलटने को कोई कार्ड नहीं है।',
    noNumbers: (example) => say`इस बोर्ड पर कार्ड अक्षर और नंबर से बोले जाते हैं, जैसे ${cell(example)}।`,
  },
  trouble: {
    apology: 'माफ़ कीजिए, कुछ दिक़्क़त आ रही है, और शायद यह हो नहीं पाया।',
    offerStatus: asking('जाँचने के लिए “स्टेटस” कहिए। अब क्या करें?'),
    onLeaving: 'माफ़ कीजिए, कुछ दिक़्क़त आ रही है, इसलिए हो सकता है टाइमर चलता रहे। फिर मिलेंगे।',
    cannotOpen: 'माफ़ कीजिए, मैं अभी आपका गेम नहीं खोल पा रही, पर वह जैसा था वैसा ही है। थोड़ी देर बाद कोशिश कीजिए।',
  },
};
