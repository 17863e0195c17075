/** No card is a word of the spelling alphabet (cobra, estrela, goiaba), or sounds like a row, as "trem" does. */

import { phrasesIn } from '../../hearing/text.ts';
import type { Names } from '../names.ts';
import { withWordCards } from '../word-cards.ts';

export const THEME_NAMES: Names['themes'] = withWordCards({
  animals: {
    name: 'Animais',
    aliases: ['animal', 'bichos', 'bicho', 'bichinhos'],
    description: 'bichos de casa e do mato',
    cards: phrasesIn(`leão, tigre, elefante, girafa, zebra, macaco, panda, coala, canguru, pinguim, coelho, cavalo,
      lhama, porco, vaca, galinha, pato, sapo, serpente, tartaruga, crocodilo, dromedário, hipopótamo, rinoceronte,
      gorila, ouriço, flamingo, papagaio, borboleta, camundongo, bicho-preguiça, pavão`),
  },
  flowers: {
    name: 'Flores',
    aliases: ['flor', 'florzinhas', 'plantas'],
    description: 'do jardim e do campo',
    cards: phrasesIn(`rosa, tulipa, begônia, girassol, lírio, orquídea, narciso, papoula, violeta, lavanda, jasmim,
      íris, lótus, calêndula, camélia, hortênsia, margarida, dente-de-leão, hibisco, magnólia, gerânio, gardênia,
      copo-de-leite, madressilva, petúnia, azaleia, trevo, mandacaru, bromélia, flor de cerejeira, crisântemo,
      vitória-régia`),
  },
  food: {
    name: 'Comidas',
    aliases: ['comida', 'alimentos', 'alimento'],
    description: 'pratos e guloseimas',
    cards: phrasesIn(`pizza, hambúrguer, taco, sushi, panqueca, waffle, rosquinha, biscoito, pipoca, pretzel, espaguete,
      sanduíche, salada, banana, abacaxi, morango, melancia, limão, cenoura, brócolis, cogumelo, guacamole, chocolate,
      sorvete, croissant, pãozinho, tapioca, pastel, cachorro-quente, favo de mel, pirulito, tomate`),
  },
  transport: {
    name: 'Transportes',
    aliases: ['transporte', 'veículos', 'veículo', 'meios de transporte'],
    description: 'por terra, água e ar',
    cards: phrasesIn(`ônibus escolar, locomotiva, bicicleta, avião, helicóptero, táxi, trator, patinete, canoa, veleiro,
      balsa, submarino, ambulância, carro de bombeiro, viatura, moto, skate, caminhão, foguete, balão, triciclo, trenó,
      monotrilho, limusine, escavadeira, dirigível, planador, carroça, jet ski, empilhadeira, teleférico, jangada`),
  },
  sounds: {
    name: 'Sons',
    aliases: ['som', 'barulhos', 'cartas com som'],
    description: 'cartas que tocam, de latidos a sinos',
    cards: phrasesIn(`cachorro, gatinho, campainha, galo, buzina, ovelha, tambor, neném, cavalo, aplausos, trovão,
      atchim, elefante, guitarra, risada, lobo, tique-taque, trompete, leão, badaladas, peru, motocicleta, piano,
      macaco, passos, passarinho, mola, máquina de escrever, fantasma, ondas, laser, dobradiça`),
  },
  partners: {
    name: 'Combinações',
    aliases: ['combinação', 'parceiros', 'associações', 'coisas que combinam'],
    description: 'coisas que combinam, como arroz e feijão',
    cards: phrasesIn(`cadeado, arroz, arco, agulha, xícara, martelo, rainha, árbitro, chulé, camundongo, palhaço,
      cachorro, aranha, livro, abajur, noiva, cavalo, pintor, carteiro, trovão, cárie, canguru, gorila, avião,
      travesseiro, pirata, câmera, fazendeiro, pescador, bruxa, astronauta, pergunta`),
    partners:
      phrasesIn(`chave, feijão, flecha, costura, pires, prego, coroa, impedimento, sapato, ratoeira, picadeiro, latido,
      teia, biblioteca, lâmpada, casamento, ferradura, pincel, envelope, relâmpago, dentista, Austrália, banana,
      aeroporto, fronha, tesouro, fotografia, trator, anzol, vassoura, foguete, resposta`),
  },
  mythical: {
    name: 'Seres Míticos',
    aliases: ['criaturas míticas', 'seres mitológicos', 'mitos', 'mitologia', 'lendas'],
    description: 'criaturas das lendas',
    cards:
      phrasesIn(`dragão, unicórnio, Cérbero, pequena sereia, grifo, centauro, Pégaso, duende, iéti, troll, fada madrinha,
      vampiro, lobisomem, zumbi, gênio, fantasma, ogro, ciclope, hidra, Medusa, saci, curupira, gárgula, pé-grande,
      feiticeiro, múmia, gigante, basilisco, boitatá, mula sem cabeça, quimera, valquíria`),
  },
  space: {
    name: 'Espaço',
    aliases: ['espacial', 'espaço sideral', 'planetas', 'universo'],
    description: 'planetas, naves e tripulações',
    cards: phrasesIn(`Mercúrio, Vênus, Terra, Marte, Júpiter, Saturno, Netuno, Plutão, lua, cometa, meteoro, galáxia,
      nebulosa, buraco negro, supernova, eclipse, foguete, satélite, telescópio, astronauta, alienígena, disco voador,
      explosão solar, sonda, cratera, Via Láctea, Cruzeiro do Sul, Sputnik, plataforma, gravidade, robô, constelação`),
  },
  ocean: {
    name: 'Oceano',
    aliases: ['oceanos', 'mar', 'fundo do mar', 'vida marinha'],
    description: 'vida marinha, recifes e tesouros afundados',
    cards: phrasesIn(`golfinho, baleia, tubarão, polvo, água-viva, cavalo-marinho, caranguejo, lagosta, camarão, lula,
      marisco, coral, tartaruga, morsa, arraia, peixe-boi, narval, mexilhão, sargaço, âncora, tesouro, naufrágio,
      submarino, mergulhador, esponja, plâncton, salmão, pelicano, farol, iceberg, barracuda, sardinha`),
  },
  dinosaurs: {
    name: 'Dinossauros',
    aliases: ['dinossauro', 'dinos', 'pré-história'],
    description: 'a vida pré-histórica, com suas rochas e vestígios',
    cards:
      phrasesIn(`tiranossauro, tricerátops, estegossauro, velociraptor, pterodáctilo, diplodoco, iguanodonte, mamute,
      dente-de-sabre, megalodonte, trilobita, pássaro dodô, fóssil de concha, vulcão, lava, âmbar, meteoro, pegada,
      esqueleto, gêiser, casca de ovo, samambaia, pântano, areia movediça, geleira, homem das cavernas, marfim,
      libélula, preguiça-gigante, floresta, bico de pato, terremoto`),
  },
  words: {
    name: 'Palavras',
    aliases: ['vocabulário', 'idiomas'],
    description: 'cartas com o nome em outro idioma',
    standIns: phrasesIn(`dromedário, camélia, gardênia, guacamole, favo de mel, tapioca,
      begônia, hortênsia, margarida, copo-de-leite, azaleia, mandacaru, bromélia, crisântemo,
      vitória-régia, pãozinho, pastel, locomotiva, triciclo, escavadeira, dirigível, teleférico, jangada`),
  },
});
