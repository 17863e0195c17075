import { phrasesIn } from '../../hearing/text.ts';
import type { Names } from '../names.ts';
import { withWordCards } from '../word-cards.ts';

export const THEME_NAMES: Names['themes'] = withWordCards({
  animals: {
    name: 'Tiere',
    aliases: ['tier', 'tieren'],
    description: 'zahme und wilde Tiere',
    cards:
      phrasesIn(`Löwe, Tiger, Elefant, Giraffe, Bergzebra, Schimpanse, Panda, Koala, Känguru, Pinguin, Kaninchen, Fohlen,
      Lama, Ferkel, Milchkuh, Huhn, Ente, Frosch, Schlange, Schildkröte, Krokodil, Kamel, Nilpferd, Nashorn, Gorilla,
      Igel, Flamingo, Papagei, Schmetterling, Feldmaus, Faultier, Pfau`),
  },
  flowers: {
    name: 'Blumen',
    aliases: ['blume', 'blüten', 'pflanzen'],
    description: 'Blüten aus Garten und Wiese',
    cards:
      phrasesIn(`Rose, Tulpe, Stiefmütterchen, Sonnenblume, Lilie, Orchidee, Narzisse, Klatschmohn, Veilchen, Lavendel,
      Jasmin, Iris, Lotus, Ringelblume, Nelke, Maiglöckchen, Hahnenfuß, Löwenzahn, Hibiskus, Magnolie, Geranie, Hyazinthe,
      Krokus, Edelweiß, Petunie, Hortensie, Kleeblatt, Distel, Heidekraut, Kirschblüte, Vergissmeinnicht, Flieder`),
  },
  food: {
    name: 'Essen',
    aliases: ['lebensmittel', 'lebensmitteln', 'speisen', 'leckereien'],
    description: 'Gerichte und Leckereien',
    cards:
      phrasesIn(`Pizza, Burger, Taco, Sushi, Pfannkuchen, Waffel, Donut, Plätzchen, Popcorn, Brezel, Spaghetti, Butterbrot,
      Salat, Banane, Ananas, Erdbeere, Wassermelone, Zitrone, Karotte, Brokkoli, Champignon, Avocado,
      Schokolade, Softeis, Croissant, Sesamkringel, Burrito, Maultasche, Würstchen, Honig, Lutscher, Tomate`),
  },
  transport: {
    name: 'Fahrzeuge',
    aliases: ['fahrzeug', 'fahrzeugen', 'verkehr', 'verkehrsmittel', 'verkehrsmitteln', 'transport', 'autos'],
    description: 'alles, was fährt, schwimmt und fliegt',
    cards: phrasesIn(`Schulbus, Lokomotive, Fahrrad, Flugzeug, Hubschrauber, Taxi, Traktor, Tretroller, Kanu, Segelboot,
      Dampfer, Unterseeboot, Krankenwagen, Feuerwehr, Polizeiauto, Moped, Skateboard, Lastwagen, Rakete, Ballon,
      Rikscha, Rodelschlitten, Schwebebahn, Limousine, Planierraupe, Luftkissenboot, Zeppelin, Kutsche, Wohnmobil, Gabelstapler,
      Gondel, Schneepflug`),
  },
  sounds: {
    name: 'Geräusche',
    aliases: ['geräusch', 'geräuschen', 'klänge', 'klängen'],
    description: 'Karten zum Hören, vom Bellen bis zum Läuten',
    cards:
      phrasesIn(`Hund, Katze, Türklingel, Gockel, Autohupe, Lämmchen, Trommel, Baby, Pferd, Applaus, Donner, Niesen,
      Elefant, Gitarre, Gelächter, Wolfsgeheul, Standuhr, Trompete, Löwe, Kirchenglocken, Truthahn, Motorrad,
      Klavier, Schimpanse, Schritte, Singvogel, Sprungfeder, Schreibmaschine, Gespenst, Brandung, Laser, Scharnier`),
  },
  partners: {
    name: 'Partner',
    aliases: ['partnern', 'was zusammengehört'],
    description: 'Dinge, die zusammengehören, wie Schloss und Schlüssel',
    cards:
      phrasesIn(`Türschloss, Salz, Pfeil, Nadel, Kaffeekanne, Hammer, König, Schiedsrichter, Schuh, Mäuschen, Clown, Hund, Vogel,
      Buch, Lampe, Braut, Pferd, Maler, Umschlag, Donner, Karies, Känguru, Gorilla, Lokomotive, Kissen,
      Pirat, Biene, Acker, Sandburg, Hexe, Astronaut, Frage`),
    partners:
      phrasesIn(`Schlüssel, Pfeffer, Bogen, Faden, Becher, Amboss, Thron, Trillerpfeife, Schnürsenkel, Käse, Zirkus, Leine,
      Nest, Bibliothek, Glühbirne, Hochzeit, Sattel, Pinsel, Briefmarke, Blitz, Zahnarzt, Australien, Banane,
      Bahnhof, Bettdecke, Augenklappe, Honig, Traktor, Förmchen, Besen, Rakete, Antwort`),
  },
  mythical: {
    name: 'Fabelwesen',
    aliases: ['fabeltiere', 'fabeltieren', 'mythen', 'mythologie'],
    description: 'Wesen aus Sagen und Märchen',
    cards: phrasesIn(`Drache, Einhorn, Zerberus, Meerjungfrau, Greif, Zentaur, Pegasus, Kobold, Yeti, Troll, Waldfee,
      Vampir, Werwolf, Zombie, Flaschengeist, Gespenst, Oger, Zyklop, Hydra, Medusa, Heinzelmännchen, Sirene,
      Wasserspeier, Rübezahl, Zauberer, Mumie, Riese, Basilisk, Wichtel, Phönix, Minotaurus, Walküre`),
  },
  space: {
    name: 'Weltraum',
    aliases: ['weltall', 'raumfahrt', 'planeten'],
    description: 'Planeten, Raumschiffe und ihre Besatzung',
    cards: phrasesIn(`Merkur, Venus, Erde, Mars, Jupiter, Saturn, Neptun, Pluto, Mond, Komet, Meteor, Galaxie, Nebel,
      Schwarzes Loch, Supernova, Finsternis, Rakete, Satellit, Teleskop, Astronaut, Außerirdischer, Ufo,
      Sonnenwind, Raumsonde, Krater, Milchstraße, Großer Wagen, Sputnik, Umlaufbahn, Schwerkraft, Roboter,
      Sternbild`),
  },
  ocean: {
    name: 'Ozean',
    aliases: ['ozeane', 'meerestiere', 'meerestieren', 'unterwasserwelt', 'das meer', 'dem meer'],
    description: 'Meerestiere, Riffe und Versunkenes',
    cards: phrasesIn(`Delfin, Blauwal, Haifisch, Oktopus, Qualle, Seepferdchen, Krabbe, Hummer, Garnele, Kalmar, Auster,
      Korallenriff, Schildkröte, Walross, Rochen, Seelöwe, Orca, Miesmuschel, Seetang, Anker, Schatztruhe, Schiffswrack,
      Unterseeboot, Taucher, Schwamm, Plankton, Hering, Pelikan, Leuchtturm, Eisberg, Barrakuda, Makrele`),
  },
  dinosaurs: {
    name: 'Dinosaurier',
    aliases: ['dinosauriern', 'dino', 'dinos', 'saurier', 'sauriern', 'urzeit'],
    description: 'Tiere, Steine und Spuren der Urzeit',
    cards: phrasesIn(`Tyrannosaurus, Triceratops, Stegosaurus, Raptor, Flugsaurier, Diplodocus, Iguanodon, Mammut,
      Säbelzahntiger, Megalodon, Trilobit, Dodo, Fossil, Vulkan, Lava, Bernstein, Meteor, Fußabdruck, Skelett,
      Geysir, Eierschale, Farn, Sumpf, Treibsand, Gletscher, Höhlenmensch, Stoßzahn, Libelle, Riesenfaultier, Dschungel,
      Urvogel, Erdbeben`),
  },
  words: {
    name: 'Vokabeln',
    aliases: ['vokabel', 'fremde wörter'],
    description: 'Karten und ihre Namen in einer anderen Sprache',
    standIns: phrasesIn(`Bergzebra, Schimpanse, Fohlen, Ferkel, Milchkuh, Feldmaus, Maiglöckchen, Krokus, Edelweiß,
      Vergissmeinnicht, Flieder, Butterbrot, Softeis, Sesamkringel, Maultasche, Würstchen, Lokomotive, Dampfer, Moped,
      Schwebebahn, Zeppelin, Kutsche, Wohnmobil, Schneepflug`),
  },
});
