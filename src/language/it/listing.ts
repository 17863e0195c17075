import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { list, SKILL_NAME } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    `Le carte sono coperte, in una griglia. Di' "B tre", o "Bologna tre", e senti "leone". E l'altro leone, dov'era?`,
    `Per giocare, di' "Alexa, apri ${SKILL_NAME}".`,
    'Scegli una partita facile, media o difficile, a tempo o senza cronometro. La partita si salva a ogni mossa: puoi fermarti quando vuoi e riprenderla più tardi, su qualsiasi tuo dispositivo. Non serve uno schermo.',
    'È la prima volta? Il viaggio ti accompagna per venti livelli, da sei carte a sessantaquattro, e premia la memoria con le stelle. Oppure attiva la modalità tranquilla: voce più lenta, poche carte, e un semplice numero per ognuna.',
    "Abbina suoni al posto delle parole, cose che vanno insieme come ago e filo, tris, o parole di un'altra lingua. Sfida Alexa, anche in versione campionessa, o gioca a turno con un massimo di cinque amici.",
    'La sfida del giorno è uguale per tutti, con una variante per ogni giorno della settimana. Crea un club per confrontare i punteggi con gli amici, ovunque abitino, e chiedi "sto migliorando" per confrontare questa settimana con le precedenti.',
    `In casa, fino a sei persone possono avere partite e progressi propri. ${SKILL_NAME} conserva i nomi che indichi per i profili, le partite in compagnia e gli amici del club. Con il tuo consenso, distingue chi gioca dalle voci che Alexa riconosce, e imposta un promemoria giornaliero. Di' "cancella i miei dati" per eliminare tutto ciò che conserva.`,
    `I temi sono ${themes}. Conquista trofei e indizi extra ogni giorno, e scala le classifiche con un nome di fantasia. Di' "aiuto" quando vuoi.`,
    ...(offer === 'subscription'
      ? [
          `Questa skill offre acquisti in-skill: l'abbonamento facoltativo ${PRODUCT_NAME} aggiunge ${PREMIUM_THEME_NAMES}.`,
        ]
      : []),
  ].join('\n\n');
}

export const LISTING: Listing = {
  name: SKILL_NAME,
  summary: "Il gioco di memoria da ascoltare. Chiama una carta, senti cos'è, e vai a caccia della sua gemella.",
  description,
  examplePhrases: [
    `Alexa, apri ${SKILL_NAME}`,
    `Alexa, chiedi a ${SKILL_NAME} di iniziare una partita facile`,
    `Alexa, chiedi a ${SKILL_NAME} di giocare la sfida del giorno`,
  ],
  keywords: 'memoria coppie carte gioco abbinamenti rompicapo audio suoni compagnia sfida viaggio famiglia club'.split(
    ' ',
  ),
  product: {
    name: PRODUCT_NAME,
    summary: `${PREMIUM_THEMES.length} temi in più per ${SKILL_NAME}.`,
    description: `Gioca a ${SKILL_NAME} con ${PREMIUM_THEME_NAMES}.`,
    examplePhrases: [`Alexa, chiedi a ${SKILL_NAME} di comprare il pass temi`],
    keywords: ['temi', 'memoria', 'carte'],
    purchasePrompt: `Il ${PRODUCT_NAME} aggiunge ${PREMIUM_THEME_NAMES}.`,
    boughtCard: `Ora puoi giocare a ${SKILL_NAME} con ${PREMIUM_THEME_NAMES}.`,
  },
};
