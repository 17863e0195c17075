import { ACTIVE_THEMES, FREE_THEMES, PREMIUM_THEMES } from '../../engine/game/themes.ts';
import { namesOfThemes } from '../grammar.ts';
import type { Listing, PremiumOffer } from '../language.ts';
import { toText } from '../speech.ts';
import { allThe, list } from './grammar.ts';
import { PREMIUM_THEME_NAMES, PRODUCT_NAME } from './help.ts';
import type { Region } from './regions.ts';
import { THEME_NAMES } from './themes.ts';

function description(offer: PremiumOffer, { pair, leaderboard }: Region): string {
  const themes = toText(list(namesOfThemes(offer === 'free' ? ACTIVE_THEMES : FREE_THEMES, THEME_NAMES)));
  return [
    `Las cartas están boca abajo, en filas y columnas. Di «B tres», o «Barcelona tres», y oirás: león. ¿Dónde estaba el otro león? Encuentra ${allThe(pair)} para ganar.`,
    'Para jugar, di «Alexa, abre Flip Match».',
    'Elige entre fácil, intermedio y difícil, con reloj o sin él. La partida se guarda en cada jugada, así que puedes parar cuando quieras y seguir más tarde, en cualquiera de tus dispositivos. No hace falta pantalla.',
    '¿Es tu primera vez? El viaje te lleva por veinte niveles, de seis cartas a sesenta y cuatro, y premia la buena memoria con estrellas. O activa el modo tranquilo: voz más pausada, tableros pequeños y cartas que van por número.',
    'Empareja sonidos, cosas inseparables como aguja e hilo, tríos o palabras de otro idioma. Reta a Alexa o a su gran maestra, o juega por turnos con hasta cinco personas más.',
    'El reto del día es el mismo tablero para todo el mundo, y cambia de tipo cada día de la semana. Crea un club y compara tus puntos con los de tu gente, viva donde viva. Pregunta «estoy mejorando» para comparar esta semana con las anteriores.',
    'En casa, hasta seis personas pueden tener cada una su partida y su progreso. Flip Match guarda los nombres de pila que le dices: los de casa, los de las partidas en grupo y los de tu club. Si aceptas, distingue a cada persona por la voz que reconoce Alexa, y pone un recordatorio diario para jugar. Di «borra mis datos» para eliminar todo lo que guarda.',
    `Los temas son ${themes}. Consigue logros y pistas extra cada día, y sube en la ${leaderboard} con un nombre inventado. Di «ayuda» cuando quieras.`,
    ...(offer === 'subscription'
      ? [
          `Esta skill ofrece compras dentro de la skill: la suscripción opcional ${PRODUCT_NAME} incluye ${PREMIUM_THEME_NAMES}.`,
        ]
      : []),
  ].join('\n\n');
}

export const listingIn = (region: Region): Listing => ({
  name: 'Flip Match',
  summary: `El juego de memoria que se juega de oído. Di una carta, escucha qué esconde y encuentra ${allThe(region.pair)}.`,
  description: (offer) => description(offer, region),
  examplePhrases: [
    'Alexa, abre Flip Match',
    'Alexa, abre Flip Match y empieza una partida fácil',
    'Alexa, pídele a Flip Match el reto del día',
  ],
  keywords:
    'memoria memorama parejas pares cartas concentración juego sonidos grupo reto viaje familia club tranquilo'.split(
      ' ',
    ),
  product: {
    name: PRODUCT_NAME,
    summary: `${PREMIUM_THEMES.length} temas más para Flip Match.`,
    description: `Juega a Flip Match con ${PREMIUM_THEME_NAMES}.`,
    examplePhrases: ['Alexa, abre Flip Match y compra el pase de temas'],
    keywords: ['temas', 'memoria', 'cartas'],
    purchasePrompt: `El ${PRODUCT_NAME} incluye ${PREMIUM_THEME_NAMES}.`,
    boughtCard: `Ya puedes jugar a Flip Match con ${PREMIUM_THEME_NAMES}.`,
  },
});
