/**
 * Spain's names, of which `regions.ts` swaps a few. Some plain translations are avoided for what they sound like:
 * pizza (pista), tren (tres), circo (cinco), olas (hola), ostra (otra), fósil (fácil), glaciar (gracias), sal (salir).
 */

import { phrasesIn } from '../../hearing/text.ts';
import type { Names } from '../names.ts';
import { withWordCards } from '../word-cards.ts';

export const THEME_NAMES: Names['themes'] = withWordCards({
  animals: {
    name: 'Animales',
    aliases: ['animal', 'animalitos'],
    description: 'domésticos y salvajes',
    cards: phrasesIn(`león, tigre, elefante, jirafa, cebra, chimpancé, panda, koala, canguro, pingüino, conejo, caballo,
      llama, cerdo, vaca, gallina, pato, rana, serpiente, tortuga, cocodrilo, dromedario, hipopótamo, rinoceronte,
      gorila, erizo, flamenco, papagayo, mariposa, ratón, perezoso, pavo real`),
  },
  flowers: {
    name: 'Flores',
    aliases: ['flor', 'florecitas', 'plantas'],
    description: 'del jardín y del campo',
    cards:
      phrasesIn(`rosa, tulipán, pensamiento, girasol, azucena, orquídea, narciso, amapola, violeta, lavanda, jazmín,
      lirio, nenúfar, caléndula, clavel, campanilla, margarita, diente de león, camelia, magnolia, geranio, gladiolo,
      gardenia, madreselva, petunia, hortensia, trébol, cactus, dalia, flor de cerezo, crisantemo, buganvilla`),
  },
  food: {
    name: 'Comida',
    aliases: ['comidas', 'alimentos', 'alimento'],
    description: 'platos y antojos',
    cards: phrasesIn(`pizza de queso, hamburguesa, taco, sushi, tortitas, gofre, rosquilla, galleta, palomitas, pretzel,
      espagueti, bocadillo, ensalada, plátano, piña, fresa, sandía, limón, zanahoria, brócoli, champiñón, aguacate,
      chocolate, helado, cruasán, mollete, burrito, ravioli, salchicha, miel, caramelo, tomate`),
  },
  transport: {
    name: 'Transporte',
    aliases: ['transportes', 'vehículos', 'vehículo', 'medios de transporte'],
    description: 'por tierra, mar y aire',
    cards:
      phrasesIn(`autobús, ferrocarril, bicicleta, avión, helicóptero, taxi, tractor, patinete, canoa, velero, barco,
      submarino, ambulancia, camión de bomberos, patrulla, moto, monopatín, furgoneta, cohete, globo, triciclo, trineo,
      monorraíl, limusina, excavadora, dirigible, parapente, carroza, lancha, grúa, teleférico, quitanieves`),
  },
  sounds: {
    name: 'Sonidos',
    aliases: ['sonido', 'ruidos', 'cartas con sonido'],
    description: 'cartas que suenan, de ladridos a campanas',
    cards: phrasesIn(`perro, gatito, timbre, gallo, claxon, oveja, tambor, llanto, yegua, aplausos, trueno, estornudo,
      elefante, guitarra, carcajada, lobo, tictac, trompeta, león, campanas, pavo, motocicleta, piano, chimpancé,
      zapateo, canario, muelle, máquina de escribir, fantasma, oleaje, láser, bisagra`),
  },
  partners: {
    name: 'Inseparables',
    aliases: ['inseparable', 'compañeros', 'asociaciones', 'cosas que van juntas'],
    description: 'cosas que van juntas, como aguja e hilo',
    cards: phrasesIn(`candado, brújula, arco, aguja, tenedor, tuerca, reina, árbitro, calcetín, ratón, bombero, perro,
      pescador, libro, lámpara, novia, caballo, pintor, cartero, trueno, muela, canguro, gorila, avión, almohada,
      pirata, palomitas, granjero, panadero, mago, astronauta, pregunta`),
    partners: phrasesIn(`llave, norte, flecha, hilo, cuchillo, tornillo, corona, silbato, zapato, queso, manguera,
      ladrido, anzuelo, biblioteca, bombilla, boda, herradura, acuarela, buzón, relámpago, dentista, Australia, plátano,
      aeropuerto, colchón, tesoro, película, tractor, harina, varita, cohete, respuesta`),
  },
  mythical: {
    name: 'Criaturas Míticas',
    aliases: ['criatura mítica', 'criaturas mitológicas', 'seres mitológicos', 'criaturas', 'mitos', 'mitología'],
    description: 'seres de leyenda',
    cards: phrasesIn(`dragón, unicornio, cancerbero, sirena, fénix, centauro, Pegaso, duende, yeti, trol, hada madrina,
      vampiro, hombre lobo, zombi, genio, fantasma, demonio, cíclope, hidra, Medusa, chupacabras, Llorona, gárgola,
      pie grande, hechicero, momia, gigante, basilisco, ninfa, esfinge, quimera, valquiria`),
  },
  space: {
    name: 'Espacio',
    aliases: ['espacial', 'espacio exterior', 'planetas', 'universo'],
    description: 'planetas, naves y sus tripulaciones',
    cards: phrasesIn(`Mercurio, Venus, planeta Tierra, Marte, Júpiter, Saturno, Neptuno, Plutón, luna creciente, cometa,
      meteorito, galaxia, nebulosa, agujero negro, supernova, eclipse, nave espacial, satélite, telescopio, astronauta,
      extraterrestre, ovni, asteroide, sonda, cráter, Vía Láctea, Osa Mayor, escafandra, lanzadera, gravedad, robot,
      constelación`),
  },
  ocean: {
    name: 'Océano',
    aliases: ['océanos', 'mar', 'fondo del mar', 'vida marina'],
    description: 'vida marina, arrecifes y tesoros hundidos',
    cards:
      phrasesIn(`delfín, ballena, tiburón, pulpo, medusa, caballito de mar, cangrejo, langosta, gamba, calamar gigante,
      almeja, coral, tortuga, morsa, mantarraya, manatí, narval, mejillón, sargazo, ancla, tesoro, naufragio,
      submarino, buceador, esponja, plancton, sardina, pelícano, faro, iceberg, barracuda, atún`),
  },
  dinosaurs: {
    name: 'Dinosaurios',
    aliases: ['dinosaurio', 'prehistoria'],
    description: 'vida prehistórica, con sus rocas y sus restos',
    cards: phrasesIn(`tiranosaurio, triceratops, estegosaurio, velocirraptor, pterodáctilo, diplodocus, iguanodonte,
      mamut, dientes de sable, megalodón, trilobites, pájaro dodo, caracola, volcán, lava, ámbar, meteorito, huella,
      esqueleto, géiser, cascarón, helecho, pantano, arenas movedizas, edad de hielo, cavernícola, colmillo, libélula,
      perezoso gigante, selva, pico de pato, terremoto`),
  },
  words: {
    name: 'Palabras',
    aliases: ['vocabulario', 'idiomas'],
    description: 'cartas con su nombre en otro idioma',
    standIns: phrasesIn(`chimpancé, dromedario, nenúfar, margarita, camelia, gladiolo, gardenia, cactus, dalia,
      crisantemo, buganvilla, pizza de queso, mollete, ravioli, salchicha, caramelo, autobús, ferrocarril, barco,
      furgoneta, triciclo, excavadora, dirigible, parapente, carroza, lancha, grúa, quitanieves`),
  },
});
