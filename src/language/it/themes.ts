/**
 * Some plain translations are avoided for what they sound like: topo (dopo), gatto (gallo), fossile (facile),
 * anatra (acca tre), moto (otto), ananas (banana).
 */

import { phrasesIn } from '../../hearing/text.ts';
import type { Names } from '../names.ts';
import { withWordCards } from '../word-cards.ts';

export const THEME_NAMES: Names['themes'] = withWordCards({
  animals: {
    name: 'Animali',
    aliases: ['animale', 'animaletti'],
    description: 'domestici e selvatici',
    cards:
      phrasesIn(`leone, tigre, elefante, giraffa, zebra, scimmia, panda, koala, canguro, pinguino, coniglio, cavallo,
      lama, maiale, mucca, gallina, papera, rana, serpente, tartaruga, coccodrillo, dromedario, ippopotamo, rinoceronte,
      gorilla, riccio, fenicottero, pappagallo, farfalla, topolino, bradipo, pavone`),
  },
  flowers: {
    name: 'Fiori',
    aliases: ['fiore', 'fiorellini', 'piante'],
    description: 'di giardino e di campo',
    cards: phrasesIn(`rosa, tulipano, margherita, girasole, giglio, orchidea, narciso, papavero, violetta, lavanda,
      gelsomino, iris, fior di loto, calendula, garofano, campanula, ranuncolo, dente di leone, ibisco, magnolia, geranio,
      giacinto, bucaneve, ciclamino, petunia, ortensia, trifoglio, stella alpina, erica, fiore di ciliegio, mughetto,
      glicine`),
  },
  food: {
    name: 'Cibo',
    aliases: ['cibi', 'alimenti', 'cose da mangiare'],
    description: 'piatti e golosità',
    cards: phrasesIn(`pizza, hamburger, tacos, sushi, pancake, waffle, ciambella, biscotto, popcorn, pretzel, spaghetti,
      tramezzino, insalata, banana, pompelmo, fragola, anguria, limone, carota, broccoli, fungo, avocado, cioccolato,
      gelato, cornetto, tarallo, piadina, raviolo, hot dog, miele, lecca lecca, pomodoro`),
  },
  transport: {
    name: 'Trasporti',
    aliases: ['trasporto', 'veicoli', 'veicolo', 'mezzi di trasporto'],
    description: 'per terra, per mare e in cielo',
    cards: phrasesIn(`scuolabus, treno, bicicletta, aereo, elicottero, taxi, trattore, monopattino, canoa, barca a vela,
      traghetto, sottomarino, ambulanza, autopompa, auto della polizia, motocicletta, skateboard, camion, razzo, mongolfiera,
      risciò, slitta, monorotaia, limousine, ruspa, aliscafo, deltaplano, carrozza, gommone, muletto, funivia,
      gatto delle nevi`),
  },
  sounds: {
    name: 'Suoni',
    aliases: ['suono', 'rumori', 'carte sonore'],
    description: 'carte da ascoltare, dal cane alle campane',
    cards: phrasesIn(`cane, micio, citofono, gallo, clacson, agnello, tamburi, neonato, cavallo, applausi, temporale,
      starnuto, elefante, chitarra, risata, lupo, orologio, tromba, leone, campane, tacchino, motocicletta, pianoforte,
      scimmia, camminata, uccellino, molla, macchina da scrivere, fantasma, onde, laser, cigolio`),
  },
  partners: {
    name: 'Abbinamenti',
    aliases: ['abbinamento', 'associazioni', 'cose che vanno insieme'],
    description: 'cose che vanno insieme, come ago e filo',
    cards: phrasesIn(`serratura, sale, arco, ago, tazzina, martello, regina, arbitro, piede, topolino, pagliaccio, cane,
      ragno, libro, lampadario, sposa, cavallo, pittore, cartolina, tuono, spazzolino, canguro, gorilla, treno, cuscino,
      pirata, pompiere, contadino, secchiello, strega, astronauta, domanda`),
    partners: phrasesIn(`chiave, pepe, freccia, filo, espresso, chiodo, corona, fischietto, pantofola, formaggio, circo,
      guinzaglio, ragnatela, biblioteca, interruttore, matrimonio, fantino, pennello, francobollo, fulmine, dentifricio,
      marsupio, banana, stazione, lenzuolo, tesoro, incendio, trattore, paletta, scopa, navicella, risposta`),
  },
  mythical: {
    name: 'Creature Mitiche',
    aliases: ['creatura mitica', 'creature mitologiche', 'creature fantastiche', 'creature', 'miti', 'mitologia'],
    description: 'esseri da leggenda',
    cards: phrasesIn(`drago, unicorno, Cerbero, sirena, grifone, centauro, Pegaso, goblin, yeti, troll, fatina, vampiro,
      lupo mannaro, zombi, genio, fantasma, orco, ciclope, idra, Medusa, folletto, Befana, sfinge, Minotauro, stregone,
      mummia, gigante, basilisco, elfo, fenice, chimera, valchiria`),
  },
  space: {
    name: 'Spazio',
    aliases: ['spaziale', 'pianeti', 'universo'],
    description: 'pianeti, astronavi ed equipaggi',
    cards: phrasesIn(`Mercurio, Venere, Terra, Marte, Giove, Saturno, Nettuno, Plutone, luna piena, cometa, meteorite,
      galassia, nebulosa, buco nero, supernova, eclissi, razzo, satellite, telescopio, astronauta, alieno, disco volante,
      asteroide, sonda, cratere, Via Lattea, Orsa Maggiore, Sputnik, rampa di lancio, gravità, robot, costellazione`),
  },
  ocean: {
    name: 'Oceano',
    aliases: ['oceani', 'mare', 'fondali', 'vita marina'],
    description: 'vita marina, coralli e tesori sommersi',
    cards:
      phrasesIn(`delfino, balena, squalo, polpo, medusa, cavalluccio, granchio, aragosta, gambero, calamaro, ostrica,
      corallo, tartaruga, tricheco, manta, lamantino, narvalo, vongola, alghe, ormeggio, tesoro, relitto, sottomarino,
      palombaro, spugna, plancton, salmone, pellicano, faro, iceberg, barracuda, sgombro`),
  },
  dinosaurs: {
    name: 'Dinosauri',
    aliases: ['dinosauro', 'preistoria'],
    description: 'la vita preistorica, con le sue rocce e i suoi resti',
    cards: phrasesIn(`tirannosauro, triceratopo, stegosauro, velociraptor, pterodattilo, diplodoco, iguanodonte, mammut,
      denti a sciabola, megalodonte, trilobite, uccello dodo, ammonite, vulcano, lava, ambra, asteroide, impronta,
      scheletro, geyser, guscio, felce, palude, sabbie mobili, ghiacciaio, cavernicolo, zanna, libellula,
      bradipo gigante, giungla, becco d'anatra, terremoto`),
  },
  words: {
    name: 'Parole',
    aliases: ['vocaboli', 'parole straniere'],
    description: "le carte e il loro nome in un'altra lingua",
    standIns:
      phrasesIn(`dromedario, pompelmo, margherita, ciclamino, stella alpina, mughetto, tarallo, piadina, raviolo, aliscafo,
      deltaplano, carrozza, gommone, gatto delle nevi`),
  },
});
