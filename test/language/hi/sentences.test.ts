import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { HINDI } from '../../../src/language/hi/index.ts';
import { toText } from '../../../src/language/speech.ts';
import { each } from '../../hearing/cells-support.ts';
import { listenerFor } from '../../hearing/listener.ts';

const FOLDER = 'src/language/hi';
const { says, names } = HINDI;
const hear = listenerFor(HINDI);

/** Read as source, so that the sentences which take facts are there too. */
const SOURCE = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
  .map((file) => readFileSync(`${FOLDER}/${file}`, 'utf8'))
  .join('\n');

const SUGGESTED = `हाँ = yes | नहीं = no | और बताओ = more | बंद करो = stop | पॉज़ = stop | मदद = help | हिंट = hint | स्टेटस = status |
  गेम रद्द करो = giveUp | आसान = start | मीडियम = start | मुश्किल = start | गेम शुरू करो = start | सफ़र शुरू करो = start |
  चार जोड़ियों के साथ खेलो = start | छह जोड़ियों के साथ खेलो = start | आवाज़ों के साथ खेलो = start | जोड़ीदार खेलो = start |
  अंग्रेज़ी शब्दों के साथ खेलो = start | दो खिलाड़ियों का गेम शुरू करो = start | प्रिया और राहुल के साथ खेलो = start |
  फिर से खेलो = playAgain | कौन से गेम हैं = modes | और कौन से गेम हैं = modes | कौन सी थीम हैं = themes | नया कार्ड पलटो = newCard |
  क्या बचा है = whatsLeft | कौन से कार्ड नहीं खुले = untried | मैंने अभी क्या पलटा = lastFlip | वो क्या था = whatWasThat |
  टाइमर बंद करो = stopClock | मैंने कैसा खेला = review | मेरा सफ़र कैसा चल रहा है = journey | मेरे आँकड़े = stats |
  मेरी उपलब्धियाँ = achievements | लीडरबोर्ड = leaderboard | मुश्किल लीडरबोर्ड = leaderboard | आज का लीडरबोर्ड = leaderboard |
  मेरी रैंक क्या है = rank | धीरे बोलो = slower | कम बोलो = shorter | एक्सपर्ट मोड = expert | नॉर्मल जवाब = normalDetail |
  साउंड बंद करो = soundsOff | आराम मोड चालू करो = gentleOn | मेरा डेटा मिटाओ = deleteData | सिर्फ़ मेरा = justMe | सबका = everyone |
  क्या ख़रीद सकते हैं = whatCanIBuy | रिमाइंडर बंद करो = stopReminding | प्रिया की प्रोफ़ाइल खोलो = switchPlayer |
  मैं मुख्य खिलाड़ी हूँ = firstPlayer | खिलाड़ी प्रिया को हटाओ = removePlayer | एक और खिलाड़ी जोड़ो = changeSeat | क्लब बनाओ = startClub |
  क्लब जॉइन करो = joinClub | क्लब छोड़ो = leaveClub | क्लब का कोड क्या है = clubCode | क्लब का हाल बताओ = club`;

const quotedIn = (text) => text.match(/(?<=“).+?(?=”)/g);
const kindOf = (phrase) => (hear(phrase).isGuess ? 'a guess' : hear(phrase).kind);

it('every phrase that Alexa suggests is heard surely, as what she says it does', () => {
  const phrases = quotedIn(SOURCE).filter((phrase) => !phrase.includes('$'));
  expect(Object.fromEntries(phrases.map((phrase) => [phrase, kindOf(phrase)]))).toEqual(
    Object.fromEntries(each(SUGGESTED)),
  );
});

it.each([
  [says.help.correcting, 'move'],
  [says.help.wholeTurn, 'move'],
  [says.settings.howToPrefer('गाड़ियाँ'), 'preferTheme'],
  [says.words.languages(['जर्मन'], 'जर्मन'), 'start'],
  [says.party.commands('तन्वी'), 'changeSeat'],
  [says.party.commands('खिलाड़ी दो'), 'changeSeat'],
  [says.household.notAdded('तन्वी'), 'namePlayer'],
  [says.household.nameTaken('तन्वी'), 'switchPlayer'],
  [says.mates.unknown('तन्वी', names.player({ adjective: 3, creature: 7 })), 'nickname'],
])('and so is one with a name or a cell in it (%#)', (sentence, kind) => {
  expect(new Set(quotedIn(toText(sentence)).map(kindOf))).toEqual(new Set([kind]));
});

it('every achievement and every card can be asked about by its name', () => {
  for (const [key, { name }] of Object.entries(names.achievements))
    expect(hear(`${name} क्या है`)).toEqual({ kind: 'explainAchievement', key });
  const cards = Object.values(names.themes).flatMap(({ cards, partners = [] }) => [...cards, ...partners]);
  expect([...new Set(cards)].filter((card) => hear(`${card} कहाँ था`).kind !== 'aboutCard')).toEqual([]);
});

it('nouns and verbs agree with a count, and a plural bends before a postposition', () => {
  expect([says.status.found(1, 8, 1, 2), says.status.found(2, 4, 5, 3), says.endings.winner('तन्वी', 4)]).toEqual([
    'आपने 1 चाल में 8 में से 1 जोड़ी ढूँढ ली है।',
    'आपने 5 चालों में 4 में से 2 तिकड़ियाँ ढूँढ ली हैं।',
    '4 जोड़ियों के साथ तन्वी की जीत!',
  ]);
});

it('no verb gives the player a gender, or Alexa the masculine', () => {
  const sentences = SOURCE.match(/[^'`।?!\n]*[।?!]/g);
  const gendered = /(?<!\S)आप (?![^,:]*(हम|वे) )[^,:]*(ते|ती|रहे|रही|चुके|चुकी|गए|गईं|ेंगे|ेंगी)( हैं|[।?!])|(ता|रहा) हूँ|ँगा/;
  expect(sentences.length).toBeGreaterThan(400);
  expect(sentences.filter((sentence) => gendered.test(sentence))).toEqual([]);
});
